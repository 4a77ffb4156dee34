"""Bonus han. They add to a win, but never make one."""

from collections.abc import Collection, Mapping

from scorer.patterns import Award
from scorer.reading import Reading
from scorer.tiles import BAMBOO, CHARACTERS, DOTS, DRAGONS, KIND, NORTH, RED_FIVES, WINDS, Tile

RIICHI_FLAGS = frozenset(("riichi", "double_riichi"))


def successors(in_set: Collection[Tile]) -> dict[Tile, Tile]:
    """What each indicator points at: the next tile of its cycle that the set has."""
    pointing: dict[Tile, Tile] = {}
    for cycle in (CHARACTERS, DOTS, BAMBOO, WINDS, DRAGONS):
        kinds = sorted(cycle.intersection(in_set))
        pointing.update(zip(kinds, kinds[1:] + kinds[:1], strict=True))
    return pointing


def bonus_han(reading: Reading, pointing: Mapping[Tile, Tile]) -> list[Award]:
    hand = reading.hand
    held = [*reading.tiles, *hand.bonus]
    ura = () if hand.flags.isdisjoint(RIICHI_FLAGS) else hand.ura_indicators
    awards = []
    for name, indicators in (("dora", hand.dora_indicators), ("ura_dora", ura)):
        dora = [pointing[KIND[tile]] for tile in indicators]
        if count := sum(map(held.count, dora)):
            awards.append(Award(name, count, "han", reading.holding(*dora)))
    if reds := [KIND[tile] for tile in hand.tiles if tile in RED_FIVES]:
        awards.append(Award("red_five", len(reds), "han", reading.holding(*reds)))
    if norths := hand.bonus.count(NORTH):
        awards.append(Award("nuki_dora", norths, "han"))
    return awards
