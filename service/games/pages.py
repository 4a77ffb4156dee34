"""The score sheet's pages. One file serves them all; its script reads the address."""

import segno
from apiflask import APIBlueprint
from flask import Response

from service.exchange import json_body, json_response
from service.games import inputs
from service.routes.pages import web_file

routes = APIBlueprint("sheet_pages", __name__, enable_openapi=False)

_LINK_LENGTH = 400


@routes.get("/games")
@routes.get("/games/<id>")
@routes.get("/clubs/<id>")
def sheet_page(id: str = "") -> Response:
    return web_file("sheet/index.html")


@routes.post("/games/qr")
def qr_code() -> Response:
    """The link comes in the body: it may hold a token, and proxies log addresses."""
    link = inputs.text(inputs.fields(json_body(), ("link",))["link"], "link", _LINK_LENGTH)
    image = segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)
    response = json_response({"image": image})
    response.headers["Cache-Control"] = "no-store"
    return response
