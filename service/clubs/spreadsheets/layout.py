"""Finds a sheet's table, and which of its columns belong to which seat."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import Literal

from service.clubs.names import spelling
from service.clubs.spreadsheets.headings import Role, position_of, role_of, without_position
from service.clubs.spreadsheets.hints import Hints, unclear, unreadable
from service.clubs.spreadsheets.rows import Row
from service.clubs.spreadsheets.values import is_date, is_number

Shape = Literal["row_per_player", "row_per_game", "column_per_player"]
_FIGURES = ("figure", "total", "money")


@dataclass
class Column:
    index: int
    heading: str
    holds: Literal["number", "date", "text", "nothing"]
    role: Role | None

    @property
    def letter(self) -> str:
        rest, letters = self.index + 1, ""
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters


@dataclass
class Place:
    """Where a row has one player's entry."""

    name: Sequence[Column] | str
    figures: dict[str, Column]  # by the kind of figure, which is the same for every player
    more: dict[Role, Column] = field(default_factory=dict)


@dataclass
class Layout:
    shape: Shape
    columns: list[Column]
    places: list[Place]
    headings: list[Row]
    body: list[Row]

    def having(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role]


def find_layout(rows: Sequence[Row], hints: Hints) -> Layout:
    start = _first_data_row(rows)
    headings = [row for row in rows[:start] if len(row.filled) > 1][-3:]
    body = list(rows[start:])
    columns = _columns(headings, body)
    ignored = set(map(spelling, hints.ignore))
    for column in columns:
        if column.letter in hints.ignore or spelling(column.heading) in ignored:
            column.role = "other"
    names = _name_columns(columns)
    if len(names) > 2:
        return Layout("row_per_game", columns, _side_by_side(names, columns), headings, body)
    if names:
        return Layout("row_per_player", columns, [_one_place(names, columns)], headings, body)
    places = _under_names(headings, columns, ignored, hints)
    return Layout("column_per_player", columns, places, headings, body)


def _first_data_row(rows: Sequence[Row]) -> int:
    """Titles and the details of an export are narrower than the table."""
    widths = {
        index: len(row.filled)
        for index, row in enumerate(rows[:200])
        if any(is_number(cell) or is_date(cell) for cell in row.filled)
    }
    if not widths:
        raise unreadable("The file has no games: no row has a score.")
    return next(index for index, width in widths.items() if width >= 0.6 * median(widths.values()))


def _columns(headings: Sequence[Row], body: Sequence[Row]) -> list[Column]:
    def telling(row: Row) -> tuple[int, int]:
        return len({role_of(str(cell)) for cell in row.filled} - {None}), len(set(row.filled))

    main = max(headings, key=telling, default=None)
    columns = []
    for index in range(len(body[0].cells)):
        cells = [row.cells[index] for row in body if row.cells[index] != ""][:50]
        heading = str(main.cells[index]) if main else ""
        column = Column(index, heading, "text" if cells else "nothing", role_of(heading))
        if sum(map(is_number, cells)) * 2 >= len(cells) > 0:
            column.holds = "number"
        elif sum(map(is_date, cells)) * 2 >= len(cells) > 0:
            column.holds = "date"
        if column.holds == "date" and column.role is None:
            column.role = "date"
        columns.append(column)
    return columns


def _name_columns(columns: Sequence[Column]) -> list[Column]:
    def is_seat(column: Column) -> bool:
        return column.role in (None, "rank", "seat") and position_of(column.heading) is not None

    texts = [column for column in columns if column.holds == "text"]
    named = [column for column in texts if column.role == "player" or is_seat(column)]
    if len(named) > 2:
        return named
    paired = [
        column
        for column, after in pairwise(columns)
        if column.holds == "text" and column.role in (None, "player")
        if after.holds == "number" and after.role in (None, *_FIGURES)
    ]
    if len(paired) > 2:
        return paired
    # A club may know its members by number.
    headed = [c for c in columns if role_of(c.heading, exactly=True) == c.role == "player"]
    return [column for column in named if column.role == "player"] or headed


