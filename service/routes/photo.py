"""Reading a photo, and learning a table's tiles from one."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from apiflask import APIBlueprint
from flask import Response, current_app, request

from scorer import limits
from scorer.json_text import parse_json
from scorer.text import text_of
from service.exchange import catalog, json_response, language
from service.openapi import LANGUAGE, content, documented, parameter
from service.photo_queue import PhotoQueue
from service.problem import Problem
from service.uploads import Uploads, uploads
from vision.answer import PhotoAnswerJson
from vision.decode import CAMERA_BYTES, too_large
from vision.native import answer_photo, load_networks, teach
from vision.teach.tile_set import MOST_BYTES, TileSetJson

T = TypeVar("T")
routes = APIBlueprint("photo", __name__, url_prefix="/v1")
MAX_BODY = CAMERA_BYTES + MOST_BYTES + 2 * limits.JSON_BYTES

_IMAGE = {"type": "string", "format": "binary"}
_TILE_SET = _IMAGE | {"description": "A table's own tiles, from `POST /v1/teach`."}
_LESSON = {
    "type": "object",
    "required": ["photo"],
    "properties": {
        "photo": _IMAGE,
        "tiles": {"type": "string", "description": "Left to right, with / between rows."},
        "faces": {
            "type": "string",
            "description": "Or JSON: each face's `tile` and `corners`, as a reading gives them.",
            "examples": [""],
        },
        "name": {"type": "string"},
        "tile_set": _TILE_SET | {"description": "An earlier answer, to add to."},
    },
}
_FORM = {
    "type": "object",
    "required": ["photo"],
    "properties": {
        "photo": _IMAGE,
        "tile_set": _TILE_SET,
        "request": {
            "type": "string",
            "description": "A HandRequest as JSON. Any hand field in it overrides the reading.",
            "examples": ['{"seat": "east", "flags": ["riichi"]}'],
        },
    },
}
_BODY = {"multipart/form-data": {"schema": _FORM}, "application/octet-stream": {"schema": _IMAGE}}


def check_models() -> None:
    try:
        load_networks()
    except Exception as error:  # onnxruntime's have no common base
        logging.getLogger("tilescore").error("models: %s", error)
        raise Problem(503, "models_unavailable") from None


def _photo_form(*others: str) -> AbstractContextManager[Uploads]:
    if (request.content_length or 0) > MAX_BODY:
        raise too_large()
    request.max_content_length = MAX_BODY
    return uploads(("photo", "tile_set", *others))


def _in_turn(work: Callable[[], T]) -> T:
    check_models()
    queue: PhotoQueue = current_app.extensions["photo_queue"]
    return queue.run(work)


@routes.post("/photo")
@documented(
    {200: content(PhotoAnswerJson)},
    _BODY,
    errors=(415, 503),
    parameters=[parameter("rules", "query", "The rules' id.", examples=["tenhou"]), LANGUAGE],
)
def photo() -> Response:
    """Read a photo of a hand, and score it.

    The photo is not stored. One with no tiles in it is a 200 with an empty reading and a doubt.
    """
    with _photo_form("request") as sent:
        given = parse_json(sent.read("request") or "{}", "request")
        if "rules" in request.args and isinstance(given, dict):
            given = {"rules": request.args["rules"]} | given
        offered, tongue, own = catalog(), language(), sent.read("tile_set") or None
        answer = _in_turn(lambda: answer_photo(sent.read("photo"), given, offered, tongue, own))
    return json_response(answer.to_dict())


@routes.post("/teach")
@documented(
    {200: content(TileSetJson)},
    {"multipart/form-data": {"schema": _LESSON}},
    errors=(415, 503),
    parameters=[LANGUAGE],
)
def teach_tiles() -> Response:
    """Learn a table's own tiles from a photo.

    The server keeps nothing. The answer is a file to keep, and to send with each photo.
    """
    with _photo_form("tiles", "faces", "name") as sent:
        lesson: dict[str, object] = {
            part: text_of(sent.read(part)) for part in ("tiles", "name") if sent.read(part)
        }
        lesson["faces"] = parse_json(sent.read("faces") or "null", "faces")
        taught = _in_turn(lambda: teach(sent.read("photo"), lesson, sent.read("tile_set") or None))
    return Response(taught, mimetype="application/json")
