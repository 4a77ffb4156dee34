"""A club as its pages and files show it."""
