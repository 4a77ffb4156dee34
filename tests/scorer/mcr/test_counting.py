import importlib.util

import pytest

from scorer import engine
from tests.scorer.pattern_rows import play
from tests.support import disagreements, patterns_of, read_jsonl, refusal, require, shared

TEN_FAN = "(234m) 345p 456s 678s 22p; bonus=12f"


def fans(hand, rules="mcr", **options):
    return patterns_of(play(hand, rules, options=options))


@pytest.mark.parametrize(
    ("file", "count"),
    [("mcr-oracle.jsonl.gz", 2896), ("mcr-published.jsonl", 86), ("mcr-records.jsonl", 47)],
)
def test_every_case_agrees(file, count):
    cases = read_jsonl(shared(f"cases/{file}"))
    assert len(cases) == count
    assert disagreements(cases) == {}


def test_random_hands_agree_with_pymahjonggb():
    require(importlib.util.find_spec("MahjongGB"), "PyMahjongGB")
    from tests.scorer.mcr.oracle import compare

    differing, earned = compare(2000, seed=1)
    assert differing == []
    assert len(earned) > 70


def test_two_set_fans_close_no_loop_and_each_shows_its_sets():
    result = play("(234s) 567s 234567p 11z", "mcr")
    lines = [(p.id, sorted(result.groups[i].tiles for i in p.groups)) for p in result.patterns]
    assert lines[:3] == [
        ("mixed_double_chow", ["234p", "234s"]),
        ("mixed_double_chow", ["567p", "567s"]),
        ("short_straight", ["234p", "567p"]),
    ]
    assert patterns_of(result)["short_straight"] == 1


def test_the_fourth_set_joins_a_three_set_fan_once():
    found = fans("(123m) 456789m 11z 23m +1m")
    assert found == {"pure_straight": 16, "half_flush": 6, "pure_double_chow": 1}


def test_an_absorbed_fan_absorbs_nothing():
    assert fans("1133m 2255p 7799s 22z; draw") == {"seven_pairs": 24, "self_drawn": 1}


def test_three_winds_leave_a_fourth_terminal_pung():
    assert fans("(111z) (333z) (444z) 999m 55p")["pung_of_terminals_or_honors"] == 1


@pytest.mark.parametrize(
    ("number", "fan"), list(enumerate((106, 92, 89, 89, 91, 89, 89, 92, 106), 1))
)
def test_nine_gates_by_winning_tile(number, fan):
    assert play(f"1112345678999p +{number}p", "mcr").totals == {"fan": fan}


def test_waits_beside_a_knit_are_judged_outside_it():
    assert "single_wait" in fans("147m 258p 369s (111z) 5z +5z")
    assert "single_wait" not in fans("14m 258p 369s (111z) 55z +7m")
    assert fans("147m 258p 369s 55p 46m +5m")["closed_wait"] == 1


def test_three_melded_copies_make_the_last_tile():
    assert fans("(666s) 234m 567p 33z 45s +6s")["last_tile"] == 4


@pytest.mark.parametrize(
    ("option", "hand", "current", "book"),
    [
        ("two_concealed_kongs_value", "[2222m] [4444p] (123s) 33z 678s", 6, 8),
        ("mixed_kongs_value", "[2222m] (4444p) (123s) 33z 678s", 5, 6),
        ("fully_concealed_with_special", "1133m 2255p 7799s 22z; draw", 25, 28),
        ("all_green_half_flush", "(234s) (666s) (888s) 66z 234s", 89, 95),
        ("nine_gates_terminal_pung", "1112345678999p +5p", 91, 90),
        ("all_terminals_double_pung", "(111m) (999m) (111p) 11s 999s", 64, 68),
        ("fifth_copy_is_wait", "(555s) (567p) (123m) 2345s +2s", 3, 4),
    ],
)
def test_each_edition_option(option, hand, current, book):
    value = getattr(engine.PRESETS.get("mcr-2006").variant.options, option)
    assert play(hand, "mcr").points == current
    assert play(hand, "mcr", options={option: value}).points == book
    assert play(hand, "mcr-2006").points == book


def test_flowers_count_in_the_payment():
    won = play(TEN_FAN, "mcr", discarder="west")
    assert won.totals == {"fan": 12}
    assert won.changes == {"east": -8, "south": 36, "west": -20, "north": -8}
    drawn = play(TEN_FAN + " draw", "mcr")
    assert drawn.changes == {"east": -21, "south": 63, "west": -21, "north": -21}


def test_flowers_do_not_count_towards_the_minimum():
    hand = "(222m) 444p (666s) 33z 888s; bonus=1234f"
    short = play(hand, "mcr")
    assert (short.wins, short.totals, short.payments) == (False, {"fan": 10}, [])
    assert short.reason.message == "The hand has 6 of the 8 fan needed without its flowers."
    assert play(hand, "mcr", options={"minimum": 6}).wins


@pytest.mark.parametrize(
    ("flag", "hand"),
    [
        ("last_of_kind", "234m 567p 456888s 33z"),
        ("robbing_kan", "(456s) 234m 567p 33z 78s +6s"),
    ],
)
def test_a_flag_that_the_tiles_rule_out_is_refused(flag, hand):
    assert refusal(hand, rules="mcr", flags=[flag]).code == "impossible_flag"


def test_table_points_need_four_places():
    error = refusal("234m 567p 456888s 33z", rules="mcr", options={"table_points": [2, 1]})
    assert error.field == "options.table_points"


def test_knitted_singles_have_waits():
    found = engine.waits({"rules": "mcr", "hand": "147m 258p 36s 12345z"})
    assert [wait.tile for wait in found] == ["9s", "6z", "7z"]
