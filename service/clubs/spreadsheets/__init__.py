"""Reads a club's past results: bytes to rows, rows to games, and games' figures to results."""

from service.clubs.spreadsheets.hints import Hints
from service.clubs.spreadsheets.results import Imported, ImportedGame, read_results
from service.clubs.spreadsheets.rows import FILE_BYTES

__all__ = ["FILE_BYTES", "Hints", "Imported", "ImportedGame", "read_results"]
