"""The settings of a Taiwanese table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from scorer.bases.options import (
    GAME,
    PATTERNS,
    PAYMENT,
    VALUE,
    HomeOptions,
    TallyOptions,
    check_minimum,
    table_rules_option,
)
from scorer.options import option

TableRule = Literal["ligu", "declared_ready", "any_flower", "any_wind", "triple_dice"]


@dataclass(frozen=True, kw_only=True)
class TaiwaneseOptions(HomeOptions, TallyOptions):
    table: Literal["taiwan", "high"] = option(
        "taiwan", "The patterns played in Taiwan, or the list with values up to 40 tai.", PATTERNS
    )
    table_rules: tuple[TableRule, ...] = table_rules_option()
    minimum: int = option(0, "The tai needed to win, without the dealer's.", VALUE)
    limit: int | None = option(None, "The most tai paid for, before the dealer's.", VALUE, 1)
    seat_wind_from: Literal["dealer", "wall_break"] = option(
        "dealer", "Who counts as east for wind pungs and flowers.", PATTERNS
    )
    melded_hand_keeps_wait: bool = option(
        True, "A hand with five exposed sets also scores for its one wait.", PATTERNS
    )
    flower_set_keeps_seat_flower: bool = option(
        False, "The seat flower in a whole series scores as well.", PATTERNS
    )
    flower_win_adds_hand: bool = option(
        False, "A win by flowers also scores the hand's other patterns.", PATTERNS
    )
    stack_implied: bool = option(
        False, "In the high table, a pattern excludes only its own lesser forms.", PATTERNS
    )
    base: int | Fraction = option(100, "The fixed part of each payment.", PAYMENT)
    per_tai: int | Fraction = option(20, "What each tai adds to a payment.", PAYMENT)
    dealer_bonus: bool = option(
        True, "A payment to or from the dealer has one more tai, and two for each repeat.", PAYMENT
    )
    robbed_flower_all_pay: bool = option(
        False, "All three pay when the eighth flower is robbed.", PAYMENT
    )
    max_streak: int | None = option(None, "The most repeats that a dealer may have.", GAME)
    multiple_winners: bool = option(False, "Several players may win on one discard.", GAME)
    false_win_tai: int = option(0, "A false win pays each opponent a hand of this value.", GAME)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_minimum(self.minimum, self.limit)
