"""What the two models are fed. Training calls these too, so the two cannot drift."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from vision.outline import Floats, Image, size_of

LOCATOR_STRIDE = 8
LOCATOR_SIZE_PRIOR = 2.7  # log of a typical half-side in pixels: the shape head starts near it
CROP_SIDE = 64
CROP_FACE = 50  # the rest is margin: it tells a white dragon from the top of a standing tile

_HALF, _MIDDLE = 2 / CROP_FACE, (CROP_SIDE - 1) / CROP_FACE
_CROP_TO_SQUARE = np.array([[_HALF, 0, -_MIDDLE], [0, _HALF, -_MIDDLE], [0, 0, 1]], np.float32)


def warp(image: Image, to_image: Floats, side: int) -> Image:
    """A square whose pixels `to_image` maps into the image."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    square = cv2.warpAffine(
        image, to_image, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return cast(Image, square)


def shrinking_warp(image: Image, to_image: Floats, side: int, shrink: float) -> Image:
    """As `warp`, but averaging pixels where it shrinks enough for thin strokes to alias."""
    if shrink < 1.6:
        return warp(image, to_image, side)
    finer = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]], np.float32)
    large = shrinking_warp(image, to_image @ finer, side * 2, shrink / 2)
    return cast(Image, cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA))


def cut_crop(image: Image, outline: Floats) -> Image:
    """The tile's face, straightened into a square with a margin."""
    shrink = float(size_of(outline)) / CROP_FACE
    return shrinking_warp(image, outline @ _CROP_TO_SQUARE, CROP_SIDE, shrink)


def classifier_input(crops: Sequence[Image]) -> Floats:
    """BGR crops as one RGB batch, each scaled by its own brightness so dim light looks alike."""
    gains = np.array([2.5 / (sum(cv2.mean(crop)) / 3 + 8) for crop in crops], np.float32)
    batch = np.stack(crops)[..., ::-1].transpose(0, 3, 1, 2).astype(np.float32, order="C")
    batch *= gains[:, None, None, None]
    batch -= 2.3
    return batch


def locator_input(images: Sequence[Image]) -> Floats:
    batch = np.stack(images).transpose(0, 3, 1, 2).astype(np.float32, order="C")
    batch /= 64
    batch -= 2
    return batch
