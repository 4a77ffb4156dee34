"""One change to a game, as it is stored, and what a list of them leaves on the sheet."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict

from scorer.game.events import EventJson
from scorer.game.receipts import Receipt
from scorer.game.state import State

Action = Literal["add", "edit", "delete", "rename"]
Writer = Literal["table", "tablet", "referee", "organiser"]  # "table" is the game's own token


class Deal(TypedDict):
    round: str
    dealer: int


class Details(TypedDict, total=False):
    event: EventJson
    deal: Annotated[Deal, "What the sheet showed for that event then."]
    players: list[str]


class HistoryEntry(Details):
    revision: NotRequired[int]
    at: NotRequired[str]
    action: Action
    by: NotRequired[Annotated[Writer, "The role of the token that made it, where that is known."]]
    position: NotRequired[Annotated[int, "Of the event that was edited or deleted."]]
    receipts: NotRequired[
        Annotated[dict[str, Receipt], "What it made events pay, by their position after it."]
    ]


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


def deal_of(state: State) -> Deal:
    return {"round": state["round"], "dealer": state["dealer"]}


@dataclass(frozen=True)
class Change:
    action: Action
    position: int | None = None  # of the event edited or deleted
    details: Details = field(default_factory=Details)
    key_hash: str | None = None  # an imported change has none
    created_at: datetime = field(default_factory=now)
    receipts: Mapping[int, Receipt] = field(default_factory=dict)  # only those that it altered
    by: Writer | None = None

    @cached_property
    def text(self) -> str:
        return stored(self.details)

    @cached_property
    def receipts_text(self) -> str:
        return stored(self.receipts)

    def asks_the_same_as(self, other: "Change") -> bool:
        asked = ([c.action, c.position, {**c.details, "deal": None}] for c in (self, other))
        return same(*asked)

    def to_dict(self, revision: int) -> HistoryEntry:
        at = timestamp(self.created_at)
        entry: HistoryEntry = {"revision": revision, "at": at, "action": self.action}
        if self.position is not None:
            entry["position"] = self.position
        if self.by:
            entry["by"] = self.by
        if self.receipts:
            entry["receipts"] = {str(at): receipt for at, receipt in self.receipts.items()}
        entry.update(self.details)  # type: ignore[typeddict-item]
        return entry


def surviving(changes: Sequence[Change]) -> tuple[list[Details], list[Receipt | None]]:
    """The events that are on the sheet after these changes, and what each paid."""
    entries: list[Details] = []
    receipts: list[Receipt | None] = []
    for change in changes:
        if change.action != "rename":
            at = len(entries) if change.position is None else change.position
            left = [] if change.action == "delete" else [change.details]
            entries[at : at + 1], receipts[at : at + 1] = left, [None] * len(left)
        for position, receipt in change.receipts.items():
            receipts[position] = receipt
    return entries, receipts
