"""Flowers and seasons: the set that has them, and the patterns that count them."""

from collections.abc import Collection, Iterable, Mapping

from scorer.hand import Hand
from scorer.patterns import Test
from scorer.reading import Reading
from scorer.tiles import FLOWERS, FOUR_OF_EACH, PLANTS, SEASONS, SEATS, Seat, Tile

WITH_FLOWERS: Mapping[Tile, int] = {**FOUR_OF_EACH, **dict.fromkeys(sorted(FLOWERS), 1)}
FLOWER_SERIES = (SEASONS, PLANTS)


def seat_flower_count(
    bonus: Iterable[Tile], seat: Seat, series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    """Each series is numbered from east to north."""
    return len({min(four) + SEATS.index(seat) for four in series}.intersection(bonus))


def flower_set_count(
    bonus: Iterable[Tile], series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    held = set(bonus)
    return sum(four <= held for four in series)


def seat_flowers(hand: Reading) -> int:
    return seat_flower_count(hand.bonus, hand.seat)


def flower_sets(hand: Reading) -> int:
    return flower_set_count(hand.bonus)


def no_bonus_tiles(hand: Reading) -> bool:
    return not hand.bonus


def each_set_aside(tiles: frozenset[Tile]) -> Test:
    return lambda hand: sum(tile in tiles for tile in hand.bonus)


def seat_flowers_outside_sets(
    bonus: Collection[Tile], seat: Seat, series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    """Where a whole series replaces its own seat flower."""
    return seat_flower_count(bonus, seat, [four for four in series if not four.issubset(bonus)])


def flowers_held(hand: Hand) -> int:
    """The last of them may be given as the winning tile."""
    return len(FLOWERS.intersection(hand.bonus + hand.tiles))
