"""Starts and changes a game from a caller's request, each change exactly once."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from scorer.game import freeze_rules
from scorer.rules import Catalog
from service.problem import Problem
from service.sheets import inputs
from service.sheets.changes import Action, Change, Details, now, same
from service.sheets.credentials import digest
from service.sheets.sheet import Sheet


class Asked(NamedTuple):
    change: Change
    seen: int  # the revision that the caller saw


def new_sheet(setup: Mapping[str, Any], catalog: Catalog) -> Sheet:
    rules = catalog.for_request(setup)
    players = inputs.names(setup["players"], rules.people)
    return Sheet.folded(freeze_rules(rules), players, now()).ready_to_store()


def check_same_start(kept: Sheet, wanted: Sheet, game_id: str) -> None:
    """Two devices may both start a table's next game, as long as they agree on it."""
    if not (kept.first_players == wanted.first_players and same(kept.rules, wanted.rules)):
        raise Problem(409, "already_followed", id=game_id)


def read_change(
    sent: object, action: Action, position: int | None, sheet: Sheet, preview: bool
) -> Asked:
    carried = {"rename": ("players",), "delete": ()}.get(action, ("event",))
    required = ("revision", *carried) if preview else ("key", "revision", *carried)
    body = inputs.fields(sent, required, ("key",) if carried else ("key", "event"))
    seen, key = inputs.whole(body["revision"], "revision"), inputs.key(body)
    if action == "rename":
        inputs.names(body["players"], len(sheet.players))
    details = cast(Details, {name: body[name] for name in carried})
    return Asked(Change(action, position, details, key and digest(key)), seen)


def is_repeat(sheet: Sheet, asked: Asked) -> bool:
    for made_on, earlier in enumerate(sheet.changes):
        if earlier.key_hash and earlier.key_hash == asked.change.key_hash:
            if made_on == asked.seen and earlier.asks_the_same_as(asked.change):
                return True
            raise Problem(409, "key_reused", revision=made_on + 1)
    return False


def applied(sheet: Sheet, asked: Asked) -> Sheet:
    """A repeat gives the very same sheet."""
    change, seen = asked
    if is_repeat(sheet, asked):
        return sheet
    if seen != sheet.revision:
        raise Problem(409, "stale_revision", revision=sheet.revision, seen=seen)
    if change.position is not None and change.position >= (count := len(sheet.game.steps)):
        raise Problem(404, "no_such_event.count", count=count)
    return sheet.after(change)
