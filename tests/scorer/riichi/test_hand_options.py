"""Each option that changes a hand's value, with a hand whose outcome it changes."""

import pytest

from scorer import engine
from tests.scorer.riichi.support import (
    DRAGONS,
    PINFU,
    SANMA_PINFU,
    TWO_YAKUMAN,
    check,
    check_effect,
    each_effect,
    ron,
    tsumo,
    under,
)

P = {"pinfu": 1}
READY = {"riichi": 1, "pinfu": 1}
DRAWN = {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1}
OPEN_SIMPLES = "234m678p45s88s(456m)+6s"
ONE_RED = "123m406p789s13s99m+2s"  # and no yaku
THREE_REDS = ron("340m406p067s78s99m+9s")
ONE_SIDED = "456p23s99m123m(123p)+1s"  # 1s gives the mixed triple sequence, and 4s nothing
FOURTEEN_HAN = ron("2233445566778p+8p", "riichi", dora_indicators="1p")
TWELVE_HAN = ron("2233445566778p+8p", "riichi")
SHOWN = ron(PINFU, "riichi", dora_indicators="1m2p", ura_indicators="5p6p")
FLOWERS = ron(PINFU, options={"flowers": "both"})
POCCHI = tsumo("234m234p34678s99m+5z", "riichi", "pocchi_win", options={"pocchi_count": 1})
SEVENTY_FU = ron("234p78s99m777z[1111p]+9s", "riichi")
SANMA = ron(SANMA_PINFU, rules="tenhou-sanma")
JUN = ron(SANMA_PINFU, rules="sanma-jun")
OLD = tsumo("78p66234s789m(123p)+6p", rules="alshiaru")

