"""The usual ways in which a win is paid outside Japan."""

from scorer.hand import Hand, Payer
from scorer.options import Number
from scorer.transfer import Transfer


def all_pay(hand: Hand, amount: Number, players: int = 4) -> list[Transfer]:
    return [Transfer(seat, hand.seat, amount) for seat in hand.opponents(players)]


def paid_by(payer: Payer | None, payments: list[Transfer]) -> list[Transfer]:
    """The same income, all from `payer` if there is one."""
    return [
        each._replace(payer=payer, why="for_another") if payer and each.payer != payer else each
        for each in payments
    ]
