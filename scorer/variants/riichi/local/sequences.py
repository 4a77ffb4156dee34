"""Local yaku made of sequences."""

from collections import Counter
from itertools import permutations

from scorer import predicates as has
from scorer.patterns import Found, PatternTable, Test
from scorer.reading import MIDDLE, PAIR, Reading
from scorer.shapes import Group
from scorer.tiles import DOTS, EAST, NORTH, SUITED, TERMINALS, rank

yaku = PatternTable("han")
ONES = (0, 9, 18)  # the first tile of each suit


def _identical(count: int) -> Test:
    def test(hand: Reading) -> Found:
        starts = [part.first for part in hand.sequences]
        return [part for part in hand.sequences if starts.count(part.first) >= count]

    return test


def mirrored(groups: list[Group]) -> bool:
    """Four groups: two in one suit, and the same two in another."""
    firsts = sorted(part.first for part in groups if part.first in SUITED)
    if len(firsts) != 4 or firsts[0] // 9 != firsts[1] // 9:
        return False
    gap = firsts[2] - firsts[0]
    return gap in (9, 18) and firsts[3] - firsts[1] == gap


def in_different_suits(groups: list[Group], ranks: tuple[int, int, int]) -> list[Group]:
    for ones in permutations(ONES):
        firsts = [one + number - 1 for one, number in zip(ones, ranks, strict=True)]
        if found := has.starting_at(groups, firsts):
            return found
    return []


yaku.add("isshoku_sanjun", 3, _identical(3), open_value=2, replaces=["iipeikou", "naki_iipeikou"])
yaku.add("isshoku_yonjun", 1, _identical(4), unit="yakuman")


@yaku("kinmonkyou", 1, unit="yakuman")
def golden_gate_bridge(hand: Reading) -> bool:
    return any(hand.sequence_starts == {one, one + 2, one + 4, one + 6} for one in ONES)


@yaku("chinpeikou", 4, closed_only=True, replaces=["ryanpeikou", "iipeikou", "kyandonhou"])
def mirrored_twins(hand: Reading) -> Found:
    return mirrored(hand.sequences) and len(hand.sequence_starts) == 2 and hand.sequences


@yaku("shanron_chonchu", 5, unit="fixed")
def two_dragons_and_a_pearl(hand: Reading) -> bool:
    four_kinds = len(hand.sequence_starts) == 4 and hand.sequence_starts.isdisjoint(DOTS)
    return four_kinds and hand.pair in DOTS and mirrored(hand.sequences)


@yaku("kyandonhou", 2)
def mirrored_sequences(hand: Reading) -> Found:
    return mirrored(hand.sequences) and hand.sequences


@yaku("uushin_tsuukan", 1)
def straight_won_on_its_five(hand: Reading) -> Found:
    straight = has.pure_straight(hand)
    fives = [part.first + 1 for part in straight if rank(part.first) == 4]
    return hand.wait == MIDDLE and hand.winning_kind in fives and straight


def _outside_straight(hand: Reading) -> bool:
    return bool(has.pure_straight(hand)) and sum(not part.has_orphan for part in hand.groups) == 1


@yaku("ittsu_chanta", 3, open_value=2, replaces=["ittsu"])
def half_outside_straight(hand: Reading) -> bool:
    return hand.has_honours and _outside_straight(hand)


@yaku("jun_ittsu_chanta", 4, open_value=3, replaces=["ittsu"])
def full_outside_straight(hand: Reading) -> bool:
    return not hand.has_honours and _outside_straight(hand)


@yaku("sanshoku_tsuukan", 2, open_value=1)
def mixed_straight(hand: Reading) -> Found:
    return in_different_suits(hand.sequences, (1, 4, 7))


@yaku("tanron", 1)
def mixed_straight_won_on_the_pair(hand: Reading) -> Found:
    return hand.wait == PAIR and mixed_straight(hand)


@yaku("junchin_ryanpeikou", 1, unit="yakuman", closed_only=True)
def pure_terminal_twins(hand: Reading) -> bool:
    starts = Counter(rank(part.first) for part in hand.sequences)
    return starts == {1: 2, 7: 2} and hand.pair in TERMINALS and has.full_flush(hand)


@yaku("naki_iipeikou", 0)
def open_twins(hand: Reading) -> Found:
    return not hand.closed and has.twin_sequences(hand)


@yaku("naki_ryanpeikou", 2, replaces=["naki_iipeikou"])
def open_double_twins(hand: Reading) -> Found:
    return not hand.closed and len(twins := has.twin_sequences(hand)) == 4 and twins


@yaku("uuren_poutou", 2)
def five_gates(hand: Reading) -> Found:
    for low in (one + step for one in ONES for step in (0, 4)):
        if low + 1 in hand.sequence_starts and hand.triplet_kinds >= {low, low + 4}:
            return hand.triplets_of({low, low + 4}) + has.starting_at(hand.sequences, [low + 1])
    return False


@yaku("route_246", 1)
def half_flush_straight_won_on_246(hand: Reading) -> bool:
    winner = hand.winning_kind
    on_246 = winner is not None and winner in SUITED and rank(winner) in (2, 4, 6)
    return on_246 and has.half_flush(hand) and bool(has.pure_straight(hand))


@yaku("touhoku_shinkansen", 1, unit="yakuman", closed_only=True)
def north_east_express(hand: Reading) -> bool:
    return {hand.pair, *hand.triplet_kinds} == {EAST, NORTH} and bool(has.pure_straight(hand))
