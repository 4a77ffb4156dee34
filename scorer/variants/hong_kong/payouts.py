"""Hong Kong's ladders, shares and stakes."""

from collections.abc import Mapping
from fractions import Fraction

from scorer.bases.priced import ALL_PAY
from scorer.house.rules import PayoutRule
from scorer.options import Number
from scorer.variants.hong_kong.options import HongKongOptions, Ladder, Stake

_HALF = Fraction(1, 2)
_TO_FOUR = {"0": 1, "1": 2, "2": 4, "3": 8, "4": 16}
_ABOVE_FOUR = {str(faan): (24 if faan % 2 else 16) << (faan - 4) // 2 for faan in range(5, 31)}
_LADDERS: Mapping[Ladder, PayoutRule] = {
    "half_spicy": {"table": _TO_FOUR | _ABOVE_FOUR},
    "full_spicy": {"table": {str(faan): 1 << faan for faan in range(31)}},
    "plateau": {"table": _TO_FOUR | {"7": 32, "10": 64}},
    "steps_5_7_9": {"table": _TO_FOUR | {"5": 32, "7": 64, "9": 128}},
    "steps_5_7_10": {"table": {**_TO_FOUR, "0": _HALF, "5": 32, "7": 64, "10": 128}},
    "cents": {"table": {"2": 5, "3": 10, "4": 15, "7": 30, "10": 60}},
    "per_faan": {"table": {"0": 0}, "each_more": _HALF},
}
_STAKES: Mapping[Stake, Number] = {
    "two_five_chicken": Fraction(1, 4),
    "five_one": _HALF,
    "one_two_dollars": 1,
}


def usual_payout(options: HongKongOptions) -> PayoutRule:
    payout = _LADDERS[options.ladder].copy()
    payout["unit"] = _STAKES[options.unit] if isinstance(options.unit, str) else options.unit
    payout["shares"] = ALL_PAY
    if options.payment == "discarder":
        payout["shares"] = {"discarder": options.players, "self_draw": 2}
    if options.east_doubles:
        payout["dealer"] = {"times": 2}
    return payout
