"""The options of games that count han: fu, limits, and how a value is split into payments."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from scorer.house.rules import PatternId
from scorer.options import contradiction, option
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.options import RiichiOptions

_FU, _THREE, _TABLES = "Fu and limits", "Three-player payments", "Other ways to count"
_TsumoScheme = Literal[
    "tsumo_loss",
    "plus_1000",
    "full_two_to_one",
    "north_split",
    "even_split",
    "dealer_triple",
    "double_take",
    "ron_reduced",
]
_DOUTEN = (
    (300, 700, 1000, 800, 1500),
    (800, 1200, 2000, 1500, 3000),
    (1500, 2500, 4000, 3000, 6000),
    (3000, 5000, 8000, 6000, 12000),
    (4000, 8000, 12000, 9000, 18000),
    (6000, 10000, 16000, 12000, 24000),
    (8000, 16000, 24000, 18000, 36000),
    (11000, 21000, 32000, 24000, 48000),
)
_JUN = (300, 500, *range(1000, 10001, 1000))


@dataclass(frozen=True, kw_only=True)
class _ValueOptions(HandOptions):
    kiriage: bool = option(False, "4 han 30 fu and 3 han 60 fu round up to a mangan.", _FU)
    double_wind_fu: Literal[2, 4] = option(4, "The fu for a pair of the seat and round wind.", _FU)
    rinshan_fu: bool = option(True, "A win on a replacement tile has its 2 self-draw fu.", _FU)
    open_pinfu_fu: Literal[20, 30] = option(30, "The fu of an open hand that earns none.", _FU)
    flower_fu: int = option(0, "The fu for each flower set aside.", _FU, high=100)
    chinitsu_fu: int = option(0, "The extra fu for a full flush.", _FU, high=100)
    big_fu: Literal["off", "halve", "keep_fu"] = option(
        "off", "60 fu or more adds a han, and the fu are then halved or kept.", _FU
    )
    limit_steps: Literal["6/8/11/13", "6/8/10/12"] | tuple[int, ...] = option(
        "6/8/11/13", "The han for haneman, baiman, sanbaiman and a counted yakuman.", _FU, 6, 100
    )
    kazoe: Literal["yakuman", "sanbaiman", "baiman"] = option(
        "yakuman", "The highest limit that ordinary han reach.", _FU
    )
    yakuman_base: int = option(8000, "A quarter of a non-dealer's yakuman.", _FU, 1)
    payment_unit: Literal[100, 1000] = option(100, "Each payment rounds up to this.", _FU)

    tsumo_scheme: _TsumoScheme = option(
        "tsumo_loss", "How two opponents pay a self-draw, with North's share missing.", _THREE
    )
    scheme_rounding: Literal["up", "nearest", "down"] = option(
        "up", "How the schemes from even_split on round to 100.", _THREE
    )

    scoring: Literal["riichi", "alshiaru", "douten", "jun"] = option(
        "riichi", "Pay by han and fu, by the older count, or from a table of han.", _TABLES
    )
    rounding: Literal["fu_up", "nearest_10"] = option(
        "fu_up", "Alshiaru rounds the fu up, or each payment to the nearest 10.", _TABLES
    )
    alshiaru_limit: int = option(500, "A quarter of a non-dealer's limit in alshiaru.", _TABLES, 1)
    douten_table: tuple[tuple[int, ...], ...] = option(
        _DOUTEN,
        "For 1 to 3 han and each limit: a non-dealer's self-draw from the other and the dealer, "
        "their ron, and the dealer's self-draw and ron.",
        _TABLES,
    )
    jun_scoring: Literal["units", "riichi"] = option(
        "units", "Jun pays by jun_units, or by han and fu after all.", _TABLES
    )
    jun_units: tuple[int, ...] = option(
        _JUN, "What each opponent pays in jun for 0 to 10 han, then for a yakuman.", _TABLES
    )
    ron_units: int = option(2, "How many of those units a ron costs.", _TABLES, 1, 10)
    lesser_yakuman: tuple[PatternId, ...] = option(
        (), "The yakuman that jun pays as 10 han.", _TABLES
    )


@dataclass(frozen=True, kw_only=True)
class HanOptions(RiichiOptions, _ValueOptions):
    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.steps) != 4 or any(low >= high for low, high in pairwise(self.steps)):
            raise contradiction("limit_steps", "rising_numbers")
        if self.tsumo_scheme != "tsumo_loss" and self.players != 3:
            raise contradiction("tsumo_scheme", "three_players")
        if self.tsumo_scheme != "tsumo_loss" and self.method != "riichi":
            raise contradiction("tsumo_scheme", "own_payments", scoring=self.scoring)
        if [len(row) for row in self.douten_table] != [5] * 8:
            raise contradiction("douten_table", "rows")
        if len(self.jun_units) != len(_JUN):
            raise contradiction("jun_units", "numbers", count=len(_JUN))

    @property
    def steps(self) -> tuple[int, ...]:
        steps = self.limit_steps
        return tuple(map(int, steps.split("/"))) if isinstance(steps, str) else steps

    @property
    def method(self) -> str:
        return "riichi" if (self.scoring, self.jun_scoring) == ("jun", "riichi") else self.scoring

    @property
    def exact_fu(self) -> bool:
        return self.scoring == "alshiaru" and self.rounding == "nearest_10"
