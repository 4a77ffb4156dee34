"""Paying for a win, in the order of work: shares, liability, honba, wareme, sticks, chips."""

from collections.abc import Callable

from scorer.bases.fields import DICE, RIICHI_STICKS, WALL_BREAK
from scorer.hand import Hand
from scorer.outcome import Settlement
from scorer.patterns import Award
from scorer.tiles import SEATS, Seat
from scorer.transfer import Transfer
from scorer.variants.riichi.chips import Chips, has_chips
from scorer.variants.riichi.dora import Indicators
from scorer.variants.riichi.fields import HONBA
from scorer.variants.riichi.liability import Liability, find_liability
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.win import Price, Win, round_up


class Cashier:
    """`unit` is the smallest part of a split payment; `price_of` prices one yakuman alone."""

    def __init__(
        self,
        options: RiichiOptions,
        indicators: Indicators,
        unit: int,
        price_of: Callable[[Hand, Award], Price],
        adjusted: Callable[[list[Transfer], Hand, Win], list[Transfer]],
    ) -> None:
        self._options, self._indicators = options, indicators
        self._unit, self._price_of, self._adjusted = unit, price_of, adjusted
        self._chips, self._has_chips = Chips(options, indicators), has_chips(options)

    def settle(self, hand: Hand, win: Win) -> Settlement:
        options = self._options
        liability = self.liability(hand, win) if hand.liable else None
        shares = self.shares(hand, win, liability)
        honba = self._honba(hand, liability) if hand[HONBA] else []
        if options.wareme != "off":
            shares = _with_wareme(shares, hand, options)
            honba = _with_wareme(honba, hand, options) if options.wareme_honba else honba
        paid = Settlement(
            self._adjusted(shares + honba, hand, win), hand[RIICHI_STICKS] * options.riichi_deposit
        )
        if self._has_chips:
            self._add_chips(paid, self._chips.for_win(hand, win, liability))
        return paid

    def liability(self, hand: Hand, win: Win) -> Liability | None:
        return find_liability(hand, win, self._options, self._indicators, self._unit)

    def shares(self, hand: Hand, win: Win, liability: Liability | None) -> list[Transfer]:
        if liability is None:
            return win.price.shares(hand, self._options.players)
        owed = liability.shares(win.price, lambda award: self._price_of(hand, award))
        return [each._replace(why="liability") for each in owed]

    def gift(self, hand: Hand, win: Win) -> list[Transfer]:
        return self._chips.gift(hand, win, self.liability(hand, win), "points")

    def _honba(self, hand: Hand, liability: Liability | None) -> list[Transfer]:
        price = _honba_price(hand, self._options, self._unit)
        paid = (
            liability.honba(price.ron) if liability else price.shares(hand, self._options.players)
        )
        return [Transfer(payer, payee, amount, "honba") for payer, payee, amount, _, _ in paid]

    def _add_chips(self, paid: Settlement, chips: list[Transfer]) -> None:
        if self._options.chips_are_points:
            value = self._options.chip_value
            points = (
                Transfer(*chip[:2], chip.amount * value, "chips") for chip in chips if chip.amount
            )
            paid.payments = [*paid.payments, *points]
        else:
            paid.chips = chips


def _honba_price(hand: Hand, options: RiichiOptions, unit: int) -> Price:
    """A counter that the payers of a self-draw cannot share exactly is rounded up for each."""
    value, payers = options.honba_value, options.players - 1
    each = (round_up(value, payers * unit) if value % payers else value) // payers
    return Price(hand[HONBA] * value, hand[HONBA] * each, hand[HONBA] * each)


def _marked_seats(hand: Hand, options: RiichiOptions) -> list[Seat]:
    seats = SEATS[: options.players]
    marked = hand[WALL_BREAK]
    if marked is None and hand[DICE] and options.wareme == "wall_break":
        marked = seats[(sum(hand[DICE]) - 1) % len(seats)]
    if marked is None or "wall_boundary" not in hand.flags:
        return [marked] if marked else []
    later = seats[seats.index(marked) - 1]  # the walls are dealt against the order of play
    choices = {"earlier": [marked], "later": [later], "both": [marked, later], "none": []}
    return choices[options.wareme_boundary]


def _with_wareme(paid: list[Transfer], hand: Hand, options: RiichiOptions) -> list[Transfer]:
    marked = _marked_seats(hand, options)
    factor = 4 if options.oo_wareme and len(set(hand[DICE])) == 1 else 2
    return [
        each.times(factor ** ((each.payer in marked) + (each.payee in marked)), "wareme")
        for each in paid
    ]
