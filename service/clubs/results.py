"""What standings need of a game, whether it was kept on a tablet, on paper or in a spreadsheet."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple

from scorer.game.families import course_of
from scorer.options import to_json
from scorer.rules import Rules, preset, preset_ids

# They name one game's players, so they do not make it a game under other rules.
_OF_ONE_GAME = ("dabuken_holder", "sashi_uma", "soto_uma")


@dataclass(frozen=True)
class Ruleset:
    """Games are ranked together only if their `key` is the same."""

    key: str
    id: str
    name: str
    family: str
    changed: Sequence[str]  # the options that differ from the preset of this id


class Seat(NamedTuple):
    player: str
    result: float
    place: int
    table_points: float | None = None
    chips: float = 0


class Played(NamedTuple):
    """A finished game."""

    id: str
    day: str  # as 2026-03-14, or empty if not known
    ruleset: Ruleset
    seats: Sequence[Seat]


class Outcome(NamedTuple):
    results: list[float]
    places: list[int]
    table_points: list[float] | None


def exact(value: float) -> float:
    """Without a float's noise, so that three shares of 7/3 tie with 7."""
    rounded = round(value, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def total(values: Iterable[float]) -> float:
    return exact(fsum(values))


def _differences(options: object, base: object) -> dict[str, Any]:
    usual = to_json(base)
    return {
        name: value
        for name, value in to_json(options).items()
        if value != usual.get(name) and name not in _OF_ONE_GAME
    }


@lru_cache(maxsize=256)
def ruleset_of(rules: Rules) -> Ruleset:
    """The key leaves out options at their defaults, so a release that adds one keeps it."""
    options = rules.variant.options
    given = json.dumps([rules.family, _differences(options, type(options)())], sort_keys=True)
    base = preset(rules.id) if rules.id in preset_ids() else rules
    changed = tuple(_differences(options, base.variant.options))
    key = hashlib.sha256(given.encode()).hexdigest()[:12]
    return Ruleset(key, rules.id, rules.name, rules.family, changed)


def start_total(rules: Rules) -> float:
    """What a game's scores add up to."""
    return float(sum(course_of(rules).start().scores))


def result_unit(rules: Rules) -> int:
    """The points that make 1 in a result."""
    return getattr(rules.variant.options, "result_unit", 1)


def outcome_of_scores(rules: Rules, scores: Sequence[float]) -> Outcome:
    """By the game's own ending: uma, oka and ties. Scores are in seat order, from East."""
    course = course_of(rules)
    final = replace(course.start(), scores=tuple(Fraction(str(score)) for score in scores))
    ended = to_json(course.results(final))
    return Outcome(ended["results"], ended["places"], ended.get("table_points"))


def outcome_of_results(rules: Rules, results: Sequence[float]) -> Outcome:
    """For results that were worked out elsewhere. They are kept as they are."""
    places = [1 + sum(other > result for other in results) for result in results]
    return Outcome(list(results), places, outcome_of_scores(rules, results).table_points)


def seats_of(players: Sequence[str], outcome: Outcome, chips: Sequence[float] = ()) -> list[Seat]:
    points: Sequence[float | None] = outcome.table_points or [None] * len(players)
    columns = (players, outcome.results, outcome.places, points, chips or [0] * len(players))
    return [Seat(*seat) for seat in zip(*columns, strict=True)]
