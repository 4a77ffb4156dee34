from dataclasses import replace

import pytest

from scorer import engine
from scorer.rules import preset
from scorer.variants.classical.losers import OTHERS
from tests.hands import random_hands
from tests.scorer.pattern_rows import play
from tests.support import disagreements, patterns_of, read_jsonl, refusal, shared

PRESETS = ("classical", "classical-european", "british")
WORTH_28 = "(222m) (777p) (888s) 55z 45s +6s; discarder=west"
ORPHANS = "19m19p19s1234567z"


def loser(concealed, rules="classical", **request):
    return engine.score({"rules": rules, "concealed": concealed, **request})


def points(**seats):
    return {seat: {"points": value} for seat, value in seats.items()}


def test_every_case_agrees():
    files = ("classical-dmjl", "classical-dmjl-losers", "classical-bmja", "examples-world")
    cases = [case for file in files for case in read_jsonl(shared(f"cases/{file}.jsonl"))]
    cases = [case for case in cases if case["request"]["rules"] in PRESETS]
    assert len(cases) == 141
    assert disagreements(cases) == {}


def test_a_loser_scores_every_pair_and_four_alike_as_a_pung():
    result = loser("1111m 258p 112255z")
    pairs = {"dragon_pair": 2, "seat_wind_pair": 2, "round_wind_pair": 2}
    assert patterns_of(result) == {"major_pung": 8, **pairs}
    assert (result.reason.code, result.points, result.payments) == ("not_complete", 14, [])


@pytest.mark.parametrize("rules", PRESETS)
def test_any_thirteen_tiles_score_the_same_alone_as_in_others(rules):
    for request in random_hands(rules, 60):
        tiles = {key: request[key] for key in ("concealed", "melds", "bonus") if key in request}
        alone = loser(**tiles, rules=rules, seat="north", round="west")
        winner = replace(
            engine.read_hand({"hand": ORPHANS + "1z", "self_draw": True}, preset(rules)),
            round="west",
        )
        other = engine.read_hand({**tiles, "seat": "north"}, preset(rules))
        result = engine.score_hand(winner.having(OTHERS, {"north": other}), preset(rules))
        assert result.scores["north"] == alone.points
        assert sum(result.changes.values()) == 0


def test_a_losers_doubles():
    assert patterns_of(loser("111222333444z 5m"))["big_four_winds"] == 2
    assert "big_four_winds" not in patterns_of(loser("11122233344z 55m"))
    assert patterns_of(loser("11z 55566677z 123m"))["little_three_dragons"] == 1
    assert "half_flush" not in patterns_of(loser("11z 55566677z 123m"))


def test_a_european_declarer_who_loses_keeps_only_bonus_tiles():
    hand = {"concealed": "555z 123456789m 1p", "rules": "classical-european", "bonus": "12f"}
    assert loser(**hand).points == 60
    assert patterns_of(loser(**hand, flags=["riichi"])) == {"bonus_tile": 8, "seat_flower": 1}


def test_only_a_british_loser_has_the_original_call():
    hand = {"concealed": "555z 123456789m 1p", "flags": ["double_riichi"]}
    assert (loser(**hand, rules="british").points, loser(**hand).points) == (32, 16)


@pytest.mark.parametrize(
    ("concealed", "more", "score"),
    [
        (ORPHANS, {}, 400),
        (ORPHANS, {"bonus": "12f"}, 416),
        (ORPHANS, {"options": {"limit": 500}}, 200),
        ("2245679p 224567s", {}, 200),
        ("19m19p18s1234566z", {}, 2),
        ("444666888m 9m", {"melds": [{"tiles": "222m"}]}, 14 * 8),  # fishing for purity
        ("111222555666z 7z", {"round": "south"}, 32 * 16),  # more than fishing gives
    ],
)
def test_british_fishing(concealed, more, score):
    assert loser(concealed, "british", **more).points == score


def test_a_tile_with_no_copy_left_is_not_fished_for():
    pungs = [{"tiles": "111z"}, {"tiles": "222z"}, {"tiles": "555z"}, {"tiles": "666z"}]
    assert "all_honors" in patterns_of(loser("3z", "british", melds=pungs))
    assert "all_honors" not in patterns_of(loser("1z", "british", melds=pungs))


def test_bonus_tiles_add_to_a_british_special_up_to_the_limit():
    assert play("2245679p 2245679s; bonus=2f", "british").points == 508
    hand = f"{ORPHANS} +1z; bonus=2f"
    assert play(hand, "british").points == 1000
    assert play(hand, "british", options={"special_bonus_over_limit": True}).points == 1008
    assert patterns_of(play(hand, "classical")) == {"thirteen_orphans": 1000}


