"""The options that change a riichi hand's value or who pays for it."""

from dataclasses import dataclass
from typing import Literal

from scorer.options import TileCode, contradiction, option
from scorer.tiles import REDS, TILE
from scorer.variants.riichi.game_options import GameOptions


@dataclass(frozen=True, kw_only=True)
class RiichiOptions(GameOptions):
    players: Literal[3, 4] = option(4, "With three there is no chi, and no 2m to 8m.", "Table")
    red_tiles: tuple[TileCode, ...] = option((), "The red tiles in the set, copy by copy.", "Dora")
    north: Literal["guest", "nuki"] = option(
        "guest", "North is an ordinary wind, or may be set aside for one han.", "Dora"
    )
    kuitan: bool = option(True, "All simples counts in an open hand.", "Yaku")
    double_yakuman: bool = option(False, "The four hardest yakuman count double.", "Limits")
    honba_value: int = option(300, "What each repeat counter adds to a win.", "Payments")
    riichi_deposit: int = option(1000, "The price of declaring riichi.", "Payments")
    pao: tuple[Literal["daisangen", "daisuushii"], ...] = option(
        ("daisangen", "daisuushii"), "The patterns whose feeder is liable.", "Liability"
    )
    pao_scope: Literal["part", "whole"] = option(
        "part", "With several yakuman, the liable seat answers for the fed one or all.", "Liability"
    )
    pao_honba: Literal["discarder", "liable"] = option(
        "discarder", "Who pays the counters when a ron is shared.", "Liability"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for code in self.red_tiles:
            if TILE[code] not in REDS:
                raise contradiction("red_tiles", f"{code} is not a red tile, as 0m or r3p is")
