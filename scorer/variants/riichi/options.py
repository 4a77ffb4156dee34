"""The options that every Japanese table has, whether it counts han or points."""

from dataclasses import dataclass

from scorer.house.rules import Length, PatternOptions
from scorer.tiles import SEATS, Seat
from scorer.variants.riichi.game_options import GameOptions
from scorer.variants.riichi.hand_options import HandOptions
from scorer.variants.riichi.payment_options import PaymentOptions


@dataclass(frozen=True, kw_only=True)
class RiichiOptions(PatternOptions, GameOptions, PaymentOptions, HandOptions):
    def __post_init__(self) -> None:
        for part in (HandOptions, PaymentOptions, GameOptions, PatternOptions):
            part.__post_init__(self)
        if "nagashi_mangan" in self.local_yaku and self.nagashi_mangan == "off":
            object.__setattr__(self, "nagashi_mangan", "draw")

    @property
    def winds(self) -> tuple[Seat, ...]:
        """Of the rounds that are sure to be played, or else of those that go round and round."""
        if self.length == "usual":
            return self.rounds
        count = self.scheduled_rounds or self.players
        return tuple(SEATS[index % self.players] for index in range(count))

    @property
    def scheduled_rounds(self) -> int | None:
        if isinstance(self.length, Length):
            return self.length.rounds
        return len(self.rounds) if self.length == "usual" else None
