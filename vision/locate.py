"""Finds tile faces and backs, without naming them."""

import math
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.networks import network
from vision.outline import Floats, Image, decode_shapes, size_of
from vision.preprocess import LOCATOR_SIZE_PRIOR, LOCATOR_STRIDE, locator_input

FIRST_PASS_AREA = 512 * 352
FIRST_PASS_SIDE = 608
COMFORTABLE_SIZES = (19, 72)  # of a face in the locator's input; outside them it looks again
BEST_SIZE = 30
LEAST_FACE_HEAT, LEAST_BACK_HEAT = 0.16, 0.2
MOST_TILES = 240


@dataclass
class Located:
    outlines: Floats
    heat: Floats
    face_down: NDArray[np.bool_]


def locate(image: Image) -> Located:
    height, width = image.shape[:2]
    scale = min(math.sqrt(FIRST_PASS_AREA / (width * height)), FIRST_PASS_SIDE / max(width, height))
    found = _look(image, scale)
    faces = size_of(found.outlines[(found.heat > 0.35) & ~found.face_down]) * scale
    # The hand is among the largest tiles in view.
    size = float(np.median(np.sort(faces)[-12:])) if len(faces) >= 3 else BEST_SIZE / 1.8
    if not COMFORTABLE_SIZES[0] <= size <= COMFORTABLE_SIZES[1]:
        again = _look(image, scale * min(BEST_SIZE / size, 2))
        if len(faces) >= 3 or again.heat.sum() > found.heat.sum():
            return again
    return found


def _look(image: Image, scale: float) -> Located:
    sent = np.array(image.shape[1::-1])
    size = np.maximum(np.round(sent * scale / 16), 2).astype(int) * 16
    maps = network("locator")(locator_input([_resized(image, *size.tolist())]))[0]
    heats = 1 / (1 + np.exp(-maps[:2]))
    heat = heats.max(0)
    least = np.where(heats[1] > heats[0], LEAST_BACK_HEAT, LEAST_FACE_HEAT)
    # Small tiles can lie in diagonal cells, so only the four nearest count as rivals.
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    rows, columns = np.nonzero((heat >= cv2.dilate(heat, cross)) & (heat > least))
    order = np.argsort(-heat[rows, columns])[:MOST_TILES]
    rows, columns = rows[order], columns[order]
    values = maps[:, rows, columns].T
    values[:, 4] += LOCATOR_SIZE_PRIOR
    centres = (np.stack([columns, rows], 1) + 0.5 + values[:, 2:4]) * LOCATOR_STRIDE
    outlines = decode_shapes(values[:, 4:], centres) * (sent / size).astype(np.float32)[:, None]
    outlines[:, :, 2] -= 0.5
    kept = _without_duplicates(outlines)
    return Located(outlines[kept], heat[rows, columns][kept], (values[:, 1] > values[:, 0])[kept])


def _resized(image: Image, width: int, height: int) -> Image:
    # Halving by area is fast, and what is left is too little to alias.
    while image.shape[1] >= 1.7 * width and min(image.shape[:2]) >= 2:
        even = image[: len(image) // 2 * 2, : image.shape[1] // 2 * 2]
        image = cast(Image, cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return cast(Image, cv2.resize(image, (width, height), interpolation=cv2.INTER_LINEAR))


def steps_between(outlines: Floats) -> Floats:
    """`[i, j]` is where tile j lies in tile i's own frame, in whole tiles."""
    offsets = outlines[None, :, :, 2] - outlines[:, None, :, 2]
    return cast(Floats, offsets @ np.swapaxes(np.linalg.inv(outlines[:, :, :2]), 1, 2) / 2)


def _without_duplicates(outlines: Floats) -> NDArray[np.bool_]:
    """Outlines come strongest first."""
    reach = np.abs(steps_between(outlines)).max(2, initial=0)
    overlapping = np.triu(reach + reach.T < 1.1, 1)
    kept = np.ones(len(outlines), bool)
    for index in np.flatnonzero(overlapping.any(1)):
        if kept[index]:
            kept[overlapping[index]] = False
    return kept
