"""The product with no server: what runs in the browser's Python, and the site that holds it."""
