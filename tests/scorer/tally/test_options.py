# ruff: noqa: E501
"""What each option changes, and who pays. South wins; `changes` run from east."""

import json
import re

import pytest

from scorer.hand import Hand
from scorer.outcome import Value
from scorer.rules import preset
from tests.scorer.pattern_rows import play
from tests.support import patterns_of

PUNGS = "1f (222m) 444p 666888s 33z"  # Hong Kong 3, Singapore 2
FROM_WEST = "; discarder=west"
ORPHANS = "19m 19p 19s 1234567z 1z"
TAIWAN = "1f (123m) 789m 567p 888s 33z 456s"  # no tai
TAIWAN_MELDED = "1f (123m) (456m) (567p) (888s) (456s) 33z"
MALAYSIAN = "1234a (123p) 567p 999p 33z 456p"  # 6 fan
FILIPINO = "1f (123m) 567p 888m 33p 123s 456s"  # 4
FILIPINO_PAIRS = "1f (789m) 1144m 2277p 336699s"
KOREAN = "234m 567m 22p 345p 678p"  # 3 basic on a discard
SICHUAN = "(222m) 444m 666888p 33p"  # 1 fan


@pytest.mark.parametrize(
    ("ladder", "points"),
    [
        ("half_spicy", [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384]),
        ("full_spicy", [2**faan for faan in range(14)]),
        ("plateau", [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64]),
    ],
)
def test_hong_kong_ladders(ladder, points):
    options = {"ladder": ladder, "limit": 13, "payment": "shared"}
    variant = preset("hong-kong").with_options(options).variant
    paid = (variant.settle(Hand(), Value(totals={"faan": faan})).payments for faan in range(14))
    assert [payments[-1].amount for payments in paid] == points


@pytest.mark.parametrize(
    ("rules", "options", "hand", "changes"),
    [
        ("hong-kong", {"unit": 0.25}, PUNGS + FROM_WEST, [0, 8, -8, 0]),
        ("hong-kong", {"payment": "shared"}, f"{PUNGS}{FROM_WEST} liable=west", [0, 32, -32, 0]),
        ("hong-kong", {}, f"{PUNGS}{FROM_WEST} liable=north", [0, 32, -32, 0]),
        ("hong-kong", {"liability_on_other_discard": True}, f"{PUNGS}{FROM_WEST} liable=north", [0, 32, 0, -32]),
        ("hong-kong", {"robbing_paid_as_self_draw": True}, f"1f (111m) 33z 555z 789m 456m{FROM_WEST} robbing_kan", [0, 144, -144, 0]),
        ("hong-kong", {"minimum": 5}, f"1234567f{FROM_WEST} flower_win", [-16, 48, -16, -16]),
        ("hong-kong-classic", {"limit": 8}, ORPHANS + FROM_WEST, [-32, 128, -64, -32]),
        ("taiwan", {}, f"{TAIWAN}; discarder=east dealer_streak=3", [-240, 240, 0, 0]),
        ("taiwan", {"max_streak": 1}, f"{TAIWAN}; discarder=east dealer_streak=3", [-160, 160, 0, 0]),
        ("taiwan", {}, "12345678f; flower_win", [-280, 800, -260, -260]),
        ("taiwan", {}, f"1234567f +8f{FROM_WEST} flower_win robbed_flower", [0, 260, -260, 0]),
        ("taiwan", {"robbed_flower_all_pay": True}, f"1234567f{FROM_WEST} flower_win robbed_flower", [-280, 800, -260, -260]),
        ("singapore", {"payment": "shooter_3_6"}, PUNGS + FROM_WEST, [0, 7, -7, 0]),
        ("singapore", {"payment": "shooter_3_6", "unit": 0.5}, f"{PUNGS}; draw", [-1.5, 4.5, -1.5, -1.5]),
        ("singapore", {"minimum": 0}, f"1f (123m) 567p 888s 33z 456s{FROM_WEST}", [-0.5, 2, -1, -0.5]),
        ("singapore", {}, f"{PUNGS}; draw liable=north", [0, 12, 0, -12]),
        ("singapore", {}, f"{PUNGS}{FROM_WEST} liable=west", [0, 8, -8, 0]),
        ("singapore", {}, f"{PUNGS}{FROM_WEST} liable=north", [-2, 8, -4, -2]),
        ("singapore", {}, "12345678f; flower_win", [-32, 96, -32, -32]),
        ("singapore", {}, f"1234567f{FROM_WEST} flower_win robbed_flower", [-16, 64, -32, -16]),
        ("singapore-plus3", {}, ORPHANS + FROM_WEST, [-35, 105, -35, -35]),
        ("singapore-plus3", {}, f"1a {ORPHANS}{FROM_WEST}", [-45, 135, -45, -45]),
        ("malaysia-3p", {"payment": "shooter"}, MALAYSIAN + FROM_WEST, [0, 360, -360]),
        ("malaysia-3p", {}, f"{MALAYSIAN}; draw liable=east", [-480, 480, 0]),
        ("malaysia-3p", {"burst_double": True}, MALAYSIAN + FROM_WEST, [-120, 360, -240]),
        ("malaysia-3p", {}, f"1f 159p 123456z 1111j +7z{FROM_WEST}", [-400, 800, -400]),
        ("malaysia-3p", {"stack_limits": True}, "(111z) 222555666z 33z; draw", [-800, 1600, -800]),
        ("vietnam", {"leftover_phan_value": 0}, f"2f (111m) 345666789m 4j 8m{FROM_WEST}", [-32, 128, -64, -32]),
        ("filipino", {"unit": 0.25}, FILIPINO + FROM_WEST, [-1, 4, -2, -1]),
        ("filipino", {"payment": "discarder"}, f"{FILIPINO}; draw", [-4, 12, -4, -4]),
        ("filipino", {"double_dice": True}, f"{FILIPINO}{FROM_WEST} dice=[3,3]", [-8, 32, -16, -8]),
        ("filipino", {"double_dice": True}, f"{FILIPINO}{FROM_WEST} dice=[3,4]", [-4, 16, -8, -4]),
        ("filipino-jai-alai", {}, FILIPINO[3:] + FROM_WEST, [-15, 45, -15, -15]),
        ("korean", {"players": 3}, f"{KOREAN}; draw", [-14, 28, -14]),
        ("korean", {"discard_multiplier": 3}, KOREAN + FROM_WEST, [0, 42, -42, 0]),
        ("korean-500", {}, f"{KOREAN}{FROM_WEST} riichi riichi_sticks=2", [0, 10000, -8000, 0]),
        ("sichuan", {"self_draw_extra": "plus_fan"}, f"{SICHUAN}; draw", [-4, 12, -4, -4]),
        ("sichuan", {"limit": 5}, f"(2222m) 444666888m 33m{FROM_WEST}", [0, 16, -16, 0]),
    ],
)  # fmt: skip
def test_who_pays(rules, options, hand, changes):
    numbers = {name: json.loads(text) for name, text in re.findall(r"(\w+)=([\d[]\S*)", hand)}
    assert list(play(hand, rules, options=options, **numbers).changes.values()) == changes


