"""The tiles that Singapore and Malaysia add to the set, and the rules for flies in melds."""

from scorer.bases.joker_tally import JokerTally
from scorer.bases.tally import OptionsT
from scorer.hand import Hand
from scorer.reading import Reading
from scorer.request import BONUS, LIABLE
from scorer.tiles import TILE
from scorer.wildcards import Wildcards

FACE, FLY = TILE["1h"], TILE["1j"]


class FlyTally(JokerTally[OptionsT]):
    most_in_chi, most_in_pon = 1, 2
    extra_fields = (BONUS, LIABLE)
    flies: Wildcards

    def jokers(self, hand: Hand) -> Wildcards:
        return self.flies


def has_flowers(hand: Reading) -> bool:
    """Animals and faces count; a fly set aside does not."""
    return hand.bonus.count(FLY) < len(hand.bonus)
