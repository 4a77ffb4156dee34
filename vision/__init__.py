"""Private: a photo's bytes to a hand with doubts. The public API is `tilescore`."""
