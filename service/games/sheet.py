"""A game as it is kept: how it began, and every change made to it since."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

from scorer import limits
from scorer.errors import InvalidRequest
from scorer.game import InvalidEvent, Replay, replay, thaw_rules

Json = dict[str, Any]
Action = Literal["add", "edit", "delete", "rename"]

# Together these keep every export within what an import accepts.
MOST_CHANGES = 5000
MOST_BYTES = 3_000_000  # of a game's rules, names and changes, as stored


def stored(value: object) -> str:
    """ASCII, which every database holds unchanged."""
    return json.dumps(value, separators=(",", ":"))


def same(one: object, other: object) -> bool:
    """As JSON, in which true is not 1."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def timestamp(moment: datetime) -> str:
    return f"{moment.isoformat(timespec='microseconds')}Z"


def deal_of(state: Json) -> Json:
    return {"round": state["round"], "dealer": state["dealer"]}


@dataclass(frozen=True)
class Change:
    """`details` has `players`; or `event`, and the `deal` that the sheet showed for it then."""

    action: Action
    position: int | None = None  # of the event edited or deleted
    details: Json = field(default_factory=dict)
    key_hash: str | None = None  # an imported change has none
    created_at: datetime = field(default_factory=now)

    @cached_property
    def text(self) -> str:
        return stored(self.details)

    def asks_the_same_as(self, other: "Change") -> bool:
        asked = ([c.action, c.position, c.details | {"deal": None}] for c in (self, other))
        return same(*asked)

    def to_dict(self) -> Json:
        place = {} if self.position is None else {"position": self.position}
        return {"at": timestamp(self.created_at), "action": self.action, **place, **self.details}


def surviving(changes: Sequence[Change]) -> list[Json]:
    """The details of the events that are on the sheet after these changes."""
    entries: list[Json] = []
    for change in changes:
        if change.action == "add":
            entries.append(change.details)
        elif change.position is not None:
            left = [change.details] if change.action == "edit" else []
            entries[change.position : change.position + 1] = left
    return entries


@dataclass(frozen=True)
class Sheet:
    """It never changes, so threads may share it."""

    rules: Json  # frozen
    first_players: list[str]
    created_at: datetime
    changes: tuple[Change, ...]
    game: Replay

    @classmethod
    def folded(
        cls,
        rules: Json,
        players: list[str],
        created_at: datetime,
        changes: Sequence[Change],
        language: str,
    ) -> "Sheet":
        events = [entry["event"] for entry in surviving(changes)]
        game = replay(thaw_rules(rules), events, language, strict=False)
        return cls(rules, players, created_at, tuple(changes), game)

    @property
    def revision(self) -> int:
        return len(self.changes)

    @property
    def players(self) -> list[str]:
        renames = (c.details["players"] for c in reversed(self.changes) if c.action == "rename")
        return next(renames, self.first_players)

    @cached_property
    def size(self) -> int:
        return len(stored([self.rules, self.first_players])) + sum(
            len(c.text) for c in self.changes
        )

    def within_limits(self) -> "Sheet":
        limits.at_most(MOST_CHANGES, self.revision, "changes", "history")
        limits.at_most(MOST_BYTES, self.size, "bytes", "history")
        return self

    def after(self, change: Change) -> "Sheet":
        try:
            game = self._replayed(change)
        except InvalidEvent as error:
            name = (error.field or "").replace(f"events[{error.position}]", "event", 1)
            raise InvalidRequest(error.code, error.message, name) from None
        if "event" in change.details:
            step = game.steps[-1 if change.position is None else change.position]
            change = replace(change, details={"event": step.event, "deal": deal_of(step.before)})
        return replace(self, changes=(*self.changes, change), game=game).within_limits()

    def _replayed(self, change: Change) -> Replay:
        if change.action == "rename":
            return self.game
        if change.position is None:
            return self.game.then(change.details["event"])
        if change.action == "edit":
            return self.game.edited(change.position, change.details["event"])
        return self.game.without(change.position)

    def steps(self) -> list[Json]:
        """What each event did. `entered_as` flags one whose deal an edit has since moved."""
        described = []
        for step, entry in zip(self.game.steps, surviving(self.changes), strict=True):
            facts = {name: value for name, value in step.to_dict().items() if name != "event"}
            moved = not step.problem and entry["deal"] != deal_of(step.before)
            described.append(facts | {"entered_as": entry["deal"] if moved else None})
        return described

    def summary(self) -> Json:
        return {
            "revision": self.revision,
            "created_at": timestamp(self.created_at),
            "rules": self.rules["id"],
            "rules_name": self.rules["name"],
            "players": self.players,
            "state": self.game.state,
        }

    def to_dict(self) -> Json:
        return self.summary() | {"events": self.game.events, "steps": self.steps()}

    def history(self) -> list[Json]:
        return [{"revision": n, **change.to_dict()} for n, change in enumerate(self.changes, 1)]
