"""What the variants outside Japan share: `pattern_values`, flowers, minimums and payments."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from scorer.hand import Hand
from scorer.options import Number, Options, option, to_json
from scorer.outcome import Reason, Transfer
from scorer.patterns import Test
from scorer.reading import Reading
from scorer.tiles import FLOWERS, PLANTS, SEASONS, SEATS, Tile
from scorer.variant import FOUR_OF_EACH

WITH_FLOWERS: Mapping[Tile, int] = {**FOUR_OF_EACH, **dict.fromkeys(sorted(FLOWERS), 1)}
FLOWER_SERIES = (SEASONS, PLANTS)


@dataclass(frozen=True, kw_only=True)
class WorldOptions(Options):
    pattern_values: Mapping[str, int | Fraction | None] = option(
        {},
        "New values by pattern id. False switches a pattern off; at 0 it still replaces others.",
        "Patterns",
        high=100_000,
    )


def below_minimum(worth: Number, minimum: Number, unit: str, note: str = "") -> Reason | None:
    """None if `worth` is enough. `note` says what was left out: " without its flowers"."""
    if worth >= minimum:
        return None
    message = f"The hand has {to_json(worth)} of the {to_json(minimum)} {unit} needed{note}."
    return Reason("below_minimum", message)


def all_pay(hand: Hand, amount: Number, players: int = 4) -> list[Transfer]:
    return [Transfer(seat, hand.seat, amount) for seat in hand.opponents(players)]


def usual_payments(
    hand: Hand, *, self_draw: Number, discarder: Number, others: Number = 0, players: int = 4
) -> list[Transfer]:
    """Each opponent pays `self_draw`; or the discarder pays one amount and the others another."""
    if hand.self_draw:
        return all_pay(hand, self_draw, players)
    rest = [Transfer(seat, hand.seat, others) for seat in hand.bystanders(players) if others]
    return [Transfer(hand.dealt_in, hand.seat, discarder), *rest]


def paid_by(payer: str | None, payments: list[Transfer]) -> list[Transfer]:
    """The same income, all from `payer` if there is one."""
    return [payment._replace(payer=payer) for payment in payments] if payer else payments


def seat_flower_count(
    bonus: Iterable[Tile], seat: str, series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    """Each series is numbered from east to north."""
    return len({min(four) + SEATS.index(seat) for four in series}.intersection(bonus))


def flower_set_count(
    bonus: Iterable[Tile], series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    held = set(bonus)
    return sum(four <= held for four in series)


def seat_flowers(hand: Reading) -> int:
    return seat_flower_count(hand.hand.bonus, hand.hand.seat)


def flower_sets(hand: Reading) -> int:
    return flower_set_count(hand.hand.bonus)


def no_bonus_tiles(hand: Reading) -> bool:
    return not hand.hand.bonus


def each_set_aside(tiles: frozenset[Tile]) -> Test:
    return lambda hand: sum(tile in tiles for tile in hand.hand.bonus)


def seat_flowers_outside_sets(
    bonus: Collection[Tile], seat: str, series: Iterable[frozenset[Tile]] = FLOWER_SERIES
) -> int:
    """Where a whole series replaces its own seat flower."""
    return seat_flower_count(bonus, seat, [four for four in series if not four.issubset(bonus)])
