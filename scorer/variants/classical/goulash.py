"""The readings of a goulash hand that holds jokers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations_with_replacement

from scorer.hand import Hand
from scorer.reading import Reading, placements
from scorer.shapes import Shape
from scorer.tiles import ORPHANS, PLAYING, SUITED, WINDS
from scorer.variants.classical.ordinary import JOKER
from scorer.wildcards import Wildcards

JOKERS_IN_SET = 4
WILDCARDS = Wildcards({JOKER: PLAYING}, in_kans=True)


def joker_readings(hand: Hand, shapes: Mapping[str, Shape]) -> Iterator[Reading]:
    yield from WILDCARDS.every_reading(hand)
    if hand.melds:
        return
    real = [tile for tile in hand.loose if tile != JOKER]
    # No irregular shape reaches further from the tiles held than these.
    pool = set(real) | (ORPHANS if ORPHANS.issuperset(real) else WINDS)
    suited = SUITED.intersection(real)
    if len(suits := {kind // 9 for kind in suited}) == 1:
        pool |= {kind for kind in SUITED if kind // 9 in suits}
    elif SUITED.issuperset(real):
        pool = set(SUITED)
    for taken in combinations_with_replacement(sorted(pool), len(hand.loose) - len(real)):
        kinds, winner = sorted([*real, *taken]), taken[0] if hand.winning_tile == JOKER else None
        for name, shape in shapes.items():
            for division in shape(kinds) if name != "standard" else ():
                yield from placements(hand, name, division, (), winner)


def without_jokers(hand: Hand) -> Hand:
    """A loser's, whose jokers are all in melds, where what each stands for is plain."""
    melds = (meld._replace(tiles=WILDCARDS.meld_groups(meld)[0].tiles) for meld in hand.melds)
    return replace(hand, melds=tuple(melds))
