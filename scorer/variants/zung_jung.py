"""Zung Jung, version 3.3: patterns simply add, but only the highest of each series counts."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from scorer import predicates as has
from scorer import shapes
from scorer.bases.circumstances import (
    check_circumstances,
    check_liable_for_discard,
    check_liable_patterns,
    liable_seat,
)
from scorer.bases.flags import flags_named
from scorer.bases.flowers import WITH_FLOWERS, flower_sets, seat_flowers
from scorer.bases.options import WorldOptions
from scorer.hand import Hand, Payer
from scorer.house.house import Scale
from scorer.house.rules import PatternOptions
from scorer.options import option
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import Award, Found, PatternTable, Test, match, revalued, total
from scorer.reading import Reading
from scorer.request import BONUS, LIABLE
from scorer.tiles import DRAGONS, FLOWERS, HONOURS, ORPHANS, SIMPLES, SUITED, TERMINALS, WINDS
from scorer.transfer import Transfer
from scorer.variant import Variant

BYSTANDERS_SHARE = 25


@dataclass(frozen=True, kw_only=True)
class ZungJungOptions(PatternOptions, WorldOptions):
    flowers: bool = option(False, "Play with the eight flowers, which add to the hand.", "Tiles")
    minimum: int = option(0, "The points that a win needs.")
    limit: int = option(
        320, "The cap on a sum. A pattern worth this much or more scores its value, alone.", low=1
    )
    payment: Literal["standard", "uniform"] = option(
        "standard",
        "On a discard the two others pay 25 at most; or all three always pay alike.",
        "Payments",
    )
    hands: int = option(16, "The hands in a game. The deal passes after each.", "Game", 1, 1000)
    false_win_penalty: int = option(0, "What each opponent is paid for a false win.", "Game")


table = PatternTable("points")


def _series(*rising: tuple[str, int, Test]) -> None:
    for place, (name, value, test) in enumerate(rising):
        table.add(name, value, test, replaces=[lower for lower, _, _ in rising[:place]])


def _value_honours(hand: Reading) -> Found:
    return hand.triplets_of(DRAGONS | {hand.seat_wind})


def _small_three_winds(hand: Reading) -> Found:
    return hand.pair in WINDS and len(hand.triplets_of(WINDS)) >= 2 and hand.holding(*WINDS)


def _big_three_winds(hand: Reading) -> Found:
    return len(winds := hand.triplets_of(WINDS)) >= 3 and winds


def _identical_sequences(count: int) -> Test:
    def test(hand: Reading) -> Found:
        times = Counter(part.first for part in hand.sequences)
        return [part for part in hand.sequences if times[part.first] >= count]

    return test


def _small_similar_triplets(hand: Reading) -> Found:
    if hand.pair is None or hand.pair not in SUITED:
        return False
    alike = hand.triplets_of({hand.pair % 9 + one for one in (0, 9, 18)})
    return len(alike) == 2 and alike + [part for part in hand.groups if part.kind == "pair"]


def _pure_outside(hand: Reading) -> bool:
    return has.outside_hand(hand) and not hand.has_honours


table.add("all_sequences", 5, has.all_sequences)
table.add("concealed_hand", 5, lambda h: h.closed and h.shape == "standard", situational=True)
table.add("no_terminals", 5, has.only(SIMPLES))
_series(("mixed_one_suit", 40, has.half_flush), ("pure_one_suit", 80, has.full_flush))
table.add("nine_gates", 480, has.strict_nine_gates)
table.add("value_honor", 10, _value_honours, each=True)
_series(
    ("small_three_dragons", 40, has.little_three_dragons),
    ("big_three_dragons", 130, has.big_three_dragons),
)
_series(
    ("small_three_winds", 30, _small_three_winds),
    ("big_three_winds", 120, _big_three_winds),
    ("small_four_winds", 320, has.little_four_winds),
    ("big_four_winds", 400, has.big_four_winds),
)
table.add("all_honors", 320, has.only(HONOURS))
table.add("all_triplets", 30, has.all_triplets)
_series(
    ("two_concealed_triplets", 5, has.concealed_triplets(2)),
    ("three_concealed_triplets", 30, has.concealed_triplets(3)),
    ("four_concealed_triplets", 125, has.concealed_triplets(4)),
)
_series(
    ("one_kong", 5, has.kans(1)),
    ("two_kongs", 20, has.kans(2)),
    ("three_kongs", 120, has.kans(3)),
    ("four_kongs", 480, has.kans(4)),
)
_series(
    ("two_identical_sequences", 10, has.twin_sequences),
    ("two_identical_sequences_twice", 60, lambda hand: len(has.twin_sequences(hand)) == 4),
    ("three_identical_sequences", 120, _identical_sequences(3)),
    ("four_identical_sequences", 480, _identical_sequences(4)),
)
table.add("three_similar_sequences", 35, has.mixed_triple_sequence)
_series(
    ("small_three_similar_triplets", 30, _small_similar_triplets),
    ("three_similar_triplets", 120, has.triple_triplets),
)
table.add("nine_tile_straight", 40, has.pure_straight)
_series(
    ("three_consecutive_triplets", 100, has.shifted_triplets(3)),
    ("four_consecutive_triplets", 200, has.shifted_triplets(4)),
)
_series(
    ("mixed_lesser_terminals", 40, has.outside_hand),
    ("pure_lesser_terminals", 50, _pure_outside),
    ("mixed_greater_terminals", 100, has.only(ORPHANS)),
    ("pure_greater_terminals", 400, has.only(TERMINALS)),
)
table.add("final_draw", 10, has.flagged("last_tile", self_draw=True), situational=True)
table.add("final_discard", 10, has.flagged("last_tile", self_draw=False), situational=True)
table.add("win_on_kong", 10, has.flagged("after_kan"), situational=True)
table.add("robbing_a_kong", 10, has.flagged("robbing_kan"), situational=True)
table.add("blessing_of_heaven", 155, has.dealt_a_win, situational=True)
table.add("blessing_of_earth", 155, has.dealers_first_discard, situational=True)
table.add(
    "thirteen_terminals", 160, has.shaped("thirteen_orphans"), replaces=["mixed_greater_terminals"]
)
table.add("seven_pairs", 30, has.shaped("seven_pairs"))
table.add("chicken_hand", 1)

flower_table = PatternTable("points")
flower_table.add("seat_flower", 4, seat_flowers, situational=True)
flower_table.add(
    "other_flower",
    2,
    lambda h: len(FLOWERS.intersection(h.bonus)) - seat_flowers(h),
    situational=True,
)
flower_table.add("flower_set", 10, flower_sets, situational=True)


class ZungJung(Variant[ZungJungOptions]):
    options_type = ZungJungOptions
    names = ("zung_jung", "common")
    extra_fields = (BONUS, LIABLE)
    flags = flags_named("last_tile", "after_kan", "robbing_kan", "first_turn")
    winner_may_be_liable = True

    def __init__(self, options: ZungJungOptions) -> None:
        super().__init__(options)
        if options.flowers:
            self.copies, self.bonus_tiles, self.aside_only = WITH_FLOWERS, FLOWERS, FLOWERS
        usual = [*table, *(flower_table if options.flowers else ())]
        (known,) = self.house.applied([usual], Scale(["points"], options.limit))
        self.patterns = revalued(known, {**dict.fromkeys(self.house.off), **options.pattern_values})
        self._prices = {pattern.id: pattern.value for pattern in self.patterns}
        self.shapes = {"standard": shapes.standard}
        if "seven_pairs" in self._prices:
            self.shapes["seven_pairs"] = shapes.any_seven_pairs
        if "thirteen_terminals" in self._prices:
            self.shapes["thirteen_orphans"] = shapes.thirteen_orphans
        idle = ["liable"] * (options.payment == "uniform") + ["bonus"] * (not options.flowers)
        self.idle_inputs = frozenset(["round", *idle])

    def check(self, hand: Hand) -> None:
        check_circumstances(hand)
        check_liable_for_discard(hand)
        check_liable_patterns(hand, self.patterns)

    def value(self, reading: Reading) -> Value:
        awards = self.house.stacked(match(self.patterns, reading), reading.closed)
        limit = self.options.limit
        if not awards and "chicken_hand" in self._prices:
            awards = [Award("chicken_hand", self._prices["chicken_hand"], "points", reading.groups)]
        if listed := [award for award in awards if self._prices[award.id] >= limit]:
            awards = [max(listed, key=lambda award: award.value)]
        points = total(awards) if listed else min(total(awards), limit)
        return Value(
            reading.groups,
            awards,
            points=points,
            totals={"points": points},
            rank=(points, bool(listed), total(awards)),
            limit="limit" if points >= limit else None,
            reason=below_minimum(points, self.options.minimum, "points"),
        )

    def settle(self, hand: Hand, value: Value) -> Settlement:
        points, liable = value.points, liable_seat(hand, value)
        shared = self.options.payment == "uniform" or liable == hand.seat
        others = points if shared else min(points, BYSTANDERS_SHARE)

        def share(payer: Payer) -> Transfer:
            owed = Transfer(payer, hand.seat, points)
            if hand.self_draw or others == points:
                return owed
            if payer == (liable or hand.dealt_in):
                return owed.times(3, "all_three_shares").plus(-2 * others, "others_pay")
            return owed.becomes(others, "bystander")

        payers = [hand.dealt_in, *hand.bystanders(4)]
        paid = map(share, hand.opponents(4) if hand.self_draw or liable else payers)
        return Settlement(self.adjusted(list(paid), hand, value))


VARIANT = ZungJung
