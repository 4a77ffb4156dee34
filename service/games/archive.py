"""The JSON export, and its import. Every later release must read this format."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, quoted, unknown, wrong_type
from scorer.game import InvalidEvent, replay, thaw_rules
from scorer.game.events import plain_copy, within
from service.games import inputs
from service.games.sheet import (
    MOST_CHANGES,
    Change,
    Json,
    Sheet,
    deal_of,
    now,
    same,
    timestamp,
)
from service.games.standings import MOST_GAMES, check_distinct, standings
from service.games.store import Club

GAME_FORMAT, CLUB_FORMAT = "tilescore-game/1", "tilescore-club/1"
IMPORT_BYTES = 16_000_000
_NEEDS: dict[Any, tuple[str, ...]] = {
    "add": ("event", "deal"),
    "edit": ("position", "event", "deal"),
    "delete": ("position",),
    "rename": ("players",),
}


def export_game(sheet: Sheet) -> Json:
    return {
        "format": GAME_FORMAT,
        "created_at": timestamp(sheet.created_at),
        "rules": sheet.rules,
        "players": sheet.players,
        "events": sheet.game.events,
        "state": sheet.game.state,
        "first_players": sheet.first_players,
        "history": sheet.history(),
    }


def export_club(club: Club, sheets: Sequence[Sheet]) -> Json:
    return {
        "format": CLUB_FORMAT,
        "created_at": timestamp(club.created_at),
        "name": club.name,
        "standings": standings(sheets),
        "games": [export_game(sheet) for sheet in sheets],
    }


def import_game(value: object, language: str) -> Sheet:
    """`state` is worked out afresh. A file without `history` gives only its events."""
    _check_format(value, GAME_FORMAT)
    optional = ("created_at", "state", "first_players", "history")
    file = inputs.fields(value, ("format", "rules", "players", "events"), optional)
    rules = thaw_rules(file["rules"])
    count = rules.variant.players
    players = inputs.names(file["players"], count)
    began = _moment(file.get("created_at"), "created_at")
    if "history" not in file:
        game = replay(rules, file["events"], language)
        details = [{"event": step.event, "deal": deal_of(step.before)} for step in game.steps]
        added = tuple(Change("add", details=each) for each in details)
        return Sheet(file["rules"], players, began, added, game).within_limits()
    first = inputs.names(file.get("first_players", players), count, "first_players")
    sheet = Sheet.folded(file["rules"], first, began, _history(file["history"], count), language)
    for name, found in (("events", sheet.game.events), ("players", sheet.players)):
        if not same(found, file[name]):
            message = f"The history does not lead to these {name}. To import them, leave it out."
            raise InvalidRequest("conflict", message, name)
    _check_shapes(sheet)
    return sheet.within_limits()


def import_club(value: object, language: str) -> tuple[str, datetime, list[Sheet]]:
    """Its name, when it began, and its games."""
    _check_format(value, CLUB_FORMAT)
    file = inputs.fields(value, ("format", "name", "games"), ("created_at", "standings"))
    sheets = []
    for index, game in enumerate(inputs.listed(file["games"], "games", MOST_GAMES)):
        with within(f"games[{index}]"):
            sheets.append(import_game(game, language))
            check_distinct(sheets[-1].players)
    return inputs.text(file["name"], "name"), _moment(file.get("created_at"), "created_at"), sheets


def _check_format(value: object, expected: str) -> None:
    if isinstance(value, dict) and (found := value.get("format")) != expected:
        message = f"This route imports the format {expected!r}, not {quoted(found)}."
        raise InvalidRequest("unknown_format", message, "format")


def _check_shapes(sheet: Sheet) -> None:
    """An edit can leave an event that no longer applies, but never a malformed one."""
    for position, step in enumerate(sheet.game.steps):
        if step.problem and step.problem["code"].startswith(("wrong_type", "unknown_")):
            code, detail, name = (step.problem.get(key) for key in ("code", "detail", "field"))
            raise InvalidEvent(position, InvalidRequest(str(code), str(detail), name))


def _moment(value: Any, path: str) -> datetime:
    if value is None:
        return now()
    try:
        moment = datetime.fromisoformat(value)
        return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    except (TypeError, ValueError, OverflowError):
        raise wrong_type("a time such as 2026-03-14T19:30:00Z", value, path) from None


def _history(value: object, players: int) -> list[Change]:
    changes, events = [], 0
    for index, entry in enumerate(inputs.listed(value, "history", MOST_CHANGES)):
        with within(f"history[{index}]"):
            changes.append(change := _change(entry, players, events))
        events += {"add": 1, "delete": -1}.get(change.action, 0)
        limits.at_most(limits.EVENTS, events, "events", "history")
    return changes


def _change(value: object, players: int, events: int) -> Change:
    if not isinstance(value, dict):
        raise wrong_type("an object", value, "")
    if not isinstance(action := value.get("action"), str) or action not in _NEEDS:
        raise unknown("action", action, _NEEDS, "action")
    entry = inputs.fields(value, ("action", *_NEEDS[action]), ("revision", "at"))
    position, details = entry.get("position"), {}
    if position is not None and inputs.whole(position, "position") >= events:
        raise InvalidRequest("no_such_event", f"The game then had {events} events.", "position")
    if "event" in entry:
        if not isinstance(entry["event"], dict):
            raise wrong_type("an object", entry["event"], "event")
        details = {"event": plain_copy(entry["event"]), "deal": _deal(entry["deal"], players)}
    if "players" in entry:
        details = {"players": inputs.names(entry["players"], players)}
    return Change(entry["action"], position, details, created_at=_moment(entry.get("at"), "at"))


def _deal(value: object, players: int) -> Json:
    deal = inputs.fields(value, ("round", "dealer"), path="deal")
    inputs.text(deal["round"], "deal.round")
    inputs.whole(deal["dealer"], "deal.dealer", below=players)
    return deal
