"""The standard yaku and yakuman. Values are for a closed hand unless `open_value` differs."""

from scorer import predicates as has
from scorer.patterns import Found, PatternTable
from scorer.reading import PAIR, TWO_SIDED, Reading
from scorer.tiles import DRAGONS, GREEN, GREENS, HONOURS, ORPHANS, RED, SIMPLES, TERMINALS, WHITE

yaku = PatternTable("han")
yakuman = PatternTable("yakuman")
DOUBLE_YAKUMAN = ("kokushi_musou_13", "suuankou_tanki", "daisuushii", "junsei_chuuren_poutou")

yaku.add("riichi", 1, has.flagged("riichi"), situational=True)
yaku.add("double_riichi", 2, has.flagged("double_riichi"), situational=True)
yaku.add("ippatsu", 1, has.flagged("ippatsu"), situational=True)
yaku.add("menzen_tsumo", 1, has.self_drawn, closed_only=True, situational=True)
yaku.add("haitei", 1, has.flagged("last_tile", self_draw=True), situational=True)
yaku.add("houtei", 1, has.flagged("last_tile", self_draw=False), situational=True)
yaku.add("rinshan_kaihou", 1, has.flagged("after_kan"), situational=True, replaces=["haitei"])
yaku.add("chankan", 1, has.flagged("robbing_kan"), situational=True)


@yaku("pinfu", 1, closed_only=True)
def no_points_hand(hand: Reading) -> bool:
    valued_pair = hand.pair in DRAGONS or hand.pair in (hand.seat_wind, hand.round_wind)
    return len(hand.sequences) == 4 and hand.wait == TWO_SIDED and not valued_pair


yaku.add("tanyao", 1, has.only(SIMPLES))
yaku.add("iipeikou", 1, has.twin_sequences, closed_only=True)
yaku.add("haku", 1, has.triplet_of(WHITE))
yaku.add("hatsu", 1, has.triplet_of(GREEN))
yaku.add("chun", 1, has.triplet_of(RED))
yaku.add("seat_wind", 1, has.seat_wind)
yaku.add("round_wind", 1, has.round_wind)
yaku.add("chiitoitsu", 2, has.shaped("seven_pairs"), closed_only=True)
yaku.add("sanshoku_doujun", 2, has.mixed_triple_sequence, open_value=1)
yaku.add("ittsu", 2, has.pure_straight, open_value=1)
yaku.add("sanshoku_doukou", 2, has.triple_triplets)
yaku.add("toitoi", 2, has.all_triplets)
yaku.add("sanankou", 2, has.concealed_triplets(3))
yaku.add("sankantsu", 2, has.kans(3))
yaku.add("honroutou", 2, has.only(ORPHANS))
yaku.add("shousangen", 2, has.little_three_dragons)


@yaku("chanta", 2, open_value=1)
def half_outside_hand(hand: Reading) -> bool:
    return bool(hand.sequences) and has.outside_hand(hand)


@yaku("junchan", 3, open_value=2, replaces=["chanta"])
def full_outside_hand(hand: Reading) -> bool:
    return not hand.has_honours and half_outside_hand(hand)


@yaku("ryanpeikou", 3, closed_only=True, replaces=["iipeikou"])
def double_twin_sequences(hand: Reading) -> Found:
    return len(twins := has.twin_sequences(hand)) == 4 and twins


yaku.add("honitsu", 3, has.half_flush, open_value=2)
yaku.add("chinitsu", 6, has.full_flush, open_value=5)

yakuman.add("tenhou", 1, has.dealt_a_win, closed_only=True, situational=True)
yakuman.add("chiihou", 1, has.first_draw_win, closed_only=True, situational=True)
yakuman.add("kokushi_musou", 1, has.shaped("thirteen_orphans"), closed_only=True)


@yakuman("kokushi_musou_13", 1, closed_only=True, replaces=["kokushi_musou"])
def thirteen_sided_orphans(hand: Reading) -> bool:
    return hand.shape == "thirteen_orphans" and hand.wait == PAIR


yakuman.add("suuankou", 1, has.concealed_triplets(4), closed_only=True)


@yakuman("suuankou_tanki", 1, closed_only=True, replaces=["suuankou"])
def four_concealed_on_the_pair(hand: Reading) -> bool:
    return len(hand.concealed_triplets) == 4 and hand.wait == PAIR


yakuman.add("daisangen", 1, has.big_three_dragons)
yakuman.add("shousuushii", 1, has.little_four_winds)
yakuman.add("daisuushii", 1, has.big_four_winds)
yakuman.add("tsuuiisou", 1, has.only(HONOURS))
yakuman.add("ryuuiisou", 1, has.only(GREENS))
yakuman.add("chinroutou", 1, has.only(TERMINALS))
yakuman.add("chuuren_poutou", 1, has.nine_gates, closed_only=True)
yakuman.add(
    "junsei_chuuren_poutou", 1, has.strict_nine_gates, closed_only=True, replaces=["chuuren_poutou"]
)
yakuman.add("suukantsu", 1, has.kans(4))


def rules_out_yakuman(hand: Reading) -> bool:
    """Most hands fail every test above for this one reason, which is quicker to see."""
    return len(hand.sequences) > 1 and len(hand.suits) > 1 and "first_turn" not in hand.flags
