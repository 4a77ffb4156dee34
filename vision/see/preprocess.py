"""What the networks are fed. Training calls these too, so the two cannot drift."""

from collections.abc import Sequence

import numpy as np

from vision.outline import Floats, Image, size_of
from vision.see.platform import Pixels

LOCATOR_STRIDE = 8
LOCATOR_SIZE_PRIOR = 2.7  # log of a typical half-side in pixels: the shape head starts near it
TOPS = 4  # the namer's outputs after its classes; the rest describe the face, for teaching
CROP_SIDE = 64
CROP_FACE = 50  # the rest is margin: it tells a white dragon from the top of a standing tile


def shrinking_warp(
    pixels: Pixels, image: Image, to_image: Floats, side: int, shrink: float
) -> Image:
    """A warp that averages pixels where it shrinks enough for thin strokes to alias."""
    if shrink < 1.6:
        return pixels.warp(image, to_image, side)
    finer = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]], np.float32)
    large = shrinking_warp(pixels, image, to_image @ finer, side * 2, shrink / 2)
    return pixels.resize(large, side, side)


def cut_crop(
    pixels: Pixels, image: Image, outline: Floats, side: int = CROP_SIDE, face: int = CROP_FACE
) -> Image:
    """The tile's face, straightened into a square with a margin."""
    step, middle = 2 / face, (side - 1) / face
    to_square = np.array([[step, 0, -middle], [0, step, -middle], [0, 0, 1]], np.float32)
    return shrinking_warp(pixels, image, outline @ to_square, side, float(size_of(outline)) / face)


def namer_input(crops: Sequence[Image] | Image) -> Floats:
    """BGR crops as one batch, each scaled by its own brightness so that dim light looks alike."""
    batch = np.asarray(crops).transpose(0, 3, 1, 2).astype(np.float32, order="C")
    batch *= 2.5 / (batch.mean((1, 2, 3), keepdims=True) + 8)
    batch -= 2.3
    return batch


def locator_input(images: Sequence[Image]) -> Floats:
    batch = np.stack(images).transpose(0, 3, 1, 2).astype(np.float32, order="C")
    batch /= 64
    batch -= 2
    return batch
