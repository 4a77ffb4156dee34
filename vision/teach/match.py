"""Names a face after the taught one that it is most like, if it is like one at all."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from vision.outline import QUARTER_TURN, Floats, Image
from vision.see.name import Named, name_crops
from vision.see.platform import Platform, Steps
from vision.see.preprocess import cut_crop
from vision.sightings import NAMES, ODD, softmax
from vision.teach.tile_set import FACE, SIDE, TileSet
from vision.thresholds import ALIKE, LIKENESS_SPREAD, SAME_FACE

FACES_AT_ONCE = 6
_STORED = np.array([[FACE / 2, 0, (SIDE - 1) / 2], [0, FACE / 2, (SIDE - 1) / 2]], np.float32)
# As the locator may frame a face: larger or smaller, and off centre.
_FRAMINGS = [
    np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]], np.float32)
    for scale, x, y in [
        (1, 0, 0),
        (1, 0.12, 0),
        (1, -0.12, 0),
        (1, 0, 0.1),
        (1, 0, -0.1),
        (1.1, 0, 0),
        (0.9, 0, 0),
    ]
]


def _views(platform: Platform, picture: Image) -> list[Image]:
    """In each framing and at each quarter turn, every other one as if from further off."""
    far = platform.pixels.resize(platform.pixels.resize(picture, SIDE // 2, SIDE // 2), SIDE, SIDE)
    turns = [np.linalg.matrix_power(QUARTER_TURN, count) for count in range(4)]
    return [
        cut_crop(platform.pixels, (picture, far)[at % 2], _STORED @ framing @ turn)
        for at, framing in enumerate(_FRAMINGS)
        for turn in turns
    ]


def _pattern(values: Floats) -> Floats:
    """Centred along the last axis, then as one unit vector for each crop."""
    centred = (values - values.mean(-1, keepdims=True)).reshape(len(values), -1)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6))


def describe(named: Named) -> Floats:
    """Where its strokes lie tells odd faces apart; what the namer makes of it, familiar ones."""
    strokes = named.features.reshape(len(named.features), -1, 16)
    return np.hstack([_pattern(strokes), _pattern(named.logits)]) * np.float32(0.5**0.5)


@dataclass
class _Known:
    tile_set: TileSet
    views: Floats | None = None  # [face, view, feature], once the namer has seen them

    def rename(self, named: Named) -> Floats:
        """The surer the namer is of a name, the more alike a taught face must be to overrule it."""
        assert self.views is not None
        likeness = np.full((len(NAMES), len(named.chances)), -1, np.float32)
        tiles = [tile for tile, _ in self.tile_set.faces]
        np.maximum.at(likeness, tiles, (self.views @ describe(named).T).max(1))
        needed = ALIKE + (SAME_FACE - ALIKE) * named.chances
        needed[:, ODD] = ALIKE
        spare = (likeness.max(0)[:, None] - needed) / LIKENESS_SPREAD
        given_up = named.chances * (0.5 + 0.5 * np.tanh(spare / 2))
        taken = given_up.sum(1, keepdims=True) * softmax(likeness.T / LIKENESS_SPREAD)
        return np.asarray(named.chances - given_up + taken)


@lru_cache(maxsize=6)
def _opened(file: bytes) -> _Known:
    return _Known(TileSet.from_bytes(file))


def taught(platform: Platform, file: bytes) -> Steps[Callable[[Named], Floats] | None]:
    """What renames faces by this tile set. A table sends the same file with every photo."""
    known = _opened(file)
    if not (faces := [face for _, face in known.tile_set.faces]):
        return None
    if known.views is None:
        described = []
        for at in range(0, len(faces), FACES_AT_ONCE):
            views = [v for face in faces[at : at + FACES_AT_ONCE] for v in _views(platform, face)]
            described.append(describe((yield from name_crops(platform, np.stack(views)))))
        known.views = np.concatenate(described).reshape(len(faces), -1, described[0].shape[1])
    return known.rename
