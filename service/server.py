"""Runs the application on waitress, and stops it without dropping an answer."""

import signal
import socket
import time
from ipaddress import ip_address
from typing import Any, cast

import ifaddr
from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from service.problems import MEDIA_TYPE, problem_body
from service.routes.photo import MAX_BODY
from service.settings import Settings
from vision.decode import too_many_bytes

SPARE_THREADS = 8  # never taken by photos, so that scores and score sheets always answer
STOP_GRACE_SECONDS = 15


class _ProblemTask(ErrorTask):
    """Waitress's own refusals, made before the application is called."""

    def execute(self) -> None:
        error = cast(Any, self.request).error
        members = {"code": error.reason.lower().replace(" ", "_"), "detail": str(error.body)}
        body = problem_body(
            error.code, too_many_bytes().to_dict() if error.code == 413 else members
        )
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", MEDIA_TYPE), ("Connection", "close")]
        self.close_on_finish, self.content_length = True, len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _ProblemTask


class Server:
    def __init__(self, app: Flask, settings: Settings, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._sockets: dict[int, Any] = {}
        server = create_server(
            app,
            self._sockets,
            sockets=[socket.create_server((host, port), family=family)],
            threads=settings.photo_workers + settings.photo_queue + SPARE_THREADS,
            # Well over the limit: a client that is cut off while sending never sees the 413.
            max_request_body_size=4 * MAX_BODY,
            connection_limit=500,
            recv_bytes=1 << 18,
            ident="tilescore",
        )
        self._server = cast(Any, server)  # its stubs lack most of it
        self._server.channel_class = _Channel
        self.port = int(self._server.effective_port)
        self._stopping = False
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: setattr(self, "_stopping", True))

    def run(self) -> None:
        """Serve until SIGTERM or Ctrl-C, then finish the requests under way."""
        while not self._stopping:
            self._poll()
        self._server.accepting = False
        deadline = time.monotonic() + STOP_GRACE_SECONDS
        while self._busy() and time.monotonic() < deadline:
            self._poll()
        self._server.task_dispatcher.shutdown()

    def _poll(self) -> None:
        wasyncore.loop(timeout=0.25, use_poll=True, map=self._sockets, count=1)

    def _busy(self) -> bool:
        channels = self._server.active_channels.values()
        return any(c.request or c.requests or c.total_outbufs_len for c in channels)


def lan_addresses() -> list[str]:
    """This machine's own IPv4 addresses, home and club networks first."""
    adapters = ifaddr.get_adapters()
    own = [
        ip_address(ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    reachable = [str(ip) for ip in own if not ip.is_loopback and not ip.is_link_local]
    return sorted(reachable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
