"""Everything in a picture that may be a tile."""

import numpy as np

from vision.blanks import with_blanks
from vision.classify import LEAST_PRESENCE, Sighting, classify
from vision.likeness import oddness
from vision.locate import Located, locate
from vision.outline import Image, size_of
from vision.row_ends import with_row_ends


def _worth_naming(found: Located) -> Located:
    """Something faint matters only if it is of a size to lie in the hand."""
    sizes = size_of(found.outlines)
    if len(strong := sizes[(found.heat > 0.5) & ~found.face_down]) < 8:
        return found
    scale = sizes / np.median(np.sort(strong)[-12:])
    kept = found.face_down | (found.heat > 0.45) | ((scale > 0.65) & (scale < 1.6))
    return Located(found.outlines[kept], found.heat[kept], found.face_down[kept])


def _discount_clutter(image: Image, sightings: list[Sighting]) -> None:
    if faces := [seen for seen in sightings if not seen.face_down]:
        presence = np.array([seen.presence for seen in faces], np.float32)
        odd = oddness(image, np.stack([seen.outline for seen in faces]), presence)
        for seen, excess in zip(faces, np.clip(odd - 2, 0, 4).tolist(), strict=True):
            seen.presence -= 1.5 * excess


def find_tiles(image: Image) -> list[Sighting]:
    sightings = with_row_ends(image, classify(image, _worth_naming(locate(image))))
    _discount_clutter(image, sightings)
    return [seen for seen in with_blanks(image, sightings) if seen.presence > LEAST_PRESENCE]
