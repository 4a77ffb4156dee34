"""The course of play outside Japan, with values worked out from each family's rules."""

import pytest

from tests.scorer.game.play import (
    END,
    adjust,
    chombo,
    claim,
    draw,
    payment,
    play,
    refused,
    seen,
    win,
    wins,
)

FAN_12, FAN_1, FAN_5 = {"fan": 12}, {"fan": 1}, {"fan": 5}
FAAN, TAI, POINTS = {"faan": 3}, {"tai": 5}, {"points": 30}
PUNGS = "111m222m333p55p77p+7p"
LONG_LOSER = {"others": {"west": {"concealed": "123456789m12345p"}}}
SICHUAN_READY = {"player": 1, "hand": {"hand": "1112223335577p"}}


def case(rules, events, options=None, **expected):
    return pytest.param(rules, events, options or {}, expected, id=f"{rules}:{','.join(expected)}")


# fmt: off
CASES = [
    case("mcr", [win(0, 2, FAN_12)], scores=[36, -8, -20, -8], dealer=1),
    case("mcr", [draw()] * 4, round="south", dealer=1, seats=["south", "east", "north", "west"]),
    case("mcr", [draw()] * 9, round="west", dealer=3, seats=["west", "south", "north", "east"]),
    case("mcr", [draw()] * 12, dealer=3, seats=["west", "north", "south", "east"]),
    case("mcr", [draw()] * 4, {"change_seats": False}, round="south", dealer=0),
    case("mcr", [draw()] * 15 + [win(1, 2, FAN_12)],
         results=[-8, 36, -20, -8], table_points=[1.5, 4, 0, 1.5], places=[2, 1, 4, 2]),
    case("mcr", [chombo(1)], scores=[10, -30, 10, 10], dealer=0, barred=[1]),
    case("mcr", [chombo(1, reason="shape")], {"false_win_ends_hand": True},
         scores=[20, -60, 20, 20], dealer=1, barred=None),
    case("zung-jung", [win(0, 2, POINTS)], scores=[90, -25, -40, -25], dealer=1),
    case("zung-jung", [win(0, 2, POINTS, liable=0)], scores=[90, -30, -30, -30]),
    case("zung-jung", [draw()] * 16, finished=True, results=[0, 0, 0, 0]),
    case("american", [win(0, 2, POINTS)], scores=[120, -30, -60, -30], dealer=1),
    case("american", [win(0, 2, POINTS)] * 2, {"pie": 50}, scores=[200, 0, 0, 0]),
    case("american", [chombo(1)], {"pie": 50, "false_win_penalty": 25},
         scores=[67, 0, 67, 66], barred=[1]),
    case("classical", [win(0, 1, {"points": 608}, losers=[0, 64, 400, 16])],
         changes=[3648, -1504, -496, -1648], dealer=0),
    case("classical", [win(1, 2, POINTS, hand={"others": {"east": {"points": 4}}})],
         changes=[-44, 120, -38, -38], dealer=1),
    case("classical", [win(0, 1, POINTS), draw(), win(0, 1, POINTS)],
         {"dealer_streak_limit_hand": 2}, changes=[6000, -2000, -2000, -2000]),
    case("classical", [draw()] * 4, {"dealer_stays_on_draw": False, "rounds": 1}, finished=True),
    case("british", [chombo(2), END], results=[500, 500, -1500, 500]),
    case("hong-kong", [win(0, 2, FAAN), draw()], scores=[32, 0, -32, 0], dealer=0),
    case("hong-kong", [win(0, 2, {"faan": 13})], scores=[512, 0, -512, 0]),
    case("hong-kong", [draw()] * 16, {"dealer_stays_on_draw": False}, finished=True),
    case("hong-kong", [wins(claim(0, 2, FAAN), claim(3, 2, FAAN))],
         scores=[0, 0, -32, 32], dealer=1),
    case("hong-kong", [wins(claim(0, 2, FAAN), claim(3, 2, FAAN))], {"multiple_winners": True},
         scores=[32, 0, -64, 32], dealer=0),
    case("hong-kong", [chombo(1)], scores=[256, -768, 256, 256], dealer=0),
    case("hong-kong", [chombo(1)], {"false_win_keeps_dealer": False}, dealer=1),
    case("hong-kong", [win(0, 2, FAAN)], {"unit": 0.1}, scores=[3.2, 0, -3.2, 0]),
    case("taiwan", [draw(), win(1, None, TAI)], changes=[-260, 660, -200, -200], dealer_streak=0),
    case("taiwan", [draw(), win(0, 1, TAI)], dealer=0, dealer_streak=2),
    case("taiwan", [draw()] * 2, {"max_streak": 1}, dealer=1, dealer_streak=0),
    case("taiwan", [chombo(1)], {"false_win_tai": 2}, scores=[160, -440, 140, 140]),
    case("singapore", [payment("bite", 1), draw()], scores=[-2, 6, -2, -2], dealer=0),
    case("singapore", [payment("open_kong", 1, 2)], scores=[0, 6, -6, 0]),
    case("singapore-plus3", [payment("closed_kan", 1)], scores=[-6, 18, -6, -6]),
    case("singapore-plus3", [win(1, 2, {"tai": 6})], scores=[-26, 94, -42, -26]),
    case("singapore", [draw(), payment("added_kong", 1), draw(), draw(), draw(kong=True)],
         {"dealer_on_draw": "passes_if_kong"}, dealer=2),
    case("singapore", [chombo(1, discarder=2)], scores=[16, -64, 32, 16]),
    case("malaysia-4p", [draw()], {"dealer_on_draw": "passes"}, dealer=1),
    case("malaysia-3p", [win(2, 0, FAN_5), draw()], scores=[-200, -100, 300], dealer=2),
    case("malaysia-3p", [win(2, 0, FAN_5)], {"next_dealer": "rotate", "hands": 2}, dealer=1),
    case("malaysia-3p", [payment("open_kong", 1, 2), payment("added_kong", 1)],
         scores=[-50, 200, -150]),
    case("malaysia-3p", [draw(flies=[2, 0, 1])], {"fly_payment": 50}, scores=[150, -150, 0]),
    case("malaysia-3p", [win(2, 0, FAN_5, losers=[6, 2, 0])], {"losers_settle": True},
         scores=[-120, -180, 300]),
    case("malaysia-3p", [chombo(0)], scores=[-800, 400, 400]),
    case("korean-500", [draw(riichi=[2]), win(1, 3, {"points": 4})],
         scores=[10000, 15000, 9000, 6000], dealer=1),
    case("korean", [draw()] * 8, {"dealer_stays": "win", "draw_deposit": 1},
         round="east", pot=32, finished=False),
    case("korean", [draw()] * 3, {"dealer_stays": "never", "players": 3, "rounds": 1},
         finished=True),
    case("korean-500", [draw(riichi=[0, 1, 2]), END], results=[-1000, -1000, -1000, 3000]),
    case("vietnam", [win(1, 2, {"phan": 7})], scores=[-38, 146, -70, -38], dealer=1),
    case("vietnam", [chombo(0), draw()], scores=[-192, 64, 64, 64], dealer=0),
    case("filipino", [payment("concealed_kong", 1), win(2, 3, {"points": 4})],
         scores=[-6, 2, 14, -10], dealer=2),
    case("filipino", [win(2, 3, {"points": 4}, next_dealer=3)], {"next_dealer": "chosen"},
         dealer=3),
    case("filipino-jai-alai", [win(1, 0, {"points": 10}), win(2, 0, {"points": 13})],
         chips=[0, 1, 2, 0]),
    case("filipino-jai-alai", [win(1, 0, {"points": 10})] + [win(2, 0, {"points": 13})] * 3,
         changes=[-18, -5, 28, -5], chips=[0, 0, 0, 0]),
    case("sichuan", [win(2, 0, FAN_1), win(1, None, FAN_1)],
         scores=[-5, 6, 2, -3], out=[2, 1], dealer=0, hands_played=0),
    case("sichuan", [win(2, 0, FAN_1), win(1, 0, FAN_1), win(3, 0, FAN_1)], out=[], dealer=2),
    case("sichuan", [wins(claim(1, 3, FAN_1), claim(2, 3, FAN_1)), draw()], dealer=3),
    case("sichuan", [win(2, 0, FAN_1), payment("concealed_kong", 1), chombo(3)],
         scores=[4, 12, 2, -18], out=[2]),
    case("sichuan", [payment("open_kong", 0, 1), win(3, 2, FAN_1),
                     draw(waiting=[SICHUAN_READY], void=[2])],
         changes=[6, 34, -40, 0], dealer=3),
    case("sichuan", [payment("concealed_kong", 0),
                     win(1, 0, PUNGS, hand={"flags": ["kan_discard"]})],
         {"kong_discard_refund": True}, scores=[-4, 4, 0, 0]),
    case("sichuan", [draw()] * 8, finished=True, dealer=0),
    case("sichuan", [win(2, 0, FAN_1), draw()], {"next_dealer": "rotate"}, dealer=1),
    case("tenhou-sanma", [draw(0), draw(0, 1)], scores=[38000, 35000, 32000], honba=2),
    case("toutenkou", [win(2, 0, {"points": 8}), draw(0)], dealer=2, round="east", honba=1),
    case("sanma-246", [win(2, 0, {"points": 4}), chombo(1)], dealer=0, changes=[6, -12, 6]),
    case("sanma-chin", [adjust(-97, 97, 0), win(2, 0, {"points": 3})], finished=True),
    case("sanma-jun", [win(0, 1, {"han": 2})], dealer=1, honba=0, changes=[2000, -2000, 0]),
    case("alshiaru", [draw(0), chombo(1)], dealer=1, honba=0, changes=[500, -1500, 500, 500]),
]
# fmt: on


