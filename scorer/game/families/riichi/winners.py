"""Several claims on one discard: who wins, and how the counters and sticks are shared.

Every list of claims here has the nearest to the discarder first.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from scorer.errors import refusal
from scorer.game.events import Deposits, Win
from scorer.game.families.riichi.events import Memory
from scorer.game.table import Claim, Entry, split
from scorer.hand import Payer
from scorer.options import Number
from scorer.outcome import Settlement
from scorer.reading import EDGE, MIDDLE, PAIR
from scorer.transfer import Transfer
from scorer.variant import Variant
from scorer.variants.riichi.fields import HONBA
from scorer.variants.riichi.options import RiichiOptions

_ODD_UNIT = 100


def rule_for(count: int, given: str | Mapping[Any, str], default: str) -> str:
    """An option that may differ between a double and a triple ron."""
    if isinstance(given, str):
        return given
    return given.get("triple" if count == 3 else "double", default)


def choose(entry: Entry, claims: list[Claim], variant: Variant[RiichiOptions]) -> list[Claim]:
    """The claims that win. None do if the hand is aborted."""
    options = variant.options
    if len(claims) == 1:
        return claims
    rule: str = options.double_ron if len(claims) == 2 else options.triple_ron
    if rule == "abort_if_single_waits":
        rule = "abort" if all(_single_wait(claim, variant) for claim in claims) else "all"
    if rule == "abort":
        return []
    preferred = claims
    if rule == "first_call":
        called = [win["winner"] for win in entry.event_as(Win)["wins"]]
        preferred = sorted(claims, key=lambda claim: called.index(claim.winner))
    elif rule == "highest":
        preferred = sorted(claims, key=lambda claim: -claim.value.points)
    if options.kokushi_priority:
        preferred = sorted(preferred, key=lambda claim: not _is_kokushi(claim))
    count = {"both": 2, "nearest_two": 2, "all": 3}.get(rule, 1)
    if options.kokushi_priority:
        count = max(count, sum(map(_is_kokushi, claims)))
    return [claim for claim in claims if claim in preferred[:count]]


def _is_kokushi(claim: Claim) -> bool:
    return any(award.id.startswith("kokushi_musou") for award in claim.value.awards)


def _single_wait(claim: Claim, variant: Variant[RiichiOptions]) -> bool:
    if not claim.hand.tiles:
        raise refusal("missing_field.triple_ron_tiles", "wins")
    return all(reading.wait in (EDGE, MIDDLE, PAIR) for reading in variant.readings(claim.hand))


def keeps_deal(winners: Sequence[int], dealer: int, options: RiichiOptions) -> bool:
    if options.renchan == "never":
        return False
    rule = rule_for(len(winners), options.multi_ron_renchan, "dealer_won")
    if len(winners) == 1 or rule == "dealer_nearest":
        return winners[0] == dealer
    return (rule == "always" and len(winners) == 3) or (rule != "never" and dealer in winners)


def sticks(entry: Entry, winners: Sequence[int], options: RiichiOptions) -> list[Number]:
    """What each winner takes from the table."""
    pot, count = entry.table.pot, len(winners)
    rule = rule_for(count, options.multi_ron_sticks, "nearest")
    if rule == "split":
        from_dealer = [p for p in entry.table.turns_from(entry.table.dealer) if p in winners]
        parts = dict(zip(from_dealer, split(pot, count, _ODD_UNIT), strict=True))
        return [parts[winner] for winner in winners]
    declared = entry.event_as(Deposits).get("riichi", ()) if rule == "own_then_nearest" else ()
    own: list[Number] = [options.riichi_deposit * (winner in declared) for winner in winners[1:]]
    return [pot - sum(own), *own]


def settle(
    claims: Sequence[Claim], index: int, variant: Variant[RiichiOptions]
) -> tuple[Claim, Settlement]:
    """One winner's payments, with their share of the counters."""
    claim, options = claims[index], variant.options
    rule = rule_for(len(claims), options.multi_ron_honba, "nearest")
    full = variant.settle(claim.hand, claim.value)
    if len(claims) == 1 or rule == "each" or (rule, index) == ("nearest", 0):
        return claim, full
    hand, value = claim.hand.having(HONBA, 0), claim.value
    if any(award.id == "honba" for award in value.awards):  # where counters are points of the hand
        value = variant.best_value(hand)
    paid = variant.settle(hand, value)
    if rule == "split":
        counters: Counter[Payer] = Counter()
        for settlement, sign in ((full, 1), (paid, -1)):
            for payer, _, amount, _, _ in settlement.payments:
                counters[payer] += sign * int(amount)
        odd = options.multi_ron_honba_odd
        rounded = math.ceil if odd == "both_up" or (odd, index) == ("nearest_up", 0) else math.floor
        shares = []
        for payer, owed in counters.items():
            unit = 1 if owed < _ODD_UNIT else _ODD_UNIT
            share = unit * rounded(Fraction(owed, len(claims) * unit))
            shares.append(Transfer(payer, hand.seat, share))
        paid = replace(paid, payments=[*paid.payments, *shares])
    return replace(claim, hand=hand, value=value), paid


def clear_yakitori(
    entry: Entry, claims: Sequence[Claim], options: RiichiOptions, last: bool
) -> None:
    table = entry.table
    memory = table.recall(Memory)
    won, burnt = memory.winners, memory.burnt
    everyone = rule_for(len(claims), options.multi_ron_yakitori, "all") == "all"
    for claim in claims if everyone else claims[:1]:
        cleared = claim.winner not in won
        if options.yakibuta and last and cleared and claim.discarder is not None:
            burnt += (claim.discarder,)
        won |= {claim.winner}
    if options.yakinaoshi and len(won) == len(table.scores):
        won = frozenset()
    table.memory = memory._replace(winners=won, burnt=burnt)
