"""The options that every Japanese table has, whether it counts han or points."""

from dataclasses import dataclass

from scorer.variants.riichi.game_options import GameOptions
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.payment_options import PaymentOptions


@dataclass(frozen=True, kw_only=True)
class RiichiOptions(GameOptions, PaymentOptions, HandOptions):
    def __post_init__(self) -> None:
        for part in (HandOptions, PaymentOptions, GameOptions):
            part.__post_init__(self)
        if "nagashi_mangan" in self.local_yaku and self.nagashi_mangan == "off":
            object.__setattr__(self, "nagashi_mangan", "draw")
