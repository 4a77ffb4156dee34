"""What a variant works out: a reading's value, and the payments that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scorer.errors import noun
from scorer.language import Message
from scorer.options import Number
from scorer.patterns import Award
from scorer.shapes import Group
from scorer.tiles import Seat, Tile
from scorer.transfer import Transfer

ReasonCode = Literal["not_complete", "no_yaku", "below_minimum", "no_matching_hand", "illegal_hand"]
INCOMPLETE = ("not_complete", "no_matching_hand")


class Reason(NamedTuple):
    """Why a well-formed hand does not win."""

    code: ReasonCode
    text: Message


def reason_for(code: ReasonCode, case: str, /, **values: object) -> Reason:
    return Reason(code, Message(f"reason.{code}.{case}", **values))


def below_minimum(worth: Number, minimum: Number, unit: str, case: str = "total") -> Reason | None:
    """None if `worth` is enough. Another `case` may say what was left out of it."""
    if worth >= minimum:
        return None
    return reason_for("below_minimum", case, worth=worth, minimum=minimum, unit=noun(unit))


NOT_COMPLETE = reason_for("not_complete", "shape")


@dataclass(slots=True)
class FuItem:
    id: str
    value: int
    group: Group | None = None


class NearLine(NamedTuple):
    """A line of a card: the nearest hand that it allows, and what of that is not held."""

    id: str
    groups: Sequence[Sequence[Tile]]
    lacking: Sequence[Tile]
    away: int  # fewer than `lacking`, where jokers can fill in


class Note(NamedTuple):
    """Something that the table should see."""

    code: str
    text: Message


def note(key: str, /, **values: object) -> Note:
    """`key` is `<code>` or `<code>.<case>`, under `[note]` in a language's file."""
    return Note(key.partition(".")[0], Message(f"note.{key}", **values))


@dataclass(slots=True)
class Value:
    """What one reading is worth. The winning reading with the highest `rank` is kept."""

    groups: Sequence[Group] = ()
    awards: Sequence[Award] = ()
    totals: Mapping[str, Number] = field(default_factory=dict)
    points: Number = 0
    rank: tuple[Number, ...] = ()
    limit: str | None = None
    fu_items: Sequence[FuItem] = ()
    reason: Reason | None = None


@dataclass(slots=True)
class Settlement:
    payments: Sequence[Transfer] = ()
    deposits: Number = 0  # what the winner takes from the table
    chips: Sequence[Transfer] | None = None  # where the rules keep a separate ledger
    scores: Mapping[Seat, Number] | None = None  # where every hand is scored
    others: Mapping[Seat, Value] | None = None
