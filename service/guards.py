"""Who may call the API, and what browsers may do with its answers."""

import hmac
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes

from flask import Flask, Response, request
from flask_cors import CORS

from service.problem import Problem
from service.settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a game's address is its read permission
}


def _offered_keys() -> Iterator[bytes]:
    """Clients send a key that is not ASCII as UTF-8, as Latin-1, or percent-encoded."""
    sent = [request.headers.get("X-API-Key", "")]
    if (bearer := request.authorization) and bearer.type == "bearer":
        sent.append(bearer.token or "")
    for text in sent:
        yield from (text.encode("latin-1", "replace"), text.encode(), unquote_to_bytes(text))


def install(app: Flask, settings: Settings) -> None:
    if settings.cors_origins:
        exposed = ["ETag", "Location", "Retry-After", "X-Request-Id"]
        shared = ["/v1/.*", "/static/.*", "/openapi.json", "/healthz"]
        CORS(app, resources=shared, origins=list(settings.cors_origins), expose_headers=exposed)
    keys = [key.encode(errors="surrogateescape") for key in settings.api_keys]

    @app.before_request
    def check_key() -> None:
        guarded = request.path.startswith(("/v1/", "/metrics")) and request.method != "OPTIONS"
        matches = (hmac.compare_digest(given, key) for given in _offered_keys() for key in keys)
        if keys and guarded and not any(matches):
            raise Problem(401, "api_key_required", {"WWW-Authenticate": "ApiKey"})

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
