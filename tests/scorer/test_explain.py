"""Explanations: hints that hold, distances that agree with another scorer, steps that add up."""

import random

import pytest
from mahjong.shanten import Shanten

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.examples import examples
from scorer.explain import ExplanationJson, explain
from scorer.explain.shanten import distances
from scorer.hand import Hand
from scorer.notation import parse_tiles
from scorer.rules import preset, preset_ids
from scorer.tiles import CODES, format_tiles
from tests.hands import random_hands
from tests.support import conforms

# Listed, but no hand earns them: the set lacks their tiles, or a limit hand always outranks them.
NEED_MORE_SUITS = {"sanshoku_doujun", "sanshoku_doukou"}
UNREACHABLE = {name: {"big_four_winds"} for name in ("british", "classical", "classical-european")}
UNREACHABLE["sanma-nijuni"] = {"seat_wind", "round_wind", "kokushi_musou", "shousuushii", "flower"}
UNREACHABLE["sanma-nijuni"] |= {"daisuushii", "tsuuiisou", "chinroutou"}


def hints(hand, **request):
    found = {}
    for hint in explain({"hand": hand, **request}).hints:
        found.setdefault(hint["code"], hint)
    return found


def test_a_hand_with_no_yaku_is_told_what_would_give_it_one():
    found = hints("123m456p11999s78m+9m", discarder="west", dora_indicators="8m")
    assert found["declare"]["change"] == {"flags": ["riichi"]}
    assert found["declare"]["message"] == "With Riichi, this hand wins: 2,600."
    assert found["self_draw"]["patterns"] == ["menzen_tsumo"]
    assert found["not_yaku"]["patterns"] == ["dora"]


@pytest.mark.parametrize(
    ("hand", "request_", "code", "pattern"),
    [
        ("(234m) 23p345678s99m+1p", {}, "uncalled", "pinfu"),
        ("(234m) 23p345678s22m+1p", {}, "other_wait", "tanyao"),
        ("(333z) 23p345678s22m+1p", {"discarder": "west"}, "seat", "seat_wind"),
        ("(333z) 23p345678s22m+1p", {}, "round", "round_wind"),
        ("123m13p345678s99m+2p", {}, "winning_tile", "pinfu"),
        ("(234m) 23p345678s22m+4p", {"options": {"kuitan": False}}, "option", "tanyao"),
        ("1133m5577p2299s11z", {"rules": "hong-kong"}, "switched_off", "seven_pairs"),
        (
            "(123m) 456p789s555z11p",
            {"rules": "hong-kong", "bonus": "26f"},
            "flowers",
            "seat_flower",
        ),
        ("(123m) 456p678s999s11z", {"rules": "mcr", "bonus": "123456f"}, "flowers", "flower_tiles"),
    ],
)
def test_each_kind_of_hint(hand, request_, code, pattern):
    assert pattern in hints(hand, **request_)[code]["patterns"]


def test_furiten_needs_the_discards():
    request = {"flags": ["riichi"], "discards": "4p9s"}
    found = hints("234m23p345678s99m+1p", **request)
    assert "4p" in found["furiten"]["message"] and found["self_draw"]["points"]
    assert "furiten" in hints("234m23p345678s99m", **request)
    assert "furiten" not in hints("234m23p345678s99m+1p", flags=["riichi"], discards="9s")


@pytest.mark.parametrize("rules", preset_ids())
def test_hints_hold_and_steps_add_up(rules):
    for whole in random_hands(rules, 14):
        for request in (whole, whole | {"winning_tile": None, "flags": None}):
            explained = conforms(ExplanationJson, explain(request).to_dict())
            for hint in explained["hints"]:
                if "change" in hint:
                    changed = engine.score(request | hint["change"])
                    assert changed.wins and changed.points == hint["points"], (request, hint)
        assert explained["shanten"] in (0, None) or rules == "sichuan", request  # all three suits
        explained, paid = explain(whole), engine.score(whole).to_dict()["payments"]
        assert explained.shanten == -1, whole
        assert [{k: p[k] for k in ("from", "to", "amount")} for p in explained.payments] == paid
        for payment in explained.payments:
            assert sum(step["adds"] for step in payment["steps"]) == pytest.approx(
                payment["amount"]
            )


