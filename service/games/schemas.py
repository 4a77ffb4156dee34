"""The shapes of games and club events, for the OpenAPI document."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from scorer.game import freeze_rules
from scorer.rules import DEFAULT_RULES, preset
from service.games.archive import CLUB_FORMAT, GAME_FORMAT
from service.games.inputs import KEY_LENGTH, NAME_LENGTH
from service.schemas import Reason, Refusal, RulesDetails, Score, Seat

_PLAYERS = ["Aiko", "Ben", "陈静", "Dara"]
_WIN: Any = {
    "kind": "win",
    "riichi": [1],
    "wins": [{"winner": 1, "discarder": 3, "totals": {"han": 3, "fu": 30}}],
}
_EXPORT = {
    "format": GAME_FORMAT,
    "rules": {**freeze_rules(preset(DEFAULT_RULES)), "options": {}},
    "players": _PLAYERS,
    "events": [_WIN],
}


def _body(*examples: Any) -> ConfigDict:
    return ConfigDict(extra="forbid", json_schema_extra={"examples": list(examples)})


class GameSetup(BaseModel):
    model_config = _body({"rules": "tenhou", "options": {"rounds": ["east"]}, "players": _PLAYERS})
    rules: str | None = Field(DEFAULT_RULES, description="An id from `GET /v1/rules`.")
    options: dict[str, Any] | None = Field(None, description="Overrides the preset's options.")
    players: list[str] = Field(description="Names in turn order, the first dealer first.")
    club: str | None = Field(None, description="The id of the club event that it belongs to.")


class Event(BaseModel):
    """`GET /v1/games/{id}/rules` lists the kinds that a game takes, and the fields of each."""

    model_config = ConfigDict(extra="allow", json_schema_extra={"examples": [_WIN]})
    kind: str = Field(examples=["win", "draw", "abort", "chombo", "payment", "adjust", "end"])


class _Keyed(BaseModel):
    key: str | None = Field(
        None,
        min_length=1,
        max_length=KEY_LENGTH,
        description="Made by the client, and kept when it retries. Only a preview may lack it.",
    )
    revision: int = Field(ge=0, description="The revision that the client saw.")


class Envelope(_Keyed):
    model_config = _body({"key": "5f0c9d1e", "revision": 1})
    event: Any = Field(None, description="Allowed, so that one envelope serves all. Not used.")


class EventChange(_Keyed):
    model_config = _body({"key": "b3a41c77", "revision": 0, "event": _WIN})
    event: Event


class NamesChange(_Keyed):
    model_config = _body({"key": "90de22a6", "revision": 0, "players": _PLAYERS})
    players: list[str]


class State(BaseModel):
    """Lists go by player. The rules may add fields, such as `chips`, `out` and `yakitori`."""

    model_config = ConfigDict(extra="allow")
    scores: list[float] = Field(examples=[[25000, 28900, 25000, 21100]])
    round: str = Field(examples=["east"])
    dealer: int
    honba: int
    riichi_sticks: int
    seats: list[Seat] = Field(description="Each player's wind now.")
    finished: bool
    results: list[float] | None = Field(None, description="Once the game has finished.")
    places: list[int] | None = None
    unapplied: list[int] | None = Field(None, description="Events that an edit made impossible.")


class Deal(BaseModel):
    round: str
    dealer: int


class Transfer(BaseModel):
    payer: int | None = Field(alias="from", description="A player, or null for the table.")
    to: int | None
    amount: float
    reason: str
    ledger: str = Field(examples=["scores", "chips"])


class ScoredWin(BaseModel):
    winner: int
    discarder: int | None
    score: Score
    counted: bool = Field(description="False where another claim had priority.")


class Step(BaseModel):
    """What one event did."""

    before: State
    after: State
    changes: list[float]
    chip_changes: list[float]
    payments: list[Transfer]
    wins: list[ScoredWin]
    notes: list[Reason]
    problem: Refusal | None = Field(description="Why, after an edit, it counts for nothing.")
    entered_as: Deal | None = Field(description="Its deal when entered, if an edit has moved it.")


class Effect(BaseModel):
    """What an edit or a deletion changes. Positions are those of the new list."""

    before: State
    after: State
    changes: list[float]
    moved: list[int] = Field(description="Later events that now have another dealer or round.")
    stranded: list[int] = Field(description="Later events that no longer apply.")
    restored: list[int] = Field(description="Later events that apply again.")
    later: list[dict[str, Any]] = Field(description="Each changed event, before and after.")


class GameSummary(BaseModel):
    id: str | None = Field(description="Null only in the preview of a new game.")
    revision: int = Field(description="How many changes have been stored.")
    created_at: str = Field(examples=["2026-03-14T19:30:00.000000Z"])
    rules: str = Field(examples=["tenhou"])
    rules_name: str
    players: list[str] = Field(examples=[_PLAYERS])
    state: State


class Game(GameSummary):
    club: str | None = Field(description="The id of its club event.")
    events: list[dict[str, Any]] = Field(examples=[[_WIN]])
    steps: list[Step] = Field(description="One for each event.")
    effect: Effect | None = None
    preview: bool = Field(False, description="Nothing was stored, and `revision` has not moved.")


class NewGame(Game):
    token: str = Field(description="Whoever has it may write. Only its hash is stored.")


class GameRules(RulesDetails):
    game: dict[str, Any] = Field(description="The kinds of `events`, each with its `fields`.")
    request: dict[str, Any] = Field(description="`rules` and `options` that ask for these rules.")


class HistoryEntry(BaseModel):
    revision: int | None = None
    at: str | None = None
    action: Literal["add", "edit", "delete", "rename"]
    position: int | None = Field(None, description="Of the event that was edited or deleted.")
    event: dict[str, Any] | None = None
    deal: Deal | None = Field(None, description="What the sheet showed for that event then.")
    players: list[str] | None = None


class History(BaseModel):
    history: list[HistoryEntry]


class GameExport(BaseModel):
    model_config = _body(_EXPORT)
    format: str = Field(examples=[GAME_FORMAT])
    created_at: str | None = None
    rules: dict[str, Any] = Field(description="The game's own copy, with every option's value.")
    players: list[str]
    events: list[dict[str, Any]]
    state: Any = Field(None, description="For readers. An import works it out afresh.")
    first_players: list[str] | None = Field(None, description="The names before any was changed.")
    history: list[HistoryEntry] | None = Field(None, description="It must lead to `events`.")


class ClubSetup(BaseModel):
    model_config = _body({"name": "Friday evening"})
    name: str = Field(min_length=1, max_length=NAME_LENGTH)


class GameToken(BaseModel):
    model_config = _body({"token": "the game's token"})
    token: str


class Standing(BaseModel):
    rank: int | None = Field(description="Null until the player has finished a game.")
    name: str
    games: int
    total: float = Field(description="The sum of the player's results.")
    chips: float
    places: list[int] = Field(description="How often first, second and so on.")


class ClubGame(GameSummary):
    token: str | None = Field(None, description="Only in the answer to an import.")


class Club(BaseModel):
    id: str | None = Field(description="Null only in the preview of a new club event.")
    name: str
    created_at: str
    standings: list[Standing]
    games: list[ClubGame]
    preview: bool = False


class NewClub(Club):
    token: str = Field(description="Whoever has it may add and remove games.")


class ClubExport(BaseModel):
    model_config = _body({"format": CLUB_FORMAT, "name": "Friday evening", "games": [_EXPORT]})
    format: str = Field(examples=[CLUB_FORMAT])
    created_at: str | None = None
    name: str
    standings: Any = Field(None, description="For readers. An import works them out afresh.")
    games: list[GameExport]
