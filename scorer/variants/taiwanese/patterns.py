"""The two Taiwanese tables of patterns."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from scorer import predicates as has
from scorer.bases.fields import WALL_BREAK
from scorer.bases.flowers import (
    each_set_aside,
    flower_sets,
    flowers_held,
    no_bonus_tiles,
    seat_flower_count,
    seat_flowers_outside_sets,
)
from scorer.bases.tally import add_flagged
from scorer.hand import Hand
from scorer.patterns import Found, Pattern, PatternTable, Test
from scorer.reading import TWO_SIDED, Reading
from scorer.shapes import Group
from scorer.tiles import FLOWERS, HONOURS, SEATS, WIND_OF, WINDS, Seat
from scorer.variants.taiwanese.options import TaiwaneseOptions

_CONCEALED_PUNGS = {2: "two", 3: "three", 4: "four", 5: "five"}
# In the high table: each pattern with those of other kinds that it implies.
_WITHOUT = ("no_flowers", "no_honors", "no_honors_no_flowers")
_IMPLIED = {
    "five_concealed_pungs": ("all_pungs",),
    "pure_chows": _WITHOUT,
    "melded_hand": ("single_wait",),
    "full_flush": ("no_honors",),
    "seven_pairs_and_pung": ("concealed_hand", "single_wait"),
}


def scoring_seat(hand: Hand, options: TaiwaneseOptions) -> Seat:
    if options.seat_wind_from == "dealer" or hand[WALL_BREAK] is None:
        return hand.seat
    return SEATS[SEATS.index(hand.seat) - SEATS.index(hand[WALL_BREAK])]


def _bare(hand: Reading) -> bool:
    return not hand.has_honours and not hand.bonus


def _pure_chows(hand: Reading) -> bool:
    return has.all_sequences(hand) and _bare(hand)


def _plain_hand(hand: Reading) -> bool:
    return _pure_chows(hand) and hand.wait == TWO_SIDED and not hand.self_draw


def _melded_on_discard(hand: Reading) -> bool:
    return has.all_exposed(hand) and not hand.self_draw


def _add_concealed_pungs(table: PatternTable, values: dict[int, int], *five_replaces: str) -> None:
    lower: list[str] = []
    for count, value in values.items():
        name = f"{_CONCEALED_PUNGS[count]}_concealed_pungs"
        replaces = [*lower, *(five_replaces if count == 5 else ())]
        table.add(name, value, has.concealed_triplets(count), replaces=replaces)
        lower.append(name)


def _opening(options: TaiwaneseOptions, one_wait: Test) -> PatternTable:
    """The rows that both tables have at one tai."""

    def single_wait(hand: Reading) -> Found:
        return (options.melded_hand_keeps_wait or not has.all_exposed(hand)) and one_wait(hand)

    def replacement(hand: Reading) -> bool:
        return "after_kan" in hand.flags or "after_flower" in hand.flags

    table = PatternTable("tai")
    by_win = partial(table.add, situational=True)
    by_win("self_draw", 1, has.self_drawn)
    by_win("concealed_hand", 1, has.concealed_hand)
    by_win("single_wait", 1, single_wait)
    by_win("robbing_kong", 1, has.flagged("robbing_kan"))
    by_win("after_kong", 1, replacement)
    by_win("last_tile_draw", 1, has.flagged("last_tile", self_draw=True))
    by_win("last_tile_claim", 1, has.flagged("last_tile", self_draw=False))
    return table


def usual_table(
    options: TaiwaneseOptions, one_wait: Test, sets_score: bool, as_released: bool
) -> list[Pattern]:
    def seat_wind(reading: Reading) -> list[Group]:
        return reading.triplets_of({WIND_OF[scoring_seat(reading.hand, options)]})

    def seat_flowers(reading: Reading) -> int:
        bonus, seat = reading.bonus, scoring_seat(reading.hand, options)
        if sets_score and not options.flower_set_keeps_seat_flower:
            return seat_flowers_outside_sets(bonus, seat)
        return seat_flower_count(bonus, seat)

    table = _opening(options, one_wait)
    by_win = partial(table.add, situational=True)
    by_win("concealed_self_draw", 1, has.concealed_self_draw)
    table.add("seat_wind", 1, seat_wind)
    table.add("round_wind", 1, has.round_wind)
    table.add("dragon_pung", 1, has.dragon_triplets, each=True)
    by_win("seat_flower", 1, seat_flowers)
    by_win("flower_set", 2, flower_sets)
    table.add("half_melded_hand", 1, lambda hand: has.all_exposed(hand) and hand.self_draw)
    table.add("melded_hand", 2, _melded_on_discard)
    table.add("all_chows", 2, _plain_hand)
    _add_concealed_pungs(table, {3: 2, 4: 5, 5: 8}, "concealed_hand", *["all_pungs"] * as_released)
    table.add("all_pungs", 4, has.all_triplets)
    table.add("half_flush", 4, has.half_flush)
    table.add("full_flush", 8, has.full_flush)
    table.add("all_honors", 16, has.only(HONOURS), replaces=["all_pungs"])
    table.add("little_three_dragons", 4, has.little_three_dragons, replaces=["dragon_pung"])
    table.add("big_three_dragons", 8, has.big_three_dragons, replaces=["dragon_pung"])
    table.add("little_four_winds", 8, has.little_four_winds)
    table.add("big_four_winds", 16, has.big_four_winds, replaces=["seat_wind", "round_wind"])
    ready, concealment = has.flagged("double_riichi"), ["concealed_hand", "concealed_self_draw"]
    by_win("earthly_ready", 4, ready, replaces=concealment)
    by_win(
        "heavenly_ready",
        8,
        lambda hand: hand.dealer and ready(hand),
        replaces=["earthly_ready", "concealed_hand"],
    )
    by_win(
        "heavenly_hand", 16, has.dealt_a_win, replaces=["self_draw", *concealment, "single_wait"]
    )
    by_win("earthly_hand", 16, has.first_draw_win, replaces=["concealed_hand"])
    by_win("human_hand", 16, has.first_turn_discard, replaces=["concealed_hand"])
    return list(table)


def _concealed_straight(hand: Reading) -> list[Group]:
    unclaimed = [part for part in hand.sequences if not part.open]
    straight = has.pure_straight(hand)
    return straight and has.starting_at(unclaimed, [part.first for part in straight])


def _little_three_winds(hand: Reading) -> list[Group]:
    little = hand.pair in WINDS and len(hand.triplets_of(WINDS)) == 2
    return hand.holding(*WINDS) if little else []


def _big_three_winds(hand: Reading) -> list[Group]:
    return winds if len(winds := hand.triplets_of(WINDS)) >= 3 else []


HONOUR_HANDS = PatternTable("tai")
HONOUR_HANDS.add("little_three_winds", 5, _little_three_winds)
HONOUR_HANDS.add("big_three_winds", 15, _big_three_winds)
HONOUR_HANDS.add("little_four_winds", 30, has.little_four_winds, replaces=["big_three_winds"])
HONOUR_HANDS.add("big_four_winds", 40, has.big_four_winds, replaces=["big_three_winds"])
HONOUR_HANDS.add("little_three_dragons", 15, has.little_three_dragons)
HONOUR_HANDS.add("big_three_dragons", 30, has.big_three_dragons)


def high_table(
    options: TaiwaneseOptions, one_wait: Test, plays: Callable[[str], bool]
) -> list[Pattern]:
    covering = [row for row in HONOUR_HANDS if not options.stack_implied and plays(row.id)]

    def lone_honour_pungs(hand: Reading) -> list[Group]:
        found = [row.test(hand) for row in covering]
        covered = [part for parts in found if not isinstance(parts, int) for part in parts]
        return [part for part in hand.triplets_of(HONOURS) if part not in covered]

    table = _opening(options, one_wait)
    by_win = partial(table.add, situational=True)
    by_win("winning", 2, lambda _: True)
    by_win("flower", 1, each_set_aside(FLOWERS))
    by_win("no_flowers", 1, no_bonus_tiles)
    table.add("no_honors", 1, lambda hand: not hand.has_honours)
    table.add("no_honors_no_flowers", 3, _bare, replaces=_WITHOUT[:2])
    table.add("honor_pung", 1, lone_honour_pungs, each=True)
    table.add("melded_kong", 1, lambda hand: [kan for kan in hand.kans if kan.open], each=True)
    table.add(
        "concealed_kong", 2, lambda hand: [kan for kan in hand.kans if not kan.open], each=True
    )
    by_win(
        "concealed_self_draw", 3, has.concealed_self_draw, replaces=["self_draw", "concealed_hand"]
    )
    _add_concealed_pungs(table, {2: 2, 3: 5, 4: 15, 5: 40})
    table.add("all_chows", 3, has.all_sequences)
    table.add("pure_chows", 10, _pure_chows, replaces=["all_chows"])
    table.add("pure_straight", 5, has.pure_straight)
    table.add("concealed_straight", 10, _concealed_straight, replaces=["pure_straight"])
    table.add("all_pungs", 10, has.all_triplets)
    table.add("melded_hand", 10, _melded_on_discard)
    table.add("half_flush", 10, has.half_flush)
    table.add("full_flush", 40, has.full_flush)
    table.add("seven_pairs_and_pung", 30, has.shaped("seven_pairs_and_pung"))
    add_flagged(table, 5, early_win="early_win")
    add_flagged(table, 10, very_early_win="very_early_win")
    add_flagged(table, 15, dealt_ready="double_riichi")
    rows = [*table, *HONOUR_HANDS]
    blessings = PatternTable("tai")
    blessings.add("heavenly_hand", 40, has.dealt_a_win, situational=True)
    blessings.add("earthly_hand", 40, has.dealers_first_discard, situational=True)
    if options.stack_implied:
        return [*rows, *blessings]
    implied = _IMPLIED | {row.id: tuple(other.id for other in rows) for row in blessings}
    return [
        replace(row, replaces=row.replaces + implied.get(row.id, ())) for row in (*rows, *blessings)
    ]


def flower_wins(options: TaiwaneseOptions) -> PatternTable:
    def robbed(reading: Reading) -> bool:
        return "robbed_flower" in reading.flags and flowers_held(reading.hand) >= 7

    def all_eight(reading: Reading) -> bool:
        return "robbed_flower" not in reading.flags and flowers_held(reading.hand) == 8

    high = options.table == "high"
    table = PatternTable("tai")
    table.add("eight_flowers", 30 if high else 8, all_eight)
    table.add("seven_robs_one", 20 if high else 8, robbed)
    return table