@pytest.mark.parametrize(
    ("rules", "option", "hand", "usually", "otherwise"),
    [
        ("hong-kong", {"flowers": False}, PUNGS[3:], "all_pungs no_flowers", "all_pungs"),
        ("hong-kong", {"concealed_kong_keeps_concealed": True}, "1f [2222m] 567p 888s 33z 456s", "", "concealed_hand"),
        ("hong-kong", {"discard_pung_is_concealed": True}, "1f 222m 444p 33z 666888s", "all_pungs concealed_hand", "four_concealed_pungs"),
        ("hong-kong", {"strict_nine_gates": True}, "1f 1112345578999m +6m", "nine_gates", "full_flush concealed_hand"),
        ("hong-kong", {"pattern_values": {"flower_set": False}}, f"234f {PUNGS}", "all_pungs flower_set", "all_pungs seat_flower"),
        ("hong-kong", {"limit_hands": ["big_three_dragons"]}, "1f (555z) 666777z 12355m", "half_flush dragon_pung big_three_dragons", "big_three_dragons"),
        ("taiwan", {"flower_set_keeps_seat_flower": True}, f"234f {TAIWAN}", "flower_set", "flower_set seat_flower"),
        ("taiwan", {"melded_hand_keeps_wait": False}, TAIWAN_MELDED, "melded_hand single_wait", "melded_hand"),
        ("taiwan", {"seat_wind_from": "wall_break"}, "4f (444z) 789m 567p 888s 33z 456s; wall_break=west", "", "seat_wind seat_flower"),
        ("taiwan", {"flower_win_adds_hand": True}, "12345678f; flower_win", "eight_flowers", "eight_flowers flower_set"),
        ("taiwan", {"flower_win_adds_hand": True}, f"2345678f {TAIWAN}; draw flower_win", "eight_flowers", "eight_flowers flower_set self_draw"),
        ("taiwan-high", {"stack_implied": True}, TAIWAN_MELDED, "winning flower melded_hand", "winning flower melded_hand single_wait"),
        ("taiwan-high", {"stack_implied": True}, "1f (555z) (666z) 77z 123m 789p 456s", "winning flower little_three_dragons", "winning flower little_three_dragons honor_pung"),
        ("singapore", {"lesser_needs_wait": False}, "1f (123m) (567p) (123s) (678s) 99s", "", "lesser_all_chows"),
        ("singapore", {"instant_honor_win": True}, "1a (555z) (666z) 777z 1479m +1p", "", "big_three_dragons animal"),
        ("singapore", {"instant_honor_win": True}, "(111z) (222z) 333444z 1m +1p", "", "big_four_winds"),
        ("vietnam", {"progressive": False}, "(222m) (444m) (666m) (88m4j) 33z", "all_pungs melded_hand half_flush progressive", "all_pungs melded_hand half_flush"),
        ("vietnam", {"joker_sets": 2}, "1133m 2255p 7799s 6j 3z 1f", "seven_pairs", ""),
        ("filipino", {"melded_hand_keeps_wait": False}, "1f (123m) (456m) (567p) (888s) (456s) 33p", "winning melded_hand single_wait", "winning melded_hand"),
        ("filipino", {"seven_pairs_open": False}, FILIPINO_PAIRS, "winning seven_pairs single_wait", ""),
        ("filipino", {"four_alike_two_pairs": True}, FILIPINO_PAIRS.replace("1144m", "1111m"), "", "winning seven_pairs single_wait"),
        ("filipino", {"jokers": True}, "1f (123m) 567p 888m 33p 123s 45s +9p; wild_tile=9p", "", "winning"),
        ("filipino-jai-alai", {"extras_add": False}, FILIPINO_PAIRS, "winning seven_pairs", "seven_pairs"),
        ("korean", {"stack_implied": False}, "(555z) 666777z 123m 55p", "dragon_pung big_three_dragons winning_tile_copies ante", "big_three_dragons winning_tile_copies ante"),
        ("korean", {"four_flowers_keeps_singles": True}, "1234f (222m) 234567m 22p 345p", "all_simples four_flowers winning_tile_copies ante", "all_simples four_flowers flower winning_tile_copies ante"),
        ("sichuan", {"last_discard_counts": False}, f"{SICHUAN}; last_tile", "all_pungs last_tile", "all_pungs"),
    ],
)  # fmt: skip
def test_an_option_changes_the_patterns(rules, option, hand, usually, otherwise):
    assert patterns_of(play(hand, rules)).keys() == set(usually.split())
    assert patterns_of(play(hand, rules, options=option)).keys() == set(otherwise.split())


