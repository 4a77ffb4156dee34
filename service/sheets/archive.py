"""The JSON export, and its import. Every later release must read this format."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any, NotRequired, TypedDict

from scorer import json_reader, limits
from scorer.errors import quoted, refusal, unknown, wrong_type
from scorer.game import InvalidEvent, as_released, replay, thaw_rules
from scorer.game.events import EventJson
from scorer.game.frozen import FrozenRules
from scorer.game.keys import plain_copy, within
from scorer.game.receipts import Receipt, check_receipt
from scorer.language import Message
from service.sheets import inputs
from service.sheets.changes import (
    Change,
    Deal,
    Details,
    HistoryEntry,
    Writer,
    deal_of,
    now,
    same,
    timestamp,
)
from service.sheets.sheet import MOST_CHANGES, Sheet, Watch, released_receipts

GAME_FORMAT = "tilescore-game/1"
IMPORT_BYTES = 16_000_000
# Processor time for one import: a start, more for each event replayed, and a ceiling.
FIRST_SECONDS, EVENT_SECONDS, MOST_SECONDS = 2.0, 0.003, 30.0
_NEEDS: dict[Any, tuple[str, ...]] = {
    "add": ("event", "deal"),
    "edit": ("position", "event", "deal"),
    "delete": ("position",),
    "rename": ("players",),
}


class GameExport(TypedDict):
    format: str
    has_receipts: NotRequired[
        Annotated[bool, "If not, the events pay what they did before payments were stored."]
    ]
    created_at: NotRequired[str]
    rules: Annotated[FrozenRules, "The game's own copy, with every option's value."]
    players: list[str]
    events: list[EventJson]
    state: NotRequired[Annotated[Any, "For readers. An import works it out afresh."]]
    first_players: NotRequired[Annotated[list[str], "The names before any was changed."]]
    history: NotRequired[Annotated[list[HistoryEntry], "It must lead to `events`."]]


class Budget:
    """Grows with each event, so a long file passes, and one of costly hands is soon refused."""

    def __init__(self, clock: Callable[[], float] | None = None) -> None:
        self._clock = clock or time.thread_time
        self._began, self._allowed = self._clock(), FIRST_SECONDS

    def __call__(self) -> None:
        self._allowed = min(self._allowed + EVENT_SECONDS, MOST_SECONDS)
        if self._clock() - self._began > self._allowed:
            raise refusal("limit_exceeded.import_work", None, seconds=round(self._allowed))


def export_game(sheet: Sheet) -> GameExport:
    return {
        "format": GAME_FORMAT,
        "has_receipts": True,
        "created_at": timestamp(sheet.created_at),
        "rules": sheet.rules,
        "players": sheet.players,
        "events": sheet.game.events,
        "state": sheet.game.state,
        "first_players": sheet.first_players,
        "history": sheet.history(),
    }


def import_game(value: object, budget: Watch | None = None) -> Sheet:
    """`state` is worked out afresh. A file without `history` gives only its events."""
    check_format(value, GAME_FORMAT)
    optional = ("has_receipts", "created_at", "state", "first_players", "history")
    file = inputs.fields(value, ("format", "rules", "players", "events"), optional)
    rules = thaw_rules(file["rules"])
    count = rules.people
    players = inputs.names(file["players"], count)
    began = moment(file.get("created_at"), "created_at")
    released = not json_reader.boolean(file.get("has_receipts", False), "has_receipts")
    budget = budget or Budget()
    if "history" in file:
        first = inputs.names(file.get("first_players", players), count, "first_players")
        changes = _history(file["history"], count)
    else:
        game = replay(as_released(rules) if released else rules, file["events"], watch=budget)
        first, changes = players, []
        for step in game.steps:
            changes.append(Change("add", None, {"event": step.event, "deal": deal_of(step.before)}))
    if released and changes:
        receipts = released_receipts(file["rules"], changes, budget)
        changes[-1] = replace(changes[-1], receipts=receipts)
    sheet = Sheet.folded(file["rules"], first, began, changes, budget)
    for name, found in (("events", sheet.game.events), ("players", sheet.players)):
        if not same(found, file[name]):
            raise refusal("conflict.history", name)
    _check_shapes(sheet)
    return sheet.ready_to_store()


def check_format(value: object, known: str) -> None:
    if isinstance(value, dict) and (found := value.get("format")) != known:
        raise refusal("unknown_format.file", "format", known=quoted(known), found=quoted(found))


def _check_shapes(sheet: Sheet) -> None:
    """An edit can leave an event that no longer applies, but never a malformed one."""
    for position, step in enumerate(sheet.game.steps):
        problem = (step.rescored or step).problem
        if problem and problem.code.startswith(("wrong_type", "unknown_")):
            raise InvalidEvent(position, problem)


def moment(value: Any, path: str) -> datetime:
    if value is None:
        return now()
    try:
        given = datetime.fromisoformat(value)
        return given.astimezone(UTC).replace(tzinfo=None) if given.tzinfo else given
    except (TypeError, ValueError, OverflowError):
        raise wrong_type(Message("expected.time"), value, path) from None


def _history(value: object, players: int) -> list[Change]:
    changes, events = [], 0
    for index, entry in enumerate(json_reader.entries(value, "history", MOST_CHANGES)):
        with within(f"history[{index}]"):
            changes.append(change := _change(entry, players, events))
            events += {"add": 1, "delete": -1}.get(change.action, 0)
            if max(change.receipts, default=-1) >= events:
                raise refusal("no_such_event.then", "receipts", count=events)
        limits.at_most(limits.EVENTS, events, "events", "history")
    return changes


def _change(value: object, players: int, events: int) -> Change:
    if (
        not isinstance(action := json_reader.members(value, "").get("action"), str)
        or action not in _NEEDS
    ):
        raise unknown("action", action, _NEEDS, "action")
    entry = inputs.fields(value, ("action", *_NEEDS[action]), ("revision", "at", "receipts", "by"))
    position, details = entry.get("position"), Details()
    if position is not None and inputs.whole(position, "position") >= events:
        raise refusal("no_such_event.then", "position", count=events)
    if "event" in entry:
        json_reader.members(entry["event"], "event")
        details = {"event": plain_copy(entry["event"]), "deal": _deal(entry["deal"], players)}
    if "players" in entry:
        details = {"players": inputs.names(entry["players"], players)}
    at, receipts = moment(entry.get("at"), "at"), _receipts(entry.get("receipts", {}), players)
    by = json_reader.read(Writer, entry["by"], "by") if "by" in entry else None
    return Change(entry["action"], position, details, None, at, receipts, by)


def _receipts(value: object, players: int) -> dict[int, Receipt]:
    receipts = {}
    for position, given in json_reader.members(value, "receipts").items():
        if not (position.isascii() and position.isdecimal() and len(position) < 10):
            raise wrong_type(Message("expected.no_fraction"), position, "receipts")
        receipt = json_reader.read(Receipt, given, f"receipts.{position}")
        check_receipt(receipt, players, f"receipts.{position}")
        receipts[int(position)] = receipt
    return receipts


def _deal(value: object, players: int) -> Deal:
    deal = inputs.fields(value, ("round", "dealer"), path="deal")
    return {
        "round": inputs.text(deal["round"], "deal.round"),
        "dealer": inputs.whole(deal["dealer"], "deal.dealer", below=players),
    }
