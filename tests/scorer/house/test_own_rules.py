"""A table's own patterns, payouts and extras."""

import random

import pytest

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.game import as_released, freeze_rules, replay, thaw_rules
from scorer.rule_files import load_rules_file, rules_to_toml
from scorer.rules import preset, preset_ids
from tests.hands import random_hands
from tests.support import patterns_of, refusal, score

PUNGS = "(222m) 555888m222s5s+5s"
FILE = """
extends = "hong-kong"
[options]
minimum = 0
bonus_tiles = "1234a"
[patterns.jiang]
name = "<b>将对</b> {x}"
value = 5
when = { all_pungs = true, tiles = "258m258p258s" }
replaces = ["all_pungs"]
[patterns]
animal = { value = 1, per = "animal" }
no_flowers = false
[payout]
table = { 0 = 1, 4 = 16, 5 = 32, 7 = 64 }
unit = 0.25
shares = { discarder = 2, others = 1, self_draw = 2 }
dealer = { times = 1, plus = 4 }
[extras]
ready = { value = 1 }
dice = { times = 2 }
horse = { stakes = 1 }
bird = { times = 2, by_seat = true }
"""


@pytest.fixture
def club(tmp_path):
    (path := tmp_path / "club.toml").write_text(FILE, "utf-8")
    return load_rules_file(path)


def test_a_file_a_request_an_export_and_a_stored_game_agree(club, tmp_path):
    extras = {"ready": 1, "dice": 1, "horse": 2, "bird": ["west", "west"]}
    request = {"hand": PUNGS, "bonus": "1a", "discarder": "west", "extras": extras}
    result = engine.score(request | {"rules": club})
    assert patterns_of(result) == {"jiang": 5, "animal": 1, "ready": 1}
    assert result.patterns[0].name == "<b>将对</b> {x}"
    assert result.changes == {"east": -34.5, "west": -256.5, "north": -32.5, "south": 323.5}
    (again := tmp_path / "again.toml").write_text(rules_to_toml(club), "utf-8")
    sent = {"rules": "hong-kong", "options": freeze_rules(club)["options"]}
    for rules in (
        {"rules": load_rules_file(again)},
        {"rules": thaw_rules(freeze_rules(club))},
        sent,
    ):
        assert engine.score(request | rules).changes == result.changes


def test_extras_count_on_a_win_given_as_its_total(club):
    win = {
        "winner": 1,
        "discarder": 2,
        "totals": {"faan": 4},
        "hand": {"extras": {"ready": 1, "dice": 1}},
    }
    assert replay(club, [{"kind": "win", "wins": [win]}]).state["scores"] == [-18, 66, -32, -16]


@pytest.mark.parametrize("rules", [name for name in preset_ids() if name != "american"])
def test_every_family_takes_a_pattern_and_extras(rules):
    own = {"patterns": {"mine": {"value": 1, "when": {}}}}
    doubled = {"extras": {"dice": {"times": 2}}}
    wins = [(r, s) for r in random_hands(rules, 12) if (s := engine.score(r)).wins]
    assert any("mine" in patterns_of(engine.score(r | {"options": own})) for r, _ in wins)
    for request, plain in wins:
        paid = engine.score(request | {"options": doubled, "extras": {"dice": 1}}).payments
        if not plain.chips and not preset(rules).settings.get("chips"):
            assert [p.amount for p in paid] == [2 * p.amount for p in plain.payments]


