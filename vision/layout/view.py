"""The table as the owner of its main row sees it, whichever way up the photo is."""

from collections.abc import Iterable, Iterator

import numpy as np

from vision.outline import Floats, steps_between
from vision.sightings import Sightings
from vision.thresholds import TOUCHING


def _main_row(seen: Sightings, reach: Floats) -> Floats:
    """How much each tile belongs to the longest straight line of large, clear faces."""
    sizes, clear = seen.sizes, seen.face_up * seen.heats[:, 0]
    largest = np.median(sizes[np.argsort(-clear * sizes)[:6]])
    weights: Floats = clear * np.minimum(sizes / largest, 1.1) ** 3 + 1e-6
    strong = weights > 0.3 * weights.max()
    first, second = np.nonzero(np.triu((reach < TOUCHING) & strong & strong[:, None], 1))
    if not len(first):
        return weights
    steps = seen.centres[second] - seen.centres[first]
    steps /= np.linalg.norm(steps, axis=1, keepdims=True) + 1e-6
    offsets = (seen.centres - seen.centres[first, None]) / sizes[first, None, None]
    along = (offsets * steps[:, None]).sum(2)
    across = (offsets * steps[:, None, ::-1] * [1, -1]).sum(2)
    lines = weights * np.exp(-((across / 0.6) ** 2) - (along / 12) ** 2)
    return np.asarray(lines[lines.sum(1).argmax()], np.float32)


def _left_to_right(seen: Sightings, row: Floats, offsets: Floats, uprights: Floats) -> Floats:
    """The row's direction. Its tiles' tops, the other tiles and the photo's own top each vote."""
    along = np.linalg.eigh((offsets.T * row) @ offsets + np.diag([1e-3, 0]))[1][:, 1]
    away = np.array([along[1], -along[0]])
    tops = uprights @ away * row
    depths = offsets @ away / (seen.sizes @ row)
    beyond = np.sign(depths) * (np.abs(depths) > 1) * seen.heats.max(1)
    vote = tops.sum() / (np.abs(tops).sum() + 0.05) + along[0] / 2
    vote += 1.5 * beyond.sum() / (np.abs(beyond).sum() + 4)
    return np.asarray(along if vote >= 0 else -along, np.float32)


class View:
    """Lengths are in pixels; `x` runs to the owner's right and `y` towards the table's middle."""

    def __init__(self, seen: Sightings) -> None:
        self.seen = seen
        steps = np.moveaxis(np.abs(steps_between(seen.outlines)), 2, 0)
        self.reach = np.maximum(*steps)  # [i, j], in tile i's own sides
        self.drift = np.minimum(*steps)
        row = _main_row(seen, self.reach)
        self.row = row / row.sum()
        offsets = seen.centres - self.row @ seen.centres
        up, right, down, left = seen.tops.T
        sides = seen.outlines[:, :, :2] / np.linalg.norm(seen.outlines[:, :, :2], axis=1)[:, None]
        uprights = np.einsum("nij,jn->ni", sides, [right - left, down - up])
        self.along = _left_to_right(seen, self.row, offsets, uprights)
        away = np.array([self.along[1], -self.along[0]])
        self.x, self.y = offsets @ self.along, offsets @ away
        self.upright = uprights @ away
        local = np.abs(np.linalg.inv(seen.outlines[:, :, :2]) @ self.along)
        self.widths = 2 / local.max(1)
        self.heights = seen.sizes**2 / self.widths
        self.askew = local.min(1) / local.max(1)
        self.lying = np.where(local[:, 0] > local[:, 1], right + left, up + down)

    def runs(self, tiles: Iterable[int]) -> Iterator[list[int]]:
        """The tiles, in groups that touch."""
        left = set(tiles)
        while left:
            group = [left.pop()]
            for member in group:
                joined = {index for index in left if self.reach[member, index] < TOUCHING}
                group += joined
                left -= joined
            yield group

    def apart(self, tiles: list[int], others: list[int]) -> Floats:
        """From each of `tiles` to the nearest of `others`, in tiles."""
        return np.asarray(self.reach[others][:, tiles].min(0, initial=99), np.float32)
