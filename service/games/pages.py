"""The pages of games and clubs. Their scripts read the address."""

from apiflask import APIBlueprint
from flask import Response

from service.exchange import json_body, json_response
from service.qr import qr_image
from service.routes.pages import web_file

routes = APIBlueprint("sheet_pages", __name__, enable_openapi=False)


@routes.get("/games")
@routes.get("/games/<id>")
def sheet_page(id: str = "") -> Response:
    return web_file("sheet/index.html")


@routes.get("/clubs/<id>")
def club_page(id: str) -> Response:
    return web_file("club/index.html")


@routes.post("/games/qr")
def qr_code() -> Response:
    """The link comes in the body: it may hold a token, and proxies log addresses."""
    response = json_response(qr_image(json_body()))
    response.headers["Cache-Control"] = "no-store"
    return response
