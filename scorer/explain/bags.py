"""Tiles as the bits of one integer, so that whole hands are compared in one operation.

Bit `kind + 34 * n` is set where more than `n` of that kind are held. A set of kinds is thus a bag
with one of each, and `target & ~held` is the bag of what `held` lacks.
"""

from collections.abc import Iterable

from scorer.tiles import PLAYING, Tile

Bag = int
_LAYER = len(PLAYING)
_ONE_OF_EACH = (1 << _LAYER) - 1
ALL_COPIES = sum(1 << _LAYER * copy for copy in range(4))  # of kind 0; shift it for another


def bag(kinds: Iterable[Tile]) -> Bag:
    held = 0
    for kind in kinds:
        held |= 1 << kind + _LAYER * count(held, kind)
    return held


def every_copy(kinds: Iterable[Tile]) -> Bag:
    return sum(ALL_COPIES << kind for kind in kinds)


def count(held: Bag, kind: Tile) -> int:
    return (held >> kind & ALL_COPIES).bit_count()


def without(held: Bag, kind: Tile) -> Bag:
    """With one fewer of that kind, if it has any."""
    copies = held & ALL_COPIES << kind
    return held ^ 1 << copies.bit_length() >> 1


def one_of_each(held: Bag) -> Bag:
    held |= held >> 2 * _LAYER
    return (held | held >> _LAYER) & _ONE_OF_EACH


def kinds_in(held: Bag) -> list[Tile]:
    bits = reversed(bin(one_of_each(held)))
    return [kind for kind, bit in enumerate(bits) if bit == "1"]
