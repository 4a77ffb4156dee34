"""The knitted shapes. A knit is 147, 258 and 369, each in a different suit."""

from collections.abc import Sequence
from itertools import permutations

from scorer.shapes import Division, group, standard
from scorer.tiles import HONOURS, Tile

_KNITS = [
    frozenset(9 * suit + step + start for suit, start in enumerate(starts) for step in (0, 3, 6))
    for starts in permutations(range(3))
]


def _by_suit(kinds: frozenset[Tile]) -> Division:
    suits = ([kind for kind in kinds if kind // 9 == suit] for suit in range(3))
    return tuple(group("knit", tiles) for tiles in suits)


def knitted_straight(kinds: Sequence[Tile]) -> list[Division]:
    """A whole knit in place of three sets."""
    held = set(kinds)
    for knit in _KNITS:
        if knit <= held:
            rest = list(kinds)
            for kind in knit:
                rest.remove(kind)
            return [_by_suit(knit) + division for division in standard(rest)]
    return []


def knitted_singles(kinds: Sequence[Tile]) -> list[Division]:
    """Fourteen different tiles from one knit and the honours."""
    held = frozenset(kinds)
    if len(held) != 14 or not any(held - HONOURS <= knit for knit in _KNITS):
        return []
    return [(*_by_suit(held - HONOURS), group("singles", held & HONOURS))]
