"""Looks where a row of clear tiles leads, for a tile that the locator missed or cut badly."""

from collections.abc import Sequence

import numpy as np

from scorer.tiles import KIND, WHITE
from vision.classify import CLEAR, Sighting, classify
from vision.likeness import colour_distance, ground_colours
from vision.locate import Located, steps_between
from vision.outline import Floats, Image, size_of

ROUNDS = 3  # each can go one tile further
MOST_PLACES = 6
SURE_NAME = 0.9
GUESSED_HEAT = 0.5


def _name_chance(seen: Sighting) -> float:
    return sum(chance for tile, chance in seen.choices if KIND[tile] == KIND[seen.tile])


def _is_clear(seen: Sighting) -> bool:
    return seen.presence > CLEAR and _name_chance(seen) > SURE_NAME


def _next_places(clear: Floats, sources: Sequence[bool]) -> list[tuple[Floats, int]]:
    """Past each pair side by side, where no clear tile lies: an outline, and the tile before it."""
    steps = np.abs(steps_between(clear))
    paired = (np.abs(steps.max(2) - 1) < 0.2) & (steps.min(2) < 0.2)
    sizes = size_of(clear)
    large = sizes > 0.75 * np.median(np.sort(sizes)[-9:])
    last, before = np.nonzero(paired & (large & sources)[:, None])
    places = (clear[last] + clear[before]) / 2
    places[:, :, 2] = 2 * clear[last, :, 2] - clear[before, :, 2]
    reach = np.abs(steps_between(np.concatenate([places, clear]))[: len(places)]).max(2)
    repeated = np.tril(reach[:, : len(places)] < 0.7, -1).any(1)
    free = ~repeated & (reach[:, len(places) :].min(1) > 0.8)
    return list(zip(places[free], last[free].tolist(), strict=True))


def _worth_a_look(image: Image, clear: Floats, sources: Sequence[bool]) -> Floats:
    found = _next_places(clear, sources)
    places = np.array([place for place, _ in found], np.float32).reshape(-1, 2, 3)
    inside = ((places[:, :, 2] > 0) & (places[:, :, 2] < image.shape[1::-1])).all(1)
    beside = clear[[index for _, index in found]]
    unlike = colour_distance(ground_colours(image, places), ground_colours(image, beside))
    order = np.argsort(unlike)
    return places[order[(inside & (unlike < 3.5))[order]][:MOST_PLACES]]


def with_row_ends(image: Image, sightings: Sequence[Sighting]) -> list[Sighting]:
    found, new = list(sightings), list(sightings)
    for _ in range(ROUNDS):
        clear = list(filter(_is_clear, found))
        if len(clear) < 2 or not new:
            break
        outlines = np.stack([seen.outline for seen in clear])
        places = _worth_a_look(image, outlines, [seen in new for seen in clear])
        heat = np.full(len(places), GUESSED_HEAT, np.float32)
        guesses = classify(image, Located(places, heat, np.zeros(len(places), bool)))
        # Any bare patch looks like a blank white dragon, so a guess cannot add one.
        new = [seen for seen in guesses if _is_clear(seen) and seen.tile != WHITE]
        for guess in new:
            reach = np.abs(steps_between(np.stack([s.outline for s in (guess, *found)]))[0, 1:])
            found = [s for s, far in zip(found, reach.max(1) > 0.6, strict=True) if far] + [guess]
    return found
