"""The locator's training samples: windows of photos, with the maps that it should predict."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from datasets.augment import darkened, degrade, rotation
from datasets.photos import NOT_A_TILE, Photo
from vision.native import PIXELS
from vision.outline import Floats, Image, encode_shapes, size_of
from vision.see.preprocess import LOCATOR_SIZE_PRIOR, LOCATOR_STRIDE, shrinking_warp

WINDOW = 192
CELLS = WINDOW // LOCATOR_STRIDE
# Target channels: the network's nine, then the weight of each part of the loss.
HEAT, OFFSET, SHAPE = slice(0, 2), slice(2, 4), slice(4, 9)
HEAT_WEIGHT, OFFSET_WEIGHT, SHAPE_WEIGHT = slice(9, 11), 11, 12
_CENTRES = (np.stack(np.meshgrid(range(CELLS), range(CELLS))) + 0.5) * LOCATOR_STRIDE - 0.5


class WindowSampler:
    def __init__(self, photos: Sequence[Photo], rng: Random) -> None:
        self._rng = rng
        self._rendered = [photo for photo in photos if photo.rendered]
        self._real = [photo for photo in photos if not photo.rendered]
        sizes = Counter(photo.group for photo in self._real)
        self._weights = np.cumsum([sizes[photo.group] ** -0.5 for photo in self._real]).tolist()

    def sample(self) -> tuple[Image, Floats]:
        rng = self._rng
        if self._real and (not self._rendered or rng.random() < 0.5):
            (photo,) = rng.choices(self._real, cum_weights=self._weights)
        else:
            photo = rng.choice(self._rendered)
        faces = [i for i, name in enumerate(photo.names) if name not in ("back", NOT_A_TILE)]
        centre = np.array([rng.uniform(0, side) for side in photo.image.shape[1::-1]])
        shrink = rng.uniform(0.7, 2)
        if faces:
            if "5z" in photo.names and rng.random() < 0.3:  # a blank one is the easiest to miss
                faces = [i for i in faces if photo.names[i] == "5z"]
            chosen = photo.outlines[rng.choice(faces)]
            size = math.exp(rng.uniform(math.log(15), math.log(60 if rng.random() < 0.7 else 110)))
            shrink = max(float(size_of(chosen)) / size, 0.5)
            if not photo.complete or rng.random() < 0.75:
                centre = chosen[:, 2] + [rng.uniform(-70, 70) * shrink for _ in "xy"]
        lookalikes = [i for i in np.flatnonzero(~photo.angled) if photo.names[i] == NOT_A_TILE]
        if lookalikes and rng.random() < 0.35:
            chosen = photo.outlines[rng.choice(lookalikes)]
            shrink = max(float(size_of(chosen)) / rng.uniform(15, 45), 0.5)
            centre = chosen[:, 2] + [rng.uniform(-60, 60) * shrink for _ in "xy"]
        turn = rng.choice([0, 0, 0, 1, 2, 3]) * math.pi / 2
        turn += rng.uniform(-0.8, 0.8) if rng.random() < 0.25 else rng.gauss(0, 0.05)
        steep = 2 if rng.random() < 0.3 else 1
        stretch, lean = math.exp(rng.gauss(0, 0.11 * steep)), rng.gauss(0, 0.1 * steep)
        axes = np.array([[stretch, lean], [0, 1 / stretch]]) @ rotation(turn) * shrink
        origin = centre - axes @ [WINDOW / 2, WINDOW / 2]
        to_photo = np.column_stack([axes, origin]).astype(np.float32)
        window = shrinking_warp(PIXELS, photo.image, to_photo, WINDOW, shrink)
        window = darkened(window) if rng.random() < 0.04 else window
        outlines = photo.outlines.copy()
        outlines[:, :, 2] -= origin
        targets = target_maps(photo, (np.linalg.inv(axes) @ outlines).astype(np.float32))
        return degrade(window, rng, smallest=0.6), targets


def target_maps(photo: Photo, outlines: Floats) -> Floats:
    maps = np.zeros((13, CELLS, CELLS), np.float32)
    maps[HEAT_WEIGHT] = np.array([photo.complete, photo.rendered])[:, None, None]
    shapes = encode_shapes(outlines)
    shapes[:, 0] -= LOCATOR_SIZE_PRIOR
    near = (np.abs(outlines[:, :, 2] - WINDOW / 2) < WINDOW / 2 + 16).all(1) & (
        size_of(outlines) > 4
    )
    for index in np.flatnonzero(near):
        if photo.names[index] == NOT_A_TILE:
            continue
        outline, channel = outlines[index], int(photo.names[index] == "back")
        offsets = outline[:, 2, None, None] - _CENTRES
        local = np.linalg.inv(outline[:, :2]) @ offsets.reshape(2, -1)
        reach = (local**2).sum(0).reshape(CELLS, CELLS)
        heat = np.exp(-reach / 0.3)
        maps[HEAT_WEIGHT][:, reach < 1.3] = 1
        if not ((outline[:, 2] >= 0) & (outline[:, 2] < WINDOW - 1)).all():
            heat *= 0.95  # its centre is outside: near misses are forgiven, but nothing is asked
        else:
            heat /= max(heat.max(), 1e-9)
        maps[channel] = np.maximum(maps[channel], heat)
        owned = (heat > 0.3) & (heat > maps[OFFSET_WEIGHT])
        maps[OFFSET][:, owned] = offsets[:, owned] / LOCATOR_STRIDE
        maps[SHAPE][:, owned] = shapes[index, :, None]
        maps[OFFSET_WEIGHT][owned] = heat[owned]
        # Rendered outlines are exact; those from boxes are estimates.
        maps[SHAPE_WEIGHT][owned] = (
            heat[owned] * photo.angled[index] * (1 if photo.rendered else 0.5)
        )
    return maps
