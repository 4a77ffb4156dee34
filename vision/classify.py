"""Names located tiles, with calibrated chances for the alternatives."""

import math
from dataclasses import dataclass

import numpy as np

from scorer.tiles import TILE, Tile
from vision.locate import Located
from vision.networks import network
from vision.outline import Floats, Image, size_of
from vision.preprocess import classifier_input, cut_crop

BATCH = 8  # small enough to stay in the processor's cache
LEAST_CHANCE = 0.001
LEAST_PRESENCE = -3.0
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


def log_odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return math.log(chance / (1 - chance))


def logits_of(name: str, crops: list[Image]) -> Floats:
    """A column for each class, calibrated, then four for where the top is."""
    model, starts = network(name), range(0, len(crops), BATCH)
    logits = np.concatenate([model(classifier_input(crops[at : at + BATCH])) for at in starts])
    logits[:, :-4] /= float(model.metadata["temperature"])
    return logits


def chances_of(name: str, crops: list[Image]) -> list[float]:
    """The large model's chance that each crop is of that class."""
    column = network("classifier").metadata["classes"].split().index(name)
    return _softmax(logits_of("classifier", crops)[:, :-4])[:, column].tolist() if crops else []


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


def _face_down(outline: Floats, heat: float) -> Sighting:
    return Sighting.back(outline, log_odds(heat) + 0.7)


def classify(image: Image, located: Located) -> list[Sighting]:
    down = located.face_down
    sightings = list(map(_face_down, located.outlines[down], located.heat[down].tolist()))
    outlines, heats = located.outlines[~down], located.heat[~down]
    if not len(outlines):
        return sightings
    *faces, _back, _none = network("screener").metadata["classes"].split()
    crops = [cut_crop(image, outline) for outline in outlines]
    logits = _cascade(crops, size_of(outlines), heats)
    chances, tops = _softmax(logits[:, :-4]), _softmax(logits[:, -4:])
    rankings = np.argsort(-chances[:, :-2], axis=1)[:, :4].tolist()
    for index, (heat, chance) in enumerate(zip(heats.tolist(), chances.tolist(), strict=True)):
        if chance[-2] > 0.5:
            sightings.append(_face_down(outlines[index], heat))
            continue
        is_face = max(sum(chance[:-2]), 1e-9)
        # Two opinions. The locator's heat runs low, hence the offset.
        presence = 1.5 * (log_odds(heat) + 0.5) + 0.6 * log_odds(is_face)
        ranked = [(TILE[faces[i]], max(chance[i] / is_face, 1e-9)) for i in rankings[index]]
        choices = ranked[:1] + [choice for choice in ranked[1:] if choice[1] > LEAST_CHANCE]
        if presence > LEAST_PRESENCE:
            sightings.append(
                Sighting(outlines[index], presence, choices, tops[index], crops[index])
            )
    return sightings
