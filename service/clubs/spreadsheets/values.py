"""Numbers and dates as people write them."""

import math
import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import lru_cache

from dateutil import parser

from scorer.errors import quoted
from service.clubs.spreadsheets.hints import DateOrder, Decimal, bad_row, unclear
from service.clubs.spreadsheets.rows import Cell

_MINUS = r"\-−–▲△"
_NUMBER = re.compile(
    rf"'?(?P<before>[+({_MINUS}]?) ?(?P<digits>[.,]?\d[\d.,'’ ]*?(?:e[+-]?\d{{1,2}})?)"
    rf"(?P<after>[){_MINUS}]?) ?(?:点|pts?|p)?",
    re.IGNORECASE,
)
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_MONTH_IN_WORDS = re.compile(rf"(\d\d?[ -]{_MONTH}|{_MONTH} \d\d?,?)[ -]\d{{4}}\b", re.IGNORECASE)
_DIGITS = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}(?:[{group}'’ ]\d{{3}})+)(?:[{point}](\d*))?(e.+)?", re.I
    )
    for mark, point, group in (("point", ".", ","), ("comma", ",", "."))
}
_YEAR_LAST = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b(.*)")
_YEAR_FIRST = re.compile(
    r"(\d{4}) ?[./年년-] ?(\d\d?) ?[./月월-] ?(\d\d?)[.日일]?(?: ?\(\w+\))?(.*)"
)
_EXCEL_EPOCH = datetime(1899, 12, 30)


@lru_cache(maxsize=65_536)
def number(cell: Cell, decimal: Decimal) -> float | None:
    if not isinstance(cell, str):
        return None if isinstance(cell, datetime) or not abs(cell) < 1e12 else cell
    signed = len(cell) < 40 and _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell))
    if not signed or not (parts := _DIGITS[decimal].fullmatch(signed["digits"])):
        return None
    whole = re.sub(r"\D", "", parts[1])
    value = float(f"0{whole}.{parts[2] or 0}{parts[3] or ''}")
    negative = (signed["before"] or signed["after"] or "+") != "+"
    return math.copysign(value, -negative) if value < 1e12 else None


def is_number(cell: Cell) -> bool:
    return number(cell, "point") is not None or number(cell, "comma") is not None


def is_date(cell: Cell) -> bool:
    """Plainly so, in a column with no heading."""
    if not isinstance(cell, str):
        return isinstance(cell, datetime)
    return any(form.match(cell) for form in (_YEAR_FIRST, _YEAR_LAST, _MONTH_IN_WORDS))


def read_dates(cells: Mapping[int, Cell], order: DateOrder | None) -> dict[int, datetime]:
    """A column's dates, by row. One that can be only day first, or month first, settles all."""
    texts = {
        row: unicodedata.normalize("NFKC", cell).lstrip("'")
        for row, cell in cells.items()
        if isinstance(cell, str)
    }
    unsure = {row: found for row, text in texts.items() if (found := _YEAR_LAST.match(text))}
    if any(int(found[1]) > 12 or found[2] == "." for found in unsure.values()):
        order = order or "day-first"
    elif any(int(found[3]) > 12 for found in unsure.values()):
        order = order or "month-first"
    for row, found in unsure.items():
        if order is None and int(found[1]) != int(found[3]):
            cause = f"Row {row}: {quoted(texts[row])} can be read in two ways."
            raise unclear("dates", f"{cause} Say whether dates are day-first or month-first.")
    dates = {}
    for row, cell in cells.items():
        try:
            dates[row] = _date(texts.get(row, cell), order)
        except (ValueError, OverflowError):
            raise bad_row(row, f"{quoted(cell)} is not a date such as 2026-03-14.") from None
    return dates


@lru_cache(maxsize=4096)
def _date(cell: Cell, order: DateOrder | None) -> datetime:
    if isinstance(cell, datetime):
        return cell
    if (serial := number(cell, "point")) and 20_000 < serial < 80_000:
        return _EXCEL_EPOCH + timedelta(serial)
    text = str(cell)
    if found := _YEAR_LAST.match(text):
        day, month = (found[3], found[1]) if order == "month-first" else (found[1], found[3])
        text = f"{found[4].rjust(4, '_').replace('__', '20')}-{month}-{day}{found[5]}"
    if found := _YEAR_FIRST.match(text):
        text = f"{datetime(*map(int, found.groups()[:3])):%Y-%m-%d}{found[4]}"  # type: ignore[arg-type]
    # A part that the text lacks would be taken from the default, so two defaults show it.
    one, other = (parser.parse(text, default=datetime(n, n, n), ignoretz=True) for n in (1, 3))
    if one != other or not 1900 < one.year < 2200:
        raise ValueError(text)
    return one
