"""The settings of a Singapore table, or a four-player Malaysian one."""

from collections.abc import Mapping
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
    fifth_copy_option,
    table_rules_option,
)
from scorer.options import contradiction, option

Instant = Literal["bite", "dealt_bite", "all_animals", "flower_set", "open_kong", "concealed_kong"]


@dataclass(frozen=True, kw_only=True)
class SingaporeOptions(HomeOptions, DoublingOptions):
    minimum: int = option(1, "The tai needed to win, bonus tiles included.", VALUE, high=30)
    limit: int = option(5, "The most tai that a hand is paid for.", VALUE, 1, 30)
    fly_count: int = option(0, "Fly jokers in the set.", TILES, high=8)
    face_count: int = option(0, "Face tiles in the set.", TILES, high=8)
    joker_fifth_copy: bool = fifth_copy_option()
    table_rules: tuple[Literal["seven_pairs", "self_draw"], ...] = table_rules_option()
    lesser_needs_wait: bool = option(
        True, "Lesser ping hu has the same conditions on its wait as ping hu.", PATTERNS
    )
    instant_honor_win: bool = option(
        False, "Three dragon pungs or four wind pungs win without a complete hand.", PATTERNS
    )
    payment: Literal["shared", "shooter", "shooter_3_6"] = option(
        "shared",
        "All pay for a discard, or the discarder alone, or alone on the 3/6 scale.",
        PAYMENT,
    )
    shooter_shares: int = option(
        2, "How many of a self-draw's shares a discarder pays who pays alone.", PAYMENT, 1, 6
    )
    unit: int | Fraction = option(1, "The base payment for one tai.", PAYMENT)
    self_draw_bonus: int | Fraction = option(0, "What each payer adds on a self-draw.", PAYMENT)
    over_limit_bonus: int | Fraction = option(
        0, "What each payer adds for a hand above the limit.", PAYMENT
    )
    instant: Mapping[Instant, int | Fraction] = option(
        {}, "What each opponent pays at once during play.", GAME
    )
    dealer_on_draw: Literal["stays", "passes", "passes_if_kong"] = option(
        "stays", "What happens to the deal after a draw.", GAME
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_minimum(self.minimum, self.limit)
        if self.payment == "shooter_3_6" and (self.limit != 5 or not self.minimum):
            raise contradiction("payment", "shooter_scale")
