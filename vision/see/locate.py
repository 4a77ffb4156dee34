"""Finds tile faces and backs, without naming them."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.outline import Floats, Image, decode_shapes, size_of, steps_between
from vision.see.platform import Inference, Pixels, Steps
from vision.see.preprocess import LOCATOR_SIZE_PRIOR, LOCATOR_STRIDE, locator_input
from vision.thresholds import (
    BEST_SIZE,
    COMFORTABLE_SIZES,
    FIRST_PASS_AREA,
    FIRST_PASS_SIDE,
    LEAST_HEAT,
    MOST_SIGHTINGS,
    STRONG_HEAT,
)


@dataclass
class Located:
    outlines: Floats
    heats: Floats  # as a face, and as a back

    @property
    def face_down(self) -> NDArray[np.bool_]:
        return self.heats[:, 1] > self.heats[:, 0]


def locate(pixels: Pixels, image: Image) -> Steps[Located]:
    height, width = image.shape[:2]
    scale = min(math.sqrt(FIRST_PASS_AREA / (width * height)), FIRST_PASS_SIDE / max(width, height))
    found = yield from _look(pixels, image, scale)
    faces = size_of(found.outlines[found.heats[:, 0] > STRONG_HEAT]) * scale
    # The hand is among the largest tiles in view.
    size = float(np.median(np.sort(faces)[-12:])) if len(faces) >= 3 else BEST_SIZE / 1.8
    if not COMFORTABLE_SIZES[0] <= size <= COMFORTABLE_SIZES[1]:
        again = yield from _look(pixels, image, scale * min(BEST_SIZE / size, 2))
        if len(faces) >= 3 or again.heats.sum() > found.heats.sum():
            return again
    return found


def _look(pixels: Pixels, image: Image, scale: float) -> Steps[Located]:
    sent = np.array(image.shape[1::-1])
    size = np.maximum(np.round(sent * scale / 16), 2).astype(int) * 16
    (maps,) = yield Inference("locator", locator_input([_resized(pixels, image, *size.tolist())]))
    heats = 1 / (1 + np.exp(-maps[:2]))
    heat = heats.max(0)
    # Small tiles can lie in diagonal cells, so only the four nearest count as rivals.
    around = np.pad(heat, 1)
    rivals = (around[1:-1, :-2], around[1:-1, 2:], around[:-2, 1:-1], around[2:, 1:-1])
    rows, columns = np.nonzero((heat >= np.maximum.reduce(rivals)) & (heat > LEAST_HEAT))
    order = np.argsort(-heat[rows, columns])[:MOST_SIGHTINGS]
    rows, columns = rows[order], columns[order]
    values = maps[:, rows, columns].T
    values[:, 4] += LOCATOR_SIZE_PRIOR
    centres = (np.stack([columns, rows], 1) + 0.5 + values[:, 2:4]) * LOCATOR_STRIDE
    outlines = decode_shapes(values[:, 4:], centres) * (sent / size).astype(np.float32)[:, None]
    outlines[:, :, 2] -= 0.5
    kept = distinct(outlines)
    return Located(outlines[kept], heats[:, rows, columns].T[kept])


def _resized(pixels: Pixels, image: Image, width: int, height: int) -> Image:
    # Halving averages, and what is left is too little to alias.
    while image.shape[1] >= 1.7 * width and min(image.shape[:2]) >= 2:
        high, wide = len(image) // 2, image.shape[1] // 2
        image = pixels.resize(image[: high * 2, : wide * 2], wide, high)
    return pixels.resize(image, width, height)


def distinct(outlines: Floats) -> NDArray[np.bool_]:
    """Outlines come strongest first."""
    reach = np.maximum(*np.abs(steps_between(outlines)).T)  # far quicker than `max` over two
    overlapping = np.triu(reach + reach.T < 1.1, 1)
    kept = np.ones(len(outlines), bool)
    for index in np.flatnonzero(overlapping.any(1)):
        if kept[index]:
            kept[overlapping[index]] = False
    return kept
