"""Each local yaku: its value in a hand that has it, and a complete hand that just misses it."""

import pytest

from scorer import engine
from scorer.variants.riichi.local import LOCAL_YAKU
from tests.scorer.riichi.support import PINFU, check, ron, tsumo, under
from tests.support import patterns_of

KAN = "333567m234s5p(1111s)+5p"
LONE = "(333m)(666s)(345p)(333z)"
UNCONNECTED = "269m37p158s12456z"
OPEN_RIICHI = ("riichi", "open_riichi")
ORPHANS = "19m19p19s1234567z+7z"

HANDS = {
    "isshoku_sanjun": (2, "11m223344p78s(234p)+9s", "11m223344p78s(345p)+9s"),
    "isshoku_yonjun": (1, "1m223344p(234p)(234p)+1m", "1m223344p(234p)(234s)+1m"),
    "kinmonkyou": (1, "12334556778m33p+9m", "12334556678m33p+7m"),
    "chinpeikou": (4, "334455m33445p11s+5p", "334455m44556p11s+6p"),
    "shanron_chonchu": (5, "123567m77p12356s+7s", "123567m77s12356p+7p"),
    "kyandonhou": (2, "55m234789p23478s+9s", "55m234789p23478s+6s"),
    "uushin_tsuukan": (1, "12346789m33p678s+5m", "12345789m33p678s+6m"),
    "ittsu_chanta": (3, "12345678m789s33z+9m", "12345678m678s33z+9m"),
    "jun_ittsu_chanta": (3, "12345678m11s(789s)+9m", "12345678m789s33z+9m"),
    "sanshoku_tsuukan": (2, "123m456p78s33344z+9s", "123m456m78s33344z+9s"),
    "tanron": (1, "456m123p1789s333z+1s", "456m123p1178s333z+9s"),
    "junchin_ryanpeikou": (1, "1111223377889p+9p", "112233778899p5p+5p"),
    "naki_iipeikou": (0, "23478m333p11z(234m)+9m", "22334478m333p11z+9m"),
    "naki_ryanpeikou": (2, "223344p67s77z(678s)+8s", "223344p67s77z(678s)+5s"),
    "uuren_poutou": (2, "34m555678999p44z+5m", "34m222345666p44z+5m"),
    "route_246": (1, "13456789p44455z+2p", "12456789p44455z+3p"),
    "touhoku_shinkansen": (1, "12345678s11444z+9s", "12345678s11333z+9s"),
    "sanrenkou": (2, "333444p6789s(555p)+9s", "888999p6789s(111s)+9s"),
    "suurenkou": (1, "333444666p9s(555p)+9s", "333444777p9s(555p)+9s"),
    "suurenkou_ryanmen": (2, "3344455566677m+3m", "3334455566677m+4m"),
    "ryandoukou": (2, "22277m777p44z(222p)+7m", "22277m777s44z(222p)+7m"),
    "sanshoku_renkou": (2, "666m23p77799s(888p)+4p", "666m23p77799s(888s)+4p"),
    "chousankou": (2, "111555p2399s(999p)+4s", "222666p2399s(111s)+4s"),
    "choupaikou": (2, "222444p2399s(666p)+4s", "222444p2399s(666s)+4s"),
    "sujipaikou": (2, "333666p2399s(999p)+4s", "333666p2399s(888p)+4s"),
    "guusuu_renkou": (2, "222m444s5z(666p)(888m)+5z", "444s888m5z(666p)(222z)+5z"),
    "chin_guusuu_renkou": (3, "5m222444p(666p)(888p)+5m", "5m222444p(666p)(888s)+5m"),
    "kisuu_renkou": (2, "3339p111s(555s)(777m)+9p", "3331p111s(555s)(777m)+1p"),
    "chin_kisuu_renkou": (3, "1113335m(777m)(999m)+5m", "111333m5p(777m)(999m)+5p"),
    "shousanshii": (2, "333m56p11133z(444z)+7p", "333m56p11155z(444z)+7p"),
    "sanpuukou": (2, "11p34s111z(333z)(444z)+5s", "11p34s555z(333z)(444z)+5s"),
    "otakaze_sankou": (
        3,
        ron("11p34s222z(333z)(444z)+5s", seat="east"),
        "11p34s222z(333z)(444z)+5s",
    ),
    "santsuukou": (2, "67p11s222666z(555z)+8p", "67p111s22666z(555z)+8p"),
    "suutsuukou": (3, "7s111333z(555z)(777z)+7s", "777s1333z(555z)(777z)+1z"),
    "fuukasetsugetsu": (1, "9m111555p(111z)(555z)+9m", "9m111555p(333z)(555z)+9m"),
    "kachoufuugetsu": (1, "8m111555p(111s)(222z)+8m", "8m111555p(111m)(222z)+8m"),
    "daisharin": (1, "2233445566778p+8p", "2233445566778p+5p"),
    "daichikurin": (1, "2233445566778s+8s", "2233445566778p+8p"),
    "daisuurin": (1, "2233445566778m+8m", "3344556677889m+9m"),
    "shousharin": (8, "3344556677889p+9p", "1122334455667s+7s"),
    "benikujaku": (1, "111555999s7z(777s)+7z", "111555999s6z(777s)+6z"),
    "kouitten": (1, "2346668s777z(234s)+8s", "2346668s444s(222s)+8s"),
    "ryuuiisourin": (1, "2345666s666z(888s)+5s", "344556s22s66z(888s)+6z"),
    "kokuiisou": (1, "44888p11133z(222p)+3z", "44888p55533z(222p)+3z"),
    "hon_tankou": (2, "888p23466s55z(444z)+6s", "888p23466s77z(444z)+6s"),
    "chin_tankou": (5, "22288p23466s(444p)+6s", "22288p23466s(666p)+6s"),
    "hyakumangoku": (1, "5556m(666m)(8888m)(9999m)+7m", "5556m(111m)(8888m)(9999m)+7m"),
    "touhoku_jidoushadou": (1, "222444p4z(666p)(111z)+4z", "222444p4z(888p)(111z)+4z"),
    "ao_no_doumon": (1, "2224448p(333z)(666z)+8p", "222444p1z(333z)(666z)+1z"),
    "uumenchii": (2, "234m555p88s44z(666z)+8s", "1122m55p88s44667z+7z"),
    "daichishin": (2, "1122334455667z+7z", "112233445566z1m+1m"),
    "sangen_chiitoitsu": (1, "77m1122p2s556677z+2s", "77m1122p2s446677z+2s"),
    "suushii_chiitoitsu": (1, "3388p1s11223344z+1s", "3388p1s11223355z+1s"),
    "akadora_sanshoku": (1, "067m406p0888s222z+5s", "567m406p0888s222z+5s"),
    "shiiaru_raotai": (1, f"7z{LONE}+7z", "7z(333m)(666s)(345p)[3333z]+7z"),
    "kinkei_dokuritsu": (5, f"1s{LONE}+1s", f"1p{LONE}+1p"),
    "touchao_hanchanshue": (5, f"5z{LONE}+5z", f"6z{LONE}+6z"),
    "shiisanpuutaa": (1, tsumo(f"{UNCONNECTED}+6z", "first_turn"), tsumo(ORPHANS, "first_turn")),
    "shiisuupuutaa": (1, tsumo(f"{UNCONNECTED}+7z", "first_turn"), tsumo(PINFU, "first_turn")),
    "chiishin_uushii": (5, "14m58p369s123456z+7z", ORPHANS),
    "nanboku_sensou": (1, "1168m156p222444z+8p", "11678m56p222444z+7p"),
    "back_four": (1, "5678m1p1111s4444z+1p", PINFU),
    "naki_chiitoitsu": (1, "2244m3377p224z(44s)+4z", "2244m3377p224z44s+4z"),
    "renhou": (1, ron(PINFU, "first_turn"), tsumo(PINFU, "first_turn")),
    "renhou_mangan": (5, ron(PINFU, "first_turn"), tsumo(PINFU, "first_turn")),
    "open_riichi": (2, ron(PINFU, *OPEN_RIICHI, "discarder_in_riichi"), tsumo(PINFU, "riichi")),
    "double_open_riichi": (
        3,
        tsumo(PINFU, "double_riichi", "open_riichi"),
        tsumo(PINFU, *OPEN_RIICHI),
    ),
    "open_riichi_deal_in": (1, ron(PINFU, *OPEN_RIICHI), tsumo(PINFU, *OPEN_RIICHI)),
    "kanburi": (1, ron(PINFU, "kan_discard"), PINFU),
    "tsubame_gaeshi": (1, ron(PINFU, "riichi_discard"), PINFU),
    "toukanhou": (
        1,
        tsumo("234567m55p33z[4444s]+5p", "after_kan", "first_turn_kan"),
        tsumo(KAN, "after_kan", "first_turn_kan"),
    ),
    "renkaihou": (
        1,
        tsumo("66m67p234s[1111m](6666z)+8p", "after_kan", "double_kan"),
        tsumo("66m67p234s[1111m](6666z)+8p", "after_kan"),
    ),
    "uupin_kaihou": (5, tsumo(KAN, "after_kan"), tsumo(KAN.replace("5p", "6p"), "after_kan")),
    "ryanzou_chankan": (5, ron("777m345666p13s11z+2s", "robbing_kan"), ron(PINFU, "robbing_kan")),
    "iipin_mouyue": (
        5,
        tsumo("345666m11p456s11z+1p", "last_tile"),
        tsumo("345m11p456s11z(6666m)+1p", "last_tile", "after_kan"),
    ),
    "chuupin_raoyui": (
        5,
        ron("234567m78p123s44z+9p", "last_tile"),
        tsumo("234567m78p123s44z+9p", "last_tile"),
    ),
    "dora_hou": (2, ron(PINFU, dora_indicators="5s"), ron(PINFU, "riichi", ura_indicators="5s")),
    "kokushi_tenhou": (3, tsumo(ORPHANS, "first_turn", seat="east"), tsumo(ORPHANS, "first_turn")),
    "paarenchan": (1, ron(PINFU, "eighth_win"), PINFU),
    "pohoi_paarenchan": (1, ron(PINFU, "breaks_streak"), PINFU),
}


