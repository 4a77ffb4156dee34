# ruff: noqa: E501
"""Impossible requests, each refused with its cause."""

import pytest

from tests.support import refusal

PLAIN = "(123m) 567p 888s 33z 456s"
FILIPINO = "567p 123m 33p 789s 456s"


@pytest.mark.parametrize(
    ("rules", "hand", "more", "code", "cause"),
    [
        ("hong-kong", "123456f", {"flags": ["flower_win"]}, "impossible_flag", "6 flowers"),
        ("hong-kong", f"1234567f 11p {PLAIN}", {"flags": ["flower_win"]}, "wrong_tile_count", "16 tiles"),
        ("hong-kong", f"1f {PLAIN}", {"options": {"flowers": False}}, "not_in_rules", "no 1f"),
        ("hong-kong", PLAIN, {"options": {"limit_hands": ["self_draw"]}}, "unknown_pattern", "self_draw"),
        ("hong-kong", PLAIN, {"options": {"minimum": 11}}, "contradictory_options", "above limit"),
        ("hong-kong", PLAIN, {"options": {"pattern_values": {"all_chows": 1.5}}}, "wrong_type", "whole number"),
        ("hong-kong", PLAIN, {"liable": {"full_flash": "west"}}, "unknown_pattern", "full_flush"),
        ("taiwan", PLAIN, {}, "wrong_tile_count", "has 17"),
        ("taiwan", f"789m {PLAIN}", {"options": {"seat_wind_from": "wall_break"}}, "missing_field", "wall_break"),
        ("taiwan", f"789m {PLAIN}", {"self_draw": True, "flags": ["after_flower"]}, "impossible_flag", "no bonus tile"),
        ("taiwan", "1234567f", {"flags": ["flower_win"]}, "impossible_flag", "7 flowers"),
        ("singapore", "(123m) 567p 888s 33z 45s +1j", {}, "not_in_rules", "no 1j"),
        ("singapore", PLAIN, {"options": {"payment": "shooter_3_6", "limit": 6}}, "contradictory_options", "limit of 5"),
        ("malaysia-3p", PLAIN, {}, "not_in_rules", "no 8s"),
        ("malaysia-4p", "(111j) 567p 888s 33z 456s", {}, "bad_meld", "only 2"),
        ("malaysia-4p", "(111m1j) 567p 888s 33z 456s", {}, "bad_meld", "kan may hold none"),
        ("vietnam", "(1m14j) 567p 888s 33z 456s", {}, "bad_meld", "only 1"),
        ("vietnam", "(12m2j) 567p 888s 33z 456s", {}, "bad_meld", "cannot stand for"),
        ("vietnam", "(123m) 567p 888s 33z 45s +1k", {"self_draw": True}, "not_in_rules", "1k cannot be held"),
        ("vietnam", None, {"concealed": "123m567p888s33z4s5j", "winning_tile": "5j", "options": {"joker_sets": 2}}, "not_in_rules", "5j cannot be held"),
        ("vietnam", PLAIN, {"flags": ["dealt_1j"]}, "impossible_flag", "not in bonus"),
        ("filipino-jai-alai", f"(888m) {FILIPINO}", {"wild_tile": "1z"}, "not_in_rules", "suit tile"),
        ("filipino-jai-alai", f"(888m1s) {FILIPINO}", {"wild_tile": "1s"}, "bad_meld", "kan may hold none"),
        ("korean", "(123m) 567p 888m 33z 456m", {}, "not_in_rules", "no chi"),
        ("korean-500", "(1111m) 567p 888m 33z 456m", {}, "not_in_rules", "no open_kan"),
        ("sichuan", "(111m) 567p 888m 33p 456m", {"out": ["east", "west", "north"]}, "conflict", "three players are out"),
    ],
)  # fmt: skip
def test_refused(rules, hand, more, code, cause):
    error = refusal(hand, rules=rules, **more)
    assert (error.code, cause in error.message) == (code, True), error.message
