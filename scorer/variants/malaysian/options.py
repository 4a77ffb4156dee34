"""The settings of a three-player Malaysian table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from scorer.bases.options import (
    GAME,
    PAYMENT,
    VALUE,
    TallyOptions,
    check_minimum,
    fifth_copy_option,
    hands_option,
)
from scorer.options import option

Instant = Literal["open_kong", "added_kong", "concealed_kong", "bonus_set", "dealt_bonus_set"]


@dataclass(frozen=True, kw_only=True)
class MalaysianOptions(TallyOptions):
    minimum: int = option(5, "The fan needed to win, bonus tiles included.", VALUE, high=1000)
    limit: int = option(10, "The cap on fan, and the value of a limit hand.", VALUE, 1, 1000)
    stack_limits: bool = option(False, "Each limit hand adds another limit.", VALUE)
    joker_fifth_copy: bool = fifth_copy_option()
    unit: int | Fraction = option(20, "The points for each fan.", PAYMENT)
    burst_double: bool = option(False, "A hand that reaches the limit is paid double.", PAYMENT)
    payment: Literal["shared", "shooter"] = option(
        "shared", "Both opponents pay for a discard, or the discarder pays for both.", PAYMENT
    )
    instant: Mapping[Instant, int | Fraction] = option(
        {},
        "Paid at once during play: by the discarder for a claimed kong, otherwise by each.",
        GAME,
    )
    fly_payment: int | Fraction = option(
        0, "What each opponent pays for each fly held when a hand ends.", GAME
    )
    losers_settle: bool = option(
        False, "Under the limit, the losers settle their difference if one has the minimum.", GAME
    )
    next_dealer: Literal["winner", "rotate"] = option("winner", "Who deals after a win.", GAME)
    hands: int | None = hands_option(None)
    false_win_penalty: int | Fraction | None = option(
        None, "Paid to each opponent. False: a self-draw's share at the limit.", GAME
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_minimum(self.minimum, self.limit)
