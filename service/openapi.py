"""Completes APIFlask's OpenAPI document from the pydantic models that routes declare.

The models describe; they do not validate. The scorer does that, so that Python, batch files and
HTTP refuse the same input in the same words.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from apiflask import APIFlask
from pydantic import BaseModel, Field
from pydantic.json_schema import models_json_schema

from service.problems import MEDIA_TYPE

View = TypeVar("View", bound=Callable[..., Any])
Json = dict[str, Any]
_REFERENCE = "#/components/schemas/{model}"
_models: set[type[BaseModel]] = set()


class ProblemDetails(BaseModel):
    """An error, as in RFC 9457."""

    type: str
    title: str
    status: int
    code: str = Field(description="Stable, for programs.", examples=["too_many_copies"])
    detail: str = Field(examples=["There are 5 of 1m, but the set has only 4."])
    field: str | None = Field(None, description="The input at fault.", examples=["concealed"])


def content(model: type[BaseModel], media_type: str = "application/json") -> Json:
    _models.add(model)
    return {media_type: {"schema": {"$ref": _REFERENCE.format(model=model.__name__)}}}


def parameter(name: str, place: str, description: str, **schema: Any) -> Json:
    return {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": {"type": "string", **schema},
    }


LANGUAGE = parameter("Accept-Language", "header", "Names come in en, ja, zh-Hans or zh-Hant.")


def documented(
    answers: Mapping[int, Json | None],
    body: Json | None = None,
    errors: Sequence[int] = (),
    parameters: Sequence[Json] = (),
    **more: Any,
) -> Callable[[View], View]:
    """`answers` and `body` are `content(...)`. The docstring gives the summary and description."""
    statuses = {
        **answers,
        401: None,
        **dict.fromkeys((*errors, *((400, 413, 422) if body else ()))),
    }
    responses: Json = {}
    for status, described in sorted(statuses.items()):
        shape = content(ProblemDetails, MEDIA_TYPE) if status >= 400 else described
        responses[str(status)] = {"description": HTTPStatus(status).phrase}
        responses[str(status)] |= {"content": shape} if shape else {}
    operation = {"responses": responses, "parameters": list(parameters), **more}
    if body:
        operation["requestBody"] = {"required": True, "content": body}

    def attach(view: View) -> View:
        view.__dict__["operation"] = operation
        return view

    return attach


def install(app: APIFlask, needs_key: bool) -> None:
    @app.spec_processor
    def complete(spec: Any) -> Any:
        for rule in app.url_map.iter_rules():
            declared = getattr(app.view_functions[rule.endpoint], "operation", None)
            path = spec["paths"].get(re.sub(r"<(?:[^:>]+:)?([^>]+)>", r"{\1}", rule.rule), {})
            for method in {name.lower() for name in rule.methods or ()} & path.keys():
                if declared:
                    named = {
                        p["name"]: p for p in path[method]["parameters"] + declared["parameters"]
                    }
                    path[method] |= declared | {"parameters": list(named.values())}
        models = sorted(_models, key=lambda model: model.__name__)
        _, schemas = models_json_schema(
            [(m, "validation") for m in models], ref_template=_REFERENCE
        )
        spec["components"] = {
            "schemas": schemas["$defs"],
            "securitySchemes": {
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
                "token": {"type": "http", "scheme": "bearer", "description": "A game's token."},
            },
        }
        return spec | ({"security": [{"apiKey": []}]} if needs_key else {})