EFFECTS = [
    ("players", 3, tsumo(SANMA_PINFU, rules="wrc"), 1500, 1100),
    ("suits", ["dots", "bamboo"], ron(PINFU, rules="wrc"), 1000, "not_in_rules"),
    ("characters", ["1m", "5m", "9m"], SANMA | {"dora_indicators": "1m"}, P | {"dora": 2}, P),
    ("honours", "dragons", ron(TWO_YAKUMAN), 64000, "not_in_rules"),
    ("red_tiles", ["r7p"], ron("234m1236r78p78s99m+6s"), "not_in_rules", P | {"red_tile": 1}),
    ("kans", False, SEVENTY_FU, 4500, "not_in_rules"),
    ("kuitan", False, ron(OPEN_SIMPLES), 1000, "no_yaku"),
    ("tsumo_pinfu", False, tsumo(PINFU), 1500, 1100),
    ("ippatsu", False, ron(PINFU, "riichi", "ippatsu"), READY | {"ippatsu": 1}, READY),
    ("heavenly_hands", False, tsumo(PINFU, "first_turn"), 32000, 1500),
    ("renhou", "mangan", ron(PINFU, "first_turn", discarder="east"), P, {"renhou_mangan": 5}),
    ("renhou", "yakuman", ron(PINFU, "first_turn", discarder="east"), P, {"renhou": 1}),
    ("yakuman_stack", False, ron(TWO_YAKUMAN), 64000, 32000),
    ("double_yakuman", True, ron("19m19p19s1234567z+7z"), 32000, 64000),
    ("double_yakuman", "one_and_half", ron("19m19p19s1234567z+7z"), 32000, 48000),
    ("ryuuiisou_needs_hatsu", True, ron("234666s88s22s(333s)+8s"), 32000, 12000),
    (
        "kokushi_robs_closed_kan",
        True,
        ron("19m19p19s1234566z+7z", "robbing_closed_kan"),
        "not_in_rules",
        32000,
    ),
    ("four_alike_two_pairs", True, ron("1111m5577p2299s1z+1z"), "not_complete", 1600),
    ("riichi_with_melds", True, ron(OPEN_SIMPLES, "riichi"), "impossible_flag", 2000),
    ("standard_yaku", False, ron(PINFU), P, "no_yaku"),
    ("local_yaku", ["kanburi"], ron(PINFU, "kan_discard"), P, P | {"kanburi": 1}),
    (
        "raotai_ron_only",
        True,
        tsumo("7z(333m)(666s)(345p)(333z)+7z", options={"local_yaku": ["shiiaru_raotai"]}),
        {"shiiaru_raotai": 1},
        "no_yaku",
    ),
    (
        "paarenchan_needs_yaku",
        False,
        ron(ONE_RED, "eighth_win", options={"local_yaku": ["paarenchan"]}),
        "no_yaku",
        32000,
    ),
    ("pattern_values", {"pinfu": 2}, ron(PINFU), P, {"pinfu": 2}),
    ("pattern_values", {"pinfu": None}, ron(PINFU), P, "no_yaku"),
    ("pattern_values", {"pinfu": [1, 1]}, ron(OPEN_SIMPLES), {"tanyao": 1}, P | {"tanyao": 1}),
    ("pattern_values", {"tanyao": {"open": False}}, ron(OPEN_SIMPLES), 1000, "no_yaku"),
    ("pattern_values", {"tanyao": {"closed": 2}}, ron("234456m678p45s88s+6s"), 2000, 3900),
    ("pattern_values", {"pinfu": [False, 1]}, ron(PINFU), P, "no_yaku"),
    ("pattern_values", {"pinfu": {"unit": "yakuman"}}, ron(PINFU), 1000, 32000),
    ("pattern_values", {"dora": 2}, ron(PINFU, dora_indicators="8m"), 3900, 8000),
    ("pattern_values", {"ryuuiisou": True}, OLD | {"hand": "234666s88s66z(333s)+8s"}, 320, 2000),
    ("min_han", 0, ron(ONE_RED), "no_yaku", 1300),
    ("min_han", 2, ron(PINFU, dora_indicators="8m"), 3900, "below_minimum"),
    ("ryanhan_from_honba", 5, ron(PINFU, honba=5), 1000, "below_minimum"),
    ("min_special", "mangan", ron(PINFU), 1000, "below_minimum"),
    ("min_special", "yakuman", TWELVE_HAN, 24000, "below_minimum"),
    ("min_special", "riichi", ron(PINFU), 1000, "below_minimum"),
    ("min_special", "chiitoitsu", ron("112233m445566p9s+9s"), {"ryanpeikou": 3}, {"chiitoitsu": 2}),
    ("atozuke", False, ron(ONE_SIDED), {"sanshoku_doujun": 1}, "no_yaku"),
    ("atozuke", False, ron(ONE_RED, "last_tile"), 2600, "no_yaku"),
    ("atozuke", False, ron(OPEN_SIMPLES, "late_yaku"), 1000, "no_yaku"),
    ("min_han_guaranteed", True, tsumo(ONE_RED), 2000, "below_minimum"),
    ("dora", False, SHOWN, READY | {"dora": 2, "ura_dora": 2}, READY),
    ("ura_dora", False, SHOWN, 12000, READY | {"dora": 2}),
    ("kan_dora", False, SHOWN, 12000, READY | {"dora": 1, "ura_dora": 1}),
    ("kan_ura", False, SHOWN, 12000, READY | {"dora": 2, "ura_dora": 1}),
    ("kan_replaces_dora", True, ron(PINFU, dora_indicators="8m2p"), 7700, P | {"dora": 1}),
    ("red_closed", "yaku", ron(ONE_RED), "no_yaku", {"red_five": 1}),
    ("red_closed", "none", THREE_REDS, 7700, P),
    ("red_open", "yaku", ron("406p789s13s99m(123m)+2s"), "no_yaku", {"red_five": 1}),
    ("red_in_open_melds", False, ron("234m678p40s88s(406m)+6s"), 3900, 2000),
    ("three_reds", "six_dora", THREE_REDS, 7700, P | {"red_five": 6}),
    ("three_reds", "haneman", THREE_REDS, 7700, 12000),
    ("permanent_dora", ["8p", "9m"], ron(PINFU), P, P | {"permanent_dora": 3}),
    (
        "nagatacho",
        True,
        ron(PINFU, dora_indicators="1s", dice=[5, 6]),
        P,
        P | {"dora": 2, "dice_dora": 1, "permanent_dora": 1},
    ),
    ("flowers", "plants", ron(PINFU, bonus="58f"), "not_in_rules", P | {"flower": 2}),
    ("flower_han", 2, FLOWERS | {"bonus": "15f"}, 3900, P | {"flower": 4}),
    ("flower_is_yaku", True, FLOWERS | {"hand": ONE_RED, "bonus": "1f"}, "no_yaku", 2600),
    ("seat_season_double", True, FLOWERS | {"bonus": "26f"}, 3900, P | {"flower": 3}),
    ("seat_plant_double", True, FLOWERS | {"bonus": "56f"}, 3900, P | {"flower": 3}),
    ("seat_flower_han", 2, FLOWERS | {"bonus": "2f"}, 2000, P | {"flower": 1, "seat_flower": 2}),
    *(
        (
            "flower_indicator",
            rule,
            FLOWERS | {"bonus": "125f", "dora_indicators": "4f"},
            7700,
            after,
        )
        for rule, dora in (("next", 1), ("same_group", 2), ("all", 3))
        for after in [P | {"flower": 3, "dora": dora}]
    ),
    (
        "flower_indicator",
        "skip",
        under(FLOWERS, kan_dora=False) | {"dora_indicators": "4f8m"},
        P,
        P | {"dora": 2},
    ),
    ("four_seasons", 6, FLOWERS | {"bonus": "12345f"}, 12000, P | {"flower": 7}),
    ("four_seasons", "yakuman", FLOWERS | {"bonus": "1234f"}, 8000, {"shiki": 1}),
    ("four_plants", 8, FLOWERS | {"bonus": "5678f"}, 8000, P | {"flower": 8}),
    (
        "flower_adds_indicator",
        True,
        under(FLOWERS, kan_dora=False) | {"bonus": "1f", "dora_indicators": "1z8m1m"},
        P | {"flower": 1},
        P | {"flower": 1, "dora": 2},
    ),
    (
        "flower_keeps_first_turn",
        False,
        tsumo(PINFU, "first_turn", bonus="1f", options={"flowers": "both"}),
        32000,
        2700,
    ),
    (
        "flowers_in_hand",
        "pair",
        FLOWERS | {"hand": "123345678m78m13f+9m"},
        "wrong_tile_count",
        P | {"honitsu": 3},
    ),
    (
        "flowers_in_hand",
        "sets",
        under(FLOWERS, flowers_in_hand="pair") | {"hand": "123m789p789s11s13f+2f"},
        "not_complete",
        {"chanta": 2},
    ),
    ("north", "value", ron("456p789s13s99m(444z)+2s"), "no_yaku", {"north": 1}),
    ("north", "value", ron("234m123678p78s44z+6s"), P, "no_yaku"),
    ("north", "guest", SANMA | {"bonus": "4z"}, 2000, "not_in_rules"),
    ("north_dora", True, ron(PINFU, bonus="4z"), "not_in_rules", P | {"nuki_dora": 1}),
    (
        "north_can_be_robbed",
        False,
        SANMA | {"hand": "123678p234789s4z+4z", "flags": ["riichi", "robbing_north"]},
        {"riichi": 1},
        "not_in_rules",
    ),
    ("pocchi_count", 0, POCCHI, DRAWN | {"sanshoku_doujun": 2}, "not_complete"),
    ("pocchi_han", 1, POCCHI, 8000, 12000),
    ("pocchi_wild", "never", POCCHI, 8000, "not_complete"),
    ("pocchi_wild", "ippatsu_tsumo", POCCHI, 8000, "not_complete"),
    (
        "pocchi_wild",
        "ippatsu_any",
        POCCHI | {"self_draw": False, "flags": ["riichi", "ippatsu", "pocchi_win"]},
        "not_complete",
        8000,
    ),
    (
        "pocchi_wild",
        "always",
        ron("234m1236p5z8p78s99m+6s", pocchi=1, options={"pocchi_count": 1}),
        "not_complete",
        P,
    ),
    (
        "pocchi_choice",
        "after_ura",
        POCCHI | {"ura_indicators": "444s"},
        DRAWN | {"sanshoku_doujun": 2},
        DRAWN | {"ura_dora": 3},
    ),
    (
        "pocchi_fifth_tile",
        True,
        POCCHI | {"hand": "123m456p79s99m[8888s]+5z"},
        "not_complete",
        {"riichi": 1, "menzen_tsumo": 1},
    ),
    ("kiriage", True, THREE_REDS, 7700, 8000),
    ("double_wind_fu", 2, ron("999m456p789s23s11z+4s", "riichi", seat="east"), 2400, 2000),
    ("rinshan_fu", False, tsumo("456p789s13s99m(2222m)+2s", "after_kan"), 1500, 1100),
    ("open_pinfu_fu", 20, ron(OPEN_SIMPLES), 1000, 700),
    ("flower_fu", 4, FLOWERS | {"bonus": "1f"}, 2000, 2600),
    ("chinitsu_fu", 0, OLD | {"hand": "234567m79m22m(111m)+8m"}, 1280, 960),
    ("big_fu", "halve", SEVENTY_FU, 4500, 5200),
    ("big_fu", "keep_fu", SEVENTY_FU, 4500, 8000),
    ("limit_steps", "6/8/10/12", TWELVE_HAN, 24000, 32000),
    ("limit_steps", [6, 8, 13, 15], TWELVE_HAN, 24000, 16000),
    ("kazoe", "sanbaiman", FOURTEEN_HAN, 32000, 24000),
    ("kazoe", "baiman", FOURTEEN_HAN, 32000, 16000),
    ("yakuman_base", 10000, ron(DRAGONS), 32000, 40000),
    ("payment_unit", 1000, tsumo(PINFU), 1500, 3000),
    ("tsumo_scheme", "even_split", tsumo(SANMA_PINFU, rules="tenhou-sanma"), 1100, 1400),
    ("scheme_rounding", "down", under(SANMA, tsumo_scheme="ron_reduced"), 800, 700),
    ("scheme_rounding", "nearest", under(SANMA, tsumo_scheme="ron_reduced"), 800, 700),
    ("scoring", "alshiaru", ron(PINFU), 1000, 240),
    ("rounding", "nearest_10", OLD, 120, 80),
    ("alshiaru_limit", 20, OLD, 120, 80),
    ("douten_table", [[1, 2, 3, 4, 5]] * 8, SANMA | {"rules": "sanma-douten"}, 1000, 3),
    ("jun_scoring", "riichi", JUN | {"seat": "east"}, 1000, 1500),
    ("jun_units", list(range(12)), JUN, 1000, 2),
    ("ron_units", 3, JUN, 1000, 1500),
    ("lesser_yakuman", ["daisangen"], JUN | {"hand": "23p44s555666777z+4p"}, 20000, 18000),
]