def scored(given, *names):
    request = ron(given) if isinstance(given, str) else given
    return engine.score(under(request, local_yaku=names))


@pytest.mark.parametrize("name", LOCAL_YAKU)
def test_a_local_yaku_scores_only_when_switched_on_and_earned(name):
    value, earns, misses = HANDS[name]
    assert {each.id: each.value for each in scored(earns, name).patterns}[name] == value
    missed = scored(misses, name)
    assert missed.groups
    assert name not in patterns_of(missed)
    if name != "naki_chiitoitsu":  # without it, its meld is refused
        assert name not in patterns_of(scored(earns))


@pytest.mark.parametrize(
    ("given", "names", "expected"),
    [
        ("334455m33445p11s+5p", "chinpeikou kyandonhou", {"pinfu": 1, "chinpeikou": 4}),
        ("334455m33445p11s+5p", "kyandonhou", {"pinfu": 1, "ryanpeikou": 3, "kyandonhou": 2}),
        ("223344p67s77z(678s)+8s", "naki_iipeikou naki_ryanpeikou", {"naki_ryanpeikou": 2}),
        (
            "5m222444p(666p)(888p)+5m",
            "guusuu_renkou chin_guusuu_renkou choupaikou",
            {"tanyao": 1, "toitoi": 2, "chin_guusuu_renkou": 3},
        ),
        ("11p34s111z(333z)(444z)+5s", "sanpuukou santsuukou", {"round_wind": 1, "sanpuukou": 2}),
        ("3344455566677m+3m", "suurenkou suurenkou_ryanmen", {"suurenkou_ryanmen": 2}),
        ("1122334455667z+7z", "daichishin", {"daichishin": 2}),
        ("1112377889p(123p)+9p", "junchin_ryanpeikou", {"junchan": 2, "chinitsu": 5}),
        ("1112377889p(123p)+9p", "junchin_ryanpeikou naki_ryanpeikou", {"junchin_ryanpeikou": 1}),
        ("2244m3377p6s(44s)(88s)+6s", "naki_chiitoitsu", {"naki_chiitoitsu": 1, "tanyao": 1}),
        (tsumo(f"{UNCONNECTED}+7z", "first_turn"), "shiisuupuutaa", {"shiisuupuutaa": 1}),
        (tsumo("14m58p369s123456z+7z", "riichi"), "chiishin_uushii", {"chiishin_uushii": 5}),
        (
            ron(PINFU, "double_riichi", "open_riichi"),
            "double_open_riichi",
            {"open_riichi_deal_in": 1},
        ),
        (ron(PINFU, *OPEN_RIICHI), "double_open_riichi", {"riichi": 1, "pinfu": 1}),
        # A fixed limit wins a tie, and loses to more.
        (ron(PINFU, "first_turn", dora_indicators="88m"), "renhou_mangan", {"renhou_mangan": 5}),
        (
            ron(PINFU, "first_turn", dora_indicators="881m"),
            "renhou_mangan",
            {"pinfu": 1, "dora": 5},
        ),
    ],
)
def test_what_adds_and_what_replaces(given, names, expected):
    assert patterns_of(scored(given, *names.split())) == expected


