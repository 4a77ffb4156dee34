"""The options of the classical family."""

from dataclasses import dataclass
from typing import Literal

from scorer.bases.options import HomeOptions, WorldOptions
from scorer.house.rules import PatternOptions
from scorer.options import option

ScoringTable = Literal["classical", "european", "british"]


@dataclass(frozen=True, kw_only=True)
class ClassicalOptions(HomeOptions, PatternOptions, WorldOptions):
    table: ScoringTable = option(
        "classical", "Whose points, doubles and special hands are in force."
    )
    limit: int = option(1000, "The most that an ordinary hand scores.", low=1)
    round_to: int = option(1, "Scores go to the nearest multiple of this, halves up.", low=1)
    max_chows: int = option(4, "The most chows that an ordinary winning hand may hold.", high=4)
    replacement_scores_self_draw: bool = option(
        False, "A win on a kong's replacement tile also has the points for a self-draw."
    )
    flower_set_keeps_seat_flower: bool = option(
        False, "A whole series of flowers adds to the seat flower in it."
    )
    purity_keeps_no_chows: bool = option(
        False, "Purity is three ordinary doubles, which add to no chows and all the others."
    )

    goulash: bool = option(
        False, "A goulash follows a draw: four jokers, no chows, and no double for having none."
    )
    knitting_two_suits: bool = option(
        True, "Knitting uses the same two suits throughout.", "Special hands"
    )
    special_bonus_over_limit: bool = option(
        False, "British: bonus tiles may take a special hand over the limit.", "Special hands"
    )
    dealer_streak_limit_hand: int | None = option(
        None, "East's win of this number in a row is a limit hand.", "Special hands", 2, 1000
    )

    losers_settle: bool = option(
        True, "The losers pay each other the differences in their scores.", "Payments"
    )
    east_doubles: bool = option(True, "East pays and receives double.", "Payments")
    discarder_doubles: bool = option(
        False, "The discarder pays the winner double, and so do all on a self-draw.", "Payments"
    )

    rounds: int = option(4, "The rounds in a game. East stays after winning.", "Game", 1, 16)
    start_points: int = option(2000, "Each player's score at the start.", "Game")
    dealer_stays_on_draw: bool = option(True, "East stays after a drawn hand.", "Game")
    false_win_penalty: int | Literal["half_limit"] = option(
        300, "What each opponent is paid for a false win.", "Game"
    )

    @property
    def false_win_points(self) -> int:
        return self.limit // 2 if self.false_win_penalty == "half_limit" else self.false_win_penalty
