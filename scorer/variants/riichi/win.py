"""A hand's value together with its price: what it costs each player who might pay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorer.hand import Hand
from scorer.outcome import Value
from scorer.patterns import Award
from scorer.reading import Reading
from scorer.transfer import Transfer


class Price(NamedTuple):
    ron: int = 0
    dealer: int = 0  # the dealer's share of a self-draw
    other: int = 0  # every other opponent's

    def plus(self, more: "Price", times: int = 1) -> "Price":
        return Price(*(own + times * added for own, added in zip(self, more, strict=True)))

    def total(self, hand: Hand, players: int) -> int:
        if not hand.self_draw:
            return self.ron
        return self.other * (players - 2) + (self.other if hand.dealer else self.dealer)

    def shares(self, hand: Hand, players: int) -> list[Transfer]:
        if not hand.self_draw:
            return [Transfer(hand.dealt_in, hand.seat, self.ron)]
        return [
            Transfer(seat, hand.seat, self.dealer if seat == "east" else self.other)
            for seat in hand.opponents(players)
        ]


FREE = Price()


@dataclass(slots=True)
class Win(Value):
    price: Price = FREE
    reading: Reading | None = None  # None for a win entered as its totals
    yakuman: Sequence[Award] = ()  # all that it has, even where only the best counts


def round_up(points: int, unit: int = 100) -> int:
    return -(-points // unit) * unit