def test_a_taiwanese_dealer_sees_each_part_of_the_payment():
    request = {"rules": "taiwan", "seat": "east", "self_draw": True, "dealer_streak": 2}
    steps = explain(request | {"hand": "123456789m234p78s44z+6s"}).payments[0]["steps"]
    assert [(step["code"], step["amount"]) for step in steps] == [
        *(("value", 3), ("dealers_tai", 4), ("streak", 8), ("per_tai", 160), ("base", 260))
    ]


def test_a_riichi_payment_starts_from_its_base_points():
    request = {"hand": "340m11678p666z678s", "discarder": "west", "honba": 1}
    steps = explain(request).payments[0]["steps"]
    assert [step["amount"] for step in steps] == [640, 2560, 2600, 2900]


def test_a_classical_winner_is_told_their_own_score():
    request = {"rules": "british", "hand": "(777z) (234s) 555999s2z+2z", "self_draw": True}
    assert explain(request).workings[-1] == "The hand's own score is 160."


def test_shanten_agrees_with_the_mahjong_package_on_10000_hands():
    rng, peer = random.Random(0), Shanten()
    for index in range(10_000):
        kinds = rng.choice([range(34), range(34), range(18), range(9), [*range(9), *range(27, 34)]])
        tiles = rng.sample([*kinds] * 4, 13 + (index % 10 == 0))
        counts = [tiles.count(kind) for kind in range(34)]
        (distance,) = distances(Hand(tuple(tiles)), preset("tenhou").variant, [None])
        assert distance.shanten == peer.calculate_shanten(counts), format_tiles(sorted(tiles))
        if index % 50 < 2:
            explained = explain({"concealed": format_tiles(tiles)})
            assert explained.shanten == distance.shanten
        if index % 100 == 1:
            more = ((k, [n + (at == k) for at, n in enumerate(counts)]) for k in range(34))
            better = [
                k for k, c in more if c[k] < 5 and peer.calculate_shanten(c) < explained.shanten
            ]
            assert explained.useful == [CODES[kind] for kind in better]
        for discard in explained.discards if index % 50 == 0 else ():
            (thrown,) = parse_tiles(discard["tile"])
            fewer = [n - (at == thrown) for at, n in enumerate(counts)]
            assert discard["shanten"] == peer.calculate_shanten(fewer)


def test_the_best_discard_comes_first():
    best = explain({"hand": "123m456p789s11z23m7z"}).discards[0]
    assert best == {"tile": "7z", "shanten": 0, "useful": ["1m", "4m"], "left": 7}


@pytest.mark.parametrize(
    ("rules", "hand", "shanten"),
    [
        ("sichuan", "123456m123p1145s", 3),
        ("mcr", "147m258p369s1234z", 0),
        ("taiwan", "123456789m123p1159s", 1),
        ("malaysia-4p", "123456m159p19s1j1j", 2),
    ],
)
def test_each_familys_shapes_are_measured(rules, hand, shanten):
    assert explain({"rules": rules, "hand": hand}).shanten == shanten


def test_an_american_hand_gets_the_nearest_lines():
    (whole,) = random_hands("american", 1)
    line = engine.score(whole).patterns[0].id
    explained = explain(whole | {"winning_tile": None})
    assert explained.shanten is None and explained.lines[0]["away"] == 1
    assert line in [each["id"] for each in explained.lines if each["away"] == 1]


def test_a_hand_of_another_size_is_refused():
    with pytest.raises(InvalidRequest, match="13 or 14"):
        explain({"hand": "123m"})


@pytest.mark.parametrize("rules", preset_ids())
def test_every_pattern_has_an_example_that_earns_it(rules):
    found = {each["pattern"]: each["request"] for each in examples(preset(rules))["examples"]}
    lacking = {pattern.id for pattern in preset(rules).variant.patterns} - found.keys()
    three = preset(rules).variant.players == 3
    assert lacking <= UNREACHABLE.get(rules, NEED_MORE_SUITS if three else set())
    for pattern, request in found.items():
        assert pattern in [p.id for p in engine.score({"rules": rules, **request}).patterns]
