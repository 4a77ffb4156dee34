"""Local yaku made of triplets."""

from scorer import predicates as has
from scorer.patterns import Found, PatternTable, Test
from scorer.reading import DUAL, Reading
from scorer.tiles import HONOURS, SUITED, WINDS, Tile, rank, tile_set
from scorer.variants.riichi.local.sequences import in_different_suits, mirrored

yaku = PatternTable("han")


def _spaced(count: int, step: int) -> Test:
    """Triplets of `count` numbers in one suit, each `step` above the last."""

    def test(hand: Reading) -> Found:
        for low in sorted(hand.triplet_kinds & SUITED):
            kinds = range(low, low + count * step, step)
            if low // 9 == kinds[-1] // 9 and (found := has.starting_at(hand.triplets, kinds)):
                return found
        return False

    return test


def _at_least(count: int, kinds: frozenset[Tile]) -> Test:
    return lambda hand: len(found := hand.triplets_of(kinds)) >= count and found


def _with_a_value_wind(kinds: frozenset[Tile]) -> Test:
    return lambda hand: hand.triplet_kinds in (kinds | {hand.seat_wind}, kinds | {hand.round_wind})


four_in_a_row = _spaced(4, 1)
yaku.add("sanrenkou", 2, _spaced(3, 1))
yaku.add("suurenkou", 1, four_in_a_row, unit="yakuman")


@yaku("suurenkou_ryanmen", 2, unit="yakuman", replaces=["suurenkou"])
def four_in_a_row_from_either_end(hand: Reading) -> bool:
    ends = {min(hand.kinds), max(hand.kinds)}
    five_in_a_row = has.full_flush(hand) and max(ends) - min(ends) == 4
    waited_on_ends = hand.wait == DUAL and {hand.pair, hand.winning_kind} == ends
    return five_in_a_row and waited_on_ends and bool(four_in_a_row(hand))


@yaku("ryandoukou", 2)
def mirrored_triplets(hand: Reading) -> Found:
    return mirrored(hand.triplets) and hand.triplets


@yaku("sanshoku_renkou", 2)
def mixed_triplets_in_a_row(hand: Reading) -> Found:
    if len(hand.triplets) < 3:
        return False
    runs = (in_different_suits(hand.triplets, (low, low + 1, low + 2)) for low in range(1, 8))
    return next(filter(None, runs), [])


yaku.add("chousankou", 2, _spaced(3, 4))
yaku.add("choupaikou", 2, _spaced(3, 2))
yaku.add("sujipaikou", 2, _spaced(3, 3))


@yaku("guusuu_renkou", 2)
def even_triplets(hand: Reading) -> Found:
    return {rank(kind) for kind in hand.triplet_kinds & SUITED} == {2, 4, 6, 8} and hand.triplets


@yaku("chin_guusuu_renkou", 3, replaces=["guusuu_renkou", "choupaikou"])
def pure_even_triplets(hand: Reading) -> Found:
    return len({kind // 9 for kind in hand.triplet_kinds}) == 1 and even_triplets(hand)


@yaku("kisuu_renkou", 2)
def odd_triplets(hand: Reading) -> bool:
    odd = {rank(kind) for kind in hand.kinds & SUITED} == {1, 3, 5, 7, 9}
    return odd and has.all_triplets(hand)


@yaku("chin_kisuu_renkou", 3, replaces=["kisuu_renkou", "choupaikou", "chousankou"])
def pure_odd_triplets(hand: Reading) -> bool:
    return has.full_flush(hand) and odd_triplets(hand)


@yaku("shousanshii", 2)
def little_three_winds(hand: Reading) -> Found:
    return hand.pair in WINDS and len(hand.triplet_kinds & WINDS) == 2 and hand.holding(*WINDS)


yaku.add("sanpuukou", 2, _at_least(3, WINDS), replaces=["santsuukou"])


@yaku("otakaze_sankou", 3, replaces=["sanpuukou", "santsuukou"])
def three_guest_winds(hand: Reading) -> Found:
    return len(found := hand.triplets_of(WINDS - {hand.seat_wind, hand.round_wind})) == 3 and found


yaku.add("santsuukou", 2, _at_least(3, HONOURS))
yaku.add("suutsuukou", 3, _at_least(4, HONOURS), replaces=["santsuukou"])
yaku.add("fuukasetsugetsu", 1, _with_a_value_wind(tile_set("15p 5z")), unit="yakuman")
yaku.add("kachoufuugetsu", 1, _with_a_value_wind(tile_set("15p 1s")), unit="yakuman")