def _side_by_side(names: list[Column], columns: Sequence[Column]) -> list[Place]:
    """The nth of the columns with one heading goes with the nth name, wherever they stand."""
    kinds = defaultdict(list)
    for column in columns:
        if column.holds == "number" and column not in names and column.role != "other":
            kind = without_position(column.heading)
            before = [name.index for name in names if name.index < column.index]
            if kind or column.heading or before:
                unheaded = "" if column.heading else f"#{column.index - max(before)}"
                kinds[kind or unheaded].append(column)
    places = [Place([name], {}) for name in names]
    for kind, found in kinds.items():
        for place, column in zip(places, found, strict=False) if len(found) == len(names) else ():
            if column.role in ("penalty", "table_points") or (kind and column.role == "rank"):
                place.more[column.role] = column
            else:
                place.figures[kind] = column
    if not places[0].figures:
        listed = ", ".join(name.heading or name.letter for name in names)
        raise unclear("ignore", f"Columns {listed} hold names, but not each has one of scores.")
    order = [position_of(name.heading) or 0 for name in names]
    return [place for _, place in sorted(zip(order, places, strict=True), key=lambda p: p[0])]


def _one_place(names: list[Column], columns: Sequence[Column]) -> Place:
    if any(column.role == "games" for column in columns):
        raise unreadable("This is a table of totals. Import the games that it was made from.")
    surnames = [name for name in names if "last" in (h := name.heading.lower()) or "sur" in h]
    if len(names) > 1 and len(surnames) != 1:
        listed = " and ".join(repr(name.heading) for name in names)
        raise unclear("ignore", f"Both {listed} may be the player. Say which to ignore.")
    numbers = [column for column in columns if column.holds == "number" and column not in names]
    figures = [
        column for column in columns if column.role in _FIGURES and column.holds != "nothing"
    ]
    figures = figures or [column for column in numbers if column.role is None]
    if not figures:
        raise unreadable("No column holds scores or results. Head one Score or Result.")
    wanted: tuple[Role, ...] = ("rank", "seat", "penalty", "table_points")
    more = {role: column for role in wanted for column in columns if column.role == role}
    names.sort(key=lambda name: name in surnames)
    return Place(names, {column.heading or column.letter: column for column in figures}, more)


def _under_names(
    headings: Sequence[Row], columns: Sequence[Column], ignored: set[str], hints: Hints
) -> list[Place]:
    """A name heads one column, or several that a second row of headings tells apart."""
    usable = [c for c in columns if c.holds != "date" and c.letter not in hints.ignore]

    def names_in(row: Row) -> dict[int, str]:
        found = {column.index: str(row.cells[column.index]) for column in usable}
        return {i: text for i, text in found.items() if text and not role_of(text, exactly=True)}

    top = max(headings, key=lambda row: len(set(names_in(row).values())), default=None)
    names = names_in(top) if top else {}
    if top is None or len(names) < 3:
        raise unreadable("No column holds players' names, and no row does. Head one Player.")
    for column in usable:
        column.heading = str(top.cells[column.index])
        column.role = role_of(column.heading, exactly=True)
    below = next((row for row in headings if row.number > top.number), None)
    kinds = {c.index: str(below.cells[c.index]) for c in usable if below and c.role is None}
    groups = [{"": column} for column in usable if column.index in names]
    if sum(role_of(kind) in _FIGURES for kind in kinds.values()) > 2:
        groups = [{}]
        for index, kind in kinds.items():
            if kind in groups[-1]:
                groups.append({})
            groups[-1] |= {kind: columns[index]} if kind else {}
    places = []
    for group in groups:
        name = next((names[c.index] for c in group.values() if c.index in names), "")
        if (
            not name
            or spelling(name) in ignored
            or all(c.holds != "number" for c in group.values())
        ):
            continue
        places.append(place := Place(name, {}))
        for kind, column in group.items():
            column.heading, column.role = f"{name} {kind}".strip(), role_of(kind)
            if column.role in ("rank", "penalty", "table_points"):
                place.more[column.role] = column
            elif column.role != "other" and spelling(kind) not in ignored:
                place.figures[kind] = column
    if not any(place.figures for place in places):
        raise unreadable("No column holds scores or results.")
    return places
