"""The settings of a Sichuan table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from scorer.bases.options import (
    GAME,
    PATTERNS,
    PAYMENT,
    VALUE,
    DoublingOptions,
    hands_option,
    table_rules_option,
)
from scorer.options import option

TableRule = Literal[
    "heavenly_hand",
    "earthly_hand",
    "jiang_dui",
    "jiang_qi_dui",
    "dai_yao_jiu",
    "concealed_hand",
    "all_simples",
    "jia_xin_wu",
]


@dataclass(frozen=True, kw_only=True)
class SichuanOptions(DoublingOptions):
    limit: int | None = option(3, "The most fan paid for. False: no limit.", VALUE, 1, 30)
    table_rules: tuple[TableRule, ...] = table_rules_option()
    unit: int | Fraction = option(1, "The stake, by which every amount is multiplied.", PAYMENT)
    self_draw_extra: Literal["plus_one", "plus_fan"] = option(
        "plus_one", "A self-draw earns one more point from each payer, or one more fan.", PAYMENT
    )
    last_discard_counts: bool = option(
        True, "The last discard scores as the last draw does.", PATTERNS
    )
    kong_payments: bool = option(True, "A kong is paid for at once.", GAME)
    kong_discard_refund: bool = option(
        False, "A kong earns nothing if the discard after it deals in.", GAME
    )
    kong_transfer: bool = option(
        False, "If the discard after a kong deals in, the kong's income passes to the winner.", GAME
    )
    winners_play_on: bool = option(
        False, "Winners stay in and may win again, until the wall is empty.", GAME
    )
    void_penalty: int | Fraction = option(
        16, "Paid to each opponent for holding the void suit when the wall runs out.", GAME
    )
    next_dealer: Literal["winner", "rotate"] = option(
        "winner",
        "The first winner deals next, or the discarder of a shared win; or the deal rotates.",
        GAME,
    )
    hands: int | None = hands_option(8)
    false_win_penalty: int | Fraction = option(
        8, "Paid to each player still in for a false win.", GAME
    )
