"""Names located tiles, with calibrated chances for the alternatives."""

from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from scorer.tiles import KIND, REDS, TILE, Tile
from vision.locate import Located
from vision.networks import network
from vision.outline import Floats, Image, size_of
from vision.preprocess import classifier_input, cut_crop
from vision.red_fives import chance_of_red

BATCH = 8  # small enough to stay in the processor's cache
LEAST_CHANCE = 0.001
LEAST_PRESENCE = -3.0
CLEAR = 3.0  # the presence of a tile that needs no row to bear it out
SETTLED = 0.98  # the screener's answer stands at this confidence
MOST_SECOND_LOOKS = 24


@dataclass(eq=False)
class Sighting:
    """Something that may be a tile. One that lies face down has no choices."""

    outline: Floats
    presence: float  # log odds that it is a tile at all
    choices: list[tuple[Tile, float]]  # likeliest first
    top: Floats  # the chance that its top is up, right, down or left of its outline
    crop: Image | None = None

    def __post_init__(self) -> None:
        self.centre: Floats = self.outline[:, 2]
        self.size = float(size_of(self.outline))

    @staticmethod
    def back(outline: Floats, presence: float) -> "Sighting":
        return Sighting(outline, presence, [], np.full(4, 0.25, np.float32))

    @property
    def face_down(self) -> bool:
        return not self.choices

    @property
    def tile(self) -> Tile:
        return self.choices[0][0]


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(powers / powers.sum(1, keepdims=True), np.float32)


def log_odds(chances: Floats) -> Floats:
    chances = chances.clip(0.002, 0.998)
    return np.asarray(np.log(chances / (1 - chances)))


def logits_of(name: str, crops: list[Image]) -> Floats:
    """A column for each class, calibrated, then four for where the top is."""
    model, starts = network(name), range(0, len(crops), BATCH)
    logits = np.concatenate([model(classifier_input(crops[at : at + BATCH])) for at in starts])
    logits[:, :-4] /= float(model.metadata["temperature"])
    return logits


def odds_of(name: str, crops: list[Image]) -> list[float]:
    """The large model's log odds that each crop is of that class."""
    if not crops:
        return []
    column = network("classifier").metadata["classes"].split().index(name)
    return list(map(float, log_odds(_softmax(logits_of("classifier", crops)[:, :-4])[:, column])))


def _cascade(crops: list[Image], sizes: Floats, heats: Floats) -> Floats:
    """The small model sees every tile; the large one only those that are hard and may matter."""
    logits = logits_of("screener", crops)
    chances = _softmax(logits[:, :-4])
    worth = (1 - chances[:, -1]) * heats
    near = sizes > 0.6 * np.median(sizes[np.argsort(-worth * sizes)[:10]])
    hard = np.flatnonzero((chances.max(1) < SETTLED) & near & (worth > 0.05))
    hard = hard[np.argsort(-(worth * sizes)[hard])][:MOST_SECOND_LOOKS]
    if len(hard):
        logits[hard] = 0.3 * logits[hard] + 0.7 * logits_of("classifier", [crops[i] for i in hard])
    return logits


def _choices(crop: Image, chances: Floats, faces: list[Tile]) -> list[tuple[Tile, float]]:
    shares = dict(zip(faces, (chances / max(chances.sum(), 1e-9)).tolist(), strict=True))
    for red in REDS.intersection(faces):
        if (five := shares[red] + shares[KIND[red]]) > 0.05:
            shares[red] = five * chance_of_red(crop, shares[red], shares[KIND[red]])
            shares[KIND[red]] = five - shares[red]
    best, *others = sorted(shares.items(), key=itemgetter(1), reverse=True)[:4]
    return [(best[0], max(best[1], 1e-9)), *(c for c in others if c[1] > LEAST_CHANCE)]


def _presence(heats: Floats, faces: Floats) -> Floats:
    """From the locator, whose heat runs low, and from how surely it is a face, and which."""
    is_face = faces.sum(1) + 1e-9
    named = np.log(faces.max(1) / is_face + 1e-9)
    return np.asarray(1.5 * (log_odds(heats) + 0.5) + 0.6 * log_odds(is_face) + 1.2 * named)


def classify(image: Image, located: Located) -> list[Sighting]:
    down = located.face_down
    as_back = log_odds(located.heat) + 0.7
    sightings = list(map(Sighting.back, located.outlines[down], as_back[down].tolist()))
    outlines, heats, as_back = located.outlines[~down], located.heat[~down], as_back[~down]
    if not len(outlines):
        return sightings
    *names, _back, _none = network("screener").metadata["classes"].split()
    faces = [TILE[name] for name in names]
    crops = [cut_crop(image, outline) for outline in outlines]
    logits = _cascade(crops, size_of(outlines), heats)
    chances, tops = _softmax(logits[:, :-4]), _softmax(logits[:, -4:])
    for index, presence in enumerate(_presence(heats, chances[:, :-2]).tolist()):
        outline, crop = outlines[index], crops[index]
        if chances[index, -2] > 0.5:
            sightings.append(Sighting.back(outline, float(as_back[index])))
        elif presence > LEAST_PRESENCE:
            choices = _choices(crop, chances[index, :-2], faces)
            sightings.append(Sighting(outline, presence, choices, tops[index], crop))
    return sightings
