"""Random games under every preset, drawn from its description alone, as a client would."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.errors import InvalidRequest
from scorer.game import compare, describe_game, replay
from scorer.rules import preset, preset_ids
from tests.scorer.game.test_riichi_options import CASES

_WORTH = {"han": (1, 2, 3, 5, 8), "fu": (30, 40, 50), "yakuman": (1,)}
_WEIGHTS = {"win": 12, "draw": 4, "payment": 3}
_RARE = ("paid", "hand", "liable", "note")


def _value(rng, field, players):
    match field["type"]:
        case "player":
            return rng.randrange(players)
        case "players":
            return rng.sample(range(players), rng.randint(0, players))
        case "choice":
            return rng.choice(field["choices"])["id"]
        case "amounts":
            return [rng.choice((0, 0, 2)) for _ in range(players)]
        case "totals":
            units = [each["id"] for each in field["choices"]]
            units = units[2:3] if units[2:] and rng.random() < 0.05 else units[:2]
            return {unit: rng.choice(_WORTH.get(unit, (3, 5, 8, 12))) for unit in units}
        case "entries":
            entries = [_filled(rng, field["fields"], players) for _ in range(rng.choice((1, 1, 2)))]
            shared = {key: value for key, value in entries[0].items() if key == "discarder"}
            return [entry | shared for entry in entries]
    return {"boolean": True, "count": 1}[field["type"]]


def _filled(rng, fields, players):
    return {
        field["id"]: _value(rng, field, players)
        for field in fields
        if field["required"]
        or field["id"] == "totals"
        or (field["id"] not in _RARE and rng.random() < 0.6)
    }


def random_game(rules, seed, tries=80):
    rng, described, game = random.Random(seed), describe_game(rules), replay(rules, [])
    kinds = [kind for kind in described["events"] if kind["kind"] not in ("adjust", "end")]
    for kind in rng.choices(kinds, [_WEIGHTS.get(kind["kind"], 1) for kind in kinds], k=tries):
        event = {"kind": kind["kind"], **_filled(rng, kind["fields"], described["players"])}
        try:
            game = game.then(event)
        except InvalidRequest:
            continue
    return game if game.state["finished"] else game.then({"kind": "end"})


def assert_balanced(game):
    total = sum(game.steps[0].before["scores"])
    for step in game.steps:
        assert sum(step.after["scores"]) + step.after["pot"] == pytest.approx(total), step.event
        assert len(set(step.after["seats"])) == len(step.changes)
        assert step.after["seats"][step.after["dealer"]] == "east"
    state, options = game.state, game.rules.variant.options
    items = {item["id"]: sum(item["changes"]) for item in state.get("result_items", ())}
    lost = state["pot"] if getattr(options, "leftover_sticks", "") == "lost" else 0
    unpaid = items.get("chombo", 0) - lost / getattr(options, "result_unit", 1)
    backed = sum(onlooker["result"] for onlooker in state.get("onlookers", ()))
    assert sum(state["results"]) + backed == pytest.approx(unpaid, abs=1e-6)
    json.dumps([step.to_dict() for step in game.steps], allow_nan=False)


@pytest.mark.parametrize("name", preset_ids())
def test_random_games_stay_balanced(name):
    games = [random_game(preset(name), seed) for seed in range(3)]
    assert any(step.wins for game in games for step in game.steps)
    for game in games:
        assert_balanced(game)
        shorter = game.without(0)
        assert shorter.events == game.events[1:]
        assert shorter.steps == replay(game.rules, shorter.events, strict=False).steps
        assert compare(game, shorter, 0)["stranded"] == shorter.unapplied


def test_random_house_rules_stay_balanced():
    for seed in range(100):
        options = {}
        for case in random.Random(seed).sample(CASES, 12):
            option, value, _, others, _ = case.values
            options |= others | {option: value}
        options["return_points"] = max(options.get("return_points", 30000), 30000)
        assert_balanced(random_game(preset("tenhou").with_options(options), seed, tries=40))


_WORDS = st.sampled_from(
    [
        "kind",
        "wins",
        "winner",
        "discarder",
        "liable",
        "hand",
        "totals",
        "han",
        "fu",
        "fan",
        "points",
        "riichi",
        "ready",
        "player",
        "from",
        "reason",
        "changes",
        "paid",
        "waiting",
        "void",
        "losers",
        "others",
        "east",
        "flags",
        "concealed",
        "open_kong",
        "dice",
    ]
)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.text(max_size=4) | _WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_WORDS, inner, max_size=4),
    max_leaves=8,
)


def _spoilt(event, path, junk):
    """`event` with `junk` in place of one part, or beside it."""
    if not path or not event or not isinstance(event, dict | list):
        return junk
    if isinstance(event, dict) and isinstance(junk, dict) and len(path) == 1:
        return event | junk
    changed = event.copy()
    key = list(event)[path[0] % len(event)] if isinstance(event, dict) else path[0] % len(event)
    changed[key] = _spoilt(event[key], path[1:], junk)
    return changed


@settings(max_examples=400)
@given(
    st.sampled_from(preset_ids()),
    st.integers(0, 99),
    st.lists(st.integers(0, 9), max_size=4),
    _JSON,
)
def test_any_json_is_applied_or_refused(name, seed, path, junk):
    event = _spoilt(random_game(preset(name), seed, tries=3).events[0], path, junk)
    try:
        answer = replay(preset(name), [event]).steps[0].to_dict()
    except InvalidRequest as error:
        assert error.field.startswith("events[0]")
        answer = error.to_dict()
    assert json.dumps(answer, allow_nan=False, ensure_ascii=False).encode()
