"""A file's games with their results, and what its owner should check."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, TypedDict

from scorer import limits
from scorer.errors import InvalidRequest, quoted
from scorer.rules import Rules, preset, preset_ids
from service.clubs.names import accent_twins, spelling
from service.clubs.results import Outcome, exact, result_unit, start_total, total
from service.clubs.spreadsheets.figures import Readings, choose_readings, is_balanced
from service.clubs.spreadsheets.games import Written, date_column, label_columns, written_games
from service.clubs.spreadsheets.hints import Hints, bad_row, unclear, unreadable
from service.clubs.spreadsheets.layout import Layout, Shape, find_layout
from service.clubs.spreadsheets.rows import Row, read_sheets
from service.clubs.spreadsheets.values import number

MOST_GAMES = 10_000
_MOST_NAMES = 2000


class RemarkJson(TypedDict):
    """Something to check. The game is taken all the same, unless this says otherwise."""

    code: str
    row: int | None
    message: str


class ColumnJson(TypedDict):
    column: Annotated[str, "Its letter."]
    heading: str
    read_as: Literal[
        "date",
        "game",
        "player",
        "scores",
        "gains",
        "results",
        "rank",
        "seat",
        "penalty",
        "table_points",
        "ignored",
    ]


class ImportedGame(NamedTuple):
    row: int
    day: str  # empty if the file has no dates
    rules: Rules
    players: list[str]
    scores: list[float] | None
    outcome: Outcome


@dataclass
class Imported:
    shape: Shape
    columns: list[ColumnJson]
    games: list[ImportedGame] = field(default_factory=list)
    warnings: list[RemarkJson] = field(default_factory=list)

    def warn(self, code: str, row: int | None, message: str) -> None:
        text = f"Row {row}: {message}" if row else message
        self.warnings.append({"code": code, "row": row, "message": text})


def read_results(data: bytes, rules: Rules, hints: Hints) -> Imported:
    sheets = {name: rows for name, rows in read_sheets(data, hints).items() if rows}
    found, refusals = {}, []
    for name, rows in sorted(sheets.items(), key=lambda sheet: -len(sheet[1])):
        try:
            found[name] = _read(rows, rules, hints)
        except InvalidRequest as refusal:
            about = f"Sheet {quoted(name)}: " if len(sheets) > 1 else ""
            refusals.append(InvalidRequest(refusal.code, about + refusal.message, refusal.field))
    if len(found) > 1:
        listed = ", ".join(map(quoted, found))
        raise unclear("sheet", f"Several sheets have games: {listed}. Say which one to read.")
    if not found:
        raise refusals[0] if refusals else unreadable("The file is empty.")
    (imported,) = found.values()
    for skipped in refusals:
        imported.warn("sheet_skipped", None, f"{skipped.message} It was left out.")
    return imported


def _read(rows: Sequence[Row], rules: Rules, hints: Hints) -> Imported:
    layout, size = find_layout(rows, hints), rules.variant.players
    skipped: list[Row] = []
    games = written_games(layout, size, hints, skipped)
    limits.at_most(MOST_GAMES, len(games), "games", "file")
    if not games:
        raise unreadable("The file has no games.")
    if not (usual := [game for game in games if len(game.entries) == size]):
        raise _wrong_size(games[0], rules)
    readings = choose_readings(usual, rules, hints)
    imported = Imported(layout.shape, _described(layout, readings))
    for row in skipped:
        imported.warn("row_skipped", row.number, f"{quoted(row.filled[0])} is no game: left out.")
    for game in games:
        if own := rules if len(game.entries) == size else _other_rules(game, rules, readings):
            imported.games.append(_finished(game, own, readings, imported))
        else:
            message = f"a game of {len(game.entries)} players is not under these rules: left out."
            imported.warn("other_rules", game.row, message)
    _check_names_and_repeats(imported)
    imported.warnings.sort(key=lambda warning: warning["row"] or 0)
    return imported


def _wrong_size(game: Written, rules: Rules) -> InvalidRequest:
    names = quoted(", ".join(entry.name for entry in game.entries))
    count, size = len(game.entries), rules.variant.players
    return bad_row(game.row, f"this game has {count} players ({names}); {rules.name} has {size}.")


def _other_rules(game: Written, rules: Rules, readings: Readings) -> Rules | None:
    """For a whole game of three or four among the others. One that lacks a player is refused."""
    count, name = len(game.entries), f"{rules.base}-sanma"
    reading = readings.scores or readings.results
    if reading is None or count not in (3, 4):
        raise _wrong_size(game, rules)
    added = total(reading.values(game))
    has_start = reading.meaning == "scores" and start_total(rules)
    if added % (count * 5 * result_unit(rules)) if has_start else added:
        raise _wrong_size(game, rules)
    return preset(name) if count == 3 and name in preset_ids() else None


def _finished(game: Written, rules: Rules, readings: Readings, imported: Imported) -> ImportedGame:
    scores, outcome = readings.scores_of(game, rules), readings.outcome(game, rules)
    added, due = (total(scores), start_total(rules)) if scores else (total(outcome.results), 0)
    if added != due:
        if start_total(rules) and _is_the_other_kind(scores, outcome.results, rules):
            kinds = ("results", "scores") if scores else ("scores", "results")
            raise bad_row(
                game.row, "these look like {}, and the other games have {}.".format(*kinds)
            )
        message = f"the figures add up to {added:,}, not {exact(due):,}."
        imported.warn("does_not_add_up", game.row, message)
    ranks = [entry.position("rank") for entry in game.entries]
    pairs = zip(ranks, outcome.places, strict=True)
    if any(r is not None and not p <= r + 1 < p + outcome.places.count(p) for r, p in pairs):
        imported.warn(
            "rank_differs", game.row, "the places go by the scores, not the written ranks."
        )
    if readings.scores and readings.results and added == due:
        usual = readings._replace(results=None).outcome(game, rules).results
        if list(map(exact, usual)) != outcome.results:
            message = f"its results were kept, though {rules.name} gives others for its scores."
            imported.warn("results_differ", game.row, message)
    day = f"{game.when:%Y-%m-%d}" if game.when else ""
    players = [entry.name for entry in game.entries]
    return ImportedGame(
        game.row, day, rules, players, scores, _amended(game, outcome, rules, readings)
    )


def _is_the_other_kind(scores: list[float] | None, results: list[float], rules: Rules) -> bool:
    if scores:
        return is_balanced(scores) and abs(sum(scores)) < start_total(rules) / 10
    return abs(sum(results) / start_total(rules) - 1) < 0.25


def _amended(game: Written, outcome: Outcome, rules: Rules, readings: Readings) -> Outcome:
    """With the file's own table points and penalties. A penalty moves no place."""

    def column(role: Literal["penalty", "table_points"]) -> Iterator[float | None]:
        for entry in game.entries:
            cell = entry.more.get(role, "")
            value = number(cell, "point") or number(cell, "comma")
            if value is None and cell != "":
                raise bad_row(entry.row, f"{quoted(cell)} under {role} is not a number.")
            yield value

    unit = result_unit(rules)
    fines = [abs(fine or 0) / (unit if abs(fine or 0) >= unit else 1) for fine in column("penalty")]
    if any(fines) and not (readings.results and total(outcome.results) < 0):  # not yet taken off
        less = zip(outcome.results, fines, strict=True)
        outcome = outcome._replace(results=[exact(result - fine) for result, fine in less])
    if outcome.table_points and any(points := list(column("table_points"))):
        outcome = outcome._replace(table_points=[each or 0 for each in points])
    return outcome


