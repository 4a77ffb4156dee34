"""Score sheets: their storage, their routes and their pages."""

import logging

from flask import Flask, Response

from service.games import book_routes, club_routes, pages, routes
from service.games.club_keeper import ClubKeeper
from service.games.database import open_database
from service.games.keeper import Keeper
from service.games.outages import Outage
from service.games.store import Store
from service.problem import Problem
from service.problems import answer
from service.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    store = Store(open_database(settings.database))
    app.extensions["games"] = Keeper(store)
    app.extensions["clubs"] = ClubKeeper(app.extensions["games"])
    app.extensions["health_checks"].append(store.check)
    for module in (routes, club_routes, book_routes, pages):
        app.register_blueprint(module.routes)
    app.register_error_handler(Outage, _unavailable)


def _unavailable(outage: Outage) -> Response:
    why = getattr(outage.__cause__, "orig", outage.cause)
    logging.getLogger("tilescore").error("database: %s", why)
    return answer(Problem(503, f"database_unavailable.{outage.cause}", {"Retry-After": "2"}))
