"""The options of point-count games. Most of their figures are in `pattern_values`."""

from dataclasses import dataclass
from typing import Literal

from scorer.house.rules import PatternId
from scorer.options import TileCode, contradiction, option
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.options import RiichiOptions

_POINTS = "Points"


@dataclass(frozen=True, kw_only=True)
class _CountOptions(HandOptions):
    gari_tiles: tuple[TileCode, ...] = option((), "The kinds that are set aside.", _POINTS)
    gari_multiplier: Literal["that_kind", "every_gari", "off"] = option(
        "that_kind", "The gari that count again when an indicator points at one.", _POINTS
    )
    dora_points: int = option(1, "The points for each dora.", _POINTS, high=1000)
    ron_points: int = option(0, "The extra points for a win by discard.", _POINTS, high=1000)
    point_tiles: tuple[TileCode, ...] = option((), "Tiles worth a point each.", _POINTS)
    dealer_pays_extra: bool = option(False, "A losing dealer pays the dealer points too.", _POINTS)
    closed_is_yaku: bool = option(False, "Being closed is enough to win.", _POINTS)
    patterns_add: bool = option(
        True, "win, chiitoitsu and chinitsu add up; otherwise the highest counts.", _POINTS
    )
    base_always: bool | Literal["with_sets"] = option(
        True, "win counts beside chiitoitsu and chinitsu, or in any hand of sets.", _POINTS
    )
    open_figure: Literal["value", "deduction"] = option(
        "value", "A lower figure for an open hand is its value, or is taken off.", _POINTS
    )
    chanta_covers: bool = option(False, "chanta covers junchan and honroutou too.", _POINTS)
    yakuman_points: int = option(50, "The points for a yakuman; 0 for none.", _POINTS, high=1000)
    yakuman_replaces: tuple[PatternId, ...] = option(
        ("yaku", "dora", "ura_dora", "red_five", "five"),
        "The patterns that a yakuman cancels; yaku stands for every yaku.",
        _POINTS,
    )
    high_sum_dora: bool = option(True, "Dice of 11 or 12 name the honours, as 10 does.", _POINTS)
    dice_doubles_stack: bool = option(False, "A double names its number twice.", _POINTS)


@dataclass(frozen=True, kw_only=True)
class PointOptions(RiichiOptions, _CountOptions):
    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_special == "mangan" or self.three_reds == "haneman":
            name = "min_special" if self.min_special == "mangan" else "three_reds"
            raise contradiction(name, "no_limits")

    @property
    def gari(self) -> tuple[TileCode, ...]:
        return self.gari_tiles
