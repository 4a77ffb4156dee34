"""Request ids, one JSON log line a request, and Prometheus metrics."""

import json
import logging
import os
import re
import secrets
import time
from datetime import UTC, datetime

import prometheus_client as prometheus
from flask import Flask, Response, g, has_request_context, request
from prometheus_client.multiprocess import MultiProcessCollector

_log = logging.getLogger("tilescore")
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")
_REQUESTS = prometheus.Counter("tilescore_requests", "Requests", ["method", "route", "status"])
_SECONDS = prometheus.Histogram("tilescore_request_seconds", "Time to answer", ["route"])


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "details", {}),
        }
        if has_request_context():
            entry["request_id"] = g.get("request_id")
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    _log.setLevel(logging.INFO)


def metrics_response() -> Response:
    registry = prometheus.REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # several workers behind one port
        registry = prometheus.CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    text = prometheus.generate_latest(registry)
    return Response(text, content_type=prometheus.CONTENT_TYPE_LATEST)


def install(app: Flask) -> None:
    @app.before_request
    def start() -> None:
        given = request.headers.get("X-Request-Id", "")
        g.request_id = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8)
        g.started = time.perf_counter()

    @app.after_request
    def finish(response: Response) -> Response:
        seconds = time.perf_counter() - g.started
        # The route's pattern, never its path: game ids and tokens stay out of logs.
        route = request.url_rule.rule if request.url_rule else "unmatched"
        method = request.method if request.method in _METHODS else "other"
        _REQUESTS.labels(method, route, response.status_code).inc()
        _SECONDS.labels(route).observe(seconds)
        details = {"method": method, "route": route, "status": response.status_code}
        level = logging.DEBUG if response.status_code == 304 else logging.INFO  # tablets poll
        _log.log(level, "request", extra={"details": details | {"ms": round(seconds * 1000, 1)}})
        response.headers["X-Request-Id"] = g.request_id
        return response
