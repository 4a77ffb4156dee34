"""Clubs: members, seasons and tournaments. The command line uses parts of it with no server."""