@pytest.mark.parametrize(
    ("when", "earns", "misses"),
    [
        ({"shape": "seven_different_pairs"}, "1133m5577p2299s11z", "1111m5577p2299s11z"),
        ({"shape": "any_tiles", "tiles": "147m147p"}, "1114477m1114477p", "111444777m222p11p"),
        ({"holds": "888p"}, "888p123456789m11z", "567p123456789m88p"),
        ({"every_set_has": "5m5p5s"}, "345567m456p555s55p", "345567m456p555s66p"),
        ({"pair": "258m"}, "123456789p111z22m", "123456789p111z33m"),
        ({"sets": "mixed_straight"}, "123m456p789s111z22m", "123m456m789s111z22m"),
        ({"sets": "terminal_chows"}, "123789m456p111z22s", "123m456789p111z22s"),
        ({"sets": "three_identical_chows"}, "112233m(123m)111z22s", "112233m(123p)111z22s"),
        ({"sets": "two_suit_pungs"}, "222m222p345s111z99s", "222m333p345s111z99s"),
        ({"pungs_of": "1234z", "pungs": 2}, "111222z123456m99s", "111555z123456m99s"),
        ({"concealed_pungs": 2}, "111222z123456m99s", "(111z)222z123456m99s"),
        ({"kongs": 0}, "111222z123456m99s", "[1111z]222z123456m99s"),
        ({"suits": 2, "honours": False}, "123456789m123s99s", "123456789m123s11z"),
        ({"wait": "single"}, "123456m789p13s99s+2s", "123456m789p23s99s+1s"),
        ({"flag": "kan_discard"}, None, "123456m789p23s99s+1s"),
    ],
)
def test_each_condition(when, earns, misses):
    options = {"minimum": 0, "patterns": {"mine": {"value": 1, "when": when}}}
    flags = [] if earns else ["kan_discard"]
    assert "mine" in patterns_of(
        score(earns or misses, rules="hong-kong", options=options, flags=flags)
    )
    assert "mine" not in patterns_of(score(misses, rules="hong-kong", options=options))


def test_a_named_shape_wins_only_with_its_pattern():
    options = {"patterns": {"big": {"value": 4, "when": {"shape": "seven_pairs", "suits": 1}}}}
    assert score("1133557799m1122z", rules="hong-kong", options=options).wins
    assert (
        score("1133557799m1122p", rules="hong-kong", options=options).reason.code == "not_complete"
    )


def test_sixteen_unrelated_tiles():
    options = {"patterns": {"apart": {"value": 8, "when": {"shape": "sixteen_unrelated"}}}}
    assert score("147m258p369s12345677z", rules="taiwan", options=options).wins
    assert not score("146m258p369s12345677z", rules="taiwan", options=options).wins


def test_riichi_takes_a_yaku_a_yakuman_and_a_change_to_what_stacks():
    when = {"sets": "mixed_straight"}
    hand, called = "123m456p789s111s2m+2m", "(123m)456p789s111s2m+2m"
    yaku = {
        "patterns": {"mixed": {"value": 2, "open_value": 1, "when": when, "replaces": ["dora"]}}
    }
    assert patterns_of(score(hand, options=yaku, dora_indicators="1m")) == {"mixed": 2}
    assert patterns_of(score(called, options=yaku)) == {"mixed": 1}
    assert (
        score(hand, options={"patterns": {"mixed": {"value": "limit", "when": when}}}).points
        == 32000
    )
    extra = {"options": {"extras": {"tip": {"value": 1}}}, "extras": {"tip": 2}}
    assert score(hand, **extra).reason.code == "no_yaku"
    assert score(hand, flags=["riichi"], **extra).totals["han"] == 3


def test_jokers_are_put_where_a_tables_own_pattern_wants_them():
    rng = random.Random(0)
    options = {"patterns": {"mine": {"value": 1, "when": {"holds": "789p789s"}}}}
    for _ in range(20):
        tiles = [f"{n}{suit}" for suit in "ps" for n in "789"] + ["1z"] * 3 + ["2m"] * 5
        tiles[9:11] = ["3m", "4m"]
        for place in rng.sample(range(14), 3):
            tiles[place] = "1j"
        assert "mine" in patterns_of(score("".join(tiles), rules="malaysia-4p", options=options))


