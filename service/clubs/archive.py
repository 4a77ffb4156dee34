"""A whole club as JSON, and its import. Every later release must read this format."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict, cast

from scorer import json_reader
from scorer.game import thaw_rules
from scorer.game.keys import within
from service.clubs import records
from service.clubs.book import KINDS, Book, impossible
from service.clubs.names import check_distinct
from service.sheets import archive, inputs
from service.sheets.changes import timestamp
from service.sheets.credentials import Credentials
from service.sheets.sheet import Sheet

CLUB_FORMAT = "tilescore-club/1"
_SHAPES: dict[str, object] = {
    "settings": records.ClubSettings,
    "rules": object,
    "members": records.Member,
    "events": records.ClubEvent,
    "entrants": list[records.Entrant],
    "rounds": records.Round,
    "cuts": records.Cut,
    "penalties": records.Penalty,
    "papers": records.Paper,
    "marks": records.Mark,
}


class ClubExport(TypedDict):
    format: str
    created_at: NotRequired[str]
    name: str
    standings: NotRequired[Annotated[Any, "For readers. An import works them out afresh."]]
    games: list[archive.GameExport]
    book: NotRequired[
        Annotated[dict[str, Any], "Members, events and so on. `game-0` is the first of `games`."]
    ]


class WholeClub(NamedTuple):
    name: str
    began: datetime
    games: Sequence[tuple[Credentials, Sheet]]
    book: Book


def _with_ids(book: Book, ids: Mapping[str, str]) -> Book:
    """A game that has left the club has no new id, and its table in a round stays empty."""
    new = book.copy()
    papers = {
        key: f"for-{ids.get(p['replaces'], key)}"
        for key, p in book.papers.items()
        if "replaces" in p
    }
    for key, renamed in papers.items():
        paper = new.papers.pop(key)
        new.papers[renamed] = {**paper, "replaces": ids.get(paper["replaces"], "")}
    known = {key: key for key in book.papers} | papers | dict(ids)
    new.marks.clear()
    new.marks.update({known[key]: mark for key, mark in book.marks.items() if key in known})
    for key, each in book.rounds.items():
        new.rounds[key] = {**each, "games": [ids.get(game, "") for game in each["games"]]}
    return new


def export_club(
    name: str, began: datetime, sheets: Mapping[str, Sheet], book: Book, standings: object
) -> ClubExport:
    """Without ids of games, links, or the history of steps."""
    book = _with_ids(book, {game: f"game-{index}" for index, game in enumerate(sheets)})
    file: ClubExport = {
        "format": CLUB_FORMAT,
        "created_at": timestamp(began),
        "name": name,
        "standings": standings,
        "games": [archive.export_game(sheet) for sheet in sheets.values()],
    }
    if shelves := {
        kind: book.shelf(kind) for kind in KINDS if kind in _SHAPES and book.shelf(kind)
    }:
        file["book"] = shelves
    return file


def _book(value: object) -> Book:
    rows = []
    for kind, shelf in json_reader.members(value, "book", _SHAPES).items():
        for key, record in json_reader.members(shelf, f"book.{kind}").items():
            path = f"book.{kind}.{inputs.text(key, f'book.{kind}', 64)}"
            if not (key.isascii() and key.isprintable()):
                raise impossible("damaged_book", path)
            rows.append((kind, key, json_reader.read(_SHAPES[kind], record, path, records.LIMITS)))
    book = Book.of(rows)
    people = {key: thaw_rules(frozen).people for key, frozen in book.rules.items()}
    book.check()
    for key, paper in book.papers.items():
        columns = (row for row in cast(dict[str, object], paper).values() if isinstance(row, list))
        if {len(row) for row in columns} != {people[paper["rules"]]} or max(paper["places"]) > len(
            paper["places"]
        ):
            raise impossible("damaged_book", f"book.papers.{key}")
    for key, each in (*book.rounds.items(), *book.cuts.items()):
        event = book.events[cast(records.Cut, each)["event"]]
        if event["type"] != "tournament" or "rules" not in event:
            raise impossible("damaged_book", f"book.rounds.{key}")
    return book


def import_club(value: object) -> WholeClub:
    archive.check_format(value, CLUB_FORMAT)
    file = inputs.fields(value, ("format", "name", "games"), ("created_at", "standings", "book"))
    games, budget = [], archive.Budget()
    for index, game in enumerate(json_reader.entries(file["games"], "games", records.MOST_GAMES)):
        with within(f"games[{index}]"):
            games.append((Credentials(), sheet := archive.import_game(game, budget)))
            check_distinct(sheet.players)
    ids = {f"game-{index}": credentials.id for index, (credentials, _) in enumerate(games)}
    began = archive.moment(file.get("created_at"), "created_at")
    book = _with_ids(_book(file.get("book", {})), ids)
    return WholeClub(inputs.text(file["name"], "name"), began, games, book)