@pytest.mark.parametrize(("rules", "events", "options", "expected"), CASES)
def test_the_course_of_play(rules, events, options, expected):
    assert seen(play(*events, rules=rules, **options), expected) == expected


@pytest.mark.parametrize(
    ("rules", "events", "code"),
    [
        ("mcr", [chombo(1), win(1, 0, FAN_12)], "conflict"),
        ("mcr", [win(1, 0, {"fan": 7})], "below_minimum"),
        ("mcr", [win(1, 0, {"fan": 8.5})], "wrong_type"),
        ("mcr", [draw(1)], "not_in_rules"),
        ("classical", [win(1, 0, POINTS, losers=[0, 4, 0, 0])], "conflict"),
        ("british", [win(1, 0, POINTS, hand=LONG_LOSER)], "wrong_tile_count"),
        ("malaysia-3p", [payment("open_kong", 1)], "missing_field"),
        ("malaysia-3p", [payment("bite", 1)], "unknown_reason"),
        ("filipino", [payment("open_kong", 1, 2)], "conflict"),
        ("sichuan", [win(1, 0, FAN_1), win(1, 0, FAN_1)], "conflict"),
        ("sichuan", [win(1, 0, FAN_1), win(2, 1, FAN_1)], "conflict"),
        ("sichuan", [win(1, 0, FAN_1), payment("open_kong", 2, 1)], "conflict"),
        ("sichuan", [draw(1)], "missing_field"),
        ("sichuan", [draw(1, void=[1])], "conflict"),
        ("tenhou", [adjust(-24100, 24100, 0, 0), draw(0, riichi=[0])], "cannot_afford_riichi"),
        ("tenhou", [win(1, 0, {"han": 0, "fu": 30})], "no_yaku"),
        ("tenhou", [win(1, 0, {"han": 2})], "missing_field"),
        ("tenhou", [win(1, 0, {"han": 2, "fu": 33})], "wrong_type"),
        ("sanma-ryanshiba", [adjust(-34100, 34100, 0), draw(riichi=[0])], "cannot_afford_riichi"),
        ("alshiaru", [draw(riichi=[0])], "not_in_rules"),
    ],
)
def test_what_the_rules_do_not_allow(rules, events, code):
    assert refused(*events, rules=rules).code == code


def test_totals_must_meet_a_minimum_raised_by_honba():
    assert play(draw(0), win(1, 0, 2), ryanhan_from_honba=1).steps[1].changes[1] == 2300
    assert refused(draw(0), win(1, 0), ryanhan_from_honba=1).code == "below_minimum"
