"""Reasons not to trust a reading, in words that tell the player what to check or do."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from scorer.tiles import CODES
from vision.arrange import Arrangement
from vision.choose import Choice, distance_from, row_of
from vision.classify import CLEAR, Sighting
from vision.decode import Picture
from vision.expectation import Expectation
from vision.outline import Image, corners_of

LEAST_CONFIDENCE = 0.6  # below this a tile is doubted even if the rules bear it out
LEAST_BONUS_CONFIDENCE = 0.9  # no shape bears out a flower
LEAST_SIZE = 17  # pixels
LEAST_SHARPNESS = 0.14


class Concern(NamedTuple):
    code: str
    message: str
    tiles: Sequence[Sighting] = ()


NO_TILES = Concern("no_tiles", "No tiles were found. Fill the frame with the hand, in good light.")


def _listed(tiles: Sequence[Sighting]) -> str:
    return " ".join(CODES[seen.tile] for seen in tiles)


def _unsure_of(seen: Sighting, other: int | None = None) -> Concern:
    rivals = [other] if other is not None else [tile for tile, _ in seen.choices[1:2]]
    also = "".join(f", but may be {CODES[tile]}" for tile in rivals)
    return Concern("uncertain_tile", f"This tile was read as {CODES[seen.tile]}{also}.", [seen])


def _about_tiles(best: Choice, rivals: Sequence[Choice]) -> Iterator[Concern]:
    for seen, tile in best.tiles.items():
        other = next((r.tiles[seen] for r in rivals if r.tiles.get(seen, tile) != tile), None)
        if tile != seen.tile:
            message = f"This tile looks like {CODES[seen.tile]}, but {CODES[tile]} fits the hand."
            yield Concern("repaired_tile", message, [seen])
        elif other is not None or seen.choices[0][1] < LEAST_CONFIDENCE:
            yield _unsure_of(seen, other)


def _only_adds_clutter(rival: Choice, best: Choice, expected: Expectation) -> bool:
    """It reaches off the row for something that may be no tile, and wins nothing by it."""
    in_row = {seen for run in row_of(rival.view) for seen in run.faces}
    added = rival.tiles.keys() - best.tiles.keys() - in_row
    return any(s.presence < CLEAR for s in added) and not expected.completion(rival.all_tiles())


def _about_membership(
    best: Choice, rivals: Sequence[Choice], expected: Expectation
) -> Iterator[Concern]:
    others = (r for r in rivals if r.tiles.keys() != best.tiles.keys())
    rival = next((r for r in others if not _only_adds_clutter(r, best, expected)), best)
    strays = [s for s in best.tiles if s in best.strays or s not in rival.tiles or s.presence < -1]
    if strays:
        yield Concern("stray_tile", f"Check that {_listed(strays)} belongs to the hand.", strays)
    # A clear tile is never dropped from the row without a word.
    in_row = [seen for seen in best.view.main.faces if seen.presence > 1]
    left_out = [seen for seen in dict.fromkeys((*rival.tiles, *in_row)) if seen not in best.tiles]
    if left_out := [seen for seen in left_out if seen in rival.tiles or seen.tile < 34]:
        message = f"{_listed(left_out)} was left out, but may belong to the hand."
        yield Concern("missing_tile", message, left_out)


def _about_the_count(best: Choice, expected: Expectation) -> Iterator[Concern]:
    tiles = best.all_tiles()
    if expected.completion(tiles):
        return
    if not expected.has_usual_count(tiles):
        size = expected.variant.hand_size
        message = (
            f"{len(tiles)} tiles were found, and a hand has {size}. Check that all are in view."
        )
        yield Concern("unusual_count", message)
    elif len(tiles) % 3 == 1:
        row = row_of(best.view)
        for run in best.view.runs:
            lone = len(run.faces) == 1 and not run.crowd and not run.in_wall
            seen, near = run.faces[0], distance_from(row, run) < 1.8 and 0.75 < run.scale < 1.35
            if lone and near and seen not in best.tiles and seen.tile not in expected.aside:
                message = f"The tile beside the hand, read as {_listed([seen])}, may have won it."
                yield Concern("missing_tile", message, [seen])
        for left, right in pairwise(row):
            if 0.75 < right.left - left.right < 1.4:
                beside = [left.faces[-1], right.faces[0]]
                yield Concern("missing_tile", "A tile may have been missed in this gap.", beside)


def _sharpness(crop: Image) -> float:
    """Fine detail as a share of contrast, which dim light does not change."""
    face = crop[10:-10, 10:-10, 1]
    detail = cv2.meanStdDev(cv2.Laplacian(face, cv2.CV_16S))[1]
    return float(detail[0, 0] / (cv2.meanStdDev(face)[1][0, 0] + 1))


def _about_the_photo(best: Choice, picture: Picture, complete: bool) -> Iterator[Concern]:
    held = list(best.tiles)
    frame = np.array(picture.pixels.shape[1::-1])
    corners = corners_of(np.stack([seen.outline for seen in held]))
    room = np.minimum(corners, frame - corners).min((1, 2)) / [seen.size for seen in held]
    cut = [seen for seen, margin in zip(held, room, strict=True) if margin < -0.3]
    if not complete:  # the row may go on outside the frame
        row = row_of(best.view)
        for seen, side in ((row[0].faces[0], -1), (row[-1].faces[-1], 1)):
            next_centre = seen.centre + best.view.along * side * 0.7 * seen.size
            cut += [seen] if np.minimum(next_centre, frame - next_centre).min() < 0 else []
    if cut:
        message = "The hand may be cut off by the edge of the photo. Leave a margin around it."
        yield Concern("cut_off", message, list(dict.fromkeys(cut)))
    if median(seen.size for seen in held) < LEAST_SIZE:
        yield Concern("too_small", "The tiles are too small to read well. Move closer.")
    elif median(_sharpness(seen.crop) for seen in held if seen.crop is not None) < LEAST_SHARPNESS:
        yield Concern("blurred", "The photo is blurred. Hold still, and tap the tiles to focus.")


def concerns(
    choices: Sequence[Choice], laid: Arrangement, picture: Picture, expected: Expectation
) -> list[Concern]:
    if not choices or not choices[0].tiles:
        return [
            Concern("unusual_count", "Only bonus tiles were found.") if laid.bonus else NO_TILES
        ]
    best, *rivals = choices
    scoring = [seen for seen in laid.bonus if seen.tile in expected.variant.bonus_tiles]
    return [
        *_about_the_photo(best, picture, bool(expected.completion(best.all_tiles()))),
        *_about_tiles(best, rivals),
        *(_unsure_of(seen) for seen in scoring if seen.choices[0][1] < LEAST_BONUS_CONFIDENCE),
        *_about_membership(best, rivals, expected),
        *_about_the_count(best, expected),
    ]
