"""The irregular winning shapes, and the groups of a hand that did not win."""

from collections import Counter
from collections.abc import Sequence

from scorer import shapes
from scorer.hand import Hand
from scorer.reading import Reading
from scorer.shapes import Division, Group, Shape, group, meld_group
from scorer.tiles import ORPHANS, SUITED, WINDS, Tile
from scorer.variants.classical.options import ClassicalOptions

LOSING = "losing"


def _wriggling_snake(kinds: Sequence[Tile]) -> list[Division]:
    one = kinds[0]
    if one % 9 or list(kinds) != [one, *range(one, one + 9), *sorted(WINDS)]:
        return []
    return [(group("pair", kinds[:2]), group("singles", kinds[2:10]), group("singles", WINDS))]


def _all_pair_honours(kinds: Sequence[Tile]) -> list[Division]:
    return shapes.any_seven_pairs(kinds) if ORPHANS.issuperset(kinds) else []


def _knitted(kinds: Sequence[Tile], width: int) -> list[Group]:
    """Each number's tiles, taken one a suit and `width` at a time, the most plentiful first."""
    if len(kinds) != 14 or kinds[-1] not in SUITED:
        return []
    found = []
    for number in range(9):
        left = Counter(kind for kind in kinds if kind % 9 == number)
        while left:
            taken = [kind for kind, _ in left.most_common(width)]
            if len(taken) == 1:
                return []
            found.append(group("knit", taken))
            left -= Counter(taken)
    return found


def _knitting(kinds: Sequence[Tile]) -> list[Division]:
    return [tuple(couples)] if (couples := _knitted(kinds, 2)) else []


def _two_suit_knitting(kinds: Sequence[Tile]) -> list[Division]:
    return _knitting(kinds) if len({kind // 9 for kind in kinds}) == 2 else []


def _triple_knitting(kinds: Sequence[Tile]) -> list[Division]:
    return [tuple(found)] if len(found := _knitted(kinds, 3)) == 5 else []


def irregular_shapes(options: ClassicalOptions) -> dict[str, Shape]:
    """By the id of the special hand without which each is no win."""
    return {
        "thirteen_orphans": shapes.thirteen_orphans,
        "seven_pairs": shapes.seven_pairs,
        "wriggling_snake": _wriggling_snake,
        "all_pair_honors": _all_pair_honours,
        "knitting": _two_suit_knitting if options.knitting_two_suits else _knitting,
        "triple_knitting": _triple_knitting,
    }


def losing_reading(hand: Hand) -> Reading:
    """Pungs and pairs come first, since chows score nothing. Four alike are a pung and a single."""
    counts = sorted(Counter(hand.concealed).items())
    groups = [group("triplet", [kind] * 3) for kind, count in counts if count >= 3]
    groups += [group("pair", [kind] * 2) for kind, count in counts if count == 2]
    for suit in range(4):
        if odd := [kind for kind, count in counts if count % 3 == 1 and kind // 9 == suit]:
            groups.append(group("singles", odd))
    return Reading(hand, LOSING, (*groups, *map(meld_group, hand.melds)), None, None)
