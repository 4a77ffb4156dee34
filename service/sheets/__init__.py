"""A game as it is kept, on a server or on a device. Nothing here needs Flask or a database."""
