"""Bounds the photos being read, so that a burst cannot exhaust memory or starve other routes."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from service.problem import Problem

T = TypeVar("T")


class PhotoQueue:
    def __init__(self, workers: int, waiting: int) -> None:
        # Always the same few threads: each one that decodes a photo keeps its own heap.
        self._workers = ThreadPoolExecutor(workers, "photo")
        self._places = threading.BoundedSemaphore(workers + waiting)

    def run(self, work: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Problem(503, "busy", {"Retry-After": "1"})
        try:
            return self._workers.submit(work).result()
        finally:
            self._places.release()
