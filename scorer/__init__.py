"""Private: tiles to readings, patterns, value and payments. The public API is `tilescore`."""