def test_european_specials_pass_the_limit():
    result = play(f"{ORPHANS} +1z", "classical-european")
    assert (result.points, result.totals) == (1600, {"limits": 1.6})


def test_a_second_chow_is_no_british_win():
    result = play("(777z) (999m) 456p 22z 678s", "british")
    assert (result.reason.code, result.payments) == ("illegal_hand", [])
    assert play("(777z) (999m) 456p 22z 678s", "british", options={"max_chows": 2}).wins


@pytest.mark.parametrize(
    ("rules", "hand", "options", "before", "after"),
    [
        ("classical", "(111m) 345666789m 88m", {"limit": 200}, 240, 200),
        ("classical", WORTH_28, {"round_to": 8}, 28, 32),
        ("classical", WORTH_28, {"pattern_values": {"mahjong": 10, "dragon_pair": None}}, 28, 16),
        ("classical", "1133m 2255p 7799s 22z", {"pattern_values": {"seven_pairs": 500}}, 0, 500),
        (
            "classical",
            "(2222m) (777p) (888s) 33z 456s; draw after_kan",
            {"replacement_scores_self_draw": True},
            64,
            68,
        ),
        ("british", WORTH_28 + " bonus=1234f", {"flower_set_keeps_seat_flower": True}, 176, 352),
        ("british", "(222m) (444m) (666m) 99m 888m", {"purity_keeps_no_chows": True}, 224, 448),
        ("british", "2245679p 224567s 9m", {"knitting_two_suits": False}, 0, 500),
    ],
)
def test_an_option_changes_the_score(rules, hand, options, before, after):
    assert (play(hand, rules).points, play(hand, rules, options=options).points) == (before, after)


@pytest.mark.parametrize(
    ("seat", "streak", "score"), [("east", 8, 1000), ("east", 7, 28), ("north", 8, 28)]
)
def test_easts_ninth_win_in_a_row(seat, streak, score):
    options = {"dealer_streak_limit_hand": 9}
    assert (
        play(WORTH_28, "classical", seat=seat, dealer_streak=streak, options=options).points
        == score
    )


@pytest.mark.parametrize(
    ("more", "changes"),
    [
        ({}, (324, 112, -198, -238)),
        ({"options": {"east_doubles": False}}, (162, 84, -108, -138)),
        ({"options": {"losers_settle": False}}, (-56, 112, -28, -28)),
        ({"options": {"losers_settle": False, "discarder_doubles": True}}, (-56, 140, -56, -28)),
        ({"liable": "west"}, (0, 112, -112, 0)),
    ],
)
def test_settlement(more, changes):
    result = play(WORTH_28, "classical", others=points(east=100, west=10), **more)
    assert result.scores == {"east": 100, "south": 28, "west": 10, "north": 0}
    assert tuple(result.changes.values()) == changes


def test_all_pay_double_for_a_self_draw_where_the_discarder_would():
    hand = "(222m) (777p) (888s) 55z 456s; draw"
    changes = play(hand, "classical", options={"discarder_doubles": True}).changes
    assert changes == {"east": -120, "south": 240, "west": -60, "north": -60}


def test_losers_tiles_are_scored_under_their_own_seat_and_the_round():
    others = {"north": {"concealed": "333444z 1358m 149p", "bonus": "4f"}}
    result = play(WORTH_28 + " round=west", "classical", others=others)
    assert result.scores["north"] == result.others["north"].points == 80


@pytest.mark.parametrize(
    ("other", "code"),
    [
        ({"concealed": "123456789m12345p"}, "wrong_tile_count"),
        ({"concealed": "22m 123456789p 11z"}, "too_many_copies"),
        ({"concealed": "1f 123456789s 111z"}, "not_in_rules"),
        ({"concealed": "1345678m 111z", "melds": [{"kind": "chi", "tiles": "135p"}]}, "bad_meld"),
        ({"concealed": "1345678m 111333z", "flags": ["last_tile"]}, "impossible_flag"),
    ],
)
def test_an_impossible_loser_is_refused_by_seat(other, code):
    error = refusal(WORTH_28.partition(";")[0], rules="classical", others={"north": other})
    assert (error.code, error.field) == (code, "others.north")


@pytest.mark.parametrize("doubles", [0.5, 100_000])
def test_doubles_must_be_few_and_whole(doubles):
    options = {"pattern_values": {"half_flush": doubles}}
    assert refusal(ORPHANS + "1z", rules="classical", options=options).field.endswith("values")


def test_a_british_false_win_costs_half_the_limit():
    costs = [engine.PRESETS.get(rules).variant.options.false_win_points for rules in PRESETS]
    assert costs == [300, 300, 500]
