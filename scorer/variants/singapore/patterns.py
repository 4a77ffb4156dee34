"""Singapore's patterns."""

from collections.abc import Callable, Sequence
from functools import partial

from scorer import predicates as has
from scorer.bases.flies import FACE, FLY, has_flowers
from scorer.bases.flowers import each_set_aside, flower_sets, flowers_held, seat_flowers
from scorer.hand import Hand
from scorer.patterns import PatternTable
from scorer.reading import Reading
from scorer.tiles import ANIMALS, GREEN, GREENS, HONOURS, TERMINALS, Tile
from scorer.variants.singapore.options import SingaporeOptions

Waits = Callable[[Hand, int], Sequence[Tile]]


def bonus_patterns() -> PatternTable:
    table = PatternTable("tai")
    add = partial(table.add, situational=True)
    add("animal", 1, each_set_aside(ANIMALS))
    add("all_animals", 1, lambda hand: ANIMALS.issubset(hand.bonus))
    add("seat_flower", 1, seat_flowers)
    add("flower_set", 1, flower_sets)
    add("face", 1, each_set_aside(frozenset([FACE])))
    return table


def tile_patterns(options: SingaporeOptions, waits: Waits) -> PatternTable:
    """The rows that a whole-hand pattern replaces."""

    def chow_hand(reading: Reading, needs_wait: bool) -> bool:
        if not (has.all_sequences(reading) and has.valueless_pair(reading)):
            return False
        if not needs_wait:
            return True
        return len(reading.melds) < 4 and (reading.self_draw or len(waits(reading.hand, 2)) > 1)

    def ping_hu(hand: Reading) -> bool:
        return not has_flowers(hand) and chow_hand(hand, True)

    def lesser_ping_hu(hand: Reading) -> bool:
        return has_flowers(hand) and chow_hand(hand, options.lesser_needs_wait)

    def flush_bonus(hand: Reading) -> bool:
        return has.full_flush(hand) and (has.all_triplets(hand) or ping_hu(hand))

    table = PatternTable("tai")
    table.add("dragon_pung", 1, has.dragon_triplets, each=True)
    table.add("seat_wind", 1, has.seat_wind)
    table.add("round_wind", 1, has.round_wind)
    table.add("all_chows", 4, ping_hu)
    table.add("lesser_all_chows", 1, lesser_ping_hu)
    table.add("all_pungs", 2, has.all_triplets)
    table.add("half_flush", 2, has.half_flush)
    table.add("full_flush", 4, has.full_flush)
    table.add("full_flush_bonus", 2, flush_bonus)
    table.add("mixed_terminals", 2, has.orphan_triplets)
    table.add(
        "all_green",
        4,
        lambda hand: hand.kinds <= GREENS and GREEN in hand.kinds,
        replaces=["half_flush"],
    )
    table.add("little_three_dragons", 1, has.little_three_dragons)
    table.add("little_four_winds", 2, has.little_four_winds)
    return table


def win_patterns() -> PatternTable:
    table = PatternTable("tai")
    add = partial(table.add, situational=True)
    add("concealed_self_draw", 1, has.concealed_self_draw)
    add("after_flower", 1, has.flagged("after_flower"), replaces=["last_tile"])
    add("after_kong", 1, has.flagged("after_kan"), replaces=["last_tile"])
    add("robbing_kong", 1, has.flagged("robbing_kan"))
    add("last_tile", 1, has.flagged("last_tile", self_draw=True))
    return table


def whole_hands(limit: int) -> PatternTable:
    table = PatternTable("tai")
    table.add("big_three_dragons", 10, has.big_three_dragons)
    table.add("big_four_winds", limit, has.big_four_winds)
    table.add("thirteen_orphans", 13, has.shaped("thirteen_orphans"))
    table.add(
        "four_concealed_pungs",
        limit,
        lambda hand: hand.self_draw and len(hand.concealed_triplets) == 4,
    )
    table.add("all_honors", limit, has.only(HONOURS))
    table.add("all_terminals", limit, has.only(TERMINALS))
    table.add(
        "nine_gates",
        limit,
        lambda reading: FLY not in reading.hand.tiles and has.strict_nine_gates(reading),
    )
    table.add("four_kongs", limit, has.kans(4))
    by_win = partial(table.add, situational=True)
    by_win("double_kong", 10, has.flagged("double_kan"), replaces=["after_kong"])
    by_win("heavenly_hand", limit, has.dealt_a_win)
    by_win(
        "earthly_hand",
        limit,
        lambda hand: has.first_draw_win(hand) or has.dealers_first_discard(hand),
    )
    by_win("human_hand", limit, has.other_first_discard)
    return table


def flower_wins(limit: int) -> PatternTable:
    table = PatternTable("tai")
    table.add(
        "eight_flowers",
        limit,
        lambda reading: flowers_held(reading.hand) + ("robbed_flower" in reading.flags) >= 8,
    )
    return table