def _check_names_and_repeats(imported: Imported) -> None:
    tables = [game.players for game in imported.games]
    shown = {spelling(name): name for names in reversed(tables) for name in names}
    limits.at_most(_MOST_NAMES, len(shown), "names", "file")
    twins = accent_twins(tables)
    for one, other in twins.items():
        imported.warn("same_name", None, f"{quoted(shown[one])} counts as {quoted(shown[other])}.")
    games = Counter(spelling(name) for names in tables for name in names)
    regulars = [name for name, count in games.most_common(300) if count > 1 and name not in twins]
    for rare in [name for name, count in games.items() if count == 1 and name not in twins][:100]:
        for near in difflib.get_close_matches(rare, regulars, 1, 0.85):
            if re.sub(r"\d", "", near) != re.sub(r"\d", "", rare):
                both = f"{quoted(shown[rare])} and {quoted(shown[near])}"
                imported.warn("similar_names", None, f"{both} count as two players.")
    first: dict[object, int] = {}
    for game in imported.games:
        facts = game.day, frozenset(zip(game.players, game.outcome.results, strict=True))
        if first.setdefault(facts, game.row) != game.row:
            imported.warn("repeated", game.row, f"the same as row {first[facts]}, and both count.")


def _described(layout: Layout, readings: Readings) -> list[ColumnJson]:
    described: list[ColumnJson] = [
        {"column": column.letter, "heading": column.heading, "read_as": "ignored"}
        for column in layout.columns
    ]
    for column in label_columns(layout):
        described[column.index]["read_as"] = "game"
    if dated := date_column(layout):
        described[dated.index]["read_as"] = "date"
    for place in layout.places:
        for column in () if isinstance(place.name, str) else place.name:
            described[column.index]["read_as"] = "player"
        for role in ("rank", "seat", "penalty", "table_points"):
            if role in place.more:
                described[place.more[role].index]["read_as"] = role
        for reading in filter(None, readings):
            if reading.kind in place.figures:
                described[place.figures[reading.kind].index]["read_as"] = reading.meaning
    shown = zip(described, layout.columns, strict=True)
    return [each for each, column in shown if column.holds != "nothing"]
