"""The web app's files."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from apiflask import APIBlueprint
from flask import Response, request
from werkzeug.exceptions import NotFound

routes = APIBlueprint("pages", __name__, enable_openapi=False)
WEB = Path(__file__).parent.parent / "web"
# Not `mimetypes`: Windows' registry often calls .js plain text, which browsers refuse to run.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED_ALREADY = (".jpg", ".png")
# Only these are served, so no name from a request ever reaches the file system.
_FILES = {
    path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.suffix in _TYPES
}


@lru_cache(maxsize=512)
def _body_and_tag(path: Path, modified: int, zipped: bool) -> tuple[bytes, str]:
    body = gzip.compress(path.read_bytes(), mtime=0) if zipped else path.read_bytes()
    return body, hashlib.sha256(body).hexdigest()[:20]


def web_file(name: str) -> Response:
    """A file of `service/web`. Browsers check its ETag each time, so an upgrade shows at once."""
    if (path := _FILES.get(name)) is None:
        raise NotFound
    zipped = path.suffix not in _COMPRESSED_ALREADY and request.accept_encodings["gzip"] > 0
    body, tag = _body_and_tag(path, path.stat().st_mtime_ns, zipped)
    response = Response(body, mimetype=_TYPES[path.suffix])
    if zipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    response.set_etag(tag)
    response.make_conditional(request)
    return response


@routes.get("/")
def home() -> Response:
    return web_file("index.html")


@routes.get("/docs")
def docs() -> Response:
    return web_file("docs/index.html")


@routes.get("/static/<path:name>")
def static(name: str) -> Response:
    return web_file(name)
