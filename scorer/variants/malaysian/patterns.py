"""The patterns of the three-player Malaysian game."""

from functools import partial

from scorer import predicates as has
from scorer.bases.flies import FACE, FLY, has_flowers
from scorer.bases.flowers import FLOWER_SERIES, each_set_aside, flower_set_count, seat_flowers
from scorer.hand import Hand
from scorer.patterns import PatternTable
from scorer.reading import Reading
from scorer.tiles import ANIMALS, DOTS, EAST, HONOURS, NORTH, tile_set


def four_flies(hand: Hand) -> bool:
    return (hand.tiles + hand.bonus).count(FLY) == 4


def _bonus_sets(hand: Reading) -> int:
    bonus = hand.bonus
    return flower_set_count(bonus, (*FLOWER_SERIES, ANIMALS)) + bonus.count(FACE) // 4


ROWS = PatternTable("fan")
_by_win = partial(ROWS.add, situational=True)
_by_win("animal", 1, each_set_aside(ANIMALS))
_by_win("face", 1, each_set_aside(frozenset([FACE])))
_by_win("seat_flower", 1, seat_flowers)
_by_win("north_flower", 1, each_set_aside(tile_set("48f")))
_by_win("bonus_set", 1, _bonus_sets)
_by_win("fly_set_aside", 1, each_set_aside(frozenset([FLY])))
ROWS.add("dragon_pung", 1, has.dragon_triplets, each=True)
ROWS.add("east_pung", 1, has.triplet_of(EAST))
ROWS.add("north_pung", 1, has.triplet_of(NORTH))
ROWS.add("seat_wind", 1, has.seat_wind)
ROWS.add("half_flush", 1, has.half_flush)
ROWS.add("full_flush", 3, has.full_flush)
ROWS.add("all_chows", 1, lambda hand: has.all_sequences(hand) and hand.pair in DOTS)
ROWS.add("all_pungs", 2, has.all_triplets)
ROWS.add("little_three_dragons", 3, has.little_three_dragons, replaces=["dragon_pung"])
ROWS.add("seven_pairs", 1, has.shaped("seven_pairs"))
_by_win("after_flower", 1, has.flagged("after_flower"))
_by_win("after_kong", 1, has.flagged("after_kan"))
_by_win("robbing_kong", 1, has.flagged("robbing_kan"))


def limit_hands(limit: int) -> PatternTable:
    table = PatternTable("fan")
    by_win = partial(table.add, situational=True)
    by_win("four_flies", limit, lambda reading: four_flies(reading.hand))
    table.add("big_three_dragons", limit, has.big_three_dragons)
    table.add("little_four_winds", limit, has.little_four_winds)
    table.add("big_four_winds", limit, has.big_four_winds)
    table.add("all_honors", limit, has.only(HONOURS))
    table.add("four_kongs", limit, has.kans(4))
    table.add("nine_gates", limit, has.nine_gates)
    table.add(
        "four_concealed_pungs",
        limit,
        lambda hand: hand.self_draw and len(hand.concealed_triplets) == 4,
    )
    by_win("double_kong", limit, has.flagged("double_kan"))
    by_win("no_flowers", limit, lambda hand: not has_flowers(hand))
    by_win("all_flowers", limit, lambda hand: _bonus_sets(hand) == 4)
    by_win("heavenly_hand", limit, has.dealt_a_win)
    by_win("earthly_hand", limit, lambda hand: "first_turn" in hand.flags and not hand.dealer)
    by_win("last_tile", limit, has.flagged("last_tile", self_draw=True))
    return table
