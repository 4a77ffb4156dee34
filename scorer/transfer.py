"""One payment, which keeps the steps that made it so that they can be shown."""

from collections.abc import Mapping
from typing import NamedTuple

from scorer.hand import Payer
from scorer.options import Number
from scorer.tiles import Seat


class Move(NamedTuple):
    """`code` is a key under `[step]` in a language's file, and `values` fill its places."""

    code: str
    adds: Number
    times: Number | None
    values: Mapping[str, object]


class Transfer(NamedTuple):
    """It began, for the reason `why`, as whatever of `amount` its `moves` did not add."""

    payer: Payer
    payee: Seat
    amount: Number
    why: str = "value"
    moves: tuple[Move, ...] = ()

    @property
    def start(self) -> Number:
        return self.amount - sum(move.adds for move in self.moves)

    def plus(self, more: Number, code: str, /, **values: object) -> "Transfer":
        return self._moved(Move(code, more, None, values)) if more else self

    def times(self, factor: Number, code: str, /, **values: object) -> "Transfer":
        if factor == 1:
            return self
        return self._moved(Move(code, self.amount * (factor - 1), factor, values))

    def becomes(self, amount: Number, code: str, /, **values: object) -> "Transfer":
        return self._moved(Move(code, amount - self.amount, None, values))

    def _moved(self, move: Move) -> "Transfer":
        payer, payee, amount, why, moves = self
        return Transfer(payer, payee, amount + move.adds, why, (*moves, move))
