"""A hand that earns each pattern.

Each family's file lists hands by pattern. One is offered only once it has been scored under the
rules in force, so a table's options can hide an example but never make it wrong.
`python -m tests.find_examples` adds those that the presets lack.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypedDict

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.language import ENGLISH
from scorer.patterns import Pattern
from scorer.request import Request
from scorer.rules import Rules
from scorer.score import ScoreJson

FOLDER = Path(__file__).parent


class ExampleJson(TypedDict):
    pattern: str
    request: Annotated[dict[str, Any], "Fields to lay over the rules and their options."]
    score: ScoreJson


class ExamplesJson(TypedDict):
    examples: Annotated[list[ExampleJson], "A table's own pattern may have none."]


@cache
def stored(family: str) -> list[tuple[str, Request]]:
    path = FOLDER / f"{family}.jsonl"
    rows = map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else ())
    return [(row.pop("pattern"), row) for row in rows]


def _candidates(rules: Rules, pattern: str) -> Iterator[Request]:
    yield from (request for name, request in stored(rules.family) if name == pattern)
    yield from rules.variant.examples(pattern)
    if pattern in rules.variant.house.own:  # any other pattern's hand may happen to earn it
        yield from (request for _, request in stored(rules.family))


def example(rules: Rules, pattern: Pattern, language: str = ENGLISH) -> ExampleJson | None:
    switch: Mapping[str, object] = {}
    if pattern in rules.variant.optional_patterns:
        switch = {"options": rules.variant.switched_on(pattern)}
    declared = {"extras": {pattern.id: 1}} if pattern.id in rules.variant.house.extras else {}
    hands = (r for _, r in stored(rules.family)) if declared else _candidates(rules, pattern.id)
    for hand in hands:
        request = {**hand, **switch, **declared}
        try:
            score = engine.score({**request, "rules": rules}, language=language)
        except InvalidRequest:  # these rules lack one of its tiles or flags
            continue
        if score.wins and any(earned.id == pattern.id for earned in score.patterns):
            return {"pattern": pattern.id, "request": request, "score": score.to_dict()}
    return None


def examples(rules: Rules, language: str = ENGLISH) -> ExamplesJson:
    patterns = (*rules.variant.patterns, *rules.variant.optional_patterns)
    return {"examples": [found for each in patterns if (found := example(rules, each, language))]}
