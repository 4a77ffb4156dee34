"""The position of a game between two events, and the entry that one event makes on it."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar, cast

from scorer.errors import refusal
from scorer.game.events import Event
from scorer.hand import Hand
from scorer.options import Number
from scorer.outcome import Note, Settlement, Value, note
from scorer.tiles import SEATS, Seat

T = TypeVar("T")
Ledger = Literal["scores", "chips", "gifts"]


class Posting(NamedTuple):
    """One payment. None is the table, or nobody."""

    payer: int | None
    payee: int | None
    amount: Number
    reason: str
    ledger: Ledger = "scores"


@dataclass(slots=True)
class Table:
    """Every field is immutable, so a shallow copy is a separate position."""

    scores: tuple[Number, ...]
    chips: tuple[Number, ...]
    gifts: tuple[Number, ...]  # settled after the final result
    order: tuple[int, ...]  # the players in turn order, from this round's first dealer
    dealer: int = 0
    round: int = 0  # how many are complete
    hands: int = 0  # likewise
    repeats: int = 0  # honba, or the dealer's streak
    pot: Number = 0  # the points on the table
    finished: bool = False
    may_stop: tuple[int, ...] = ()  # who has the right to end the game now
    memory: object = None  # what a family keeps for itself
    # These last until the hand ends.
    out: tuple[int, ...] = ()  # have won, and sit out the rest of it
    barred: tuple[int, ...] = ()  # may not win it
    in_play: tuple[tuple[Posting, ...], ...] = ()  # the payments made during it, event by event

    def recall(self, kind: type[T]) -> T:
        """The family's memory, which begins as the defaults of its type."""
        return self.memory if isinstance(self.memory, kind) else kind()

    def turns_from(self, player: int) -> list[int]:
        start = self.order.index(player)
        return [*self.order[start:], *self.order[:start]]

    def seated(self) -> list[int]:
        """From the dealer. Of five players, the one who dealt last sits out."""
        return self.turns_from(self.dealer)[: len(SEATS)]

    def seat_of(self, player: int) -> Seat:
        if player not in (seated := self.seated()):
            raise refusal("conflict.sitting_out")
        return SEATS[seated.index(player)]

    def player_at(self, seat: str) -> int:
        return self.turns_from(self.dealer)[SEATS.index(cast(Seat, seat))]

    def opponents(self, player: int) -> list[int]:
        """Those still in the hand, from the dealer."""
        self.seat_of(player)
        return [other for other in self.seated() if other not in (player, *self.out)]

    def ranking(self) -> list[int]:
        """The players by score. Of equals, the one nearer the first dealer leads."""
        return sorted(range(len(self.scores)), key=lambda player: -self.scores[player])


@dataclass(frozen=True)
class Claim:
    """A win, valued. Without `paid` it has won nothing, as when another's has priority."""

    winner: int
    discarder: int | None
    hand: Hand
    value: Value
    paid: Settlement | None = None


@dataclass(slots=True)
class Entry:
    """An event being applied: `table` starts as a copy of `before`, and is changed in place."""

    before: Table
    event: Event
    table: Table = field(init=False)
    postings: list[Posting] = field(default_factory=list)
    wins: list[Claim] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.table = copy(self.before)
        self.table.may_stop = ()

    def event_as(self, shape: type[T]) -> T:
        """The event, by the type of its kind or of the keys that the caller wants."""
        return cast(T, self.event)

    def pay(
        self,
        payer: int | None,
        payee: int | None,
        amount: Number,
        reason: str,
        ledger: Ledger = "scores",
    ) -> None:
        if amount < 0:
            payer, payee, amount = payee, payer, -amount
        if amount and payer != payee:
            self.postings.append(Posting(payer, payee, amount, reason, ledger))
            held = list(getattr(self.table, ledger))
            for player, gain in ((payer, -amount), (payee, amount)):
                if player is not None:
                    held[player] += gain
            setattr(self.table, ledger, tuple(held))

    def pay_each(self, payer: int, amount: Number, reason: str) -> None:
        for opponent in self.table.opponents(payer):
            self.pay(payer, opponent, amount, reason)

    def deposit(self, player: int, amount: Number, reason: str) -> None:
        self.pay(player, None, amount, reason)
        self.table.pot += amount

    def withdraw(self, player: int, amount: Number) -> None:
        self.pay(None, player, amount, "deposits")
        self.table.pot -= amount

    def note(self, key: str, **values: object) -> None:
        self.notes.append(note(key, **values))

    def discard_payments(self) -> None:
        self.table, self.postings = copy(self.before), []
        self.wins = [win for win in self.wins if not win.paid]
        self.table.may_stop = ()


def differences(after: Iterable[Number], before: Iterable[Number]) -> list[Number]:
    return [new - old for new, old in zip(after, before, strict=True)]


def split(total: Number, count: int, unit: int = 1) -> list[Number]:
    """`total` in nearly equal parts. The odd units go one each to the first parts."""
    each, odd = divmod(total // unit, count)
    parts: list[Number] = [unit * (each + (index < odd)) for index in range(count)]
    parts[0] += total % unit
    return parts


def places(scores: Sequence[Number], shared: bool) -> list[int]:
    """Each player's place, from 1. Equal scores share one, or go by seat."""
    return [
        1 + sum(other > score for other in scores) + (0 if shared else scores[:player].count(score))
        for player, score in enumerate(scores)
    ]


def prizes_by_place(ranks: Sequence[int], prizes: Sequence[Number]) -> list[Number]:
    """Players who share a place share the prizes of the places that they fill."""
    return [
        Fraction(sum(prizes[rank - 1 : rank - 1 + ranks.count(rank)]), ranks.count(rank))
        for rank in ranks
    ]
