"""Skips the standard yaku that a hand's outline rules out. This only saves time: it is no rule."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from scorer.patterns import Pattern
from scorer.reading import Reading


class Shortlist:
    def __init__(self, patterns: Sequence[Pattern], redefined: Collection[str] = ()) -> None:
        self._patterns, self._redefined = patterns, redefined
        self._for_outline = lru_cache(maxsize=2048)(self._possible)

    def for_reading(self, hand: Reading) -> Sequence[Pattern]:
        runs = len(hand.sequences)
        repeats, one_suit = len(hand.sequence_starts) < runs, len(hand.suits) == 1
        return self._for_outline(hand.flags, runs, repeats, one_suit, hand.has_honours)

    def _possible(
        self, flags: frozenset[str], runs: int, repeats: bool, one_suit: bool, honours: bool
    ) -> list[Pattern]:
        needs = {
            "riichi": "riichi" in flags,
            "double_riichi": "double_riichi" in flags,
            "ippatsu": "ippatsu" in flags,
            "haitei houtei": "last_tile" in flags,
            "rinshan_kaihou": "after_kan" in flags,
            "chankan": "robbing_kan" in flags,
            "pinfu": runs == 4,
            "sanshoku_doujun ittsu": runs >= 3,
            "haku hatsu chun seat_wind round_wind": honours and runs <= 3,
            "shousangen": honours and runs <= 2,
            "sanshoku_doukou sanankou sankantsu": runs <= 1,
            "chiitoitsu toitoi honroutou": runs == 0,
            "iipeikou ryanpeikou": repeats,
            "honitsu chinitsu": one_suit,
            "tanyao junchan": not honours,
        }
        ruled_out = {name for names, met in needs.items() if not met for name in names.split()}
        ruled_out.difference_update(self._redefined)
        return [pattern for pattern in self._patterns if pattern.id not in ruled_out]
