"""Who may call the API, and what browsers may do with its answers."""

import hmac

from flask import Flask, Response, request
from flask_cors import CORS

from service.problems import Problem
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


def install(app: Flask, settings: Settings) -> None:
    if settings.cors_origins:
        exposed = ["ETag", "Location", "Retry-After", "X-Request-Id"]
        CORS(app, resources="/v1/.*", origins=list(settings.cors_origins), expose_headers=exposed)

    @app.before_request
    def check_key() -> None:
        guarded = request.path.startswith(("/v1/", "/metrics")) and request.method != "OPTIONS"
        if settings.api_keys and guarded:
            given = request.headers.get("X-API-Key", "").encode()
            if not any(hmac.compare_digest(given, key.encode()) for key in settings.api_keys):
                detail = "This server needs a valid key in the X-API-Key header."
                raise Problem(401, "api_key_required", detail, {"WWW-Authenticate": "ApiKey"})

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
