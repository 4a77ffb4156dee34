"""What a variant works out: a reading's value, and the payments that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.options import Number
from scorer.patterns import Award
from scorer.shapes import Group


class Reason(NamedTuple):
    """Why a well-formed hand does not win."""

    code: str
    message: str


NOT_COMPLETE = Reason("not_complete", "The tiles do not form a winning shape.")


@dataclass(slots=True)
class FuItem:
    id: str
    value: int
    group: Group | None = None


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Number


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
    scores: Mapping[str, Number] | None = None  # where every hand is scored
    others: Mapping[str, Value] | None = None