@pytest.mark.parametrize(
    ("options", "field", "words"),
    [
        (
            {"patterns": {"a": {"value": 1, "when": {"all_pung": True}}}},
            "patterns.a.when.all_pung",
            "all_pungs",
        ),
        ({"patterns": {"a": {"value": 1}}}, "patterns.a", "conditions"),
        ({"patterns": {"a": {"when": {}}}}, "patterns.a", "needs a value"),
        ({"patterns": {"a": {"value": 0.5, "when": {}}}}, "patterns.a.value", "whole"),
        (
            {"patterns": {"a": {"value": 1, "when": {"tiles": "12"}}}},
            "patterns.a.when.tiles",
            "suit",
        ),
        (
            {"patterns": {"a": {"value": 1, "when": {"flag": "lucky"}}}},
            "patterns.a.when.flag",
            "lucky",
        ),
        (
            {"patterns": {"all_pungs": {"replaces": ["al_chows"]}}},
            "patterns.all_pungs.replaces",
            "all_chows",
        ),
        (
            {"patterns": {"all_pungs": {"replaces": ["four_concealed_pungs"]}}},
            "patterns.all_pungs.replaces",
            "circle",
        ),
        (
            {"patterns": {"all_pungs": {"replaces": ["all_pungs"]}}},
            "patterns.all_pungs.replaces",
            "circle",
        ),
        ({"patterns": {f"p{n}": {"value": 1, "when": {}} for n in range(101)}}, "patterns", "100"),
        ({"payout": {"table": {"x": 1}}}, "payout.table", "whole number"),
        ({"payout": {"table": {}}}, "payout.table", "one row"),
        ({"payout": {"shares": {"others": 1}}}, "payout.shares.discarder", "missing"),
        ({"extras": {"bird": {"value": 1, "by_seat": True}}}, "extras.bird", "by seat"),
        ({"extras": {"self_draw": {"value": 1}}}, "extras.self_draw", "same id"),
        ({"bonus_tiles": "1z"}, "bonus_tiles", "1z"),
    ],
)
def test_a_mistake_is_refused_with_its_key(options, field, words):
    error = refusal(PUNGS, rules="hong-kong", options=options)
    assert error.field == f"options.{field}" and words in error.message


@pytest.mark.parametrize(
    ("extras", "code"),
    [
        ({"brid": 1}, "unknown_extra"),
        ({"bird": 1}, "wrong_type"),
        ({"dice": ["west"]}, "wrong_type"),
        ({"dice": 64}, "limit_exceeded"),
        ({"bird": ["west"]}, "missing_field"),
    ],
)
def test_a_wrong_extra_is_refused(club, extras, code):
    assert refusal(PUNGS, rules=club, extras=extras).code == code


def test_a_presets_own_pattern_can_be_revalued_or_switched_off():
    pairs = "1133557799m2244p"
    for options in (
        {"patterns": {"seven_pairs": {"value": 4}}},
        {"pattern_values": {"seven_pairs": 4}},
    ):
        assert score(pairs, rules="guangdong", options=options).totals == {"fan": 4}
    assert not score(pairs, rules="guangdong", options={"patterns": {"seven_pairs": False}}).wins


def test_changsha_adds_big_wins_and_counts_birds():
    request = {"rules": "changsha", "self_draw": True, "extras": {"bird": ["west", "south"]}}
    assert score("11133355577799m", **request).changes == {
        "east": -14,
        "south": 50,
        "west": -24,
        "north": -12,
    }
    assert score("22558m2258p25588s", rules="changsha").totals == {"fan": 6}
    assert score("123456789m123p11s", rules="changsha").reason.code == "below_minimum"


