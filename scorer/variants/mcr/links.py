"""Fans that relate suited sets to each other, counted so that no set is used twice over.

Among the chows, and again among the pungs, a fan of four sets stands alone. A fan of three may
be joined once by the fourth set. Fans of two count as long as they close no loop.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from scorer.shapes import Division, Group
from scorer.tiles import SUITED

Link = tuple[str, Division]  # a fan, and the sets that make it

# By how many sets, whether they share one suit or have one each, and the step between them.
_CHOW_FANS = {
    (4, "pure", 0): "quadruple_chow",
    (4, "pure", 1): "four_pure_shifted_chows",
    (4, "pure", 2): "four_pure_shifted_chows",
    (3, "pure", 0): "pure_triple_chow",
    (3, "pure", 1): "pure_shifted_chows",
    (3, "pure", 2): "pure_shifted_chows",
    (3, "pure", 3): "pure_straight",
    (3, "mixed", 0): "mixed_triple_chow",
    (3, "mixed", 1): "mixed_shifted_chows",
    (3, "mixed", 3): "mixed_straight",
    (2, "pure", 0): "pure_double_chow",
    (2, "mixed", 0): "mixed_double_chow",
    (2, "pure", 3): "short_straight",
    (2, "pure", 6): "two_terminal_chows",
}
_PUNG_FANS = {
    (4, "pure", 1): "four_pure_shifted_pungs",
    (3, "pure", 1): "pure_shifted_pungs",
    (3, "mixed", 0): "triple_pung",
    (3, "mixed", 1): "mixed_shifted_pungs",
    (2, "mixed", 0): "double_pung",
}
# Where fans of equal value compete for the same sets, the earlier is named.
_PREFERENCE = [*_CHOW_FANS.values(), *_PUNG_FANS.values()]


def _candidates(sets: Sequence[Group], size: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    for places in combinations(range(len(sets)), size):
        suits = {sets[place].first // 9 for place in places}
        numbers = sorted(sets[place].first % 9 for place in places)
        steps = {higher - lower for lower, higher in pairwise(numbers)}
        if len(steps) == 1 and len(suits) in (1, size):
            fans = _CHOW_FANS if sets[0].kind == "sequence" else _PUNG_FANS
            if fan := fans.get((size, "pure" if len(suits) == 1 else "mixed", steps.pop())):
                yield fan, places


def _links(sets: Sequence[Group]) -> Iterator[Link]:
    candidates = [found for size in (4, 3, 2) for found in _candidates(sets, size)]
    cluster = list(range(len(sets)))  # sets that fans have tied together share a number
    named: set[str] = set()

    def priority(candidate: tuple[str, tuple[int, ...]]) -> tuple[int, bool, int]:
        fan, places = candidate
        return -len(places), fan in named, _PREFERENCE.index(fan)

    while candidates:
        candidates.remove(best := min(candidates, key=priority))
        fan, places = best
        tied = {cluster[place] for place in places}
        if len(tied) == len(places):
            cluster = [min(tied) if own in tied else own for own in cluster]
            named.add(fan)
            yield fan, tuple(sets[place] for place in places)


@lru_cache(maxsize=1024)
def links(groups: Division) -> Mapping[str, Sequence[Division]]:
    """Each fan earned, with the sets behind every time that it is earned."""
    suited = sorted((part for part in groups if part.first in SUITED), key=lambda part: part.first)
    found: dict[str, list[Division]] = {}
    for kinds in (("sequence",), ("triplet", "kan")):
        for fan, sets in _links([part for part in suited if part.kind in kinds]):
            found.setdefault(fan, []).append(sets)
    return found
