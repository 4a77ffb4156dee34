"""How far a hand is from a winning shape, and which tiles bring it nearer."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from scorer.explain import bags
from scorer.explain.goals import Gauge, Goal, goals_of
from scorer.explain.needs import FAR, nearest
from scorer.hand import Hand
from scorer.tiles import KIND, PLAYING, Tile
from scorer.variant import Variant
from scorer.wild_blocks import BLOCKS

Reaches = Mapping[Tile, frozenset[Tile]]


class Distance(NamedTuple):
    shanten: int
    useful: list[Tile]


def distances(
    hand: Hand, variant: Variant[Any], discards: Sequence[Tile | None]
) -> list[Distance | None]:
    """By shape alone: after each discard, or as the hand is for None."""
    reach = variant.reach(hand)
    jokers = [tile for tile in hand.loose if tile in reach]
    real = [KIND[tile] for tile in hand.loose if tile not in reach]
    if not PLAYING.issuperset(real) or any(meld.kind == "pair" for meld in hand.melds):
        return [None] * len(discards)
    goals, held = _goals(hand, variant, len(jokers)), bags.bag(real)
    usual = _Measure(goals, held, jokers, reach)
    found = []
    for tile in discards:
        if tile is not None and tile in reach:
            others = jokers.copy()
            others.remove(tile)
            found.append(_Measure(goals, held, others, reach).after(None))
        else:
            found.append(usual.after(None if tile is None else KIND[tile]))
    return found


def _goals(hand: Hand, variant: Variant[Any], jokers: int) -> list[Goal]:
    melded: list[Tile] = [KIND[tile] for meld in hand.melds for tile in meld.tiles]
    size, goals = variant.hand_size - 3 * len(hand.melds), []
    for kinds in variant.suit_choices():
        usable = (kinds & variant.copies.keys()) - variant.aside_only
        if kinds.issuperset(PLAYING.intersection(melded)):
            copies = bytes(
                variant.copies[kind] - melded.count(kind) + jokers if kind in usable else 0
                for kind in range(len(PLAYING))
            )
            goals += [g for shape in variant.shapes.values() for g in goals_of(shape, size, copies)]
    return goals


class _Measure:
    def __init__(self, goals: Sequence[Goal], held: bags.Bag, jokers: list[Tile], reach: Reaches):
        widest = max(reach.values(), key=len, default=PLAYING)
        typed = [reach[joker] for joker in jokers if reach[joker] != widest]
        self._free, self._wild = len(jokers) - len(typed), bags.bag(PLAYING.intersection(reach))
        fits = ([at for at, block in enumerate(BLOCKS) if block[0] in kinds] for kinds in typed)
        bindings = {tuple(map(way.count, range(len(BLOCKS)))) for way in product(*fits)}
        self._gauges: list[Gauge] = []
        least = FAR
        for goal in goals:
            # A discard takes a hand at most one tile further from any goal.
            if typed or goal.at_least(held) <= least + 1:
                for bound in bindings if typed else [()]:
                    gauge = goal.gauge(held, bound)
                    lacking = gauge(None)[0]
                    least = min(least, lacking)
                    if lacking <= least + 1 or lacking >= FAR:
                        self._gauges.append(gauge)

    def after(self, discard: Tile | None) -> Distance | None:
        lacking, useful = nearest([gauge(discard) for gauge in self._gauges])
        if lacking >= FAR // 2:
            return None
        shanten = max(lacking - self._free, 0) - 1
        return Distance(shanten, bags.kinds_in(useful | self._wild) if shanten >= 0 else [])
