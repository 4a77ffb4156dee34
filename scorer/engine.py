"""Scoring from end to end: a request in, a score out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from scorer.errors import InvalidRequest
from scorer.hand import Hand
from scorer.legality import check_hand
from scorer.naming import pattern_names
from scorer.outcome import Settlement
from scorer.request import parse_fields, spread_line
from scorer.rules import PRESETS, Catalog, Rules
from scorer.score import Score
from scorer.tiles import CODES, JOKERS, KIND

Request = Mapping[str, Any]
INCOMPLETE = ("not_complete", "no_matching_hand")


@dataclass
class Wait:
    tile: str
    score: Score

    def to_dict(self) -> dict[str, Any]:
        return {"tile": self.tile, "score": self.score.to_dict()}


class Waits(list[Wait]):
    """A list of waits. `to_dict` gives the JSON of `POST /v1/waits`."""

    def to_dict(self) -> dict[str, Any]:
        return {"waits": [wait.to_dict() for wait in self]}


def read_fields(request: Request, rules: Rules, waiting: bool = False) -> dict[str, Any]:
    """The request's fields, well formed and known to these rules."""
    fields = parse_fields(request)
    if request.get("hand") is not None:
        spread_line(request["hand"], fields, rules.variant.aside_only, won=not waiting)
    if not fields.keys() <= rules.variant.accepted_fields:
        for name, value in fields.items():
            given = value or (name == "wild_tile" and value is not None)
            if given and name not in rules.variant.accepted_fields:
                raise InvalidRequest("not_in_rules", f"The rules {rules.id} have no {name}.", name)
    return fields


def read_hand(request: Request, rules: Rules, waiting: bool = False) -> Hand:
    hand = Hand(**read_fields(request, rules, waiting))
    check_hand(hand, rules.variant, waiting)
    return hand


def score_hand(hand: Hand, rules: Rules, language: str = "en") -> Score:
    variant = rules.variant
    value = variant.best_value(hand)
    paid = Settlement() if value.reason else variant.settle(hand, value)
    names = pattern_names(variant.names, language)
    return Score(rules.id, variant.players, names, hand, value, paid)


def score(request: Request, catalog: Catalog = PRESETS, language: str = "en") -> Score:
    rules = catalog.for_request(request)
    return score_hand(read_hand(request, rules), rules, language)


def waits(request: Request, catalog: Catalog = PRESETS, language: str = "en") -> Waits:
    """Each tile that would complete the hand. One whose copies are all held is no wait."""
    rules = catalog.for_request(request)
    hand, variant = read_hand(request, rules, waiting=True), rules.variant
    held = [*hand.kinds, *hand.bonus]
    found = Waits()
    for tile in sorted(variant.copies.keys() - variant.aside_only - JOKERS):
        if KIND[tile] == tile and held.count(tile) < variant.copies[tile]:
            result = score_hand(replace(hand, winning_tile=tile), rules, language)
            if result.reason is None or result.reason.code not in INCOMPLETE:
                found.append(Wait(CODES[tile], result))
    return found
