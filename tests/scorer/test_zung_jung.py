# ruff: noqa: E501
import pytest

from scorer.rules import preset
from tests.scorer.pattern_rows import check_row, play, rows
from tests.support import disagreements, patterns_of, read_jsonl, refusal, shared

RULES = "zung-jung"
PLAIN = "(123m) (567p) 888s 33z 45s +6s"
EIGHTY_FIVE = "(666z) (888s) 222555s 44z"
PATTERNS = rows(f"""
all_sequences | 5 | (123m) 567p 123678s 55z | {PLAIN}
concealed_hand | 5 | [1111m] 567p 456888s 33z | 1133m 2255p 7799s 22z
no_terminals | 5 | (234m) 567p 456888s 22p | (234m) 567p 456888s 11p
mixed_one_suit | 40 | (123m) 345666789m 11z | (123m) 345666789m 11p
pure_one_suit | 80 | (123m) 345666789m 88m | (123m) 345666789m 11z
nine_gates | 480 | 1112345678999m +5m | 1112345578999m +6m
value_honor | 20 | (222z) 555z 123m 456p 88s | (111z) 333z 123m 456p 88s
small_three_dragons | 40 | (555z) 66677z 123555m | (555z) 66611z 123555m
big_three_dragons | 130 | (555z) 666777z 12355m | (555z) 66677z 123555m
small_three_winds | 30 | (111z) 22233z 123m 555p | (111z) 22255z 123m 555p
big_three_winds | 120 | (111z) 222333z 123m 55p | (111z) 22233z 123m 555p
small_four_winds | 320 | (111z) 22233344z 123m | (111z) 22233355z 123m
big_four_winds | 400 | (111z) 222333444z 55m | (111z) 22233344z 555m
all_honors | 320 | 11223344556677z | 112233445566z 99m
all_triplets | 30 | (222m) 444p 666888s 33z | (234m) 444p 666888s 33z
two_concealed_triplets | 5 | (234m) 555p 888s 33z 456s | (234m) 555p 456s 33z 888s
three_concealed_triplets | 30 | (789m) 222m 444p 666s 11z | (789m) 222m 444p 11z 666s
four_concealed_triplets | 125 | 222m 444p 666888s 33z | 222m 444p 33z 666888s
one_kong | 5 | (2222m) 567p 456888s 33z | (222m) 567p 456888s 33z
two_kongs | 20 | (2222m) [4444p] 123678s 33z | (2222m) 444p 123678s 33z
three_kongs | 120 | (1111m) (2222p) (5555s) 789s 33z | (1111m) (2222p) (555s) 789s 33z
four_kongs | 480 | (1111m) (2222p) (5555s) [7777s] 33z | (1111m) (2222p) (5555s) 777s 33z
two_identical_sequences | 10 | (234m) 234m 567p 888s 33z | (234m) 345m 567p 888s 33z
two_identical_sequences_twice | 60 | 223344m 556677p 33z | 223344m 567678p 33z
three_identical_sequences | 120 | (234m) 223344m 789p 11z | (345m) 223344m 789p 11z
four_identical_sequences | 480 | (234m) 222333444m 55p | (345m) 222333444m 55p
three_similar_sequences | 35 | (234m) 234p 234s 888s 11z | (234m) 234p 345s 888s 11z
small_three_similar_triplets | 30 | (222m) 222p 789m 567s 22s | (222m) 222p 789m 567s 22z
three_similar_triplets | 120 | (222m) 222p 222s 789m 11z | (222m) 222p 222z 789m 11z
nine_tile_straight | 40 | (123m) 456789m 222p 11z | (123m) 456678m 222p 11z
three_consecutive_triplets | 100 | (222m) 333444m 789p 11z | (888m) 999m 111p 789p 11z
four_consecutive_triplets | 200 | (222m) 333444555m 88p | (222m) 333444666m 88p
mixed_lesser_terminals | 40 | (123m) 789p 111s 999m 33z | (234m) 789p 111s 999m 33z
pure_lesser_terminals | 50 | (123m) 789p 111s 999m 99s | (123m) 789p 111s 999m 33z
mixed_greater_terminals | 100 | 1199m 1199p 11s 2233z | 19m19p19s12345677z
pure_greater_terminals | 400 | (111m) 999m 111p 999s 11s | (111m) 999m 111p 999s 11z
final_draw | 10 | {PLAIN}; draw last_tile | {PLAIN}; last_tile
final_discard | 10 | {PLAIN}; last_tile | {PLAIN}; draw last_tile
win_on_kong | 10 | (2222m) 567p 456888s 33z; draw after_kan | (2222m) 567p 456888s 33z; draw
robbing_a_kong | 10 | {PLAIN}; robbing_kan | {PLAIN}
blessing_of_heaven | 155 | 123m 567p 456888s 33z; seat=east draw first_turn | 123m 567p 456888s 33z; draw first_turn
blessing_of_earth | 155 | 123m 567p 456888s 33z; discarder=east first_turn | 123m 567p 456888s 33z; seat=west discarder=south first_turn
thirteen_terminals | 160 | 19m19p19s12345677z | !19m19p18s12345677z
seven_pairs | 30 | 1111m 3355p 7799s 22z | !1112m 3355p 7799s 22z
chicken_hand | 1 | {PLAIN} | {PLAIN}; last_tile
""")


