"""The bodies and answers of the routes of games and club events, for the OpenAPI document."""

from typing import Annotated, Any, NotRequired, TypedDict

from scorer.game import freeze_rules
from scorer.game.compare import Effect
from scorer.game.events import EventJson
from scorer.rules import DEFAULT_RULES, preset
from service.clubs.archive import CLUB_FORMAT, ClubExport
from service.clubs.rankings import NamedStanding, Ranking
from service.clubs.steps import StepRequest
from service.openapi import content
from service.sheets.archive import GAME_FORMAT, GameExport
from service.sheets.changes import HistoryEntry
from service.sheets.sheet import SheetJson, Summary

_Preview = Annotated[bool, "Nothing was stored, and `revision` has not moved."]
_Id = Annotated[str | None, "Null only in the preview of a new one."]


class _Setup(TypedDict, total=False):
    key: Annotated[
        str | None,
        "Random, and as secret as a token. The same key and body give the same id and token again.",
    ]


class GameSetup(_Setup):
    rules: NotRequired[Annotated[str | None, "An id from `GET /v1/rules`."]]
    options: NotRequired[Annotated[dict[str, Any] | None, "Overrides the preset's options."]]
    players: Annotated[list[str], "Names in turn order, the first dealer first."]
    club: NotRequired[Annotated[str | None, "The id of the club event that it belongs to."]]

    follows: NotRequired[
        Annotated[str | None, "The id of the table's last game, whose token then opens this too."]
    ]


class ClubSetup(_Setup):
    name: str


class _Keyed(TypedDict):
    key: NotRequired[
        Annotated[str | None, "Made by the client, and kept when it retries. A preview needs none."]
    ]
    revision: Annotated[int, "The revision that the client saw."]


class Envelope(_Keyed):
    event: NotRequired[Annotated[Any, "Allowed, so that one envelope serves all. Not used."]]


class EventChange(_Keyed):
    event: EventJson


class NamesChange(_Keyed):
    players: list[str]


class GameToken(TypedDict):
    token: str


class Game(SheetJson):
    id: _Id
    club: Annotated[str | None, "The id of its club event."]
    next: NotRequired[Annotated[str, "The id of the game that `follows` this one."]]
    locked: NotRequired[Annotated[bool, "Only the club's staff may change it."]]
    removed: NotRequired[Annotated[bool, "It counts for nothing in its club."]]
    table: NotRequired[Annotated[int, "Its table's number, in a tournament."]]
    effect: NotRequired[Effect]
    preview: NotRequired[_Preview]


class NewGame(Game):
    token: NotRequired[
        Annotated[str, "Whoever has it may write. Given unless the game `follows` another."]
    ]


class History(TypedDict):
    history: list[HistoryEntry]


class ClubGame(Summary):
    id: _Id
    token: NotRequired[Annotated[str, "Only in the answer to an import."]]


class Club(TypedDict):
    id: _Id
    name: str
    created_at: str
    standings: Annotated[list[NamedStanding], "Under the rules that have most games."]
    apart: Annotated[list[Ranking], "Under each of the other rules."]
    games: list[ClubGame]
    preview: NotRequired[_Preview]


class NewClub(Club):
    token: Annotated[str, "Whoever has it may add and remove games, and write to them."]


_PLAYERS = ["Aiko", "Ben", "陈静", "Dara"]
_WIN = {
    "kind": "win",
    "riichi": [1],
    "wins": [{"winner": 1, "discarder": 3, "totals": {"han": 3, "fu": 30}}],
}
_EXPORT = {
    "format": GAME_FORMAT,
    "has_receipts": True,
    "rules": {**freeze_rules(preset(DEFAULT_RULES)), "options": {}},
    "players": _PLAYERS,
    "events": [_WIN],
}
_EXAMPLES: dict[type, object] = {
    GameSetup: {"rules": "tenhou", "options": {"rounds": ["east"]}, "players": _PLAYERS},
    Envelope: {"key": "5f0c9d1e", "revision": 1},
    EventChange: {"key": "b3a41c77", "revision": 0, "event": _WIN},
    NamesChange: {"key": "90de22a6", "revision": 0, "players": _PLAYERS},
    GameExport: _EXPORT,
    ClubSetup: {"name": "Friday evening"},
    StepRequest: {"key": "7d1e40aa", "step": {"kind": "add_members", "names": _PLAYERS}},
    GameToken: {"token": "the game's token"},
    ClubExport: {"format": CLUB_FORMAT, "name": "Friday evening", "games": [_EXPORT]},
}


def body(shape: type) -> dict[str, Any]:
    return content(shape, examples=[_EXAMPLES[shape]])
