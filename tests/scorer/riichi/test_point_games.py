import pytest

from tests.scorer.riichi.support import check, check_effect, each_effect, ron, tsumo, under

PLAIN = "123678p24s789s99p+3s"  # closed, with no yaku
FLUSH_PAIRS = "1122446677899p+8p"
DRAGONS = "23p05s(555z)(666z)(777z)+4p"
TOUTENKOU = ron(PLAIN, "riichi", rules="toutenkou", bonus="119m")  # 7 points
TEN = ron(PLAIN, rules="sanma-ten")  # 4 points
CHIN = ron(PLAIN, rules="sanma-chin")  # 3 points
GARI = ron("234678p24s66s(888s)+3s", rules="sanma-gari", bonus="4z")  # 4 points
TWO_FOUR_SIX = ron(FLUSH_PAIRS, "riichi", rules="sanma-246")

EFFECTS = [
    ("gari_tiles", ["1m", "5m", "9m", "4z"], TOUTENKOU | {"bonus": "55m"}, "not_in_rules", 6),
    ("gari_multiplier", "every_gari", TOUTENKOU | {"dora_indicators": "9m"}, 9, 10),
    ("gari_multiplier", "off", TOUTENKOU | {"dora_indicators": "9m"}, 9, 7),
    ("dora_points", 3, GARI | {"dora_indicators": "3z"}, 5, 7),
    ("ron_points", 0, TEN, 4, 2),
    ("point_tiles", ["9p"], TEN, 4, 6),
    ("point_tiles", ["0s"], GARI | {"hand": "234678p40s55s(888s)+3s"}, 5, 6),
    ("dealer_pays_extra", True, tsumo(PLAIN, rules="sanma-ten"), (-2, 4, -2), (-3, 5, -2)),
    ("closed_is_yaku", True, TOUTENKOU | {"flags": []}, "no_yaku", 6),
    ("patterns_add", True, TWO_FOUR_SIX, {"chinitsu": 6}, {"chiitoitsu": 4, "chinitsu": 6}),
    ("patterns_add", True, TWO_FOUR_SIX | {"hand": "111234567p79p22p+8p"}, 6, 8),
    ("patterns_add", False, CHIN | {"hand": FLUSH_PAIRS}, 35, 25),
    ("base_always", True, CHIN | {"hand": FLUSH_PAIRS}, 35, 38),
    ("open_figure", "deduction", GARI, 4, 5),
    ("chanta_covers", False, GARI | {"hand": "123789p13s99s(111p)+2s"}, 8, "no_yaku"),
    ("yakuman_points", 20, TEN | {"hand": DRAGONS.replace("05", "55")}, 15, 23),
    ("yakuman_replaces", ["yaku"], GARI | {"hand": DRAGONS}, 53, 54),
    ("high_sum_dora", False, CHIN | {"hand": "123678p24s789s11z+3s", "dice": [5, 6]}, 6, 4),
    ("dice_doubles_stack", True, CHIN | {"dice": [2, 2]}, 6, 8),
]


@each_effect(EFFECTS)
def test_the_option_changes_the_outcome(option, value, given, before, after):
    check_effect(option, value, given, before, after)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            TOUTENKOU
            | {"hand": "456p24s99p(5555z)[1111s]+3s", "flags": [], "bonus": "", "honba": 2},
            {
                "base": 2,
                "haku": 1,
                "five": 1,
                "open_kan": 1,
                "closed_kan": 2,
                "honba": 2,
                "karasu": 10,
            },
        ),
        (
            TOUTENKOU | {"bonus": "11119999m4444z"},
            {"all_gari": 50, "base": 2, "closed": 1, "gari": 12, "gari_set": 12},
        ),
        (
            TOUTENKOU | {"hand": "19m19p19s1234566z+7z", "bonus": "1m", "dora_indicators": "5z"},
            {"kokushi_musou": 50, "base": 2, "closed": 1, "gari": 1},
        ),
        (TOUTENKOU | {"hand": "123678p24s789s99m+3s"}, "illegal_hand"),
        (TOUTENKOU | {"hand": "111m222444p888s9s+9s", "bonus": ""}, "illegal_hand"),
        (TOUTENKOU | {"honba": 1, "riichi_sticks": 1}, (0, 8, -8)),
        (
            GARI | {"hand": "223344p24s66s(888s)+3s"},
            {"base": 2, "gari": 1, "tanyao": 1, "iipeikou": 1},
        ),
        (
            GARI | {"hand": "2233445566778p+8p", "flags": ["riichi"]},
            {"daisharin": 50, "base": 2, "closed": 1, "gari": 1},
        ),
        (GARI | {"hand": PLAIN, "flags": ["double_riichi", "open_riichi", "ippatsu"]}, 7),
        (GARI | {"hand": "23p44s(555z)(666z)(777z)+4p", "liable": "east"}, (-25, 53, -28)),
        (
            TEN | {"hand": "1199p1199s11335z+5z", "flags": ["riichi"]},
            {"win": 1, "closed": 1, "ron": 2, "riichi": 2, "chiitoitsu": 3},
        ),
        (TWO_FOUR_SIX | {"flags": []}, "below_minimum"),
        (TWO_FOUR_SIX | {"dora_indicators": "9p1s", "ura_indicators": "2s3p"}, 8),
        (TWO_FOUR_SIX | {"hand": "222m444p666s888s9m+9m"}, {"win": 2}),
        (CHIN | {"hand": "1122334455667z+7z", "dice": [4, 6]}, {"chiitoitsu": 10, "dice_dora": 14}),
        (under(CHIN, min_special="mangan"), "contradictory_options"),
        (under(GARI, yakuman_replaces=["yakku"]), "unknown_pattern"),
        (under(GARI, gari_tiles=["1f"]), "contradictory_options"),
    ],
)
def test_hands(given, expected):
    check(given, expected)
