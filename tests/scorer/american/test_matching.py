import pytest

from scorer import engine
from scorer.naming import LANGUAGES, pattern_names
from scorer.rules import preset
from scorer.variants.american.options import PRACTICE_CARD
from tests.scorer.pattern_rows import check_row, play, rows
from tests.support import disagreements, patterns_of, read_jsonl, refusal, shared

RULES = "american"
THIRTY = "234p 6666s 5555z (55s1j)"
LINES = rows("""
steps_1 | 25 | 444m 5555m 6666p 123f | !444m 5555m 6666m 123f
steps_2 | 25 | 1111m 2233p 444s 666z | !1111m 2233p 444s 777z
steps_3 | 30 | 234p 555s 6666s 5555z | !24p1j 555s 6666s 5555z
steps_4 | 35 | 1155m 222444p 33s 12f | !1155m (222p) 444p 33s 12f
evens_1 | 25 | 2222s 444888m 6666z | !2222s 444m 888p 6666z
evens_2 | 25 | 123f 444m 6666m 8888p | !123f 444p 6666m 8888p
evens_3 | 30 | 24m 666888s 222444z | !24m 666888s 111333z
odds_1 | 25 | 1111m 555p 9999s 111f | !1111m 555p 8888s 111f
odds_2 | 25 | 333777m 3333p 6666z | !333777m 3333p 5555z
odds_3 | 35 | 159m 333777p 777z 12f | !159m 333777p 777z 1j1f
twins_1 | 25 | 7777m 777p 3333z 123f | !7777m 777p 5555z 123f
twins_2 | 30 | 333555m 333555p 11z | !222444m 222444p 11z
twins_3 | 30 | 9999m 5555p 777z 123f | !8888m 5555p 777z 123f
compass_1 | 25 | 2222333z 5555p 555z | !2222111z 5555p 555z
compass_2 | 30 | 1111444z 7777555z | !1111444z 7777666z
compass_3 | 35 | 1234z 111999p 6666z | !123z1j 111999p 6666z
fives_1 | 40 | (3333m1j) 555777p 123f | !3333m 555777p 1234f
fives_2 | 45 | 11j 111z 1j 7777m 89m 77z | !11j 111z 1j 7777m 89m 66z
pairs_1 | 50 | 114477m 225588s 44z | !114477m 225588s 55z
pairs_2 | 60 | 147m 258p 369s 567z 12f | !147m 258m 369s 567z 12f
jokerless | 30 | 234p 555s 6666s 5555z | 114477m 225588s 44z
""")


@pytest.mark.parametrize("row", LINES, ids=lambda row: row[0])
def test_a_line_is_matched_and_narrowly_missed(row):
    check_row(RULES, row)


def test_every_line_has_a_row():
    assert [row[0] for row in LINES] == [line.id for line in preset(RULES).variant.patterns]


def test_every_example_agrees():
    examples = read_jsonl(shared("cases/examples-world.jsonl"))
    cases = [case for case in examples if case["request"]["rules"] == RULES]
    assert len(cases) == 8
    assert disagreements(cases) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_practice_lines_meaning_is_its_layout(language):
    names = pattern_names(preset(RULES).variant.names, language)
    for name, _, _, layout, *options in (row for row in rows(PRACTICE_CARD) if len(row) > 1):
        assert names[name].meaning == layout + "".join(f" ({text})" for text in options)


def test_groups_come_in_the_cards_order_with_the_flowers_held():
    groups = play("(57f1j) 444m 5555m 6666p", RULES).groups
    assert [(group.tiles, group.open) for group in groups] == [
        ("444m", False),
        ("5555m", False),
        ("6666p", False),
        ("571f", True),
    ]


def test_an_exposure_is_a_whole_group():
    assert play("234p 555s 5555z (6666s)", RULES).wins
    assert not play("234p 5556s 5555z (666s)", RULES).wins
    assert not play("234p 6666s 5z (555s) (555z)", RULES).wins


def test_an_exposed_tile_does_not_fill_a_pair():
    card = {"card": "both | 25 | X | 111a 11a 2222a NNNNN"}
    assert play("(1m11j) 11m 2222m 1j4444z", RULES, options=card).wins
    assert not play("(111m) 1j1m 2222m 1j4444z", RULES, options=card).wins


def test_a_joker_wins_only_when_drawn():
    hand = "234p 555s 6666s 555z +1j"
    assert play(hand + "; draw", RULES).points == 30
    assert "discarded joker" in play(hand, RULES).reason.message


def test_the_best_paying_line_wins_and_then_the_first():
    card = """
        singles | 40 | C | 11a 22a 33a 44a 55a 66a 77a
        first   | 25 | X | 1111a 2222a 3333a 44a
        second  | 25 | X | 1111a 2222a 3333a 44a
        couples | 45 | C | 11a 11a 22a 22a 33a 33a 44a
    """
    hand = "111122223333m 44m"
    assert patterns_of(play(hand, RULES, options={"card": card})) == {"first": 25, "jokerless": 25}
    plain = {"card": card, "jokerless_double": False}
    assert patterns_of(play(hand, RULES, options=plain)) == {"couples": 45}
    changed = {"card": card, "pattern_values": {"first": None, "second": 30}}
    assert play(hand, RULES, options=changed).points == 60


@pytest.mark.parametrize(
    ("more", "east", "west", "north"),
    [
        ({"discarder": "west"}, 30, 60, 30),
        ({"self_draw": True}, 60, 60, 60),
        ({"discarder": "west", "liable": "west"}, 30, 60, 30),
        ({"discarder": "west", "liable": "west", "options": {"liability": True}}, 0, 120, 0),
    ],
)
def test_who_pays(more, east, west, north):
    changes = play(THIRTY, RULES, **more).changes
    assert changes == {"east": -east, "south": east + west + north, "west": -west, "north": -north}


@pytest.mark.parametrize(
    ("hand", "options", "code"),
    [
        ("234p 6666s 5555z (111j)", {}, "bad_meld"),
        ("234p 6666s 5555z (55s1f)", {}, "bad_meld"),
        ("555s 6666s 5555z (234p)", {}, "not_in_rules"),
        ("234p 555s 5555z [6666s]", {}, "not_in_rules"),
        ("234p 555s 5555z 1m (6666s)", {}, "wrong_tile_count"),
        ("123456781f 11122m", {}, "too_many_copies"),
        ("111111111j 11122m", {}, "too_many_copies"),
        ("234p 555s 6666s 1111j", {"joker_count": 3}, "too_many_copies"),
        ("1234f 555s 6666s 111m", {"flower_count": 3}, "too_many_copies"),
    ],
)
def test_an_impossible_hand_is_refused(hand, options, code):
    assert refusal(hand, rules=RULES, options=options).code == code


def test_waits_see_through_jokers():
    found = engine.waits({"rules": RULES, "hand": "234p 55s 666s 5555z 1j"})
    assert [wait.tile for wait in found] == ["5s", "6s"]
