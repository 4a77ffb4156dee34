import pytest

from scorer import engine
from scorer.variants.riichi.yaku import yaku, yakuman
from tests.scorer.riichi.support import MANGAN, PINFU, SANMA_PINFU, check, ron, tsumo

PLAIN = "123m456p789s13s99m+2s"  # closed, with no yaku
OPEN = "456p789s13s99m(123m)+2s"
KAN = "456p789s13s99m(1111m)+2s"
ORPHANS = "19m19p19s1234567z+7z"

HANDS = [
    (ron(PLAIN, "riichi"), {"riichi": 1}),
    (ron(PLAIN, "double_riichi", "ippatsu"), {"double_riichi": 2, "ippatsu": 1}),
    (tsumo(PLAIN), {"menzen_tsumo": 1}),
    (tsumo("456p789s13s99m[1111m]+2s", "riichi"), {"riichi": 1, "menzen_tsumo": 1}),
    (tsumo(OPEN, "last_tile"), {"haitei": 1}),
    (ron(OPEN, "last_tile"), {"houtei": 1}),
    (tsumo(KAN, "after_kan", "last_tile"), {"rinshan_kaihou": 1}),
    (ron(PLAIN, "robbing_kan", "riichi", "ippatsu"), {"riichi": 1, "ippatsu": 1, "chankan": 1}),
    (ron(PINFU), {"pinfu": 1}),
    (ron("234m678p35s88s(456m)+4s"), {"tanyao": 1}),
    (ron("112233m456p13s99s+2s"), {"iipeikou": 1}),
    (ron("456p789s13s99m(555z)+2s"), {"haku": 1}),
    (ron("456p13s99m(666z)(777z)+2s"), {"hatsu": 1, "chun": 1}),
    (ron("456p789s13s99m(222z)+2s"), {"seat_wind": 1}),
    (ron("456p789s13s99m(111z)+2s"), {"round_wind": 1}),
    (ron("456p789s13s99m(111z)+2s", seat="east"), {"seat_wind": 1, "round_wind": 1}),
    (ron("1133m5577p2299s1z+1z"), {"chiitoitsu": 2}),
    (ron("123m123p13s567s99m+2s"), {"sanshoku_doujun": 2}),
    (ron("123p13s567s99m(123m)+2s"), {"sanshoku_doujun": 1}),
    (ron("123456789m13s99p+2s"), {"ittsu": 2}),
    (ron("456789m13s99p(123m)+2s"), {"ittsu": 1}),
    (ron("123m789p789s13s44z+2s"), {"chanta": 2}),
    (ron("789p789s13s44z(123m)+2s"), {"chanta": 1}),
    (ron("123m789p789s13s99m+2s"), {"junchan": 3}),
    (ron("789p789s13s99m(123m)+2s"), {"junchan": 2}),
    (ron("222m222p78s99m(222s)+9s"), {"sanshoku_doukou": 2}),
    (ron("222m444p66s99m(888s)+6s"), {"toitoi": 2}),
    (ron("222m444p666s9m(789p)+9m"), {"sanankou": 2}),
    (ron("13s99m(2222m)(4444p)[6666s]+2s"), {"sankantsu": 2}),
    (ron("111m999p11s44z(999s)+1s"), {"toitoi": 2, "honroutou": 2}),
    (ron("1199m1199p11s334z+4z"), {"chiitoitsu": 2, "honroutou": 2}),
    (ron("234m45p555666z77z+6p"), {"haku": 1, "hatsu": 1, "shousangen": 2}),
    (ron("112233m445566p9s+9s"), {"ryanpeikou": 3}),
    (ron("111122223333m4z+4z"), {"ryanpeikou": 3, "chanta": 2, "honitsu": 3}),
    (ron("123345m79m333z44z+8m"), {"honitsu": 3}),
    (ron("345m79m333z44z(123m)+8m"), {"honitsu": 2}),
    (ron("111234567m79m22m+8m"), {"chinitsu": 6}),
    (ron("234567m79m22m(111m)+8m"), {"chinitsu": 5}),
    (ron("19m19p19s1234566z+7z"), {"kokushi_musou": 1}),
    (ron(ORPHANS), {"kokushi_musou_13": 1}),
    (tsumo("222m444p666s88s99m+8s"), {"suuankou": 1}),
    (ron("222m444p666s88s99m+8s"), {"toitoi": 2, "sanankou": 2}),
    (ron("222m444p666s888s9m+9m"), {"suuankou_tanki": 1}),
    (ron("23m44p555666777z+4m", "riichi", dora_indicators="3p"), {"daisangen": 1}),
    (ron("23m111222333z44z+4m"), {"shousuushii": 1}),
    (ron("2m111222333z(444z)+2m"), {"daisuushii": 1}),
    (ron("1122334455667z+7z"), {"tsuuiisou": 1}),
    (ron("223344666s88s66z+8s"), {"ryuuiisou": 1}),
    (ron("111m999p11s99s(999m)+1s"), {"chinroutou": 1}),
    (ron("1112345578999m+6m"), {"chuuren_poutou": 1}),
    (ron("1112345678999s+2s"), {"junsei_chuuren_poutou": 1}),
    (ron("9m(2222m)(4444p)[6666s](8888s)+9m"), {"suukantsu": 1}),
    (tsumo(PLAIN, "first_turn", seat="east"), {"tenhou": 1}),
    (tsumo(PLAIN, "first_turn"), {"chiihou": 1}),
    (
        tsumo("19m19p19s1234566z+7z", "first_turn", seat="east", rules="mahjong-soul"),
        {"tenhou": 1, "kokushi_musou_13": 2},
    ),
    (ron(MANGAN), {"tanyao": 1, "iipeikou": 1, "sanshoku_doujun": 2}),
    (ron(PINFU, dora_indicators="88m9p", ura_indicators="1m"), {"pinfu": 1, "dora": 5}),
    (ron(PLAIN, "riichi", ura_indicators="9s"), {"riichi": 1, "ura_dora": 1}),
    (ron("406p789s13s99m(7777z)+2s", dora_indicators="6z"), {"chun": 1, "dora": 4, "red_five": 1}),
    (
        ron("456p789s13s11z(555z)+2s", dora_indicators="47z"),
        {"haku": 1, "dora": 5},
    ),
    (
        ron(SANMA_PINFU, rules="tenhou-sanma", bonus="44z", dora_indicators="1m3z"),
        {"pinfu": 1, "dora": 4, "nuki_dora": 2},
    ),
]


