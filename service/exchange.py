"""What every route needs from a request, and how it answers."""

from typing import Any

from flask import Response, current_app, request

from scorer import limits
from scorer.json_text import parse_json
from scorer.language import best_language
from scorer.rules import Catalog
from service.json_text import dump_json


def json_body(limit: int = limits.JSON_BYTES) -> Any:
    """Whatever the Content-Type says, so that `curl -d` works."""
    request.max_content_length = limit
    data = request.get_data()
    request.stream.read(1)  # a chunked body is cut at the limit, and only reading on says so
    return parse_json(data, limit=limit)


def json_response(value: object, status: int = 200) -> Response:
    response = Response(dump_json(value), status, mimetype="application/json")
    response.vary.add("Accept-Language")
    return response


def language() -> str:
    return best_language(tag for tag, quality in request.accept_languages if quality)


def catalog() -> Catalog:
    found: Catalog = current_app.extensions["catalog"]
    return found
