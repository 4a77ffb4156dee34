"""Scoring from end to end: a request in, a score out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypedDict

from scorer.errors import InvalidRequest, check_language
from scorer.hand import Hand
from scorer.language import ENGLISH
from scorer.legality import check_hand
from scorer.outcome import INCOMPLETE, Settlement
from scorer.request import Request, parse_hand
from scorer.rules import PRESETS, Catalog, Rules
from scorer.score import Score, ScoreJson, scored
from scorer.tiles import CODES, JOKERS, KIND


class WaitJson(TypedDict):
    tile: str
    score: ScoreJson


class WaitsJson(TypedDict):
    waits: list[WaitJson]


@dataclass
class Wait:
    tile: str
    score: Score

    def to_dict(self) -> WaitJson:
        return {"tile": self.tile, "score": self.score.to_dict()}


class Waits(list[Wait]):
    """A list of waits. `to_dict` gives the JSON of `POST /v1/waits`."""

    def to_dict(self) -> WaitsJson:
        return {"waits": [wait.to_dict() for wait in self]}


def read_hand(request: Request, rules: Rules, waiting: bool = False) -> Hand:
    hand = parse_hand(request, rules, waiting)
    check_hand(hand, rules.variant, waiting)
    return hand if waiting else rules.variant.implied(hand)


def score_hand(hand: Hand, rules: Rules, language: str = ENGLISH) -> Score:
    value = rules.variant.best_value(hand)
    paid = Settlement() if value.reason else rules.variant.settle(hand, value)
    return scored(rules, hand, value, paid, language)


@contextmanager
def refusing_in(language: str) -> Iterator[None]:
    """`score` does the same without it, being too quick to afford a context manager."""
    check_language(language)
    try:
        yield
    except InvalidRequest as error:
        error.language = language
        raise


def score(request: Request, catalog: Catalog = PRESETS, language: str = ENGLISH) -> Score:
    check_language(language)
    try:
        rules = catalog.for_request(request)
        return score_hand(read_hand(request, rules), rules, language)
    except InvalidRequest as error:
        error.language = language
        raise


def waits(request: Request, catalog: Catalog = PRESETS, language: str = ENGLISH) -> Waits:
    """Each tile that would complete the hand. One whose copies are all held is no wait."""
    with refusing_in(language):
        rules = catalog.for_request(request)
        return _waits(read_hand(request, rules, waiting=True), rules, language)


def _waits(hand: Hand, rules: Rules, language: str) -> Waits:
    variant, held, found = rules.variant, [*hand.kinds, *hand.bonus], Waits()
    for tile in sorted(variant.copies.keys() - variant.aside_only - JOKERS):
        if KIND[tile] == tile and held.count(tile) < variant.copies[tile]:
            result = score_hand(variant.implied(replace(hand, winning_tile=tile)), rules, language)
            if result.reason is None or result.reason.code not in INCOMPLETE:
                found.append(Wait(CODES[tile], result))
    return found
