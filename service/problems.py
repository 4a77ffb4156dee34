"""Every error as `application/problem+json` (RFC 9457)."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Annotated, NotRequired, TypedDict

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from scorer.errors import InvalidRequest
from service.exchange import language
from service.json_text import dump_json
from service.problem import Problem, status_of

MEDIA_TYPE = "application/problem+json"


class ProblemDetails(TypedDict):
    """An error, as in RFC 9457."""

    type: str
    title: str
    status: int
    code: Annotated[str, "Stable, for programs."]
    detail: str
    field: NotRequired[Annotated[str, "The input at fault."]]


def problem_body(status: int, members: Mapping[str, object]) -> bytes:
    title = HTTPStatus(status).phrase
    return dump_json({"type": "about:blank", "title": title, "status": status, **members})


def _response(status: int, members: Mapping[str, object]) -> Response:
    return Response(problem_body(status, members), status, mimetype=MEDIA_TYPE)


def answer(error: Problem) -> Response:
    response = _response(error.status, error.to_dict(language()))
    response.headers.update(error.headers or {})
    return response


def install(app: Flask) -> None:
    @app.errorhandler(InvalidRequest)
    def invalid(error: InvalidRequest) -> Response:
        return _response(status_of(error), error.to_dict(language()))

    app.register_error_handler(Problem, answer)

    @app.errorhandler(HTTPException)
    def http(error: HTTPException) -> Response:
        status = error.code or 500
        code, detail = error.name.lower().replace(" ", "_"), error.description
        if status == 413:
            return answer(Problem(413, "too_large", limit=request.max_content_length))
        response = _response(status, {"code": code, "detail": detail})
        response.headers.update({k: v for k, v in error.get_headers() if k != "Content-Type"})
        return response

    @app.errorhandler(Exception)
    def unexpected(error: Exception) -> Response:
        logging.getLogger("tilescore").error("unexpected error", exc_info=error)
        return answer(Problem(500, "internal_error"))
