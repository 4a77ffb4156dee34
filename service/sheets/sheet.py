"""A game as it is kept: how it began, and every change made to it since."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Annotated, TypedDict

from scorer import limits
from scorer.errors import InvalidRequest
from scorer.game import InvalidEvent, Replay, as_released, replay, thaw_rules
from scorer.game.events import EventJson
from scorer.game.frozen import FrozenRules
from scorer.game.receipts import Receipt
from scorer.game.state import State
from scorer.game.step import StepJson
from service.sheets.changes import (
    Change,
    Deal,
    HistoryEntry,
    deal_of,
    stored,
    surviving,
    timestamp,
)

Watch = Callable[[], None]  # is called after each event of a replay, and may raise

# Together these keep every export within what an import accepts.
MOST_CHANGES = 5000
MOST_BYTES = 3_000_000  # of a game's rules, names and changes, as stored
MOST_RECEIPT_BYTES = 8_000_000


class SheetStep(StepJson):
    """What one event did."""

    entered_as: Annotated[Deal | None, "Its deal when entered, if an edit has moved it."]


class Summary(TypedDict):
    revision: Annotated[int, "How many changes have been stored."]
    created_at: str
    rules: str
    rules_name: str
    players: list[str]
    state: State


class SheetJson(Summary):
    events: list[EventJson]
    steps: Annotated[list[SheetStep], "One for each event."]


def released_receipts(
    rules: FrozenRules, changes: Sequence[Change], watch: Watch = lambda: None
) -> dict[int, Receipt]:
    """What a game of stored format 1, which kept no payments, paid under its own release."""
    events = [entry["event"] for entry in surviving(changes)[0]]
    game = replay(as_released(thaw_rules(rules)), events, strict=False, watch=watch)
    return {position: step.receipt for position, step in enumerate(game.steps)}


@dataclass(frozen=True)
class Sheet:
    """It never changes, so threads may share it."""

    rules: FrozenRules
    first_players: list[str]
    created_at: datetime
    changes: tuple[Change, ...]
    game: Replay

    @classmethod
    def folded(
        cls,
        rules: FrozenRules,
        players: list[str],
        created_at: datetime,
        changes: Sequence[Change] = (),
        watch: Watch = lambda: None,
    ) -> "Sheet":
        entries, receipts = surviving(changes)
        events = [entry["event"] for entry in entries]
        game = replay(thaw_rules(rules), events, receipts, strict=False, watch=watch)
        return cls(rules, players, created_at, tuple(changes), game)

    @property
    def revision(self) -> int:
        return len(self.changes)

    @property
    def players(self) -> list[str]:
        renames = (c.details["players"] for c in reversed(self.changes) if c.action == "rename")
        return next(renames, self.first_players)

    @property
    def file_name(self) -> str:
        return f"game-{self.created_at:%Y%m%d-%H%M%S}"

    @cached_property
    def size(self) -> int:
        setup = stored([self.rules, self.first_players])
        return len(setup) + sum(len(change.text) for change in self.changes)

    def ready_to_store(self) -> "Sheet":
        """Within the limits, and with every payment that is not yet kept on the last change."""
        kept, sheet = surviving(self.changes)[1], self
        paid = enumerate(step.receipt for step in self.game.steps)
        if new := {at: receipt for at, receipt in paid if receipt != kept[at]}:
            *earlier, last = self.changes
            last = replace(last, receipts={**last.receipts, **new})
            sheet = replace(self, changes=(*earlier, last))
        limits.at_most(MOST_CHANGES, sheet.revision, "changes", "history")
        limits.at_most(MOST_BYTES, sheet.size, "bytes", "history")
        receipt_bytes = sum(len(change.receipts_text) for change in sheet.changes)
        limits.at_most(MOST_RECEIPT_BYTES, receipt_bytes, "bytes", "receipts")
        return sheet

    def after(self, change: Change) -> "Sheet":
        try:
            game = self._replayed(change)
        except InvalidEvent as error:
            name = (error.field or "").replace(f"events[{error.position}]", "event", 1)
            raise InvalidRequest(error.code, error.text, name) from None
        if "event" in change.details:
            step = game.steps[-1 if change.position is None else change.position]
            change = replace(change, details={"event": step.event, "deal": deal_of(step.before)})
        return replace(self, changes=(*self.changes, change), game=game).ready_to_store()

    def _replayed(self, change: Change) -> Replay:
        if change.action == "rename":
            return self.game
        if change.position is None:
            return self.game.then(change.details["event"])
        if change.action == "edit":
            return self.game.edited(change.position, change.details["event"])
        return self.game.without(change.position)

    def summary(self) -> Summary:
        return {
            "revision": self.revision,
            "created_at": timestamp(self.created_at),
            "rules": self.rules["id"],
            "rules_name": self.rules["name"],
            "players": self.players,
            "state": self.game.state,
        }

    def to_dict(self, language: str) -> SheetJson:
        steps: list[SheetStep] = []
        for step, entry in zip(self.game.steps, surviving(self.changes)[0], strict=True):
            moved = not step.problem and entry["deal"] != deal_of(step.before)
            steps.append({**step.to_dict(language), "entered_as": entry["deal"] if moved else None})
        return {**self.summary(), "events": self.game.events, "steps": steps}

    def history(self) -> list[HistoryEntry]:
        return [change.to_dict(revision) for revision, change in enumerate(self.changes, 1)]
