"""Names what the locator found, in one batch, and checks the doubtful names in another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vision.outline import Floats, Image, size_of
from vision.see.locate import Located, locate
from vision.see.measures import ground_colours, has_colour, sharpness
from vision.see.platform import Inference, Platform, Steps
from vision.see.preprocess import TOPS, cut_crop, namer_input
from vision.sightings import BACK, NAMES, Sightings, softmax
from vision.thresholds import CHECKED, MOST_BACKS_NAMED, STRONG_HEAT


class Named(NamedTuple):
    crops: Image
    chances: Floats  # of each of NAMES
    tops: Floats
    logits: Floats
    features: Floats


def _chances(platform: Platform, logits: Floats) -> Floats:
    chances = np.zeros((len(logits), len(NAMES)), np.float32)
    chances[:, [NAMES.index(name) for name in platform.classes]] = softmax(logits)
    return chances


def name_crops(platform: Platform, crops: Image) -> Steps[Named]:
    output = yield Inference("namer", namer_input(crops))
    names, tops, features = np.split(output, np.cumsum([len(platform.classes), TOPS]), axis=1)
    return Named(crops, _chances(platform, names), softmax(tops), names, features)


def _checked(platform: Platform, named: Named) -> Steps[Named]:
    """The checker is a namer that was trained apart, so the two seldom make the same mistake."""
    logits, doubtful = named.logits.copy(), named.chances.max(1) < CHECKED
    if doubtful.any():
        output = yield Inference("checker", namer_input(named.crops[doubtful]))
        logits[doubtful] = (logits[doubtful] + output[:, : len(platform.classes)]) / 2
    return named._replace(chances=_chances(platform, logits))


def _worth_naming(found: Located, grounds: Floats) -> NDArray[np.intp]:
    """The faces, and the backs that look most like the face beside them: they may be blank."""
    backs, strong = np.flatnonzero(found.face_down), found.heats[:, 0] > STRONG_HEAT
    centres, sizes = found.outlines[:, :, 2], size_of(found.outlines)
    apart = np.linalg.norm(centres[backs, None] - centres[strong], axis=2) / sizes[strong]
    unlike = np.linalg.norm(grounds[backs, None] - grounds[strong], axis=2)
    unlike += np.abs(np.log(sizes[backs, None] / sizes[strong]))
    order = np.argsort((unlike + apart / 10).min(1, initial=9))
    return np.concatenate([np.flatnonzero(~found.face_down), backs[order[:MOST_BACKS_NAMED]]])


def see(
    platform: Platform, image: Image, rename: Callable[[Named], Floats] | None = None
) -> Steps[Sightings]:
    """`rename` may put its own chances in place of the namer's."""
    found = yield from locate(platform.pixels, image)
    count, grounds = len(found.outlines), ground_colours(image, found.outlines)
    seen = Sightings(
        found.outlines,
        found.heats,
        np.tile(np.eye(len(NAMES), dtype=np.float32)[BACK], (count, 1)),
        np.full((count, TOPS), 1 / TOPS, np.float32),
        grounds,
        np.zeros(count, np.float32),
        (image.shape[1], image.shape[0]),
    )
    if count:
        asked = _worth_naming(found, grounds)
        crops = np.stack([cut_crop(platform.pixels, image, at) for at in found.outlines[asked]])
        named = yield from _checked(platform, (yield from name_crops(platform, crops)))
        seen.chances[asked] = rename(named) if rename else named.chances
        seen.tops[asked], seen.sharpness[asked] = named.tops, sharpness(crops)
        seen.coloured = has_colour(crops)
    return seen
