"""Helpers that tests share."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from scorer import engine
from scorer.errors import InvalidRequest
from service.shapes import for_pydantic

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SIZES = {"phone": {"width": 360, "height": 740}, "tablet": {"width": 1180, "height": 820}}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PATIENCE_MS = 20_000


def require(available, what):
    """Skip where something optional is missing, but fail in CI, which must have everything."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def shared(relative):
    require((SHARED / relative).exists(), f"../shared/{relative}")
    return SHARED / relative


def conforms(shape, answer):
    """The answer, once it is shown to be of its declared type, with no undeclared key."""
    sent = json.dumps(answer, ensure_ascii=False).encode(errors="replace")
    _adapter(shape).validate_json(sent, strict=True, extra="forbid")
    return answer


@cache
def _adapter(shape):
    return TypeAdapter(for_pydantic(shape))


def read_jsonl(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def score(hand=None, **request):
    return engine.score({"hand": hand, **request})


def patterns_of(result):
    """Pattern id to value, as the cases give it."""
    values = Counter()
    for pattern in result.patterns:
        values[pattern.id] += pattern.value
    return {name: value for name, value in values.items() if value or name == "naki_iipeikou"}


def refusal(hand=None, **request):
    with pytest.raises(InvalidRequest) as caught:
        score(hand, **request)
    return caught.value


def disagreements(cases, ignore=()):
    """For each case that scores otherwise: its id, and (found, expected) by key."""
    wrong = {}
    for case in cases:
        try:
            result = engine.score(case["request"])
        except InvalidRequest as error:
            wrong[case["id"]] = str(error)
            continue
        found = result.to_dict() | result.totals | {"patterns": patterns_of(result)}
        found["reason"] = result.reason and result.reason.code
        expected = {"wins": True} | case["expect"]
        if differing := {
            key: (found.get(key), value)
            for key, value in expected.items()
            if key not in ignore and found.get(key) != value
        }:
            wrong[case["id"]] = differing
    return wrong


@contextmanager
def running_server(folder, *flags, env=None):
    """A real `tilescore serve` on loopback. Yields its URL and its process."""
    environment = os.environ | {"TILESCORE_DATABASE": f"sqlite:///{folder / 'games.db'}"}
    command = [sys.executable, "-m", "tilescore", "serve", "--port", "0", *flags]
    with (folder / "server.log").open("a") as log:
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, cwd=ROOT, env=environment | (env or {})
        )
    with process:
        try:
            address = re.search(r"http://\S+(?=/)", process.stdout.readline().decode())
            assert address, (folder / "server.log").read_text()
            yield address[0], process
        finally:
            process.terminate()


def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    require(path, "Chromium on PATH")
    return path