@pytest.mark.parametrize(
    ("rules", "option", "hand", "message"),
    [
        ("hong-kong", {"flowers_count_to_minimum": True}, "2f 123m 456p 234678s 99m", "The hand has 2 of the 3 faan needed, not counting faan for flowers."),
        ("korean", {"minimum": 1}, "888m 123m 567p 33z 234p", "The hand has 1 of the 2 basic points needed."),
    ],
)  # fmt: skip
def test_the_minimum(rules, option, hand, message):
    assert play(hand, rules).reason == ("below_minimum", message)
    assert play(hand, rules, options=option).wins


def test_a_limit_hand_follows_the_limit():
    hand = "1f (555z) 666777z 12355m"
    result = play(hand, "hong-kong-classic", options={"limit": 13})
    assert (patterns_of(result), result.limit) == ({"big_three_dragons": 13}, "limit")


def test_a_typed_meld_may_hold_the_wild_tile():
    result = play("1f (88m1s) 567p 123m 33p 789s 456s; wild_tile=1s", "filipino-jai-alai")
    assert result.groups[-1].tiles == "888m"


def test_changing_one_instant_payment_keeps_the_others():
    options = preset("singapore-plus3").with_options({"instant": {"bite": 1}}).variant.options
    assert [options.instant[name] for name in ("bite", "open_kong", "flower_set")] == [1, 3, 4]


@pytest.mark.parametrize(
    ("kan", "options", "shown"),
    [("1111s", {}, "1111s"), ("888m1s", {"joker_in_kong": True}, "8888m")],
)
def test_wild_tiles_in_a_kong(kan, options, shown):
    hand = f"1f ({kan}) 567p 123m 33p 789s 456s; wild_tile=1s"
    assert play(hand, "filipino-jai-alai", options=options).groups[-1].tiles == shown
