"""Tiles of one set share their size, shape and colour. Clutter and backs mostly do not."""

from typing import cast

import numpy as np

from vision.outline import Floats, Image, size_of

_STEPS = np.linspace(-0.75, 0.75, 8)
_GRID = np.array([(x, y, 1) for x in _STEPS for y in _STEPS], np.float32)
_BRIGHTEST = 20  # of the grid's 64 points: even 9p leaves this many free of ink


def ground_colours(image: Image, outlines: Floats) -> Floats:
    """The logarithm of each face's colour between its strokes."""
    points = (_GRID @ np.swapaxes(outlines, 1, 2)).round().astype(int)
    x, y = np.moveaxis(points.clip(0, np.array(image.shape[1::-1]) - 1), 2, 0)
    colours = image[y, x].astype(np.float32)
    brightest = np.argsort(colours.sum(2), axis=1)[:, -_BRIGHTEST:, None]
    return cast(Floats, np.log(np.take_along_axis(colours, brightest, 1).mean(1) + 8))


def colour_distance(ground: Floats, other: Floats) -> Floats:
    """About 1 where two grounds stop passing for one. Shadows change brightness more than tint."""
    difference = ground - other
    brightness = difference.mean(-1, keepdims=True)
    tint = np.linalg.norm(difference - brightness, axis=-1)
    return cast(Floats, np.hypot(brightness[..., 0] / 0.25, tint / 0.09))


def oddness(image: Image, outlines: Floats, presence: Floats) -> Floats:
    """How far each outline is from the three clear ones most like it: under 2 for most tiles."""
    if len(outlines) < 4:
        return np.zeros(len(outlines), np.float32)
    grounds, sizes = ground_colours(image, outlines), np.log(size_of(outlines))
    sides = np.linalg.svd(outlines[:, :, :2], compute_uv=False)
    stretch = np.log(sides[:, 0] / sides[:, 1])
    unclear = np.maximum(min(np.sort(presence)[-4], 6.5) - presence, 0)
    apart = 2 * colour_distance(grounds[:, None], grounds) + 0.7 * unclear
    apart += 8 * np.abs(sizes[:, None] - sizes) + 4 * np.abs(stretch[:, None] - stretch)
    np.fill_diagonal(apart, np.inf)
    return cast(Floats, np.sort(apart, 1)[:, :3].mean(1))
