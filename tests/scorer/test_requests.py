import contextlib
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tilescore
from scorer.families import every_field
from scorer.options import describe
from scorer.rules import preset, preset_ids
from tests.support import patterns_of, refusal, score

HAND = "340m11678p666z678s"
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 10**12)
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["1m", "111z", "east", "riichi", "pon", "1j", "1f"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["kind", "tiles", "west", "points", "x"]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


def test_a_typed_line_and_separate_fields_score_alike():
    melds = [
        {"kind": "Chow", "tiles": "067s"},
        {"kind": "PUNG", "tiles": "三三三"},
        {"kind": "kong", "tiles": "p5555"},
    ]
    fields = score(concealed="88m23p", winning_tile="4p", melds=melds, seat="EAST", discarder="N")
    assert fields == score("88m234p (067s)(333m)(5555p)", seat="east", discarder="north")
    assert fields.changes == {"east": 5800, "south": 0, "west": 0, "north": -5800}


def test_record_notation_carries_to_the_other_fields():
    result = score(concealed="二三四④⑤⑥⑧⑧23467", winning_tile="8", flags=["Riichi"])
    assert patterns_of(result) == {"riichi": 1, "pinfu": 1, "tanyao": 1}


def test_an_unnamed_discarder_pays_but_there_are_no_changes():
    result = score(HAND).to_dict()
    assert result["payments"] == [{"from": "discarder", "to": "south", "amount": 2600}]
    assert result["changes"] is None


def test_patterns_point_at_the_groups_that_earn_them():
    result = score("11m340m678p678s666z", dora_indicators="7s")
    lit = {p.id: [result.groups[i].tiles for i in p.groups] for p in result.patterns}
    assert lit == {"hatsu": ["666z"], "dora": ["678s"], "red_five": ["340m"]}


@pytest.mark.parametrize(
    ("request_", "code", "words"),
    [
        ({"hand": HAND, "saet": "east"}, "unknown_field", "'seat'"),
        ({"hand": HAND, "rules": "tenhuo"}, "unknown_rules", "'tenhou'"),
        ({"hand": HAND, "rules": "../presets/tenhou"}, "unknown_rules", "'../presets/tenhou'"),
        ({"hand": HAND, "flags": ["richi"]}, "unknown_flag", "'riichi'"),
        ({"hand": HAND, "options": {"kuitn": True}}, "unknown_option", "'kuitan'"),
        ({"hand": HAND, "options": {"kuitan": "no"}}, "wrong_type", "true or false"),
        ({"hand": HAND, "honba": -1}, "wrong_type", "whole number"),
        ({"hand": HAND, "honba": True}, "wrong_type", "whole number"),
        ({"hand": HAND, "concealed": "1m"}, "conflict", "not both"),
        ({"hand": HAND, "discarder": "south"}, "conflict", "the winner"),
        ({"hand": HAND, "discarder": "west", "self_draw": True}, "conflict", "no discarder"),
        ({"hand": HAND, "out": ["west"]}, "not_in_rules", "no out"),
        ({"hand": HAND + "1z"}, "wrong_tile_count", "15 tiles"),
        ({"hand": "11111m234567p789s"}, "too_many_copies", "5 of 1m"),
        ({"hand": "005m234567p11789s"}, "too_many_copies", "2 of 0m"),
        ({"hand": HAND, "dora_indicators": "66z"}, "too_many_copies", "5 of 6z"),
        ({"hand": "11m234567p789s(135s)"}, "bad_meld", "135s is no chi"),
        ({"hand": "11m234567p789s(89m1p)"}, "bad_meld", "no chi"),
        ({"hand": "11m234567p789s(123z)"}, "bad_meld", "no chi"),
        ({"hand": "11m234567p789s(123s)", "flags": ["riichi"]}, "impossible_flag", "open meld"),
        ({"hand": "11m234567p789s(123s)", "rules": "tenhou-sanma"}, "not_in_rules", "no chi"),
        ({"concealed": HAND}, "missing_field", "which tile won"),
        ({"hand": "1m" * 300}, "limit_exceeded", "500"),
        ({"hand": "1" * 100 + "m"}, "limit_exceeded", "64"),
        ({"hand": HAND, "options": {str(n): 1 for n in range(999)}}, "limit_exceeded", "300"),
    ],
)
def test_a_refusal_names_its_cause(request_, code, words):
    error = refusal(**request_)
    assert (error.code, words.lower() in str(error).lower()) == (code, True), error
    assert pickle.loads(pickle.dumps(error)).field == error.field is not None


def test_a_tile_whose_copies_are_all_held_is_no_wait():
    assert [wait.tile for wait in tilescore.waits({"hand": "1111234m567p789s"})] == ["4m"]
    assert tilescore.waits({"hand": "1111m234567p789s"}).to_dict() == {"waits": []}


def test_a_wait_without_a_yaku_is_listed_with_the_reason():
    waits = tilescore.waits({"hand": "23m456p678s55s(888p)"})
    assert [(w.tile, w.score.reason and w.score.reason.code) for w in waits] == [
        ("1m", "no_yaku"),
        ("4m", None),
    ]


@settings(max_examples=400)
@given(st.sampled_from(preset_ids()), st.sampled_from([*every_field(), "hand", "options"]), JSON)
def test_no_field_value_crashes(rules, field, value):
    with contextlib.suppress(tilescore.InvalidRequest):
        request = {"rules": rules, "concealed": "123456789p1123s", "winning_tile": "4s"}
        assert tilescore.score(request | {field: value}).rules == rules


@settings(max_examples=400)
@given(st.sampled_from(preset_ids()), st.data())
def test_no_option_value_crashes(rules, data):
    name = data.draw(st.sampled_from([o["id"] for o in describe(preset(rules).variant.options)]))
    with contextlib.suppress(tilescore.InvalidRequest):
        result = score("123456789p11234s", rules=rules, options={name: data.draw(JSON)})
        assert result.rules == rules
