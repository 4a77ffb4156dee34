"""Scores, waits and rules."""

from apiflask import APIBlueprint
from flask import Response, request

from scorer import describe, engine
from scorer.errors import InvalidRequest
from service import schemas
from service.exchange import catalog, json_body, json_response, language
from service.json_text import parse_json
from service.openapi import LANGUAGE, content, documented, parameter
from service.problems import Problem

routes = APIBlueprint("scoring", __name__, url_prefix="/v1")


@routes.post("/score")
@documented({200: content(schemas.Score)}, content(schemas.HandRequest), parameters=[LANGUAGE])
def score() -> Response:
    """Score a hand.

    A well-formed hand that does not win is a 200 with `wins` false. An impossible one is a 422.
    """
    return json_response(engine.score(json_body(), catalog(), language()).to_dict())


@routes.post("/waits")
@documented({200: content(schemas.Waits)}, content(schemas.WaitsRequest), parameters=[LANGUAGE])
def waits() -> Response:
    """List the tiles that would complete a hand, each with its score."""
    return json_response(engine.waits(json_body(), catalog(), language()).to_dict())


@routes.get("/rules")
@documented({200: content(schemas.RulesList)})
def list_rules() -> Response:
    """List the rules that this server offers."""
    offered = catalog()
    return json_response({"rules": [describe.summary(offered.get(name)) for name in offered.ids()]})


@routes.get("/rules/<id>")
@documented(
    {200: content(schemas.RulesDetails)},
    errors=(400, 404, 422),
    parameters=[
        parameter("id", "path", "A preset or a club's rules.", examples=["tenhou"]),
        parameter("options", "query", "Options to apply first, as JSON.", examples=["{}"]),
        LANGUAGE,
    ],
)
def show_rules(id: str) -> Response:
    """Describe one set of rules: its tiles, fields, flags, patterns and options."""
    try:
        rules = catalog().get(id)
    except InvalidRequest as error:
        raise Problem(404, error.code, error.message) from None
    if options := request.args.get("options"):
        rules = rules.with_options(parse_json(options, "options"))
    return json_response(describe.details(rules, language()))
