"""JSON from outsiders: a request, a batch file or an export."""

import json
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, refusal
from scorer.text import text_of


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a JSON number")


def _check_depth(value: object, field: str | None) -> None:
    level = [value]
    for _ in range(limits.JSON_DEPTH + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
        if not nests:
            return
    raise _too_deep(field)


def _too_deep(field: str | None) -> InvalidRequest:
    return refusal("limit_exceeded.json_depth", field, limit=limits.JSON_DEPTH)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def parse_json(data: bytes | str, field: str | None = None, limit: int = limits.JSON_BYTES) -> Any:
    if len(data) > limit:
        raise refusal("too_large.json", field, limit=limit)
    try:
        text = data if isinstance(data, str) else text_of(data)
        value = _DECODER.decode(text)
    except RecursionError:
        raise _too_deep(field) from None
    except ValueError as error:
        raise refusal("bad_json.syntax", field, cause=error) from None
    if text.count("{") + text.count("[") > limits.JSON_DEPTH:
        _check_depth(value, field)
    return value
