"""Fu, limits and the ordinary payments."""

import pytest

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.hand import Hand
from scorer.rules import preset
from tests.scorer.riichi.support import PINFU, check, ron, tsumo


def paid(totals, seat="south", self_draw=False, rules="tenhou", **options):
    """The ron payment, or a self-draw's different shares from the smallest."""
    variant, hand = (
        preset(rules).with_options(options).variant,
        Hand(seat=seat, self_draw=self_draw),
    )
    payments = variant.settle(hand, variant.value_from_totals(hand, totals)).payments
    return "/".join(map(str, sorted({payment.amount for payment in payments})))


def four_ways(totals, **rules):
    ways = [(seat, drawn) for seat in ("south", "east") for drawn in (False, True)]
    return " ".join(paid(totals, *way, **rules) for way in ways)


@pytest.mark.parametrize(
    ("given", "items"),
    [
        (ron(PINFU), {"closed_ron": 10}),
        (tsumo(PINFU), {}),
        (ron("234m678p45s88s(456m)+6s"), {"open_pinfu": 10}),
        (tsumo("234m678p45s88s(456m)+6s"), {"tsumo": 2, "rounding": 8}),
        (ron("234m678p35s88s(456m)+4s"), {"middle_wait": 2, "rounding": 8}),
        (ron("234m678p345s8s(456m)+8s"), {"pair_wait": 2, "rounding": 8}),
        (
            tsumo("234m678p12s456m55z+3s"),
            {"tsumo": 2, "value_pair": 2, "edge_wait": 2, "rounding": 4},
        ),
        (
            ron("222m44p88s(666s)(3333p)+4p"),  # the 4p triplet is completed by ron
            {
                "concealed_simple_triplet": 4,
                "open_simple_triplet": 4,
                "open_simple_kan": 8,
                "rounding": 4,
            },
        ),
        (
            ron("111m23p88s(555z)(9999p)+4p"),
            {
                "concealed_major_triplet": 8,
                "open_major_triplet": 4,
                "open_major_kan": 16,
                "rounding": 2,
            },
        ),
        (
            ron("234m23p88s[5555z][4444s]+4p"),
            {
                "closed_ron": 10,
                "concealed_major_kan": 32,
                "concealed_simple_kan": 16,
                "rounding": 2,
            },
        ),
    ],
)
def test_fu_beyond_the_base(given, items):
    result, found = engine.score(given), {}
    for item in result.fu_items:
        found[item.id] = found.get(item.id, 0) + item.value
    assert found == {"base": 20} | items
    assert result.totals["fu"] == sum(found.values())


def test_seven_pairs_is_25_fu():
    assert engine.score(tsumo("1133m5577p2299s1z+1z")).totals == {"han": 3, "fu": 25}


@pytest.mark.parametrize(
    ("han", "fu", "expected"),
    [
        (1, 30, "1000 300/500 1500 500"),
        (2, 25, "1600 400/800 2400 800"),
        (2, 40, "2600 700/1300 3900 1300"),
        (3, 20, "2600 700/1300 3900 1300"),
        (3, 50, "6400 1600/3200 9600 3200"),
        (2, 110, "7100 1800/3600 10600 3600"),
        (4, 30, "7700 2000/3900 11600 3900"),
        (3, 60, "7700 2000/3900 11600 3900"),
        (3, 70, "8000 2000/4000 12000 4000"),
        (5, 20, "8000 2000/4000 12000 4000"),
        *((han, 30, "12000 3000/6000 18000 6000") for han in (6, 7)),
        *((han, 30, "16000 4000/8000 24000 8000") for han in (8, 10)),
        *((han, 30, "24000 6000/12000 36000 12000") for han in (11, 12)),
        *((han, 30, "32000 8000/16000 48000 16000") for han in (13, 26)),
    ],
)
def test_the_payment_table(han, fu, expected):
    assert four_ways({"han": han, "fu": fu}) == expected


def test_kiriage_rounds_up_only_the_two_nearest_hands():
    hands = [(4, 30), (3, 60), (2, 110)]
    found = [paid({"han": han, "fu": fu}, kiriage=True) for han, fu in hands]
    assert found == ["8000", "8000", "7100"]


def test_honba_and_sticks():
    check(ron(PINFU, honba=2, riichi_sticks=3), (0, 4600, -1600, 0))
    check(tsumo(PINFU, honba=2, riichi_sticks=1), (-900, 3100, -600, -600))
    check(tsumo(PINFU, honba=1, options={"honba_value": 1000}), (-1100, 2700, -800, -800))


