"""Names located tiles, with calibrated chances for the alternatives."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from scorer.tiles import TILE, Tile
from vision.locate import Located
from vision.networks import Network
from vision.outline import Floats, Image, size_of
from vision.preprocess import classifier_input, cut_crop

BATCH = 8  # small enough to stay in the processor's cache
LEAST_CHANCE = 0.001
LEAST_PRESENCE = -3.0


@dataclass(eq=False)
class Sighting:
    """Something that may be a tile. One that lies face down has no choices."""

    outline: Floats
    presence: float  # log odds that it is a tile at all
    choices: list[tuple[Tile, float]]  # likeliest first
    top: Floats  # the chance that its top is up, right, down or left of its outline
    sharpness: float = 1

    def __post_init__(self) -> None:
        self.centre: Floats = self.outline[:, 2]
        self.size = float(size_of(self.outline))

    @property
    def face_down(self) -> bool:
        return not self.choices

    @property
    def tile(self) -> Tile:
        return self.choices[0][0]


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(powers / powers.sum(1, keepdims=True), np.float32)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return math.log(chance / (1 - chance))


def _sharpness(crop: Image) -> float:
    """Fine detail as a share of contrast, which dim light does not change."""
    face = crop[10:-10, 10:-10, 1]
    detail = cv2.meanStdDev(cv2.Laplacian(face, cv2.CV_16S))[1]
    return float(detail[0, 0] / (cv2.meanStdDev(face)[1][0, 0] + 1))


def logits_of(network: Network, crops: list[Image]) -> Floats:
    starts = range(0, len(crops), BATCH)
    return np.concatenate([network(classifier_input(crops[at : at + BATCH])) for at in starts])


def classify(network: Network, image: Image, located: Located) -> list[Sighting]:
    backs = zip(located.outlines[located.face_down], located.heat[located.face_down], strict=True)
    anywhere = np.full(4, 0.25, np.float32)
    sightings = [Sighting(outline, _log_odds(heat) + 1, [], anywhere) for outline, heat in backs]
    outlines, heats = located.outlines[~located.face_down], located.heat[~located.face_down]
    if not len(outlines):
        return sightings
    *faces, _back, _none = network.metadata["classes"].split()
    crops = [cut_crop(image, outline) for outline in outlines]
    logits = logits_of(network, crops)
    chances = _softmax(logits[:, :-4] / float(network.metadata["temperature"]))
    for outline, heat, crop, chance, top in zip(
        outlines, heats.tolist(), crops, chances, _softmax(logits[:, -4:]), strict=True
    ):
        if chance[-2] > 0.5:
            sightings.append(Sighting(outline, _log_odds(heat) + 1, [], anywhere))
            continue
        is_face = max(float(chance[:-2].sum()), 1e-9)
        # Two opinions. The locator's heat runs low, hence the offset.
        presence = 1.5 * (_log_odds(heat) + 0.5) + 0.6 * _log_odds(is_face)
        ranked = [
            (TILE[faces[i]], float(chance[i]) / is_face) for i in np.argsort(-chance[:-2])[:4]
        ]
        choices = ranked[:1] + [choice for choice in ranked[1:] if choice[1] > LEAST_CHANCE]
        if presence > LEAST_PRESENCE:
            sightings.append(Sighting(outline, presence, choices, top, _sharpness(crop)))
    return sightings
