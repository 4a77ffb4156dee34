"""A table's rows as games: who played, when, and what was written for each."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from scorer.errors import quoted
from service.clubs.names import spelling
from service.clubs.spreadsheets.headings import Role, position_of, role_of
from service.clubs.spreadsheets.hints import Hints, bad_row
from service.clubs.spreadsheets.layout import Column, Layout, Place
from service.clubs.spreadsheets.rows import Cell, Row
from service.clubs.spreadsheets.values import is_number, number, read_dates

_NAME_LENGTH = 100


@dataclass
class Entry:
    row: int
    name: str
    figures: dict[str, Cell]
    more: dict[Role, Cell]

    def position(self, role: Role) -> int | None:
        cell = self.more.get(role, "")
        return int(n) - 1 if (n := number(cell, "point")) else position_of(str(cell))


@dataclass
class Written:
    when: datetime | None
    labels: tuple[Cell, ...]  # its round, table or id
    entries: list[Entry]

    @property
    def row(self) -> int:
        return min(entry.row for entry in self.entries)


def date_column(layout: Layout) -> Column | None:
    """Of a date and a time, the date."""
    found = [column for column in layout.having("date") if column.holds != "nothing"]
    dated = (column for column in found if column.holds == "date")
    return next(dated, None) or next((c for c in found if _has_year(c, layout.body)), None)


def _has_year(column: Column, body: Sequence[Row]) -> bool:
    """Day 2 and 19:30 name a game, as Round 2 does."""
    first = next(str(cell) for row in body if (cell := row.cells[column.index]) != "")
    return not (len(first) < 4 or (first.replace(":", "").isdigit() and ":" in first))


def label_columns(layout: Layout) -> list[Column]:
    dated = date_column(layout)
    found = (c for c in (*layout.having("date"), *layout.having("game")) if c is not dated)
    # Where a row is one player, a column that never repeats numbers the rows, not the games.
    return [
        column
        for column in found
        if layout.shape != "row_per_player"
        or len({row.cells[column.index] for row in layout.body}) < len(layout.body)
    ]


def written_games(layout: Layout, size: int, hints: Hints, skipped: list[Row]) -> list[Written]:
    """In the order played. Rows that are no game are added to `skipped`."""
    dated, labelled = date_column(layout), label_columns(layout)
    above: dict[int, Cell] = {}  # a blank repeats the cell above it, as merged cells do
    days: dict[int, Cell] = {}
    found = []
    for row in layout.body:
        if any(row.cells == heading.cells for heading in layout.headings):
            continue
        if _is_remark(row) or not (entries := list(_entries(row, layout, size))):
            skipped.append(row)
            continue
        above |= {index: cell for index, cell in enumerate(row.cells) if cell != ""}
        if dated and dated.index not in above:
            raise bad_row(row.number, "the date is missing.")
        days |= {row.number: above[dated.index]} if dated else {}
        found.append((row.number, tuple(above.get(c.index, "") for c in labelled), entries))
    dates = read_dates(days, hints.dates)
    games = [Written(dates.get(row), labels, entries) for row, labels, entries in found]
    if layout.shape == "row_per_player":
        games = list(_gathered(games, size))
    for game in games:
        _check_and_seat(game)
    return _in_order(games)


def _is_remark(row: Row) -> bool:
    first = row.filled[0]
    sums = any(isinstance(c, str) and role_of(c, exactly=True) == "total" for c in row.filled)
    return sums or (len(row.filled) == 1 and not is_number(first))


def _name(row: Row, place: Place) -> str:
    if isinstance(place.name, str):
        return place.name
    cells = (row.cells[column.index] for column in place.name)
    return " ".join(f"{c:g}" if isinstance(c, float) else str(c) for c in cells).strip()


def _entries(row: Row, layout: Layout, size: int) -> Iterator[Entry]:
    entries = [
        Entry(
            row.number,
            _name(row, place),
            {kind: row.cells[column.index] for kind, column in place.figures.items()},
            {role: row.cells[column.index] for role, column in place.more.items()},
        )
        for place in layout.places
        if not isinstance(place.name, str)
        or any(row.cells[column.index] != "" for column in place.figures.values())
    ]
    scoring = [
        e for e in entries if any(c != "" and number(c, "point") != 0 for c in e.figures.values())
    ]
    if layout.shape == "column_per_player" and len(entries) > size and len(scoring) in (0, size):
        entries = scoring  # formulas leave a 0 under those who were away
    for entry in entries:
        if entry.name:
            yield entry
        elif entry in scoring:
            raise bad_row(row.number, "a score has no name beside it.")


def _gathered(rows: Sequence[Written], size: int) -> Iterator[Written]:
    """Rows with one date and label are one game. With no label, games follow one another."""
    groups = defaultdict(list)
    timed = len({row.when for row in rows}) * 2 <= len(rows)  # else each row has its own time
    for row in rows:
        groups[row.when if timed or not row.when else row.when.date(), row.labels].append(row)
    for group in groups.values():
        step = size if len(group) % size == 0 else len(group)
        for at in range(0, len(group), step):
            entries = [row.entries[0] for row in group[at : at + step]]
            yield Written(group[at].when, group[at].labels, entries)


def _check_and_seat(game: Written) -> None:
    seen = set()
    for entry in game.entries:
        controls = any(unicodedata.category(char) in ("Cc", "Cs") for char in entry.name)
        if controls or len(entry.name) > _NAME_LENGTH:
            raise bad_row(entry.row, f"{quoted(entry.name)} is too long or garbled to be a name.")
        if spelling(entry.name) in seen:
            raise bad_row(entry.row, f"{quoted(entry.name)} is in this game twice.")
        seen.add(spelling(entry.name))
    # Some rules break a tie by seat. A written place says how it was broken.
    game.entries.sort(key=lambda entry: (entry.position("rank") or 0, entry.position("seat") or 0))


def _in_order(games: list[Written]) -> list[Written]:
    if games and (first := games[0].when) and (last := games[-1].when) and first > last:
        games.reverse()

    def order(game: Written) -> tuple[object, ...]:
        return game.when or datetime.min, [number(label, "point") or 0 for label in game.labels]

    return sorted(games, key=order) if games and games[0].when else games
