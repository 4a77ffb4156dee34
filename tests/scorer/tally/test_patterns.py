"""Each pattern of each table, with a hand that earns it and a near miss."""

from pathlib import Path

import pytest

from scorer.naming import LANGUAGES, pattern_names
from scorer.rules import PRESETS
from tests.scorer.pattern_rows import check_row, rows

# The rules that each file of rows is played under: a preset, and options that switch the rest on.
TABLES = {
    "hong-kong": {
        "pattern_values": {
            "seven_pairs": 4,
            "jade_dragon": 10,
            "ruby_dragon": 10,
            "pearl_dragon": 10,
        }
    },
    "taiwan": {},
    "taiwan-high": {},
    "malaysia-4p": {"limit": 20, "pattern_values": {"all_green": 4}},
    "malaysia-3p": {"pattern_values": {"seven_pairs": 1}},
    "vietnam": {},
    "filipino": {"jokers": True, "pattern_values": {"no_flowers": 15, "joker_single_wait": 15}},
    "korean": {"extra_patterns": True, "red_five_doubles": True},
    "sichuan": {"self_draw_extra": "plus_fan"},
}
FOLDER = Path(__file__).parent / "patterns"
ROWS = {name: rows((FOLDER / f"{name}.txt").read_text("utf-8")) for name in TABLES}


def rules_of(name):
    return PRESETS.for_request({"rules": name, "options": TABLES[name]})


@pytest.mark.parametrize(
    ("name", "row"),
    [pytest.param(name, row, id=f"{name}-{row[0]}") for name in ROWS for row in ROWS[name]],
)
def test_a_pattern_and_its_near_miss(name, row):
    check_row(rules_of(name), row)


@pytest.mark.parametrize("name", TABLES)
def test_no_pattern_is_left_out(name):
    variant = rules_of(name).variant
    assert {pattern.id for pattern in variant.optional_patterns} <= variant.ready_patterns.keys()
    assert {row[0] for row in ROWS[name]} == variant.scored
    for language in LANGUAGES:
        assert variant.scored <= pattern_names(variant.names, language).keys()
