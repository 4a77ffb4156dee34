"""Wareme, liability and chips. South wins, from West on a ron; North is the liable seat."""

import pytest

from scorer import engine
from scorer.rules import PRESETS
from tests.scorer.riichi.support import (
    DRAGONS,
    MANGAN,
    PINFU,
    TWO_YAKUMAN,
    check,
    check_effect,
    each_effect,
    ron,
    tsumo,
    under,
)

WAREME = ron(PINFU, options={"wareme": "wall_break"}, wall_break="west")
BOUNDARY = WAREME | {"flags": ["wall_boundary"]}
FED = ron(DRAGONS, rules="wrc", liable="north")
FED_DRAW = tsumo(DRAGONS, rules="wrc", liable="north")
HALVES = (0, 32000, -16000, -16000)
UNSHARED = (0, 32000, -32000, 0)
FOUR_CALLS = "9m(123m)(456m)(789m)(555z)+9m"  # 4 han 30 fu, 7700
ODD = ron(FOUR_CALLS, liable="north", options={"pao": ["fourth_meld"]})
KANS = "3z(5555z)(6666z)(7777z)(1111m)+3z"
TWO_FED = ron(KANS, rules="wrc", liable={"daisangen": "north", "suukantsu": "east"})
WINDS = "23m44z(111z)(222z)(333z)+4m"
LUCKY = ron(PINFU, "riichi", "ippatsu", options={"chips": {"ippatsu": 1}})
ALICE = ron(PINFU, alice_tiles="9m7s1z2m")
CHIPS = {"chips": {"yakuman": {"tsumo": 5, "ron": 10}}}

