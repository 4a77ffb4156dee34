"""The winning shapes that a table allows, and every way to read a hand in them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from scorer import shapes
from scorer.hand import Hand
from scorer.reading import Reading, placements, readings
from scorer.shapes import Group, Shape, meld_group
from scorer.tiles import FLOWERS, HONOURS, KIND, PLANTS, SEASONS, WHITE, Tile
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.local.shapes import FIRST_DRAW_ONLY, SHAPES

_ORPHAN_HANDS = ("kokushi_musou", "kokushi_musou_13", "kokushi_tenhou")


class Forms:
    def __init__(
        self, options: HandOptions, patterns: Collection[str], own: dict[str, Shape]
    ) -> None:
        self._flowers_in_hand = options.flowers_in_hand
        self._pairs = shapes.any_seven_pairs if options.four_alike_two_pairs else shapes.seven_pairs
        self.shapes: dict[str, Shape] = {"standard": shapes.standard}
        if "chiitoitsu" in patterns:
            self.shapes["seven_pairs"] = self._pairs
        if any(name in patterns for name in _ORPHAN_HANDS):
            self.shapes["thirteen_orphans"] = shapes.thirteen_orphans
        self._first_draw = self.shapes | {name: SHAPES[name] for name in SHAPES if name in patterns}
        self.usual_shapes = {
            n: shape for n, shape in self._first_draw.items() if n not in FIRST_DRAW_ONLY
        }
        self.shapes = self.usual_shapes | own | self.usual_shapes
        self._first_draw |= own | self._first_draw
        self._called_pairs = "naki_chiitoitsu" in patterns

    def readings(self, hand: Hand) -> Iterable[Reading]:
        if "first_turn" not in hand.flags or not hand.self_draw:
            return self._in(self.shapes, hand)
        hands = _each_tile_winning(hand) if hand.dealer else [hand]
        return (reading for each in hands for reading in self._in(self._first_draw, each))

    def _in(self, allowed: dict[str, Shape], hand: Hand) -> Iterable[Reading]:
        if self._called_pairs and any(meld.kind == "pair" for meld in hand.melds):
            return self._with_called_pairs(hand)
        if self._flowers_in_hand and not FLOWERS.isdisjoint(hand.tiles):
            return self._with_flowers(hand)
        return readings(hand, allowed)

    def _with_called_pairs(self, hand: Hand) -> Iterator[Reading]:
        if all(meld.kind == "pair" for meld in hand.melds) and self._pairs(sorted(hand.kinds)):
            loose = sorted(hand.kinds[: len(hand.loose)])
            own = tuple(shapes.group("pair", [kind] * 2) for kind in loose[::2])
            yield from placements(hand, "seven_pairs", own, tuple(map(meld_group, hand.melds)))

    def _with_flowers(self, hand: Hand) -> Iterator[Reading]:
        """Each series divides as if it were an honour that the hand lacks."""
        spare = sorted(HONOURS.difference(hand.kinds))
        held = [sorted(series.intersection(hand.loose)) for series in (SEASONS, PLANTS)]
        stand_ins = dict(zip(spare, filter(None, held), strict=False))
        kinds = [kind for kind in hand.kinds[: len(hand.loose)] if kind not in FLOWERS]
        kinds += [KIND[honour] for honour, flowers in stand_ins.items() for _ in flowers]
        if len(kinds) != len(hand.loose) or any(len(flowers) > 3 for flowers in held):
            return
        melds = tuple(_as_honour(meld_group(meld)) for meld in hand.melds)
        for name in ("standard", "seven_pairs"):
            for division in self.shapes[name](sorted(kinds)) if name in self.shapes else ():
                own = tuple(
                    _as_honour(shapes.group(part.kind, stand_ins.get(part.first, part.tiles)))
                    for part in division
                )
                if self._flowers_in_hand == "sets" or all(len(f) in (0, 2) for f in held):
                    yield from map(_flowers_as_honours, placements(hand, name, own, melds))


def _each_tile_winning(hand: Hand) -> list[Hand]:
    """The dealer's fourteen tiles came at once, so any may be taken as the winning tile."""
    tiles = hand.loose
    return [
        replace(hand, concealed=tiles[:index] + tiles[index + 1 :], winning_tile=tile)
        for index, tile in enumerate(tiles)
        if tiles.index(tile) == index
    ]


@cache
def _as_honour(part: Group) -> Group:
    return replace(part, has_orphan=True) if part.first in FLOWERS else part


def _flowers_as_honours(reading: Reading) -> Reading:
    """Patterns that ask which kinds are held see an honour. It forms no group, so has no value."""
    any_honour: Tile = WHITE
    reading.kinds = reading.kinds - FLOWERS | {any_honour}
    reading.suits = {kind // 9 for kind in reading.kinds - HONOURS}
    reading.has_honours = True
    return reading
