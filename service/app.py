"""Puts the web application together."""

from importlib.metadata import version

from apiflask import APIFlask

from scorer import limits
from scorer.rules import PRESETS
from service import games, guards, monitoring, openapi, problems
from service.photo_queue import PhotoQueue
from service.routes import operations, pages, photo, scoring
from service.settings import Settings

_ABOUT = (
    "Reads and scores mahjong hands, and keeps score sheets. Tiles are digits and then a suit:"
    " `123m` characters, `456p` dots, `789s` bamboo, `1234z` East to North, `567z` white, green and"
    " red dragons, `0m` a red five, `1f` to `8f` flowers, `1j` a joker. In `hand`, `(345s)` is a"
    " called set, `[1111z]` a closed kan and `+4p` the winning tile."
)


def create_app(settings: Settings) -> APIFlask:
    app = APIFlask(
        __name__,
        title="tilescore",
        version=version("tilescore"),
        docs_path=None,  # its own page needs a CDN
        static_folder=None,  # type: ignore[arg-type]
        json_errors=False,
    )
    app.url_map.merge_slashes = False
    app.config.update(
        VERSION=app.version,
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        AUTO_200_RESPONSE=True,
        AUTO_404_RESPONSE=False,
        DESCRIPTION=_ABOUT,
        MAX_CONTENT_LENGTH=limits.JSON_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.JSON_BYTES,
        COMPRESS_REGISTER=False,  # only the page's files: answers hold tokens
    )
    pages.compression.init_app(app)
    app.extensions["catalog"] = PRESETS
    if settings.rules_dir:
        from scorer.rule_files import load_rules_dir

        app.extensions["catalog"] = load_rules_dir(settings.rules_dir)
    app.extensions["photo_queue"] = PhotoQueue(settings.photo_workers, settings.photo_queue)
    app.extensions["health_checks"] = [photo.check_models]
    monitoring.install(app)
    guards.install(app, settings)
    problems.install(app)
    openapi.install(app, needs_key=bool(settings.api_keys))
    for module in (photo, scoring, operations, pages):
        app.register_blueprint(module.routes)
    games.install(app, settings)
    return app