EFFECTS = [
    ("honba_value", 1500, ron(PINFU, honba=2), (0, 1600, -1600, 0), (0, 4000, -4000, 0)),
    ("riichi_deposit", 100, ron(PINFU, riichi_sticks=2), (0, 3000, -1000, 0), (0, 1200, -1000, 0)),
    (
        "wareme",
        "wall_break",
        ron(MANGAN, wall_break="south"),
        (0, 8000, -8000, 0),
        (0, 16000, -16000, 0),
    ),
    (
        "wareme",
        "doukasen",
        tsumo(MANGAN, seat="east", wall_break="south", riichi_sticks=1),
        (13000, -4000, -4000, -4000),
        (17000, -8000, -4000, -4000),
    ),
    ("wareme", "wall_break", ron(PINFU, dice=[3, 4]), (0, 1000, -1000, 0), (0, 2000, -2000, 0)),
    ("wareme_honba", False, WAREME | {"honba": 1}, (0, 2600, -2600, 0), (0, 2300, -2300, 0)),
    ("oo_wareme", True, WAREME | {"dice": [2, 2]}, (0, 2000, -2000, 0), (0, 4000, -4000, 0)),
    ("wareme_boundary", "none", BOUNDARY, (0, 2000, -2000, 0), (0, 1000, -1000, 0)),
    ("wareme_boundary", "both", BOUNDARY, (0, 2000, -2000, 0), (0, 4000, -4000, 0)),
    (
        "wareme_boundary",
        "later",
        BOUNDARY | {"wall_break": "north"},
        (0, 1000, -1000, 0),
        (0, 2000, -2000, 0),
    ),
    ("pao", [], FED, HALVES, UNSHARED),
    ("pao", ["shousuushii"], FED | {"hand": WINDS}, UNSHARED, HALVES),
    ("pao", ["any_yakuman"], FED | {"hand": WINDS}, UNSHARED, HALVES),
    (
        "pao",
        ["any_yakuman"],
        FED | {"hand": WINDS, "liable": {"shousuushii": "north"}},
        UNSHARED,
        HALVES,
    ),
    ("pao", ["ittsu"], FED | {"hand": FOUR_CALLS}, (0, 8000, -8000, 0), (0, 8000, -4000, -4000)),
    ("pao", ["mangan"], FED | {"hand": FOUR_CALLS}, (0, 8000, -8000, 0), (0, 8000, -4000, -4000)),
    (
        "pao",
        ["dora_pon"],
        FED | {"hand": FOUR_CALLS, "dora_indicators": "7z"},
        (0, 12000, -12000, 0),
        (0, 12000, -6000, -6000),
    ),
    (
        "pao",
        ["rinshan_kaihou"],
        tsumo("456p789s23s99m(2222m)+4s", "after_kan", liable="north"),
        (-500, 1100, -300, -300),
        (0, 1000, 0, -1000),
    ),
    (
        "pao_semi",
        ["shousuushii"],
        FED_DRAW | {"hand": WINDS},
        (-16000, 32000, -8000, -8000),
        (0, 32000, 0, -32000),
    ),
    ("pao_by_open_kan", False, FED | {"hand": "23m44p(5555z)(6666z)(7777z)+4m"}, HALVES, UNSHARED),
    ("pao_tsumo", "normal", FED_DRAW, (0, 32000, 0, -32000), (-16000, 32000, -8000, -8000)),
    (
        "pao_tsumo_amount",
        "ron",
        tsumo("23p44s(555z)(666z)(777z)+4p", rules="tenhou-sanma", liable="west"),
        24000,
        32000,
    ),
    ("pao_ron", "liable", FED, HALVES, (0, 32000, 0, -32000)),
    ("pao_ron", "normal", FED, HALVES, UNSHARED),
    *(
        ("pao_honba", rule, FED | {"honba": 1}, (0, 32300, -16300, -16000), after)
        for rule, after in (
            ("liable", (0, 32300, -16000, -16300)),
            ("farthest", (0, 32300, -16000, -16300)),
            ("split", (0, 32300, -16200, -16100)),
            ("none", HALVES),
        )
    ),
    (
        "pao_honba",
        "nearest",
        FED | {"honba": 1, "discarder": "east"},
        (-16300, 32300, 0, -16000),
        (-16000, 32300, 0, -16300),
    ),
    *(
        ("pao_odd", rule, ODD, (0, 7700, -3900, -3800), after)
        for rule, after in (
            ("liable", (0, 7700, -3800, -3900)),
            ("farthest", (0, 7700, -3800, -3900)),
            ("round_up", (0, 7800, -3900, -3900)),
            ("round_down", (0, 7600, -3800, -3800)),
        )
    ),
    (
        "pao_odd",
        "nearest",
        ODD | {"liable": "east"},
        (-3800, 7700, -3900, 0),
        (-3900, 7700, -3800, 0),
    ),
    (
        "pao_odd",
        "liable_farthest",
        under(ODD, pao=["ittsu", "honitsu"]) | {"liable": {"ittsu": "east", "honitsu": "north"}},
        (-1900, 7700, -3900, -1900),
        (-1900, 7700, -3800, -2000),
    ),
    (
        "pao_scope",
        "whole",
        FED | {"hand": TWO_YAKUMAN},
        (0, 64000, -48000, -16000),
        (0, 64000, -32000, -32000),
    ),
    ("pao_multiple", "first", TWO_FED, (-16000, 64000, -32000, -16000), (0, 64000, -48000, -16000)),
    ("pao_multiple", "last", TWO_FED, (-16000, 64000, -32000, -16000), (-16000, 64000, -48000, 0)),
    ("chips", {"ippatsu": 2}, LUCKY, [0, 1, -1, 0], [0, 2, -2, 0]),
    ("chip_payers", "everyone", LUCKY, [0, 1, -1, 0], [-1, 3, -1, -1]),
    (
        "chip_ledger",
        "points",
        under(LUCKY, chip_value=500),
        (0, 3900, -3900, 0),
        (0, 4400, -4400, 0),
    ),
    ("chip_value", 100, under(LUCKY, chip_ledger="points"), [0, 1, -1, 0], (0, 4000, -4000, 0)),
    (
        "yakuman_multiplies",
        False,
        ron(TWO_YAKUMAN, options=CHIPS),
        [0, 20, -20, 0],
        [0, 10, -10, 0],
    ),
    ("alice", "closed", ALICE, [], [0, 3, -3, 0]),
    ("alice", "riichi", under(ALICE, alice="closed"), [0, 3, -3, 0], [0, 0, 0, 0]),
    ("alice_count", "per_flip", under(ALICE, alice="closed"), [0, 3, -3, 0], [0, 2, -2, 0]),
    ("yakuman_gift", "chips", tsumo(DRAGONS), [], [-5, 15, -5, -5]),
    (
        "yakuman_gift",
        {"tsumo": 2500, "ron": 5000, "liable": 5000, "currency": "chips"},
        FED_DRAW,
        [],
        [0, 5000, 0, -5000],
    ),
]


