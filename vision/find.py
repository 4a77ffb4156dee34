"""Everything in a picture that may be a tile."""

import numpy as np

from vision.blanks import with_blanks
from vision.classify import LEAST_PRESENCE, Sighting, classify
from vision.likeness import oddness
from vision.locate import locate
from vision.outline import Image
from vision.row_ends import with_row_ends


def _discount_clutter(image: Image, sightings: list[Sighting]) -> None:
    if faces := [seen for seen in sightings if not seen.face_down]:
        presence = np.array([seen.presence for seen in faces], np.float32)
        odd = oddness(image, np.stack([seen.outline for seen in faces]), presence)
        for seen, excess in zip(faces, np.clip(odd - 2, 0, 4).tolist(), strict=True):
            seen.presence -= 1.5 * excess


def find_tiles(image: Image) -> list[Sighting]:
    sightings = with_row_ends(image, classify(image, locate(image)))
    _discount_clutter(image, sightings)
    return [seen for seen in with_blanks(image, sightings) if seen.presence > LEAST_PRESENCE]