@pytest.mark.parametrize(("given", "expected"), HANDS, ids=["+".join(row[1]) for row in HANDS])
def test_yaku(given, expected):
    check(given, expected)


def test_every_standard_yaku_has_a_hand():
    assert {each.id for each in (*yaku, *yakuman)} <= {name for _, row in HANDS for name in row}


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (ron(PLAIN, dora_indicators="8m"), "no_yaku"),
        (tsumo(OPEN), "no_yaku"),
        (ron("234m123678p78s22z+6s"), "no_yaku"),  # a seat-wind pair spoils pinfu
        (ron("123m456p13s99s(123m)+2s"), "no_yaku"),  # twin sequences must be closed
        (ron("222m444p66s99m345s+6s"), "no_yaku"),  # a triplet completed by ron is open
        (ron("1111m5577p2299s1z+1z"), "not_complete"),
        (ron("891m456p789s13s99m+2s", "riichi"), "not_complete"),
    ],
)
def test_hands_that_do_not_win(given, reason):
    check(given, reason)


@pytest.mark.parametrize(
    "given",
    [
        ron(OPEN, "riichi"),
        ron(OPEN, "double_riichi"),
        ron(PLAIN, "riichi", "double_riichi"),
        ron(PLAIN, "ippatsu"),
        ron(PLAIN, "open_riichi"),
        tsumo("456p789s13s99m[1111m]+2s", "riichi", "ippatsu", "after_kan"),
        ron(KAN, "after_kan"),
        tsumo(PLAIN, "after_kan"),
        tsumo(KAN, "after_kan", "double_kan"),
        tsumo(PLAIN, "robbing_kan"),
        ron("123m456p789s123s9m+9m", "robbing_kan"),
        ron(PLAIN, "robbing_kan", dora_indicators="2s"),
        ron(PLAIN, "robbing_kan", "last_tile"),
        tsumo("456p789s13s99m[1111m]+2s", "first_turn"),
        tsumo(PLAIN, "first_turn", "riichi"),
        ron(PLAIN, "first_turn", seat="east"),
        ron(PLAIN, "robbing_closed_kan", rules="ema"),
        ron(ORPHANS, "robbing_closed_kan", rules="ema"),
        ron(SANMA_PINFU, "robbing_north", rules="tenhou-sanma"),
        tsumo(PLAIN, "pocchi_win", options={"pocchi_count": 1}),
    ],
)
def test_impossible_flags(given):
    check(given, "impossible_flag")


def test_setting_north_aside_ends_the_first_turn():
    given = tsumo(SANMA_PINFU, "first_turn", "after_kan", rules="tenhou-sanma", bonus="4z")
    check(given, {"menzen_tsumo": 1, "rinshan_kaihou": 1, "pinfu": 1, "nuki_dora": 1})


def test_a_true_yakuman_is_reported_in_place_of_a_counted_one():
    given = tsumo("111222333m44m55m+4m", "riichi", dora_indicators="9m12m")
    assert engine.score(given).totals == {"yakuman": 1}
