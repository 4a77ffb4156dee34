"""The points and doubles of an ordinary hand, in the classical, European and British tables."""

from collections.abc import Collection

from scorer import predicates as has
from scorer.bases.flowers import (
    FLOWER_SERIES,
    each_set_aside,
    flower_sets,
    seat_flower_count,
    seat_flowers,
)
from scorer.hand import Hand
from scorer.patterns import Found, Test
from scorer.reading import PAIR, Reading
from scorer.shapes import Group, Shape, completing_kinds
from scorer.tiles import DRAGONS, FLOWERS, ORPHANS, SIMPLES, SUITED, TILE, WINDS, Tile
from scorer.variants.classical.options import ClassicalOptions
from scorer.variants.classical.rows import DOUBLES, POINTS, Rows

BONUS_PATTERNS = ("bonus_tile", "seat_flower", "both_seat_flowers", "flower_set", "all_flowers")
JOKER = TILE["1j"]
READY_FLAGS = frozenset(("riichi", "double_riichi"))


def _sets(kind: str, among: frozenset[Tile]) -> Test:
    """A concealed one is listed twice, being worth twice as much."""
    return lambda hand: [
        part
        for part in hand.triplets + hand.concealed_triplets
        if part.kind == kind and part.first in among
    ]


def _pairs(hand: Reading, kinds: Collection[Tile]) -> list[Group]:
    return [part for part in hand.groups if part.kind == "pair" and part.first in kinds]


def _little(honours: frozenset[Tile]) -> Test:
    """A loser may hold several pairs, so `Reading.pair` will not do."""

    def test(hand: Reading) -> Found:
        pungs = hand.triplets_of(honours)
        pair = len(pungs) == len(honours) - 1 and _pairs(hand, honours)
        return pair and pungs + pair

    return test


def _pair_completed(hand: Reading) -> Found:
    pair = [hand.groups[hand.won]] if hand.won is not None and hand.wait == PAIR else []
    return pair if hand.winning_kind in SIMPLES else pair * 2


def _worthless_chows(hand: Reading) -> bool:
    return has.all_sequences(hand) and hand.pair not in (*DRAGONS, hand.seat_wind, hand.round_wind)


def purity(hand: Reading) -> bool:
    return has.full_flush(hand) and has.all_triplets(hand)


def _seat_flowers_outside_sets(hand: Reading) -> int:
    bonus = hand.bonus
    broken = [four for four in FLOWER_SERIES if not four.issubset(bonus)]
    return seat_flower_count(bonus, hand.seat, broken)


def add_points(rows: Rows, options: ClassicalOptions, shapes: Collection[Shape]) -> None:
    def self_draw(hand: Reading) -> bool:
        counts = options.replacement_scores_self_draw or "after_kan" not in hand.flags
        return hand.self_draw and counts

    def only_wait(hand: Reading) -> bool:
        return len(completing_kinds(hand.concealed, shapes)) == 1

    add = rows.adder(POINTS)
    add("mahjong", (20, 20, 20), lambda hand: True, situational=True)
    add("self_draw", (2, 2, 2), self_draw, situational=True)
    add("only_wait", (2, 2, None), only_wait, situational=True)
    add("pair_completed", (2, None, None), _pair_completed, each=True)
    add("chow_hand", (None, 10, None), _worthless_chows)

    add = rows.adder(POINTS, any_hand=True)
    add("simple_pung", (2, 2, 2), _sets("triplet", SIMPLES), each=True)
    add("major_pung", (4, 4, 4), _sets("triplet", ORPHANS), each=True)
    add("simple_kong", (8, 8, 8), _sets("kan", SIMPLES), each=True)
    add("major_kong", (16, 16, 16), _sets("kan", ORPHANS), each=True)
    add("dragon_pair", (2, 2, 2), lambda hand: _pairs(hand, DRAGONS), each=True)
    add("seat_wind_pair", (2, 2, 2), lambda hand: _pairs(hand, [hand.seat_wind]))
    add("round_wind_pair", (2, 2, 2), lambda hand: _pairs(hand, [hand.round_wind]))
    add("bonus_tile", (4, 4, 4), each_set_aside(FLOWERS), situational=True)


def is_goulash(hand: Hand) -> bool:
    return "goulash" in hand.flags or JOKER in hand.tiles


def add_doubles(rows: Rows, options: ClassicalOptions, as_released: bool) -> None:
    def fully_concealed(hand: Reading) -> bool:
        needs_honour = options.table == "british" and not as_released
        return has.concealed_self_draw(hand) and (hand.has_honours or not needs_honour)

    def no_chows(reading: Reading) -> bool:
        return has.all_triplets(reading) and not is_goulash(reading.hand)

    add = rows.adder(DOUBLES, any_hand=True)
    add("dragon_pung", (1, 1, 1), has.dragon_triplets, each=True)
    add("seat_wind", (1, 1, 1), has.seat_wind)
    add("round_wind", (1, 1, 1), has.round_wind)
    add("three_concealed_pungs", (1, None, None), has.concealed_triplets(3))
    add("little_three_dragons", (1, None, None), _little(DRAGONS))
    add("little_four_winds", (1, None, None), _little(WINDS))
    add("big_three_dragons", (2, None, None), has.big_three_dragons)
    add("big_four_winds", (2, None, None), has.big_four_winds)
    aside = {"situational": True}
    add("both_seat_flowers", (1, None, None), lambda hand: seat_flowers(hand) == 2, **aside)
    add("flower_set", (1, None, 2), flower_sets, **aside)
    keeps = options.flower_set_keeps_seat_flower or not rows.in_force("flower_set")
    own_flowers = seat_flowers if keeps else _seat_flowers_outside_sets
    add("seat_flower", (None, 1, 1), own_flowers, **aside)
    eight = {"replaces": ("seat_flower",), **aside}
    add("all_flowers", (None, 4, None), lambda hand: flower_sets(hand) == 2, **eight)

    add = rows.adder(DOUBLES, any_hand=options.table == "british")
    add("original_call", (1, None, 1), has.flagged("double_riichi"), situational=True)

    add = rows.adder(DOUBLES)
    add("no_score_hand", (1, None, None), _worthless_chows)
    add("no_chows", (1, 1, 1), no_chows)
    add("half_flush", (1, 1, 1), has.half_flush)
    add("full_flush", (3, 3, None), has.full_flush, replaces=("no_honors",))
    absorbed = () if options.purity_keeps_no_chows else ("no_chows",)
    add("purity", (None, None, 3), purity, replaces=absorbed)
    add("no_honors", (None, 1, None), has.only(SUITED))
    add("all_majors", (1, 2, 1), has.only(ORPHANS))
    add("concealed_hand", (None, 1, None), has.concealed_hand, situational=True)
    add("fully_concealed", (1, 1, 1), fully_concealed, situational=True)
    add("after_kong", (1, 1, 1), has.flagged("after_kan"), situational=True)
    add("robbing_kong", (1, 1, 1), has.flagged("robbing_kan"), situational=True)
    add("last_tile", (1, 1, 1), has.flagged("last_tile"), situational=True)
    add("riichi", (None, 1, None), lambda hand: bool(hand.flags & READY_FLAGS), situational=True)
