"""Local winning shapes. Each has the id of the yaku that it scores."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, permutations

from scorer import predicates as has
from scorer.patterns import PatternTable
from scorer.reading import Reading
from scorer.shapes import Division, Shape, group, thirteen_orphans
from scorer.tiles import HONOURS, NORTH, SOUTH, SUITED, Tile
from scorer.variants.riichi.local.sequences import ONES

yaku = PatternTable("yakuman")
FIRST_DRAW_ONLY = ("shiisanpuutaa", "shiisuupuutaa")


def _scattered(kinds: Sequence[Tile], different: int) -> bool:
    """That many kinds among fourteen tiles, no two of which could share a sequence."""
    distinct = sorted(set(kinds))
    if len(kinds) != 14 or len(distinct) != different:
        return False
    suited = (kind for kind in distinct if kind in SUITED)
    return all(high - low > 2 or low // 9 != high // 9 for low, high in pairwise(suited))


def _thirteen_unconnected(kinds: Sequence[Tile]) -> list[Division]:
    if not _scattered(kinds, 13) or thirteen_orphans(kinds):
        return []
    doubled = sum(kinds) - sum(set(kinds))
    return [(group("singles", set(kinds) - {doubled}), group("pair", [doubled] * 2))]


def _fourteen_unconnected(kinds: Sequence[Tile]) -> list[Division]:
    return [(group("singles", kinds),)] if _scattered(kinds, 14) else []


def _honours_and_knitted(kinds: Sequence[Tile]) -> list[Division]:
    if not HONOURS.issubset(kinds) or not _scattered(kinds, 14):
        return []
    lines = {(kind // 9, kind % 3) for kind in kinds[:7]}  # a suit, and 147, 258 or 369
    knitted = len(lines) == len({line for _, line in lines}) == 3
    return [(group("singles", kinds[:7]), group("singles", HONOURS))] if knitted else []


def _civil_war(kinds: Sequence[Tile]) -> list[Division]:
    for began, ended in permutations(ONES, 2):
        years = [began, began, began + 5, began + 7], [ended, ended + 4, ended + 5, ended + 7]
        if list(kinds) == sorted([*years[0], *years[1], *[SOUTH, NORTH] * 3]):
            winds = (group("triplet", [wind] * 3) for wind in (SOUTH, NORTH))
            return [(*(group("singles", year) for year in years), *winds)]
    return []


def _fours(left: Counter[Tile]) -> list[Division]:
    """Groups of four, and one pair if the count calls for it."""
    if not left:
        return [()]
    low = min(left)
    leads = [group("four", [low] * 4)]
    if low in SUITED and low % 9 < 6:
        leads.append(group("four", range(low, low + 4)))
    if left.total() % 4 == 2:
        leads.append(group("pair", [low] * 2))
    fitting = (lead for lead in leads if Counter(lead.tiles) <= left)
    return [(lead, *rest) for lead in fitting for rest in _fours(left - Counter(lead.tiles))]


def _three_fours_and_a_pair(kinds: Sequence[Tile]) -> list[Division]:
    return _fours(Counter(kinds)) if len(kinds) == 14 else []


SHAPES: dict[str, Shape] = {
    "shiisanpuutaa": _thirteen_unconnected,
    "shiisuupuutaa": _fourteen_unconnected,
    "chiishin_uushii": _honours_and_knitted,
    "nanboku_sensou": _civil_war,
    "back_four": _three_fours_and_a_pair,
}

for _name in FIRST_DRAW_ONLY:
    yaku.add(_name, 1, has.shaped(_name), closed_only=True, replaces=["tenhou", "chiihou"])
yaku.add("chiishin_uushii", 5, has.shaped("chiishin_uushii"), unit="fixed", closed_only=True)
yaku.add("nanboku_sensou", 1, has.shaped("nanboku_sensou"), closed_only=True)
yaku.add("back_four", 1, has.shaped("back_four"), closed_only=True)


@yaku("naki_chiitoitsu", 1, unit="han", replaces=["chiitoitsu"])
def open_seven_pairs(hand: Reading) -> bool:
    return hand.shape == "seven_pairs" and not hand.closed
