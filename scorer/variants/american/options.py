"""The options of American mah-jongg."""

from dataclasses import dataclass
from pathlib import Path

from scorer.bases.options import HomeOptions, WorldOptions
from scorer.options import option

PRACTICE_CARD = Path(__file__).with_name("practice.card").read_text("utf-8")


@dataclass(frozen=True, kw_only=True)
class AmericanOptions(HomeOptions, WorldOptions):
    card: str = option(PRACTICE_CARD, "The winning hands, one a line, in card notation.", "Card")
    joker_count: int = option(8, "The jokers in the set.", "Table", high=16)
    flower_count: int = option(8, "The flowers in the set. They are all alike.", "Table", high=24)
    jokerless_double: bool = option(
        True, "A hand that could have used a joker, and has none, is worth double."
    )
    liability: bool = option(False, "A liable discarder pays for all three.", "Payments")
    hands: int = option(16, "The hands in a game. The deal passes after each.", "Game", 1, 1000)
    pie: int | None = option(
        None, "Each player's starting sum. One who has lost it pays no more.", "Game", low=1
    )
    false_win_penalty: int = option(0, "What each opponent is paid for a false win.", "Game")
