"""The points on which editions of the competition rules differ, and the course of a match."""

from dataclasses import dataclass
from fractions import Fraction

from scorer.house.rules import PayoutOptions
from scorer.options import contradiction, option


@dataclass(frozen=True, kw_only=True)
class McrOptions(PayoutOptions):
    minimum: int = option(8, "The fan that a win needs, flowers apart.", high=1000)

    two_concealed_kongs_value: int = option(
        6, "The fan for two concealed kongs.", "Edition", high=88
    )
    mixed_kongs_value: int = option(
        5, "The fan for one melded and one concealed kong.", "Edition", high=88
    )
    fully_concealed_with_special: bool = option(
        False,
        "A self-drawn hand that can only be concealed, such as seven pairs, adds 4 fan, not 1.",
        "Edition",
    )
    all_green_half_flush: bool = option(
        False, "All green with green dragons adds half flush.", "Edition"
    )
    nine_gates_terminal_pung: bool = option(
        True, "Nine gates adds one pung of terminals when it holds two.", "Edition"
    )
    all_terminals_double_pung: bool = option(False, "All terminals adds double pungs.", "Edition")
    fifth_copy_is_wait: bool = option(
        True, "A tile of which the player holds all four still counts as a wait.", "Edition"
    )

    hands: int = option(16, "The hands in a game. The deal passes after each.", "Game", 1, 1000)
    start_points: int = option(0, "Each player's score at the start.", "Game")
    change_seats: bool = option(True, "Players change seats after each round.", "Game")
    table_points: tuple[int | Fraction, ...] = option(
        (4, 2, 1, 0), "Tournament points from first place to last. Ties share them.", "Game"
    )
    false_win_short: int = option(
        10, "What each opponent is paid for a declared win under the minimum.", "Game"
    )
    false_win_shape: int = option(
        20, "What each opponent is paid for a declared win that is not complete.", "Game"
    )
    false_win_ends_hand: bool = option(False, "A false win ends the hand.", "Game")

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.table_points) != 4:
            raise contradiction("table_points", "table_points")
