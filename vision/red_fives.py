"""Tells a red five from a plain one by its ink, since real red fives are too few to train on."""

import math

import numpy as np

from vision.outline import Image

EVEN = 0.17  # in the training photos, plain fives lie below 0.15 and nearly all red ones above


def redness(crop: Image) -> float | None:
    """How red the least red strokes are, from about 0 to 1. None for light ink on a dark face."""
    face = crop[12:-12, 12:-12].reshape(-1, 3) + np.float32(4)
    middle, ground, brightest = np.sort(face, 0)[[len(face) * n // 100 for n in (55, 85, 98)]]
    _, green, red = np.log(ground / face).T  # how much of each light the ink takes
    strokes = green > max(0.5 * np.sort(green)[len(green) * 95 // 100], 0.08)
    if middle.max() < 0.6 * brightest.max() or not strokes.any():
        return None
    shares = np.sort(1 - red[strokes] / green[strokes])
    return float(shares[len(shares) * 15 // 100])


def chance_of_red(crop: Image, red: float, plain: float) -> float:
    """For a five, given the network's chances for the two."""
    odds = math.log((red + 1e-4) / (plain + 1e-4))
    if (seen := redness(crop)) is not None:
        odds = 0.5 * odds + min(max(20 * (seen - EVEN), -5), 4) - 0.7  # most fives are plain
    return 1 / (1 + math.exp(-odds))
