"""Answers that can be polled, that made something, or that are saved as files."""

from collections.abc import Callable

from flask import Response, current_app, request

from service.exchange import json_response, language
from service.sheets.credentials import digest

# Client generators know no type for a workbook, and its file's name says what it is.
_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "xlsx": "application/octet-stream"}


def tagged(response: Response, *version: object) -> Response:
    response.set_etag(_tag(version))
    response.headers["Cache-Control"] = "private, no-cache"
    return response


def if_changed(describe: Callable[[], object], *version: object) -> Response:
    """`version` is all that the answer depends on. A 304 never calls `describe`."""
    if request.if_none_match.contains_weak(_tag(version)):
        return tagged(Response(status=304, headers={"Vary": "Accept-Language"}), *version)
    return tagged(json_response(describe()), *version)


def _tag(version: object) -> str:
    return digest(repr((version, language(), current_app.config["VERSION"])))[:24]


def created(answer: object, location: str) -> Response:
    response = json_response(answer, 201)
    response.headers.update({"Location": location, "Cache-Control": "no-store"})
    return response


def download(body: bytes, name: str) -> Response:
    media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
    headers = {"Content-Disposition": f"attachment; filename={name}", "Cache-Control": "no-store"}
    return Response(body, headers=headers, mimetype=media_type)
