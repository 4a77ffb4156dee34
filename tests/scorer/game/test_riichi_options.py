"""Each Japanese game option changes an outcome, to a value worked out from the rules."""

from dataclasses import fields

import pytest

from scorer.errors import InvalidRequest
from scorer.variants.riichi.game_options import GameOptions
from tests.scorer.game.play import (
    END,
    abort,
    adjust,
    chombo,
    claim,
    draw,
    payment,
    play,
    seen,
    win,
    wins,
)

SOUTH_1 = [draw()] * 4
LAST = [adjust(round="south", dealer=3)]
LEADS = [*LAST, adjust(-2000, -2000, -2000, 6000)]
SPREAD = [adjust(17300, 3700, -6000, -15000), END]  # 42300, 28700, 19000, 10000
TIED = [adjust(5000, 5000, -4000, -6000), END]
TWO = wins(claim(3, 1, 2), claim(2, 1))  # 2 is nearest; 3 called first, and is worth more
THREE = wins(claim(2, 1), claim(3, 1), claim(0, 1))
WITH_DEALER = wins(claim(3, 1), claim(0, 1))
ORPHANS, OPEN = "19m19p19s1234567z+1m", "234m567p22s67s8s (345s)"
SINGLE = ("234m567p345678s2s+2s", "345m678p234456p8m+8m", "456m234s567s678m3p+3p")
YAKUMAN = {"yakuman": 1}
BOTH, ALL = {"double_ron": "both"}, {"triple_ron": "all"}
NINE, WINDS = abort("nine_terminals"), abort("four_winds", riichi=[0])
ABORTS = {"abortive_draws": ["nine_terminals", "four_winds"]}
EXTENDS = {"extension": "sudden_death"}
STOPS = {"agari_yame": "win"}
BUU = {"buu": True, "start_points": 8000, "return_points": 8000, "tobi": "below_zero"}
MANEMAN = {"local_yaku": ["maneman"]}
BARE = {"uma": "none", "return_points": 25000}


def case(option, value, events, given=None, **expected):
    return pytest.param(option, value, events, given or {}, expected, id=f"{option}={value}")


def bet(kind):
    return [{"players": [3, 0], "stake": 5000, "kind": kind}]


