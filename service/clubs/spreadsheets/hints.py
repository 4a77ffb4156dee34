"""What a user can say where a file is ambiguous, and how the reader asks for it."""

from dataclasses import dataclass
from typing import Literal

from scorer.errors import InvalidRequest

DateOrder = Literal["day-first", "month-first"]
Figures = Literal["scores", "gains", "results"]
Decimal = Literal["point", "comma"]


@dataclass(frozen=True)
class Hints:
    sheet: str | None = None
    encoding: str | None = None
    dates: DateOrder | None = None
    decimal: Decimal | None = None
    figures: Figures | None = None
    ignore: tuple[str, ...] = ()  # columns, by heading or letter


def unclear(hint: str, message: str) -> InvalidRequest:
    """Its `field` is the hint that would settle it."""
    return InvalidRequest("ambiguous_file", message, hint)


def bad_row(row: int, cause: str) -> InvalidRequest:
    return InvalidRequest("bad_row", f"Row {row}: {cause}", "file")


def unreadable(message: str) -> InvalidRequest:
    return InvalidRequest("unreadable_file", message, "file")