@pytest.mark.parametrize("row", PATTERNS, ids=lambda row: row[0])
def test_a_pattern_is_earned_and_narrowly_missed(row):
    check_row(RULES, row)


def test_every_pattern_has_a_row():
    assert [row[0] for row in PATTERNS] == [p.id for p in preset(RULES).variant.patterns]


def test_every_case_agrees():
    cases = read_jsonl(shared("cases/zung-jung.jsonl"))
    examples = read_jsonl(shared("cases/examples-world.jsonl"))
    cases += [case for case in examples if case["request"]["rules"] == RULES]
    assert len(cases) == 47
    assert disagreements(cases) == {}


def test_implied_patterns_add_but_a_series_counts_once():
    found = patterns_of(play("222m 444p 666888s 33z", RULES))
    assert found == {"four_concealed_triplets": 125, "all_triplets": 30, "concealed_hand": 5}


def test_a_sum_stops_at_the_limit_and_a_listed_limit_stands_alone():
    heap = "(555z) (666z) (111m) 777z 99m"
    assert (play(heap, RULES).points, play(heap, RULES).limit) == (320, "limit")
    assert play(heap, RULES, options={"limit": 1000}).points == 330
    assert patterns_of(play("(111z) 222333444z 55z", RULES)) == {"big_four_winds": 400}


@pytest.mark.parametrize(
    ("more", "east", "west", "north"),
    [
        ({"discarder": "west"}, 25, 205, 25),
        ({"self_draw": True}, 85, 85, 85),
        ({"discarder": "west", "liable": "north"}, 25, 25, 205),
        ({"discarder": "west", "liable": {"all_triplets": "north"}}, 25, 25, 205),
        ({"discarder": "west", "liable": "south"}, 85, 85, 85),
        ({"discarder": "west", "options": {"payment": "uniform"}}, 85, 85, 85),
    ],
)
def test_who_pays(more, east, west, north):
    changes = play(EIGHTY_FIVE, RULES, **more).changes
    assert changes == {"east": -east, "south": 255, "west": -west, "north": -north}


def test_a_small_hand_is_paid_alike():
    changes = play(PLAIN + "; last_tile discarder=west", RULES).changes
    assert changes == {"east": -10, "south": 30, "west": -10, "north": -10}


def test_nobody_is_liable_for_a_self_draw():
    assert refusal(PLAIN, rules=RULES, self_draw=True, liable="west").field == "liable"


def test_liability_for_a_misspelt_pattern_is_refused():
    assert "all_triplets" in refusal(PLAIN, rules=RULES, liable={"all_triplet": "west"}).message


def test_a_minimum_and_changed_values():
    assert play(PLAIN, RULES, options={"minimum": 5}).reason.code == "below_minimum"
    older = {"pattern_values": {"all_triplets": 40, "seven_pairs": None}}
    assert play(EIGHTY_FIVE, RULES, options=older).points == 95
    assert play("1133m 2255p 7799s 22z", RULES, options=older).reason.code == "not_complete"
