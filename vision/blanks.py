"""Finds blank white dragons, which the locator takes for backs as often as not.

One has the colour of its neighbours' faces, and usually lies in line with them.
"""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from scorer.tiles import KIND, WHITE
from vision.classify import CLEAR, Sighting, odds_of
from vision.likeness import colour_distance, ground_colours
from vision.outline import Image
from vision.preprocess import cut_crop

REACH = 4.0  # tiles, from the nearest clear face
MOST_BLANKS = 6
IN_LINE, OUT_OF_LINE = 2.5, -1.5  # log odds; the tops of standing tiles are out of line


def _in_line(seen: Sighting, clear: Sequence[Sighting]) -> bool:
    """With three faces or more: fewer may be indicators, and it their wall."""
    centres = np.stack([face.centre for face in clear])
    nearest = clear[np.linalg.norm(centres - seen.centre, axis=1).argmin()]
    offsets = (np.vstack([centres, seen.centre]) - nearest.centre) / nearest.size
    apart = np.linalg.norm(offsets, axis=1)
    for index in np.flatnonzero((apart[:-1] > 0) & (apart[:-1] < 1.5)):
        x, y = offsets[index] / apart[index]
        along = np.abs(offsets @ [-y, x]) < 0.35
        if along[-1] and (along & (apart < REACH))[:-1].sum() >= 3:
            return True
    return False


def _kan_ends(blanks: Sequence[Sighting], clear: Sequence[Sighting]) -> set[Sighting]:
    """A set may have white backs. Two of them around a pair are a closed kan."""
    ends: set[Sighting] = set()
    for first, last in combinations(blanks, 2):
        places = [first.centre + (last.centre - first.centre) * share for share in (1 / 3, 2 / 3)]
        between = [
            KIND[face.tile]
            for place in places
            for face in clear
            if np.hypot(*(face.centre - place)) < 0.25 * face.size
        ]
        if len(between) == 2 and between[0] == between[1]:
            ends |= {first, last}
    return ends


def _like_a_face(
    image: Image, unclear: Sequence[Sighting], clear: Sequence[Sighting]
) -> list[Sighting]:
    outlines = np.stack([seen.outline for seen in (*unclear, *clear)])
    count, sizes = len(unclear), np.array([seen.size for seen in (*unclear, *clear)])
    distances = np.linalg.norm(outlines[:count, None, :, 2] - outlines[count:, :, 2], axis=2)
    nearest = count + distances.argmin(1)
    apart = distances.min(1) / sizes[nearest]
    grounds = ground_colours(image, outlines)
    alike = colour_distance(grounds[:count], grounds[nearest]) < 1
    alike &= (np.abs(np.log(sizes[:count] / sizes[nearest])) < 0.25) & (apart < REACH)
    return [unclear[index] for index in np.argsort(apart) if alike[index]]


def _in_white_light(
    image: Image, blanks: Sequence[Sighting], clear: Sequence[Sighting]
) -> list[Image]:
    """Under a warm lamp a white face has the colour of an orange back."""
    if not blanks:
        return []
    ground = np.exp(np.median(ground_colours(image, np.stack([s.outline for s in clear])), 0))
    crops = [cut_crop(image, seen.outline) * (ground.mean() / ground) for seen in blanks]
    return [crop.clip(0, 255).astype(np.uint8) for crop in crops]


def with_blanks(image: Image, sightings: Sequence[Sighting]) -> list[Sighting]:
    clear = [s for s in sightings if not s.face_down and s.presence > CLEAR]
    unclear = [s for s in sightings if s.face_down or (s.tile == WHITE and s.presence <= CLEAR)]
    blanks = _like_a_face(image, unclear, clear) if unclear and clear else []
    ends = _kan_ends(blanks[:MOST_BLANKS], clear)
    found = {seen: Sighting.back(seen.outline, max(seen.presence, 1)) for seen in ends}
    priors = {s: IN_LINE if _in_line(s, clear) else OUT_OF_LINE for s in blanks[: 2 * MOST_BLANKS]}
    white_backs = len(blanks) > MOST_BLANKS
    asked = [s for s in priors if s not in ends and (priors[s] > 0 or not white_backs)][
        :MOST_BLANKS
    ]
    crops = _in_white_light(image, asked, clear)
    for seen, crop, odds in zip(asked, crops, odds_of("5z", crops), strict=True):
        presence = priors[seen] + odds
        if presence > (-1 if seen.face_down else seen.presence):
            chance = 1 / (1 + math.exp(-presence))
            found[seen] = Sighting(seen.outline, presence, [(WHITE, chance)], seen.top, crop)
    return [found.get(seen, seen) for seen in sightings]