@each_effect(EFFECTS)
def test_the_option_changes_the_outcome(option, value, given, before, after):
    check_effect(option, value, given, before, after)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (tsumo(ONE_RED, rules="kansai", options={"red_tiles": ["0p"]}), 2000),
        (ron(ONE_SIDED.replace("123m(", "555z("), rules="kansai"), {"haku": 1}),
        (ron(PINFU, honba=4, options={"ryanhan_from_honba": 5}), 1000),
        (ron(SANMA_PINFU, rules="sanma-ryanshiba", flags=["last_tile"]), "below_minimum"),
        (tsumo(SANMA_PINFU, "first_turn", rules="sanma-ryanshiba"), {"chiihou": 1}),
        # All simples on 6s, but not on 9s.
        (ron("234678p23478s88p+6s", rules="sanma-ryanshiba"), "below_minimum"),
        (ron(SANMA_PINFU, "riichi", "open_riichi", rules="sanma-ryanshiba"), 3900),
        (under(FLOWERS, four_seasons="yakuman") | {"hand": ONE_RED, "bonus": "1234f"}, "no_yaku"),
        (under(FLOWERS, flowers_in_hand="sets") | {"hand": "123m789p789s1s(567f)+1s"}, 1000),
        (under(FLOWERS, flowers_in_hand="sets") | {"hand": "123m789p789s1s(167f)+1s"}, "bad_meld"),
        (under(FLOWERS, flowers_in_hand="pair") | {"hand": "123m789p789s1s(567f)+1s"}, "bad_meld"),
        (under(FLOWERS, flowers_in_hand="pair") | {"hand": "234m234p34678s15f+2s"}, "not_complete"),
        (POCCHI | {"pocchi": 2}, "too_many_copies"),
        (ron("1122334455667z+7z", rules="alshiaru"), "not_complete"),
        (ron("123m789p789s13s99m+2s", "riichi", rules="alshiaru"), {"chanta": 1}),
    ],
)
def test_where_an_option_stops(given, expected):
    check(given, expected)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("19m19p19s123z5555z+4z", {"kokushi_musou_13": 2}),
        ("222m444p666s5555z+9m", {"suuankou_tanki": 2}),
        ("1144m77p2s58s5555z+8s", {"chiitoitsu": 2}),
    ],
)
def test_four_wild_whites(hand, expected):
    options = {"pocchi_count": 4, "pocchi_wild": "always"}
    check(ron(hand, rules="mahjong-soul", pocchi=4, options=options), expected)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"red_tiles": ["5m"]}, "red_tiles"),
        ({"red_tiles": ["0m"] * 5}, "red_tiles"),
        ({"players": 3}, "red_tiles"),
        ({"characters": ["1p"]}, "characters"),
        ({"suits": []}, "suits"),
        ({"tsumo_scheme": "plus_1000"}, "tsumo_scheme"),
        ({"limit_steps": [8, 6, 11, 13]}, "limit_steps"),
        ({"jun_units": [1]}, "jun_units"),
        ({"douten_table": [[1]]}, "douten_table"),
        ({"lesser_yakuman": ["daisanken"]}, "lesser_yakuman"),
        ({"pattern_values": {"pinfu": [1]}}, "pattern_values"),
        ({"pattern_values": {"pinfoo": 1}}, "pattern_values"),
        ({"pattern_values": {"dora": {"unit": "yakuman"}}}, "pattern_values"),
        ({"local_yaku": ["sanrenko"]}, "local_yaku"),
        ({"chips": {"ippatsu": "as_yakuman"}}, "chips"),
        ({"chips": {"kan": {"ron": 1}}}, "chips"),
        ({"chips": {"yakuman": {"ron": 1, "total": 3}}}, "chips"),
        ({"yakuman_gift": {"ron": 1, "everyone": 3}}, "yakuman_gift"),
    ],
)
def test_options_that_cannot_be(options, field):
    with pytest.raises(ValueError) as caught:
        engine.score(ron(PINFU, options=options))
    assert caught.value.field == f"options.{field}"