# fmt: off
CASES = [
    case("rounds", ["east"], SOUTH_1, finished=True),
    case("rounds", ["east", "north"], SOUTH_1, round="north"),
    case("succession", "winner", [win(3, 1), draw()], dealer=3, honba=1, round="east"),
    case("count_honba", False, [draw(0)], honba=0),
    case("renchan", "win", [draw(0)], dealer=1, honba=1),
    case("renchan", "always", [draw()], dealer=0),
    case("renchan", "never", [win(0, 1)], dealer=1, honba=0),
    case("noten_dealer_stays", "last_round", [*SOUTH_1, draw()], round="south", dealer=0),
    case("noten_dealer_stays", "last_hand", [draw()] * 8, finished=False, dealer=3),
    case("all_noten", "stay", [draw()], dealer=0),
    case("all_tenpai", "as_noten", [draw(0, 1, 2, 3)], dealer=1),
    case("noten_total", 1000, [draw(1)], changes=[-334, 1000, -333, -333]),
    case("nagashi_mangan", "draw", [draw(0), draw(0, nagashi=[1], riichi=[0])],
         changes=[-5000, 8000, -2000, -2000], dealer=0, honba=2, riichi_sticks=1),
    case("nagashi_mangan", "win", [draw(0), draw(0, nagashi=[1], riichi=[0])],
         changes=[-5100, 9300, -2100, -2100], dealer=1, honba=0, riichi_sticks=0),
    case("nagashi_value", "baiman", [draw(nagashi=[0, 2])], {"nagashi_mangan": "draw"},
         changes=[16000, -12000, 8000, -12000]),
    case("maneman_points", 4000, [draw(0), {"kind": "maneman", "player": 2, "riichi": [1]}],
         MANEMAN, changes=[-4300, -1000, 5300, 0], dealer=1),
    case("abortive_draws", ["four_winds"], [WINDS], dealer=0, honba=1, riichi_sticks=1),
    case("abort_renchan", "pass", [NINE], ABORTS, dealer=1, honba=1),
    case("abort_renchan", "as_noten", [NINE], ABORTS, dealer=1),
    case("abort_renchan", "pass_unless_last", [adjust(round="south", dealer=2), NINE, NINE],
         ABORTS, dealer=3, honba=2, finished=False),
    case("abort_renchan", {"four_winds": "pass"}, [NINE, WINDS], ABORTS, dealer=1),
    case("abort_renchan", {"nine_terminals_dealer": "pass"},
         [NINE | {"player": 1}, NINE | {"player": 0}], ABORTS, dealer=1),
    case("abort_renchan", "as_noten_if_dealer_discarded",
         [THREE, abort("triple_ron", player=0)], {"triple_ron": "abort"}, dealer=1, honba=2),
    case("abort_returns_double_riichi", True, [WINDS], ABORTS, riichi_sticks=0),
    case("abort_returns_double_riichi", ["four_winds"], [WINDS, NINE | {"riichi": [1]}], ABORTS,
         scores=[25000, 24000, 25000, 25000]),
    case("dealer_may_decline", True, [win(0, 1, dealer_declines=True)], dealer=1, honba=0),
    case("chombo", {"kind": "each", "points": 3000}, [chombo(1)],
         changes=[3000, -9000, 3000, 3000]),
    case("chombo", {"kind": "as_tsumo", "points": 250}, [chombo(1)],
         changes=[500, -1000, 250, 250]),
    case("chombo", {"kind": "after_game", "points": 20000}, [chombo(0), END], BARE,
         results=[-20, 0, 0, 0], places=[1, 2, 3, 4]),
    case("chombo", "dead_hand", [chombo(1)], changes=[0, 0, 0, 0], barred=[1]),
    case("chombo_each", False, [chombo(1)], {"chombo": {"kind": "each", "points": 3000}},
         changes=[1000, -3000, 1000, 1000]),
    case("chombo_deal", "previous_dealer", [win(1, 2), chombo(3)], dealer=0),
    case("wareme_chombo", True, [chombo(1, wareme=2)], {"wareme": "wall_break"},
         changes=[4000, -10000, 4000, 2000]),
    case("pao_chombo", "liability", [chombo(1, liable_to=0)], changes=[48000, -48000, 0, 0]),
    case("minor_penalty", 1000, [payment("minor_penalty", 3), win(1, 2)],
         scores=[25000, 27000, 24000, 24000]),
    case("settled_hands_stand", False, [win(1, 2, paid=[0, 2000, -2000, 0])],
         changes=[0, 1000, -1000, 0]),
    case("double_ron", "both", [TWO], changes=[0, -3000, 1000, 2000]),
    case("double_ron", "first_call", [TWO], changes=[0, -2000, 0, 2000]),
    case("double_ron", "highest", [wins(claim(2, 1), claim(3, 1, 2))], changes=[0, -2000, 0, 2000]),
    case("triple_ron", "all", [THREE], changes=[1500, -3500, 1000, 1000]),
    case("triple_ron", "nearest_two", [THREE], changes=[0, -2000, 1000, 1000]),
    case("triple_ron", "highest", [THREE], changes=[1500, -1500, 0, 0]),
    case("triple_ron", "abort", [THREE], changes=[0, 0, 0, 0], honba=1),
    case("triple_ron", "abort_if_single_waits",
         [wins(*(claim(n + 1, 0, hand) for n, hand in enumerate(SINGLE)))], honba=1),
    case("triple_ron", "abort_if_single_waits",
         [wins(claim(1, 0, SINGLE[0]), claim(2, 0, SINGLE[1]), claim(3, 0, OPEN))],
         changes=[-3600, 1300, 1300, 1000]),
    case("kokushi_priority", True, [wins(claim(2, 1), claim(3, 1, ORPHANS))],
         changes=[0, -32000, 0, 32000]),
    case("multi_ron_honba", "each", [draw(0), TWO], BOTH, changes=[0, -3600, 1300, 2300]),
    case("multi_ron_honba", "none", [draw(0), TWO], BOTH, changes=[0, -3000, 1000, 2000]),
    case("multi_ron_honba", "split", [draw(0), TWO], BOTH, changes=[0, -3400, 1200, 2200]),
    case("multi_ron_honba", {"triple": "split"}, [draw(0), THREE], ALL,
         changes=[1600, -3800, 1100, 1100]),
    case("multi_ron_honba_odd", "both_down", [draw(0), TWO], BOTH | {"multi_ron_honba": "split"},
         changes=[0, -3200, 1100, 2100]),
    case("multi_ron_honba_odd", "nearest_up", [draw(0), TWO], BOTH | {"multi_ron_honba": "split"},
         changes=[0, -3300, 1200, 2100]),
    case("multi_ron_sticks", "own_then_nearest", [TWO | {"riichi": [0, 3]}], BOTH,
         changes=[-1000, -3000, 2000, 2000]),
    case("multi_ron_sticks", "split", [THREE | {"riichi": [1]}], ALL,
         changes=[1900, -4500, 1300, 1300]),
    case("multi_ron_renchan", "dealer_nearest", [WITH_DEALER], BOTH, dealer=1, honba=0),
    case("multi_ron_renchan", "never", [wins(claim(0, 3), claim(1, 3))], BOTH, dealer=1),
    case("multi_ron_renchan", "always", [wins(claim(1, 0), claim(2, 0), claim(3, 0))], ALL,
         dealer=0, honba=1),
    case("multi_ron_yakitori", "nearest", [TWO], BOTH | {"yakitori": 3000}, yakitori=[0, 1, 3]),
    case("agari_yame", "win", [*LEADS, win(3, 0)], may_stop=[3], finished=False),
    case("agari_yame", "win_or_tenpai", [*LEADS, draw(3)], may_stop=[3]),
    case("agari_yame", "automatic_win", [*LEADS, draw(3), win(3, 0)], finished=True),
    case("agari_yame", "automatic", [*LEADS, draw(3)], finished=True),
    case("agari_yame_who", "anyone", [*LAST, adjust(9000, -9000, 0, 0), win(3, 1)], STOPS,
         may_stop=[0]),
    case("agari_yame_needs", "nothing", [*LAST, adjust(9000, -9000, 0, 0), win(3, 1)], STOPS,
         may_stop=[3]),
    case("agari_yame_needs", 30000, [*LAST, win(3, 1)], STOPS, may_stop=None),
    case("agari_yame_needs", "one_honba", [*LEADS, win(3, 1)], STOPS, may_stop=None),
    case("tobi", "below_zero", [win(1, 2, YAKUMAN)], finished=True),
    case("tobi", "zero", [adjust(0, 24000, -24000, 0), win(1, 2)], {"tobi": "below_zero"},
         finished=True),
    case("target", 26000, [*LAST, win(1, 2)], EXTENDS, finished=True),
    case("extension", "sudden_death", [*LAST, draw()], round="west", finished=False),
    case("extension", "full_round", [*LAST, draw(), win(1, 2, 5)], EXTENDS, finished=False),
    case("extension_winds", "east", [*LAST, draw()], EXTENDS, round="east"),
    case("extension_winds", "dragons", [*LAST, draw(), win(1, 2, "234m567p22s67s8s (555z)")],
         EXTENDS, round="white", changes=[0, 2300, -2300, 0]),
    case("extension_limit", 2, [draw()] * 12, EXTENDS, round="north", finished=False),
    case("extension_limit", "unlimited", [draw()] * 16, EXTENDS, round="east", finished=False),
    case("yakuman_ends_game", True, [win(1, 2, YAKUMAN)], finished=True),
    case("yakuman_ends_game", "winner_chooses", [win(1, 2, YAKUMAN)], may_stop=[1]),
    case("last_hand_restriction", True, [*LEADS, win(0, 1, OPEN)],
         changes=[-8000, 2000, 2000, 4000], finished=False),
    case("buu", True, [win(1, None, 5)], BUU | {"buu": False}, chips=[-10, 30, -10, -10]),
    case("buu", True, [win(1, 2, YAKUMAN)], BUU | {"buu": False}, chips=[-10, 30, -10, -10]),
    case("buu_chips", [9, 6, 2], [win(1, 2, 5)], BUU, chips=[0, 2, -2, 0]),
    case("tsurekomi", True, [adjust(7900, -400, -7500, 0), win(1, 2)], BUU,
         changes=[0, 1000, -1000, 0], finished=True),
    case("c_top_ends", False, [win(1, 2, 5)], BUU, changes=[4000, -8000, 2000, 2000]),
    case("dabuken", True, [win(1, None, 5)], BUU, dabuken=1),
    case("dabuken_holder", 2, [win(1, None, 5)], BUU | {"dabuken": True},
         chips=[-10, 40, -20, -10]),
    case("start_points", 30000, [END], scores=[30000] * 4, results=[20, 10, -10, -20]),
    case("return_points", 25000, SPREAD, {"uma": [15, 5, -5, -15]}, results=[32.3, 8.7, -11, -30]),
    case("result_unit", 100, SPREAD, BARE, results=[173, 37, -60, -150]),
    case("uma", "10-30", SPREAD, results=[62.3, 8.7, -21, -50]),
    case("uma", "floating", SPREAD, results=[44.3, -2.3, -14, -28]),
    case("uma", "floating", TIED, results=[28, 4, -13, -19]),
    case("shizumi_uma", 5000, SPREAD, BARE, results=[27.3, 3.7, -11, -20]),
    case("sashi_uma", bet("flat"), SPREAD, BARE, results=[22.3, 3.7, -6, -20]),
    case("sashi_uma", bet("bashin"), SPREAD, BARE, results=[32.3, 3.7, -6, -30]),
    case("sashi_uma", bet("binta"), SPREAD, BARE, results=[27.3, 3.7, -6, -25]),
    case("binta_line", 50000, SPREAD, BARE | {"sashi_uma": bet("binta")},
         results=[22.3, 3.7, -6, -20]),
    case("soto_uma", [{"onlooker": "Ann", "player": 1}], [win(1, 2, 5), END], BARE,
         onlookers=[{"name": "Ann", "player": 1, "result": 8}], results=[-2, 8, -12, -2]),
    case("yakitori", 6000, [win(1, 2), win(2, 1), END], BARE, results=[-6, 6, 6, -6]),
    case("yakinaoshi", True, [win(1, 0), win(2, 0), win(3, 0), win(0, 1)], {"yakitori": 6000},
         yakitori=[0, 1, 2, 3]),
    case("yakibuta", True, [win(1, 2), *LAST, win(2, 1)], {"yakitori": 6000}, yakitori=[0, 1, 3]),
    case("ties", "split", [draw(riichi=[3]), *TIED], results=[25.5, 25.5, -19, -32]),
    case("leftover_sticks", "lost", [draw(riichi=[3]), END], BARE, results=[0, 0, 0, -1]),
    case("result_rounding", "half_up", [adjust(43000, 0, -17500, -25500), END],
         results=[78, 5, -32, -51]),
    case("result_rounding", "five_down", [adjust(42400, 600, -17500, -25500), END],
         results=[78, 6, -33, -51]),
]
# fmt: on


@pytest.mark.parametrize(("option", "value", "events", "given", "expected"), CASES)
def test_an_option_changes_the_outcome(option, value, events, given, expected):
    assert seen(play(*events, **given | {option: value}), expected) == expected
    try:
        otherwise = seen(play(*events, **given), expected)
    except InvalidRequest as refusal:
        otherwise = refusal.code
    assert otherwise != expected


def test_every_game_option_has_a_case():
    elsewhere = {"maneman_length", "riichi_needs_points"}  # a description, and a refusal
    tested = {each.values[0] for each in CASES} | elsewhere
    assert tested == {field.name for field in fields(GameOptions)}
