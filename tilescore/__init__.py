"""Score mahjong hands, typed or photographed.

Only the names in `__all__` are public. `scorer`, `vision` and `service` are private.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scorer import engine as _engine
from scorer import rules as _rules
from scorer.engine import Waits
from scorer.errors import InvalidRequest
from scorer.rules import Rules
from scorer.score import Score

if TYPE_CHECKING:
    from scorer.explain import Explanation
    from vision.answer import PhotoAnswer
    from vision.decode import PhotoSource
    from vision.teach.files import TileSetSource

__all__ = [
    "InvalidRequest",
    "Rules",
    "Score",
    "Waits",
    "explain",
    "load_rules",
    "read_photo",
    "score",
    "teach",
    "waits",
]


def score(request: Mapping[str, Any], *, language: str = "en") -> Score:
    """Score a hand. One that does not win is an answer; an impossible one is `InvalidRequest`."""
    return _engine.score(request, language=language)


def waits(request: Mapping[str, Any], *, language: str = "en") -> Waits:
    """For a hand one tile short: each tile that completes it, with its score."""
    return _engine.waits(request, language=language)


def explain(request: Mapping[str, Any], *, language: str = "en") -> Explanation:
    """What would change a hand's score, or how far it is from winning. It needs no winning tile."""
    from scorer import explain as _explain

    return _explain.explain(request, language=language)


def read_photo(
    photo: PhotoSource,
    request: Mapping[str, Any] | None = None,
    *,
    language: str = "en",
    tile_set: TileSetSource | None = None,
) -> PhotoAnswer:
    """Read and score a photo: a path, a file's bytes, or an OpenCV (BGR) array.

    `request` gives the rules and the situation. Any hand field in it overrides the reading.
    `tile_set` is a table's own tiles from `teach`, as a path or bytes.
    """
    from vision.native import answer_photo
    from vision.teach.files import read_tile_set

    own = None if tile_set is None else read_tile_set(tile_set)
    return answer_photo(photo, {} if request is None else request, language=language, tile_set=own)


def teach(
    photo: PhotoSource, tiles: str, *, into: TileSetSource | None = None, name: str | None = None
) -> bytes:
    """Learn the faces in a photo, which `tiles` names row by row with / between rows.

    Returns the tile set's file, with all that `into` held. A path is made, or added to.
    """
    from vision import native
    from vision.teach.files import read_tile_set, write_tile_set

    path = Path(into) if isinstance(into, str | os.PathLike) else None
    before = None if into is None or (path and not path.exists()) else read_tile_set(into)
    taught = native.teach(photo, {"tiles": tiles, "name": name}, before)
    if path:
        write_tile_set(path, taught)
    return taught


def load_rules(id_or_path: str | os.PathLike[str]) -> Rules:
    """A preset by id, or a club's TOML file. Pass the result as a request's `rules`."""
    name = os.fspath(id_or_path)
    is_file = name.lower().endswith(".toml") or not isinstance(id_or_path, str)
    if not is_file and (name in _rules.preset_ids() or not os.path.isfile(name)):  # noqa: PTH113
        return _rules.PRESETS.get(name)
    from scorer.rule_files import load_rules_file

    return load_rules_file(Path(name))
