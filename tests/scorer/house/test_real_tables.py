"""Hands from independent sources, each under the options that its `needs` describes."""

import pytest

from scorer import engine
from scorer.rules import merged
from tests.support import read_jsonl, shared


def ready(*names):
    return {"table_rules": list(names)}


def changed(**patterns):
    return {"patterns": patterns}


def payout(**keys):
    return {"payout": keys}


ONE_SHARE = {"shooter_shares": 1}
FIRST_TURN = {"flag": "first_turn"}
# A phrase of `needs`, with the options and the request fields that it calls for.
MEANINGS = {
    "so much a faan (5)": {"ladder": "per_faan", "unit": 5},
    "so much a faan (1)": {"ladder": "per_faan", "unit": 1},
    "the discarder pays 10, 20": {"ladder": "cents", "unit": 1},
    "5-7-9 ladder": {"ladder": "steps_5_7_9"},
    "east pays and receives double": {"east_doubles": True},
    "人糊": ready("human_hand"),
    "early ready": changed(earthly_ready={"replaces": []}),
    "heavenly ready 8 adds": changed(
        heavenly_ready={"replaces": ["earthly_ready"]}, earthly_ready={"replaces": []}
    ),
    "five concealed pungs adds": changed(
        five_concealed_pungs={"replaces": ["three_concealed_pungs", "four_concealed_pungs"]}
    ),
    "little three dragons adds": changed(little_three_dragons={"replaces": []}),
    "little four winds replaces": changed(
        little_four_winds={"replaces": ["seat_wind", "round_wind"]}
    ),
    "all honours adds": changed(all_honors={"replaces": []}),
    "嚦咕嚦咕": ready("ligu"),
    "flat 24": changed(heavenly_hand={"alone": True, "no_dealer_term": True}),
    "earthly hand adds to all three": changed(earthly_hand={"replaces": []}),
    "dice doubling": ready("triple_dice") | {"request": {"extras": {"triple_dice": 1}}},
    "eight flowers are paid at once": changed(
        all_eight={
            "when": {"flowers": 8},
            "stakes": 8,
            "all_pay": True,
            "replaces": ["flower_set", "seat_flower"],
        }
    ),
    "将对": ready("jiang_dui"),
    "将七对": ready("jiang_qi_dui"),
    "天胡 scores the limit": ready("heavenly_hand"),
    "地胡 scores the limit": ready("earthly_hand"),
    "a stake unit (100)": {"unit": 100},
    "带幺九": ready("dai_yao_jiu"),
    "门清": ready("concealed_hand"),
    "中张": ready("all_simples"),
    "夹心五": ready("jia_xin_wu"),
    "a root adds one stake": changed(root={"value": 0, "stakes": 1}),
    "only a declared kong is a root": changed(root={"value": 1, "per": "kong"}),
    "heavenly hand 4": ready("heavenly_hand") | changed(heavenly_hand={"value": 4}),
    "on the dealer's first discard; 门清": changed(
        earthly_hand={"value": 4, "when": FIRST_TURN | {"from_dealer": True}}
    ),
    "a tai for self-draw": ready("self_draw"),
    "three self-draw shares": {"shooter_shares": 3},
    "one self-draw share": ONE_SHARE,
    "0 tai is paid as 1 tai": payout(table={tai: 2 ** (tai - 1) for tai in range(1, 7)}),
    "twice a limit self-draw": changed(thirteen_orphans={"times": 2}),
    "seven pairs 5, nothing added": ready("seven_pairs"),
    "goulash": {"goulash": True},
}
# What the presets now do by themselves.
BY_DEFAULT = ("new preset", "purity", "final discard", "scoring sets", "concealed double")


def request_for(case):
    request, options = dict(case["request"]), case["request"].get("options", {})
    meant = [meaning for phrase, meaning in MEANINGS.items() if phrase in (case["needs"] or "")]
    assert meant or not case["needs"] or any(phrase in case["needs"] for phrase in BY_DEFAULT)
    for meaning in map(dict, meant):
        request |= meaning.pop("request", {})
        if "table_rules" in meaning:
            meaning["table_rules"] = [*options.get("table_rules", ()), *meaning["table_rules"]]
        options = merged(options, meaning)
    return request | {"options": options}


def figures(result, request):
    amounts = {payment.amount for payment in result.payments}
    by_payer = {payment.payer: payment.amount for payment in result.payments}
    values = {pattern.id: pattern.value for pattern in result.patterns}
    only = next(iter(amounts)) if len(amounts) == 1 else None
    return result.totals | {
        "wins": result.wins,
        "points": result.points,
        "changes": result.changes,
        "each_payer": only,
        "multiplier": only,
        "discarder_pays": by_payer.get(request.get("discarder")),
        "ladder_value": min(amounts, default=None),
        "includes": {"清幺九": values.get("dai_yao_jiu", 0) + values.get("full_flush", 0)},
    }


def test_every_hand_gets_the_figure_of_its_source():
    cases, wrong = read_jsonl(shared("tables/cases.jsonl")), {}
    for case in cases:
        request = request_for(case)
        found = figures(engine.score(request), request)
        for key, value in case["expect"].items():
            if found.get(key) != (pytest.approx(value) if key == "changes" else value):
                wrong[case["id"]] = (key, found.get(key), value)
    assert len(cases) == 157 and wrong == {}
