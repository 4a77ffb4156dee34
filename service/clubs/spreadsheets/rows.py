"""A CSV file or an Excel workbook as rows of cells."""

import csv
import io
import warnings
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

from scorer import limits
from scorer.errors import InvalidRequest, quoted, unknown
from scorer.text import text_of
from service.clubs.names import tidy_name
from service.clubs.spreadsheets.hints import Hints, unclear, unreadable

Cell = str | float | datetime  # a blank is ""

FILE_BYTES = 5_000_000
_UNPACKED_BYTES = 40_000_000
_ROWS, _COLUMNS, _CELLS = 50_000, 1000, 2_000_000
_BLANKS = {"-", "–", "—", "―", "－"}


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: list[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell != ""]


def read_sheets(data: bytes, hints: Hints) -> dict[str, list[Row]]:
    """By name; a CSV file is one sheet. Rows are of one length, and blank ones are left out."""
    limits.at_most(FILE_BYTES, len(data), "bytes", "file")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable("This is an old .xls file, or one with a password. Save it as .xlsx.")
    return _workbook(data, hints.sheet) if data.startswith(b"PK\3\4") else {"": _csv(data, hints)}


def _cell(value: object) -> Cell:
    if isinstance(value, datetime | float) or type(value) is int:
        return value
    text = "" if value is None else tidy_name(str(value))
    return "" if text in _BLANKS else text


def _rows(source: Iterable[Sequence[object]]) -> list[Row]:
    rows, width = [], 0
    for number, values in enumerate(source, 1):
        limits.at_most(_COLUMNS, len(values), "columns", "file")
        if any(value not in (None, "") for value in values):
            width = max(width, len(values))
            rows.append(Row(number, [_cell(value) for value in values]))
            limits.at_most(_ROWS, len(rows), "rows or more", "file")
            limits.at_most(_CELLS, len(rows) * width, "cells or more", "file")
    return [Row(n, cells + [""] * (width - len(cells))) for n, cells in rows if set(cells) != {""}]


def _csv(data: bytes, hints: Hints) -> list[Row]:
    try:
        text = data.decode(hints.encoding) if hints.encoding else text_of(data)
    except LookupError:
        raise unclear("encoding", f"There is no encoding {quoted(hints.encoding)}.") from None
    except UnicodeError:
        message = (
            f"The file is not {hints.encoding or 'UTF-8'} text. Save it as CSV UTF-8 or .xlsx,"
            " or give its encoding, such as cp1252 or cp932."
        )
        raise unclear("encoding", message) from None

    def split(separator: str) -> Iterable[list[str]]:
        lines = io.StringIO(text.removeprefix("\ufeff"), newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)

    try:
        # Commas come last: in a file with another separator, they may be in every number.
        rows_split = {s: sum(len(row) > 1 for row in islice(split(s), 200)) for s in "\t;|,"}
        most = max(rows_split.values())
        return _rows(split(next(s for s, count in rows_split.items() if count >= 0.75 * most)))
    except csv.Error as error:
        raise unreadable(f"This is not a CSV file: {error}.") from None


def _workbook(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
        limits.at_most(_UNPACKED_BYTES, unpacked, "bytes once unpacked", "file")
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not know
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            if wanted and wanted not in book.sheetnames:
                raise unknown("sheet", wanted, book.sheetnames, "sheet")
            sheets = {}
            for sheet in book.worksheets:
                if (sheet.title == wanted) if wanted else (sheet.sheet_state == "visible"):
                    sheet.reset_dimensions()  # some writers lie
                    sheets[sheet.title] = _rows(islice(sheet.values, 2**20))
            return sheets
    except InvalidRequest:
        raise
    except Exception:  # a damaged file raises whatever its zip, XML or cell parser does
        raise unreadable("This is not a readable .xlsx file. Save it as .xlsx or CSV.") from None
