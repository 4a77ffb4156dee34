"""Options that the families outside Japan share."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from scorer.house.rules import HouseOptions, PayoutOptions
from scorer.options import contradiction, option

GAME, VALUE, PAYMENT, PATTERNS, TILES = "Game", "Value", "Payment", "Patterns", "Tiles"
DealerStays = Literal["win_or_draw", "win", "never"]


@dataclass(frozen=True, kw_only=True)
class WorldOptions(HouseOptions):
    pattern_values: Mapping[str, int | Fraction | None] = option(
        {},
        "New values by pattern id. False switches a pattern off; at 0 it still replaces others.",
        "Patterns",
        high=100_000,
    )


@dataclass(frozen=True, kw_only=True)
class TallyOptions(PayoutOptions, WorldOptions):
    start_points: int | Fraction = option(0, "Each player's score at the start.", GAME)


@dataclass(frozen=True, kw_only=True)
class DoublingOptions(TallyOptions):
    """For a total that is a step on a ladder, and so must be a whole number."""

    pattern_values: Mapping[str, int | None] = option(
        {},
        "New values by pattern id. False switches a pattern off; at 0 it still replaces others.",
        PATTERNS,
        high=1000,
    )


@dataclass(frozen=True, kw_only=True)
class HomeOptions(HouseOptions):
    """For the games that homes also play with three, or with five by turns."""

    players: Literal[3, 4] = option(4, "With three players there is no north seat.", GAME)
    fifth_player: bool = option(
        False, "Five play. Whoever gives up the deal sits out until it moves again.", GAME
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.fifth_player and self.players == 3:
            raise contradiction("fifth_player", "four_seats")


def table_rules_option() -> Any:
    return option((), "Rules that many tables add, ready to switch on.", PATTERNS)


def fifth_copy_option() -> Any:
    return option(True, "A joker may stand for a tile of which the hand already has four.", TILES)


def hands_option(default: int | None) -> Any:
    return option(default, "Hands in a game. False: play until time is called.", GAME, 1, 1000)


def check_minimum(minimum: int | Fraction, limit: int | Fraction | None) -> None:
    if limit is not None and minimum > limit:
        raise contradiction("minimum", "above_limit")