@pytest.mark.parametrize(
    ("scheme", "yakuman", "mangan", "smallest", "dealers_smallest"),
    [
        ("tsumo_loss", "32000 8000/16000 48000 16000", "2000/4000", "300/500", "500"),
        ("plus_1000", "32000 9000/17000 48000 17000", "3000/5000", "1300/1500", "1500"),
        ("full_two_to_one", "32000 10700/21300 48000 24000", "2700/5300", "300/700", "800"),
        ("north_split", "32000 12000/20000 48000 24000", "3000/5000", "500/700", "800"),
        ("even_split", "32000 16000 48000 24000", "4000", "500", "800"),
        ("dealer_triple", "32000 8000/24000 48000 24000", "2000/6000", "300/800", "800"),
        ("double_take", "32000 32000 48000 48000", "8000", "1000", "1500"),
        ("ron_reduced", "24000 8000/16000 32000 16000", "2000/4000", "300/500", "500"),
    ],
)
def test_three_player_schemes(scheme, yakuman, mangan, smallest, dealers_smallest):
    rules = {"rules": "tenhou-sanma", "tsumo_scheme": scheme}
    assert four_ways({"yakuman": 1}, **rules) == yakuman
    assert paid({"han": 5}, self_draw=True, **rules) == mangan
    assert paid({"han": 1, "fu": 30}, self_draw=True, **rules) == smallest
    assert paid({"han": 1, "fu": 30}, "east", True, **rules) == dealers_smallest


@pytest.mark.parametrize(
    ("rules", "totals", "expected"),
    [
        ("alshiaru", {"han": 0, "fu": 30}, "120 30/60 180 60"),
        ("alshiaru", {"han": 1, "fu": 30}, "240 60/120 360 120"),
        ("alshiaru", {"han": 4, "fu": 30}, "1920 480/960 2880 960"),
        ("alshiaru", {"han": 13}, "2000 500/1000 3000 1000"),
        ("alshiaru", {"yakuman": 2}, "4000 1000/2000 6000 2000"),
        ("sanma-nijuni", {"han": 0, "fu": 22}, "90 20/40 130 40"),
        ("sanma-nijuni", {"han": 1, "fu": 20}, "160 40/80 240 80"),
        ("sanma-nijuni", {"han": 1, "fu": 34}, "270 70/140 410 140"),
        ("sanma-douten", {"han": 1}, "1000 300/700 1500 800"),
        ("sanma-douten", {"han": 2}, "2000 800/1200 3000 1500"),
        ("sanma-douten", {"han": 3}, "4000 1500/2500 6000 3000"),
        ("sanma-douten", {"han": 4}, "8000 3000/5000 12000 6000"),
        ("sanma-douten", {"han": 7}, "12000 4000/8000 18000 9000"),
        ("sanma-douten", {"han": 8}, "16000 6000/10000 24000 12000"),
        ("sanma-douten", {"han": 12}, "24000 8000/16000 36000 18000"),
        ("sanma-douten", {"han": 13}, "32000 11000/21000 48000 24000"),
        ("sanma-douten", {"yakuman": 2}, "64000 22000/42000 96000 48000"),
        ("sanma-jun", {"han": 0}, "600 300 600 300"),
        ("sanma-jun", {"han": 4}, "6000 3000 6000 3000"),
        ("sanma-jun", {"han": 15}, "18000 9000 18000 9000"),
        ("sanma-jun", {"yakuman": 1}, "20000 10000 20000 10000"),
        ("toutenkou", {"points": 17}, "17 17 17 17"),
        ("tenhou", {"points": 12000}, "12000 3000/6000 12000 4000"),
    ],
)
def test_other_counts(rules, totals, expected):
    assert four_ways(totals, rules=rules) == expected


@pytest.mark.parametrize(
    ("rules", "limit", "points"),
    [
        ("tenhou", "mangan", 8000),
        ("m-league", "yakuman", 32000),
        ("alshiaru", "baiman", 2000),
        ("sanma-jun", "mangan", 8000),
        ("sanma-gari", "yakuman", 50),
    ],
)
def test_a_limit_without_tiles(rules, limit, points):
    assert preset(rules).variant.limit_value(Hand(), limit).points == points


@pytest.mark.parametrize(
    ("totals", "code"),
    [
        ({}, "conflict"),
        ({"han": 3, "yakuman": 1}, "conflict"),
        ({"fu": 30, "yakuman": 1}, "conflict"),
        ({"fan": 3}, "unknown_total"),
        ({"han": 3}, "missing_field"),
        ({"han": 3, "fu": 32}, "wrong_type"),
        ({"han": 10**9}, "wrong_type"),
        ({"han": 0, "fu": 30}, "no_yaku"),
        ({"points": 1234}, "wrong_type"),
    ],
)
def test_totals_that_cannot_be(totals, code):
    with pytest.raises(InvalidRequest) as caught:
        paid(totals, self_draw=True)
    assert caught.value.code == code
