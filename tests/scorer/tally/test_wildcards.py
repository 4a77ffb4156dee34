"""The wildcard search against brute force."""

import os
import random

import pytest

from scorer import engine
from scorer.rules import PRESETS
from tests.scorer.tally import joker_hands
from tests.support import patterns_of, score

HANDS = int(os.environ.get("TILESCORE_JOKER_HANDS", "20"))
NO_FIFTH = {"joker_fifth_copy": False}
RULES = [
    ("vietnam", {}),
    ("vietnam", NO_FIFTH | {"joker_sets": 3}),
    ("malaysia-3p", {"limit": 30, "stack_limits": True}),
    ("malaysia-3p", NO_FIFTH | {"pattern_values": {"seven_pairs": 4, "no_flowers": False}}),
    ("malaysia-4p", {}),
    ("malaysia-4p", NO_FIFTH | {"limit": 13, "pattern_values": {"all_green": 9}}),
    ("filipino", {"jokers": True}),
    ("filipino", {"jokers": True, "four_alike_two_pairs": True, "seven_pairs_open": False}),
    ("filipino-jai-alai", {}),
]


def hands(rules, options, count, most_jokers):
    rng = random.Random(f"{rules} {options}")
    for index in range(count):
        jokers = most_jokers if index % 8 == 0 else rng.randint(1, most_jokers - 1)
        request = joker_hands.random_request(rng, rules, options, jokers)
        chosen = PRESETS.for_request(request)
        yield request, chosen.variant, engine.read_hand(request, chosen)


@pytest.mark.parametrize(("rules", "options"), RULES)
def test_the_search_finds_a_best_reading(rules, options):
    complete = 0
    most_jokers = 4 if rules == "vietnam" else 3
    for request, variant, hand in hands(rules, options, HANDS, most_jokers):
        expected = joker_hands.best(variant, joker_hands.brute_force_readings(variant, hand))
        assert joker_hands.best(variant, variant.readings(hand)) == expected, request
        complete += expected is not None
    assert complete > HANDS / 3


@pytest.mark.parametrize(("rules", "options"), RULES[::2])
def test_waits_with_jokers(rules, options):
    for request, variant, hand in hands(rules, options, HANDS // 4, 2):
        assert set(variant.waits(hand, 34)) == joker_hands.brute_force_waits(variant, hand), request


@pytest.mark.parametrize(
    ("hand", "best"),
    [
        ("11122233388844j", {"all_terminals"}),
        ("12344z 111666777j", {"all_honors", "little_four_winds"}),
        ("112234z 111666j 77j", {"all_honors", "big_four_winds"}),
    ],
)
def test_hands_with_too_many_jokers_for_brute_force(hand, best):
    result = score(hand, rules="vietnam", options={"joker_sets": 3}, self_draw=True)
    assert best | {"four_concealed_pungs", "all_pungs"} <= patterns_of(result).keys()


def test_a_joker_is_shown_as_what_it_stands_for():
    result = score("1f (23m4j) 567p 888s 3z 6j 456s", rules="vietnam")
    assert sorted(group.tiles for group in result.groups) == ["123m", "33z", "456s", "567p", "888s"]


@pytest.mark.parametrize(("allowed", "wins"), [(True, True), (False, False)])
def test_a_joker_as_a_fifth_copy(allowed, wins):
    hand = "1a (555z) (123p) (456p) (789p) 5z +1j"
    result = score(hand, rules="malaysia-3p", options={"joker_fifth_copy": allowed, "minimum": 0})
    assert result.wins == wins


def test_the_engine_lists_waits_through_typed_jokers():
    waits = engine.waits({"rules": "vietnam", "hand": "(123m) 567p 888s 33z 5s 3j"})
    assert [wait.tile for wait in waits] == ["3s", "4s", "5s", "6s", "7s", "3z"]