@each_effect(EFFECTS)
def test_the_option_changes_who_pays(option, value, given, before, after):
    check_effect(option, value, given, before, after)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (FED | {"liable": "west"}, UNSHARED),
        (under(FED, pao_semi=["shousuushii"]) | {"hand": WINDS}, UNSHARED),
        (under(FED, pao_by_open_kan=False), HALVES),
        (under(TWO_FED, yakuman_stack=False), (-8000, 32000, -16000, -8000)),
        (TWO_FED | {"self_draw": True, "discarder": None, "honba": 2}, (-32300, 64600, 0, -32300)),
        (
            under(TWO_FED, pao_scope="whole") | {"hand": KANS.replace("1111m", "1111z")},
            (-24000, 96000, -48000, -24000),
        ),
        (
            under(FED, yakuman_stack=False, pao=["tsuuiisou"]) | {"hand": TWO_YAKUMAN},
            {"tsuuiisou": 1},
        ),
        (under(FED, wareme="wall_break") | {"wall_break": "north"}, (0, 48000, -16000, -32000)),
        (FED | {"liable": {"daisanken": "north"}}, "unknown_pattern"),
        (ron(PINFU, liable="north"), (0, 1000, -1000, 0)),
    ],
)
def test_liability(given, expected):
    check(given, expected)


def test_a_shared_ron_needs_no_named_discarder():
    payments = engine.score(FED | {"discarder": None, "honba": 1}).payments
    assert {(each.payer, each.amount) for each in payments} == {
        ("north", 16000),
        ("discarder", 16300),
    }


DORA = ron(PINFU, "riichi", dora_indicators="8m1m", ura_indicators="5p8m")  # 8 han
COUNTED = ron("2233445566778p+8p", "riichi", dora_indicators="1p")  # 14 han
ORPHANS = ron("19m19p19s1234567z+7z", rules="mahjong-soul")
RENHOU = ron(PINFU, "first_turn", rules="wrc")


@pytest.mark.parametrize(
    ("chips", "given", "gain"),
    [
        ({"sanshoku_doukou": {"tsumo": 3, "ron": 5}}, ron("222m222p78s99m(222s)+9s"), 5),
        ({"sanshoku_doukou": {"tsumo": 3, "ron": 5}}, tsumo("222m222p78s99m(222s)+9s"), 9),
        ({"dora": 1}, DORA, 3),
        ({"dora": 1, "kan_dora": 10}, DORA, 12),
        ({"ura_dora": 1, "kan_ura": 10}, DORA, 21),
        ({"red": 1, "red_closed": 10}, ron("234m678p40s88s(406m)+6s"), 2),
        ({"haneman": 1, "baiman": 2, "sanbaiman": 3}, DORA, 2),
        ({"baiman": 2, "han_10": 5}, DORA | {"flags": ["double_riichi", "ippatsu"]}, 5),
        ({"sanbaiman": 3, "han_14": 5}, COUNTED, 5),
        ({"sanbaiman": 3, "yakuman": 10, "dora": 1}, COUNTED, 5),
        ({"kazoe": "as_yakuman", "yakuman": 10, "dora": 1}, COUNTED, 10),
        ({"yakuman": 5, "red": 1, "sanbaiman": 3}, ron("40m44p(555z)(666z)(777z)+6m"), 5),
        ({"yakuman": {"total": 24}}, tsumo(DRAGONS), 24),
        ({"yakuman": {"total": 24}}, ron(DRAGONS), 24),
        ({"yakuman": {"everyone": 2}}, ron(DRAGONS), 6),
        ({"yakuman": 5}, ORPHANS, 10),
        ({"yakuman": 5, "rare_yakuman": {"tsumo": 10, "ron": 15}}, ORPHANS, 15),
        ({"yakuman": 5, "suukantsu": "none"}, ron(KANS), 5),
        ({"yakuman": 10}, RENHOU, 0),
        ({"renhou": 5}, RENHOU, 5),
    ],
)
def test_chip_items(chips, given, gain):
    assert engine.score(under(given, chips=chips)).chips["south"] == gain


def test_liability_moves_chips_and_an_odd_one_falls_on_the_discarder():
    check(under(FED, chips={"yakuman": 5}), [0, 5, -3, -2])
    check(under(FED_DRAW, chips={"yakuman": 5}) | {"hand": TWO_YAKUMAN}, [-5, 30, -5, -20])


def test_wareme_does_not_double_chips():
    given = ron(PINFU, "riichi", "ippatsu", rules="thai", wall_break="west")
    check(under(given, wareme="wall_break"), (0, 8300, -8300, 0))


def test_a_gift_of_points_stays_out_of_the_hand():
    given = ron(DRAGONS, options={"yakuman_gift": {"everyone": 10000}})
    check(given, UNSHARED)
    rules = PRESETS.for_request(given)
    hand = engine.read_hand(given, rules)
    gift = rules.variant.yakuman_gift(hand, rules.variant.best_value(hand))
    assert sorted(each[:3] for each in gift) == [
        (seat, "south", 10000) for seat in ("east", "north", "west")
    ]