@pytest.mark.parametrize(
    ("given", "name", "reason"),
    [
        ("23478m333p11z(234m)+9m", "naki_iipeikou", "below_minimum"),
        (tsumo(f"{UNCONNECTED}+7z"), "shiisuupuutaa", "not_complete"),
        (tsumo("249m37p158s12456z+7z", "first_turn"), "shiisuupuutaa", "not_complete"),
        ("14m47p369s123456z+7z", "chiishin_uushii", "not_complete"),
        ("123m456p1z(44s)(55s)(66s)+1z", "naki_chiitoitsu", "not_complete"),
        ("2244m3377p4s22z(44s)+4s", "naki_chiitoitsu", "not_complete"),
        (ron("123m456p789s13s99m+2s", "breaks_streak"), "pohoi_paarenchan", "no_yaku"),
    ],
)
def test_hands_that_still_do_not_win(given, name, reason):
    assert scored(given, name).reason.code == reason


@pytest.mark.parametrize(
    ("hand", "name", "value", "points"),
    [
        ("1122334455667p+7p", "shousharin", 11, 24000),
        (f"1s{LONE}+1s", "kinkei_dokuritsu", 6, 12000),
        ("11p34s111z(333z)(444z)+5s", "sanpuukou", 3, 8000),
        ("45678s11444z(123s)+9s", "touhoku_shinkansen", {"open": 1}, 32000),
        ("9m111555p(111z)(555z)+9m", "fuukasetsugetsu", {"closed": 2, "unit": "han"}, 12000),
    ],
)
def test_a_house_sets_its_own_value(hand, name, value, points):
    check(ron(hand, options={"local_yaku": [name], "pattern_values": {name: value}}), points)
