"""Draws a reading on its photo."""

from itertools import count
from pathlib import Path
from typing import cast

import cv2
import numpy as np

from scorer.errors import InvalidRequest
from vision.decode import PhotoSource, decode
from vision.outline import Image
from vision.reading import PhotoReading

LONG_SIDE = 1600
_COLOURS = {  # BGR
    "concealed": (80, 200, 60),
    "meld": (240, 160, 40),
    "winning": (0, 210, 255),
    "bonus": (230, 110, 230),
    "indicator": (230, 230, 60),
    "other": (170, 170, 170),
}
_DOUBTED = (60, 60, 255)


def _label(image: Image, text: str, at: list[int], size: float, colour: tuple[int, ...]) -> None:
    (wide, high), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 1)
    x, y = max(at[0] - wide // 2, 3), max(at[1] - 6, high + 4)
    cv2.rectangle(image, (x - 3, y - high - 3), (x + wide + 3, y + 5), colour, -1)
    cv2.putText(image, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size, (0, 0, 0), 1, cv2.LINE_AA)


def annotated(photo: PhotoSource, reading: PhotoReading) -> Image:
    scale = LONG_SIDE / max(reading.width, reading.height)
    size = (max(1, round(reading.width * scale)), max(1, round(reading.height * scale)))
    image = cast(Image, cv2.resize(decode(photo, LONG_SIDE).pixels, size))
    doubted = {index for doubt in reading.doubts for index in doubt.tiles}
    for index, tile in reversed(list(enumerate(reading.tiles))):
        colour = _DOUBTED if index in doubted else _COLOURS[tile.role]
        corners = (np.array(tile.corners) * scale).astype(np.int32)
        cv2.polylines(image, [corners], True, colour, 1 if tile.role == "other" else 3, cv2.LINE_AA)
        at = [int(corners[:, 0].mean()), int(corners[:, 1].min())]
        text = tile.tile + "?" * (index in doubted)
        _label(image, text, at, 0.45 if tile.role == "other" else 0.8, colour)
    verdict = ", ".join(dict.fromkeys(doubt.code for doubt in reading.doubts)) or "sure"
    _label(image, verdict, [0, 0], 1, _COLOURS["concealed"] if reading.sure else _DOUBTED)
    return image


def save_annotated(photo: Path, reading: PhotoReading, folder: Path) -> None:
    """Never overwrites: the folder may hold the photo itself, or another of the same name."""
    names = (folder / f"{photo.stem}{f'-{n}' * (n > 1)}.jpg" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(name for name in names if not name.exists())
        path.write_bytes(cv2.imencode(".jpg", annotated(photo, reading))[1].tobytes())
    except OSError as error:
        message = f"Cannot write in {folder}: {error.strerror}."
        raise InvalidRequest("unwritable_folder", message, "annotate") from None
