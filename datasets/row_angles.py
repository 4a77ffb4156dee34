"""Upright boxes lose a tile's angle. Where tiles lie in a row, the row's direction restores it."""

import numpy as np
from numpy.typing import NDArray

from vision.outline import Floats, from_box


def outlines_from_boxes(boxes: Floats) -> tuple[Floats, NDArray[np.bool_]]:
    """An outline for each box, and whether its angle is known."""
    outlines = np.array([from_box(*box) for box in boxes], np.float32).reshape(-1, 2, 3)
    angled = np.zeros(len(boxes), bool)
    centres, sides = outlines[:, :, 2].copy(), boxes[:, 2:] - boxes[:, :2]
    for middle in range(len(boxes) if len(boxes) >= 3 else 0):
        offsets = centres - centres[middle]
        distances = np.linalg.norm(offsets, axis=1)
        first = np.argsort(distances)[1]
        mirrored = np.linalg.norm(offsets + offsets[first], axis=1)
        second = mirrored.argmin()
        if distances[first] > 1.15 * sides[middle].max() or mirrored[second] > distances[first] / 5:
            continue
        step = (offsets[first] - offsets[second]) / 2
        for index in (middle, first, second):
            if index == middle or not angled[index]:
                axes = _axes_in_row(sides[index], step)
                if axes is not None:
                    outlines[index, :, :2], angled[index] = axes, True
    return outlines, angled


def _axes_in_row(box: Floats, step: Floats) -> Floats | None:
    spacing = float(np.linalg.norm(step))
    if spacing < 1:
        return None
    cosine, sine = step / spacing
    c, s = abs(cosine), abs(sine)
    if abs(c * c - s * s) > 0.85:
        along, across = np.linalg.solve([[c, s], [s, c]], box)
    else:  # near 45 degrees the box alone cannot tell the sides apart, but tiles touch
        along, across = spacing, box.sum() / (c + s) - spacing
    if not 0.5 * along < across < 1.9 * along:
        return None
    axes = [[cosine * along, -sine * across], [sine * along, cosine * across]]
    return np.asarray(np.array(axes) / 2, np.float32)
