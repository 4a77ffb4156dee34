"""Reading a photo."""

from typing import Any

from apiflask import APIBlueprint
from flask import Response, current_app, request

from scorer import limits
from scorer.errors import InvalidRequest, unknown
from service import schemas
from service.exchange import catalog, json_response, language
from service.json_text import parse_json
from service.openapi import LANGUAGE, content, documented, parameter
from service.photo_queue import PhotoQueue
from vision.answer import answer_photo
from vision.decode import MAX_BYTES, too_many_bytes

routes = APIBlueprint("photo", __name__, url_prefix="/v1")
MAX_BODY = MAX_BYTES + 2 * limits.JSON_BYTES

_IMAGE = {"type": "string", "format": "binary"}
_FORM = {
    "type": "object",
    "required": ["photo"],
    "properties": {
        "photo": _IMAGE,
        "request": {
            "type": "string",
            "description": "A HandRequest as JSON. Any hand field in it overrides the reading.",
            "examples": ['{"rules": "tenhou", "seat": "east", "flags": ["riichi"]}'],
        },
    },
}
_BODY = {"multipart/form-data": {"schema": _FORM}} | {
    f"image/{kind}": {"schema": _IMAGE} for kind in ("jpeg", "png", "webp", "heic")
}


def _photo_and_request() -> tuple[bytes, Any]:
    if request.mimetype != "multipart/form-data":
        return request.get_data(cache=False), {}
    for name in (*request.form, *request.files):
        if name not in ("photo", "request"):
            raise unknown("field", name, ("photo", "request"), name[:60])
    if len(photos := request.files.getlist("photo")) != 1:
        raise InvalidRequest("missing_field", "Send one file, in the field photo.", "photo")
    part = request.files.get("request")
    text = request.form.get("request") if part is None else part.read()
    return photos[0].read(), parse_json(text, "request") if text else {}


@routes.post("/photo")
@documented(
    {200: content(schemas.PhotoAnswer)},
    _BODY,
    errors=(415, 503),
    parameters=[parameter("rules", "query", "The rules' id.", examples=["tenhou"]), LANGUAGE],
)
def photo() -> Response:
    """Read a photo of a hand, and score it.

    The photo is not stored. One with no tiles in it is a 200 with an empty reading and a doubt.
    """
    if (request.content_length or 0) > MAX_BODY:
        raise too_many_bytes()
    request.max_content_length = MAX_BODY
    data, given = _photo_and_request()
    if "rules" in request.args and isinstance(given, dict):
        given = {"rules": request.args["rules"]} | given
    queue: PhotoQueue = current_app.extensions["photo_queue"]
    offered, tongue = catalog(), language()
    return json_response(queue.run(lambda: answer_photo(data, given, offered, tongue).to_dict()))