def test_all_four_fives_hold_the_red_one():
    request = {"hand": "[5555p] 234m678s2278m+9m", "flags": ["riichi"], "discarder": "west"}
    result = engine.score(request)
    assert result.points == 3200 and [note.code for note in result.notes] == ["implied_red"]
    assert engine.score(request | {"rules": as_released(preset("tenhou"))}).points == 1600
    assert patterns_of(score("345555p234m678s22m"))["red_five"] == 1
    assert (
        patterns_of(score("[3333p] 234m678s22789m", options={"red_tiles": ["r3p"]}))["red_tile"]
        == 1
    )
    assert not score("[0555p] 234m678s22789m").notes


def test_goulash_jokers_make_pungs_and_special_hands_but_no_chows():
    goulash = {"rules": "british", "options": {"goulash": True}}
    assert "no_chows" not in patterns_of(score("(22m1j) 333p777z66s1j55m", **goulash))
    assert "thirteen_orphans" in patterns_of(score("19m19p1s1j1234567z1j", **goulash))
    assert score("(234m) 333p777z66s1j55m", **goulash).reason.code == "illegal_hand"
    assert refusal("(222m) 333p777z66s1j55m", rules="british").code == "not_in_rules"


def test_zung_jung_flowers_and_a_singapore_bite():
    hand = "123456789m11122z"
    flowers = score(hand, rules="zung-jung", options={"flowers": True}, bonus="12345f")
    assert flowers.points - score(hand, rules="zung-jung").points == 4 + 4 * 2 + 10
    assert [note.code for note in score(hand, rules="singapore", bonus="12a").notes] == ["bite"]
    assert not score(hand, rules="singapore", bonus="13a").notes


def game(rules, options, events):
    return replay(preset(rules).with_options(options), events)


def won(winner, discarder=None, hand=None, **totals):
    claim = {"winner": winner, "discarder": discarder, "totals": totals, "hand": hand}
    return {"kind": "win", "wins": [claim]}


@pytest.mark.parametrize("rules", preset_ids())
def test_every_game_takes_a_length(rules):
    draws = [{"kind": "draw"}] * 40
    assert not game(rules, {"length": "until_stopped"}, draws).state["finished"]
    assert game(rules, {"length": {"hands": 3}}, draws[:3]).state["finished"]


def test_hong_kong_goes_past_sixteen_deals():
    passes = [won((deal + 1) % 4, faan=3) for deal in range(20)]
    assert game("hong-kong", {"length": {"rounds": 5}}, passes).state["finished"]
    with pytest.raises(InvalidRequest, match="ended"):
        game("hong-kong", {}, passes)


def test_three_play_and_five_take_turns_to_sit_out():
    assert game("hong-kong", {"players": 3}, [won(1, faan=3)]).state["scores"] == [-16, 32, -16]
    five = game("hong-kong", {"fifth_player": True}, [won(1, faan=3)])
    assert five.state["scores"] == [-16, 48, -16, -16, 0]
    assert five.state["seats"] == [None, "east", "south", "west", "north"]
    assert five.steps[0].to_dict()["wins"][0]["changes"] == five.state["scores"]
    with pytest.raises(InvalidRequest, match="sits this hand out"):
        five.then(won(0, faan=3))


def test_added_east_deals_are_numbered_from_five():
    options = {"rounds": ["east"], "extension_winds": "east"}
    state = game("tenhou", options, [{"kind": "draw"}] * 5).state
    assert (state["round"], state["deal_number"]) == ("east", 6)


def test_sichuan_passes_on_a_kongs_income_and_lets_winners_play_on():
    kong = {"kind": "payment", "reason": "concealed_kong", "player": 0}
    shot = won(1, 0, {"flags": ["kan_discard"]}, fan=1)
    assert game("sichuan", {"kong_transfer": True}, [kong, shot]).state["scores"] == [-2, 6, -2, -2]
    events = [won(1, 0, fan=0), won(1, 2, fan=0), won(0, 1, fan=1), won(2, 1, fan=0)]
    state = game("sichuan", {"winners_play_on": True, "unit": 10}, events).state
    assert (state["scores"], state["out"], state["hands_played"]) == ([10, -10, 0, 0], [], 0)
