"""Scores, waits and rules."""

from typing import TypedDict

from apiflask import APIBlueprint
from flask import Response, request

from scorer import describe, engine
from scorer.calls import CALLS, ChosenRules, NamedRules, RulesFile, RulesList
from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.examples import ExamplesJson
from scorer.explain import ExplanationJson
from scorer.hand import HandJson
from scorer.json_text import parse_json
from scorer.score import ScoreJson
from service.exchange import catalog, json_body, json_response, language
from service.openapi import LANGUAGE, content, documented, parameter
from service.problem import Problem
from service.routes.requests import HAND_REQUEST, WAITS_REQUEST

routes = APIBlueprint("scoring", __name__, url_prefix="/v1")


_ID = parameter("id", "path", "A preset or a club's rules.", examples=["tenhou"])


_NAMED = {"name": "Riverside", "rules": "wrc", "options": {"kiriage": False}}


class ParsedHand(HandJson):
    """The winning tile is the last loose one, or the one after `+`."""


class RulesChanges(TypedDict, total=False):
    options: dict[str, object] | None


def _call(name: str, body: object) -> Response:
    return json_response(CALLS[name](body, catalog(), language()))


@routes.post("/score")
@documented({200: content(ScoreJson)}, HAND_REQUEST, parameters=[LANGUAGE])
def score() -> Response:
    """Score a hand.

    A well-formed hand that does not win is a 200 with `wins` false. An impossible one is a 422.
    """
    return _call("score", json_body())


@routes.post("/waits")
@documented({200: content(engine.WaitsJson)}, WAITS_REQUEST, parameters=[LANGUAGE])
def waits() -> Response:
    """List the tiles that would complete a hand, each with its score."""
    return _call("waits", json_body())


@routes.post("/explain")
@documented({200: content(ExplanationJson)}, HAND_REQUEST, parameters=[LANGUAGE])
def explain() -> Response:
    """Say why a hand scores what it does, or how far it has to go.

    The hand may be of full size or one tile short, with or without a winning tile.
    """
    return _call("explain", json_body())


@routes.post("/parse")
@documented({200: content(ParsedHand)}, HAND_REQUEST)
def parse() -> Response:
    """Turn a typed `hand` into the fields of a request.

    Only the notation is checked: the hand may have any number of tiles, and need not be legal.
    """
    return _call("parse", json_body())


@routes.post("/examples")
@documented(
    {200: content(ExamplesJson)},
    content(ChosenRules, examples=[{"rules": "hong-kong"}]),
    parameters=[LANGUAGE],
)
def list_examples() -> Response:
    """Give a scored hand for each pattern of some rules."""
    return _call("examples", json_body())


@routes.post("/rules-files/write")
@documented({200: content(RulesFile)}, content(NamedRules, examples=[_NAMED]))
def write_rules_file() -> Response:
    """Write house rules as a TOML file. Nothing is stored."""
    return _call("write_rules_file", json_body())


@routes.post("/rules-files/read")
@documented({200: content(NamedRules)}, content(RulesFile, examples=[{"toml": 'extends = "wrc"'}]))
def read_rules_file() -> Response:
    """Check a TOML file, and give it as a request's `rules` and `options`. Nothing is stored."""
    return _call("read_rules_file", json_body())


@routes.get("/rules")
@documented({200: content(RulesList)}, parameters=[LANGUAGE])
def list_rules() -> Response:
    """List the rules that this server offers."""
    return _call("list_rules", None)


def _described(id: str, options: object) -> Response:
    try:
        rules = catalog().get(id)
    except InvalidRequest as error:
        raise Problem(404, "unknown_rules", cause=error.text) from None
    changed = rules if options is None else rules.with_options(options)
    return json_response(describe.details(changed, language()))


@routes.get("/rules/<id>")
@documented(
    {200: content(describe.RulesDetailsJson)},
    errors=(400, 404, 422),
    parameters=[_ID, parameter("options", "query", "As JSON.", examples=["{}"]), LANGUAGE],
)
def show_rules(id: str) -> Response:
    """Describe one set of rules: its tiles, fields, flags, patterns and options."""
    return _described(id, parse_json(request.args.get("options") or "null", "options"))


@routes.post("/rules/<id>")
@documented(
    {200: content(describe.RulesDetailsJson)},
    content(RulesChanges, examples=[{"options": {"kiriage": True}}]),
    (404,),
    [_ID, LANGUAGE],
)
def show_changed_rules(id: str) -> Response:
    """Describe rules with some options changed. Nothing is stored.

    A body holds options that are too long for an address, such as an American card.
    """
    if not isinstance(body := json_body(), dict):
        raise wrong_type("an object", body, "request")
    for name in body.keys() - {"options"}:
        raise unknown("field", name, ["options"], name[:60])
    return _described(id, body.get("options"))
