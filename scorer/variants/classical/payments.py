"""Settling a hand in which all four players have a score."""

from collections.abc import Mapping
from itertools import combinations

from scorer.bases.payments import all_pay
from scorer.hand import Hand
from scorer.options import Number
from scorer.tiles import Seat
from scorer.transfer import Transfer
from scorer.variants.classical.options import ClassicalOptions


def payments(
    hand: Hand, scores: Mapping[Seat, Number], liable: Seat | None, options: ClassicalOptions
) -> list[Transfer]:
    won, players = scores[hand.seat], len(scores)
    owed = all_pay(hand, won, players)
    if options.discarder_doubles and hand.self_draw:
        owed = [each.times(2, "share_self_draw") for each in owed]
    elif options.discarder_doubles:
        owed.append(Transfer(hand.dealt_in, hand.seat, won, "dealt_in"))
    if options.losers_settle and not liable:
        for two in combinations(hand.opponents(players), 2):
            lower, higher = sorted(two, key=scores.__getitem__)
            theirs = Transfer(lower, higher, scores[higher], "losers_score")
            owed.append(theirs.plus(-scores[lower], "own_score"))
    east = 2 if options.east_doubles else 1
    return [each.times(east, "dealer") if "east" in each[:2] else each for each in owed]
