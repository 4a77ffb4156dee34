"""Score sheets: their storage, their routes and their pages."""

import logging

from flask import Flask, Response
from sqlalchemy import exc

from service.games import club_routes, pages, routes
from service.games.database import open_database
from service.games.keeper import Keeper
from service.games.store import Store
from service.problems import MEDIA_TYPE, problem_body
from service.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    store = Store(open_database(settings.database))
    app.extensions["games"] = Keeper(store)
    app.extensions["health_checks"].append(store.check)
    for module in (routes, club_routes, pages):
        app.register_blueprint(module.routes)
    for outage in (exc.OperationalError, exc.InterfaceError, exc.TimeoutError):
        app.register_error_handler(outage, _unavailable)


def _unavailable(error: Exception) -> Response:
    logging.getLogger("tilescore").error("database: %s", getattr(error, "orig", error))
    detail = "The database is not answering. Send the same request again shortly."
    body = problem_body(503, {"code": "database_unavailable", "detail": detail})
    return Response(body, 503, {"Retry-After": "2"}, mimetype=MEDIA_TYPE)
