"""What the page's worker calls. Each call takes and gives JSON text, as a route does."""

import json
from collections.abc import Callable
from typing import Any

from scorer import describe
from scorer.calls import CALLS
from scorer.errors import InvalidRequest
from scorer.json_text import parse_json
from scorer.language import best_language
from scorer.rules import PRESETS
from service.problem import Problem, status_of


def refused(error: InvalidRequest | Problem, language: str) -> str:
    return json.dumps({"problem": {"status": status_of(error), **error.to_dict(language)}})


def _rules(body: Any, language: str) -> object:
    return describe.details(PRESETS.for_request(body), language)


def _qr_code(body: object, _: str) -> object:
    from service.qr import qr_image

    return qr_image(body)


_OWN: dict[str, Callable[[Any, str], object]] = {"rules": _rules, "qr_code": _qr_code}


def _answer(name: str, text: str, language: str) -> object:
    if name in CALLS:
        return CALLS[name](parse_json(text), PRESETS, language)
    if name in _OWN:
        return _OWN[name](parse_json(text), language)
    from service.device import games  # a single hand starts sooner without it

    return games.CALLS[name](json.loads(text), language)


def call(name: str, text: str, language: str) -> str:
    language = best_language([language])
    try:
        return json.dumps({"value": _answer(name, text, language)})
    except (InvalidRequest, Problem) as error:
        return refused(error, language)
