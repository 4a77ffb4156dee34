"""The settings of a Hong Kong table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from scorer.bases.options import (
    GAME,
    PATTERNS,
    PAYMENT,
    TILES,
    VALUE,
    DoublingOptions,
    HomeOptions,
    check_minimum,
    table_rules_option,
)
from scorer.house.rules import PatternId
from scorer.options import option

Ladder = Literal[
    "half_spicy", "full_spicy", "plateau", "steps_5_7_9", "steps_5_7_10", "cents", "per_faan"
]
Stake = Literal["two_five_chicken", "five_one", "one_two_dollars"]


@dataclass(frozen=True, kw_only=True)
class HongKongOptions(HomeOptions, DoublingOptions):
    minimum: int = option(3, "The faan needed to win.", VALUE, high=30)
    limit: int = option(10, "The most faan that a hand is paid for.", VALUE, 1, 30)
    flowers_count_to_minimum: bool = option(
        False, "Faan for flowers, or for having none, count towards the minimum.", VALUE
    )
    flowers: bool = option(True, "Play with the eight flowers.", TILES)
    limit_hands: tuple[PatternId, ...] = option(
        (),
        "Patterns that are worth the limit and replace the hand's other tile patterns.",
        PATTERNS,
    )
    concealed_kong_keeps_concealed: bool = option(
        False, "A hand with a concealed kong still scores as concealed.", PATTERNS
    )
    discard_pung_is_concealed: bool = option(
        False, "A pung finished by the winning discard counts for four concealed pungs.", PATTERNS
    )
    strict_nine_gates: bool = option(False, "Nine gates must wait on all nine tiles.", PATTERNS)
    table_rules: tuple[Literal["human_hand"], ...] = table_rules_option()
    ladder: Ladder = option(
        "half_spicy",
        "How faan become points. The first three double every second faan above 4, every faan, "
        "or every third.",
        PAYMENT,
    )
    payment: Literal["discarder", "shared"] = option(
        "discarder",
        "The discarder pays everything, or half while the others share the rest.",
        PAYMENT,
    )
    unit: int | Fraction | Stake = option(
        1, "What every amount is multiplied by, as a number or by the stake's name.", PAYMENT
    )
    robbing_paid_as_self_draw: bool = option(
        False, "A player whose kong is robbed pays all three shares of a self-draw.", PAYMENT
    )
    liability_on_other_discard: bool = option(
        False, "The liable player pays everything even when another deals in.", PAYMENT
    )
    east_doubles: bool = option(False, "East pays and receives double.", PAYMENT)
    dealer_stays_on_draw: bool = option(True, "The dealer deals again after a draw.", GAME)
    multiple_winners: bool = option(False, "Several players may win on one discard.", GAME)
    false_win_keeps_dealer: bool = option(True, "The dealer deals again after a false win.", GAME)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_minimum(self.minimum, self.limit)
