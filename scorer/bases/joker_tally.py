"""The base of the variants in which jokers stand for other tiles."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from scorer.bases.tally import OptionsT, Tally
from scorer.errors import refusal
from scorer.hand import KANS, Hand
from scorer.reading import Reading
from scorer.tiles import ROUND_TILE, WIND_OF, Tile, format_tiles
from scorer.wild_blocks import Focus
from scorer.wildcards import Wildcards


class JokerTally(Tally[OptionsT]):
    most_in_chi = most_in_pon = 3  # jokers

    @abstractmethod
    def jokers(self, hand: Hand) -> Wildcards: ...

    @abstractmethod
    def focus(self, hand: Hand) -> Focus:
        """Must cover every way in which the patterns depend on what a joker stands for."""

    def own_winds(self, hand: Hand) -> frozenset[Tile]:
        return frozenset((WIND_OF[hand.seat], ROUND_TILE[hand.round]))

    def reach(self, hand: Hand) -> Mapping[Tile, frozenset[Tile]]:
        return self.jokers(hand).reach

    def check(self, hand: Hand) -> None:
        super().check(hand)
        jokers = self.jokers(hand)
        for meld in hand.melds:
            most = {"chi": self.most_in_chi, "pon": self.most_in_pon}.get(meld.kind, 4)
            shown, kind = format_tiles(meld.tiles), meld.kind
            if sum(tile in jokers.reach for tile in meld.tiles) > most:
                raise refusal(
                    "bad_meld.jokers_in_claim", "melds", tiles=shown, kind=kind, most=most
                )
            if not jokers.meld_groups(meld):
                key = "bad_meld.joker_in_kan" if kind in KANS else "bad_meld.joker_reach"
                raise refusal(key, "melds", tiles=shown)

    def readings(self, hand: Hand) -> Iterable[Reading]:
        if not self.is_full(hand):
            return ()
        jokers = self.jokers(hand)
        if jokers.reach.keys().isdisjoint(hand.tiles):
            return super().readings(hand)
        if not self.house.looks_at_tiles:
            return jokers.readings(hand, self.focus(hand))
        return jokers.accepting(self._own_shapes).every_reading(hand)

    def waits(self, hand: Hand, most: int) -> Sequence[Tile]:
        jokers = self.jokers(hand)
        if jokers.reach.keys().isdisjoint(hand.concealed):
            return super().waits(hand, most)
        return jokers.accepting(self._own_shapes).waits(hand, most)
