"""The namer's training samples: straightened faces, and things that only look like them."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from string import ascii_letters, digits

import cv2
import numpy as np
from numpy.typing import NDArray

from datasets.augment import darkened, degrade, rotation
from datasets.photos import CLASSES, NOT_A_TILE, ODD, Photo
from vision.native import PIXELS
from vision.outline import QUARTER_TURN, Floats, Image, size_of
from vision.see.preprocess import cut_crop

UNKNOWN_TOP = -1
# Look-alikes and the rare get more turns.
_CLASS_SHARES = {NOT_A_TILE: 5, ODD: 2.5, "5z": 2.2, "1j": 0.7, "back": 1.2, "1s": 2, "0f": 0.6}
_CLASS_SHARES |= {"6z": 1.4, "7z": 1.3}
_CLASS_SHARES |= {f"{rank}m": 1.4 for rank in range(1, 10)} | {f"{r}f": 0.8 for r in range(1, 9)}
_CLASS_SHARES |= {f"0{suit}": 0.9 for suit in "mps"} | {f"5{suit}": 1.6 for suit in "mps"}
_FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_TRIPLEX)
_TOLD_BY_COLOUR = ("5m", "5p", "5s", "0m", "0p", "0s", "5z", "6z", "7z", "back", NOT_A_TILE)


class CropSampler:
    """Draws a class, then a source by the square root of its size, then a tile."""

    def __init__(self, photos: Sequence[Photo], rng: Random) -> None:
        self._rng = rng
        self._backgrounds = [photo for photo in photos if photo.complete and photo.names]
        self._tiles: dict[str, list[tuple[Photo, int]]] = defaultdict(list)
        for photo in photos:
            for index in np.flatnonzero(size_of(photo.outlines) > (19 if photo.rendered else 8)):
                if photo.names[index] in CLASSES:
                    self._tiles[photo.names[index]].append((photo, int(index)))
        self._weights = {name: self._source_weights(found) for name, found in self._tiles.items()}
        self._names = sorted(self._tiles)
        self._shares = [_CLASS_SHARES.get(name, 1) for name in self._names]

    @staticmethod
    def _source_weights(tiles: list[tuple[Photo, int]]) -> list[float]:
        # Mined look-alikes have no angle, and so form a source of their own.
        sources = [(photo.group, photo.rendered and photo.angled[index]) for photo, index in tiles]
        sizes = Counter(sources)
        weights = [
            (2 if group == "rendered" else 1) * sizes[group, a] ** -0.5 for group, a in sources
        ]
        return list(np.cumsum(weights))

    def sample(self) -> tuple[Image, int, int]:
        """A crop, its class, and how many quarter turns clockwise its top is from up."""
        rng = self._rng
        (name,) = rng.choices(self._names, self._shares)
        ((photo, index),) = rng.choices(self._tiles[name], cum_weights=self._weights[name])
        outline, straight = photo.outlines[index], photo.angled[index] and not photo.rendered
        if name == NOT_A_TILE and rng.random() < 0.4:
            photo, outline = self._between_tiles() if rng.random() < 0.55 else self._half_a_tile()
        turns = rng.randrange(4)
        outline = self._jittered(outline) @ np.linalg.matrix_power(QUARTER_TURN.T, turns)
        crop = cut_crop(PIXELS, photo.image, outline)
        if name == NOT_A_TILE and rng.random() < 0.08:
            crop = np.ascontiguousarray(np.rot90(_lettering(len(crop), rng), turns))
        if name in ("5m", "5p", "5s") and straight and rng.random() < 0.15:
            crop, name = _reddened(crop, rng), f"0{name[1]}"
        if name not in _TOLD_BY_COLOUR and rng.random() < 0.04:
            crop = np.ascontiguousarray(crop[..., rng.sample(range(3), 3)])
        elif name not in ("5z", "back") and not photo.rendered and rng.random() < 0.04:
            crop = darkened(crop)
        oriented = photo.upright and name not in ("back", NOT_A_TILE)
        crop = degrade(crop, rng, smallest=0.35)
        return crop, CLASSES.index(name), turns if oriented else UNKNOWN_TOP

    def _jittered(self, outline: Floats) -> Floats:
        rng = self._rng
        spread = 2 if rng.random() < 0.15 else 1
        change = np.eye(3, dtype=np.float32)
        change[:2, :2] = rotation(rng.gauss(0, 0.05 * spread)) * math.exp(rng.gauss(0, 0.06))
        change[:2] += np.reshape([rng.gauss(0, s * spread) for s in (0.04, 0.04, 0.06) * 2], (2, 3))
        if rng.random() < 0.15:  # seen steeply, an outline leans less than its face does
            change[rng.choice([(0, 1), (1, 0)])] += rng.uniform(-0.25, 0.25)
        return outline @ change

    def _between_tiles(self) -> tuple[Photo, Floats]:
        rng = self._rng
        while True:
            photo = rng.choice(self._backgrounds)
            outline = photo.outlines[rng.randrange(len(photo.names))].copy()
            reach = rng.choice([2, 8])
            outline[:, 2] += outline[:, :2] @ [rng.uniform(-reach, reach) for _ in "xy"]
            offsets = np.linalg.solve(outline[:, :2], (photo.outlines[:, :, 2] - outline[:, 2]).T)
            if np.abs(offsets).max(0).min() > 0.85:
                return photo, outline

    def _half_a_tile(self) -> tuple[Photo, Floats]:
        """The locator can take each half of a large 4p for a 2p."""
        rng = self._rng
        name = rng.choice([name for name in self._names if name[1:] in ("m", "p", "s")])
        ((photo, index),) = rng.choices(self._tiles[name], cum_weights=self._weights[name])
        outline = photo.outlines[index].copy()
        longer, share = np.linalg.norm(outline[:, :2], axis=0).argmax(), rng.uniform(0.4, 0.58)
        outline[:, 2] += outline[:, longer] * (1 - share) * rng.choice([-1, 1])
        outline[:, longer] *= share
        return photo, outline


def _lettering(side: int, rng: Random) -> Image:
    """Part of a caption or a printed sheet."""
    paper, ink = rng.randint(190, 255), [rng.randint(0, rng.choice([60, 200])) for _ in "bgr"]
    page = np.full((2 * side, 2 * side, 3), paper, np.uint8)
    scale, font = rng.uniform(0.6, 2.2), rng.choice(_FONTS)
    pitch = round(scale * rng.uniform(32, 60))
    for baseline in range(rng.randrange(pitch), 3 * side, pitch):
        words = "".join(rng.choices(ascii_letters + digits + " " * 8, k=20))
        start = (-rng.randrange(30), baseline)
        cv2.putText(page, words, start, font, scale, ink, rng.randint(1, 4), cv2.LINE_AA)
    small = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA).astype(np.uint8)
    return ~small if rng.random() < 0.3 else small


def _ink_cover(crop: Image) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    ground = np.percentile(crop[12:-12:2, 12:-12:2].reshape(-1, 3), 85, axis=0) + 1
    cover = np.clip(1 - (crop / ground).min(2, keepdims=True), 0, 1)
    return ground, np.clip(cover / max(cover[12:-12, 12:-12].max(), 0.3), 0, 1)


def _reddened(crop: Image, rng: Random) -> Image:
    """A plain five in red ink: real red fives are too few to learn from."""
    ground, cover = _ink_cover(crop)
    red = np.array([rng.uniform(0.1, 0.3), rng.uniform(0.1, 0.25), rng.uniform(0.65, 0.95)])
    painted = crop.copy()
    painted[7:-7, 7:-7] = np.clip(ground * (1 - cover * (1 - red)), 0, 255)[7:-7, 7:-7]
    return painted
