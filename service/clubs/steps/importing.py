"""A spreadsheet's games, added to a club once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from service.clubs.book import impossible
from service.clubs.names import accent_twins, spelling
from service.clubs.records import Day
from service.clubs.results import exact
from service.clubs.spreadsheets import Imported
from service.clubs.spreadsheets.hints import DateOrder, Decimal, Figures
from service.clubs.spreadsheets.results import ColumnJson, RemarkJson
from service.clubs.steps.edit import Edit, WithRules, new_id
from service.clubs.steps.season import paper_of

_SHOWN_GAMES = 5


class ImportRequest(WithRules):
    """The rules that the games were played under, and answers to what a file leaves unclear."""

    day: NotRequired[Annotated[Day, "For a file with no dates."]]
    sheet: NotRequired[str]
    encoding: NotRequired[str]
    dates: NotRequired[DateOrder]
    decimal: NotRequired[Decimal]
    figures: NotRequired[Figures]
    ignore: NotRequired[Annotated[list[str], "Columns, by heading or letter."]]


class NameRead(TypedDict):
    written: str
    name: str
    read_as: Literal["member", "new"]


class GameRead(TypedDict):
    row: int
    day: str
    players: list[str]
    results: list[float]


class ImportReport(TypedDict):
    added: int
    already_there: int
    columns: list[ColumnJson]
    names: list[NameRead]
    first_games: list[GameRead]
    warnings: list[RemarkJson]


def _prints(day: str, players: Sequence[str], *figures: Iterable[float] | None) -> list[object]:
    """A game is known again by its scores, or else by its results."""
    return [(day, frozenset(zip(players, map(exact, row), strict=True))) for row in figures if row]


def add_games(edit: Edit, imported: Imported, day: str | None) -> ImportReport:
    there: Counter[object] = Counter()
    for kept in edit.ledger.games:
        scores = kept.digest["summary"]["state"]["scores"] if kept.digest else None
        scores = kept.paper["scores"] if kept.paper else scores
        if kept.seats:
            days = {kept.day, kept.paper["day"]} if kept.paper else {kept.day}
            for each in days:
                there.update(_prints(each, kept.players, scores, [s.result for s in kept.seats]))
    tables = [game.players for game in imported.games]
    twins = accent_twins(tables, edit.ledger.book.by_spelling)
    written = {spelling(name): name for names in reversed(tables) for name in names}
    meant = {spelt: written.get(twins.get(spelt, spelt), name) for spelt, name in written.items()}
    added = 0
    for game in imported.games:
        if not (played := game.day or day):
            raise impossible("file_has_no_dates", "day")
        names = [meant[spelling(name)] for name in game.players]
        members = edit.distinct_members(names, f"row {game.row}", guest=False)
        prints = _prints(played, members, game.scores, game.outcome.results)
        if any(there[each] > 0 for each in prints):
            there.subtract(prints)
            continue
        paper = paper_of(played, edit.keep_rules(game.rules), members, game.scores, game.outcome)
        paper["order"] += added  # a coarse clock must not shuffle a day's games
        edit.book.papers[new_id()] = paper
        added += 1
    edit.about["count"] = added

    def read(spelt: str) -> NameRead:
        known = (member := edit.member(meant[spelt])) in edit.ledger.book.members
        name = edit.book.name_of(member)
        return {"written": written[spelt], "name": name, "read_as": "member" if known else "new"}

    return {
        "added": added,
        "already_there": len(imported.games) - added,
        "columns": imported.columns,
        "names": [read(spelt) for spelt in sorted(written)],
        "first_games": [
            {"row": g.row, "day": g.day or day or "", "players": g.players, "results": g.outcome[0]}
            for g in imported.games[:_SHOWN_GAMES]
        ],
        "warnings": imported.warnings,
    }
