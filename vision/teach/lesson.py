"""Cuts the faces that a player names out of their photo, and adds them to a tile set."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

import numpy as np

from scorer import json_reader
from scorer.errors import refusal, unknown
from scorer.json_reader import Within
from scorer.notation import parse_tiles
from scorer.tiles import CODES, TILE, WHITE, Tile
from vision.layout.roles import load_weights, roles_of
from vision.layout.view import View
from vision.outline import Floats, from_corners, size_of
from vision.picture import Picture
from vision.see.name import see
from vision.see.platform import Platform, Steps
from vision.see.preprocess import cut_crop
from vision.sightings import Sightings
from vision.teach.tile_set import FACE, LONGEST_NAME, MOST_FACES, SIDE, TileSet
from vision.thresholds import LEAST_SIZE, STRONG_HEAT, TOUCHING

NamedFaces = list[tuple[Tile, Floats]]


class ShownFace(TypedDict):
    tile: str
    corners: Annotated[list[list[int]], Within(high=100_000), "As in a reading of the same photo."]


class Lesson(TypedDict):
    """Give `tiles` or `faces`."""

    tiles: NotRequired[Annotated[str, Within(characters=2000), "Row by row, with / between rows."]]
    faces: NotRequired[Annotated[list[ShownFace], Within(entries=MOST_FACES)]]
    name: NotRequired[Annotated[str, Within(characters=LONGEST_NAME)]]


def _rows(seen: Sightings, faces: list[int]) -> list[list[int]]:
    """From the top of the photo down, each from left to right, however they slope."""
    centres, sizes = seen.centres, seen.sizes
    rows: list[list[int]] = []
    for index in sorted(faces, key=lambda index: centres[index, 0]):
        # A row goes on along its last tile's own side.
        sides = [seen.outlines[row[-1], :, :2].T for row in rows]
        slopes = [
            x_y[1] / x_y[0]
            for side in sides
            for x_y in [side[np.abs(side[:, 0] / np.hypot(*side.T)).argmax()]]
        ]
        steps = [(centres[index] - centres[row[-1]]) / sizes[index] for row in rows]
        off = [
            abs(dy - slope * dx) - 0.03 * dx for (dx, dy), slope in zip(steps, slopes, strict=True)
        ]
        # The nearest takes it: a far, stray outline may point at it by chance.
        in_line = [at for at, by in enumerate(off) if by < 0.5]
        if in_line:
            rows[min(in_line, key=lambda at: np.hypot(*steps[at]))].append(index)
        else:
            rows.append([index])
    return sorted(rows, key=lambda row: centres[row, 1].mean())


def _by_rows(seen: Sightings, face: Floats, names: Sequence[Sequence[Tile]]) -> NamedFaces:
    # An odd set's faces may not pass for faces with the namer, nor blank ones with the locator.
    clear = (face > 0.5) | (seen.heats[:, 0] > STRONG_HEAT) & (seen.face_up > 0.1)
    if not clear.any():
        raise refusal("rows_differ.no_tiles", "photo")
    alike = np.abs(np.log(seen.sizes / np.median(seen.sizes[clear]))) < np.log(TOUCHING)
    rows = [row for row in _rows(seen, np.flatnonzero(alike | clear).tolist()) if clear[row].any()]
    if len(rows) != len(names):
        counts = [int(clear[row].sum()) for row in rows]
        raise refusal("rows_differ.rows", "tiles", found=len(rows), named=len(names), counts=counts)
    named: NamedFaces = []
    for number, (row, tiles) in enumerate(zip(rows, names, strict=True), 1):
        found = [index for index in row if clear[index]]
        blanks = [
            index for index in row if not clear[index] and seen.heats[index].max() > STRONG_HEAT
        ]
        with_blanks = [index for index in row if index in found or index in blanks]
        if len(with_blanks) == len(tiles) and all(
            tiles[with_blanks.index(i)] == WHITE for i in blanks
        ):
            found = with_blanks
        if len(found) != len(tiles):
            raise refusal(
                "rows_differ.tiles", "tiles", row=number, found=len(found), named=len(tiles)
            )
        named += zip(tiles, seen.outlines[found], strict=True)
    return named


def _by_corners(picture: Picture, faces: Sequence[ShownFace]) -> NamedFaces:
    named = []
    for place, face in enumerate(faces):
        if face["tile"] not in TILE:
            raise unknown("tile", face["tile"], CODES, f"faces[{place}].tile")
        inside = all(
            len(at) == 2 and at[0] <= picture.width and at[1] <= picture.height
            for at in face["corners"]
        )
        if len(face["corners"]) != 4 or not inside:
            raise refusal("bad_corners.outside", f"faces[{place}].corners")
        outline = from_corners(np.array(face["corners"], np.float32) / picture.reduction - 0.5)
        if np.linalg.det(outline[:, :2]) < 0:  # given anticlockwise, which would mirror the face
            outline[:, 0] *= -1
        named.append((TILE[face["tile"]], outline))
    return named


def teach(
    platform: Platform, picture: Picture, given: Mapping[str, object], into: bytes | None
) -> Steps[bytes]:
    """The file `into`, or a new one, with the lesson's faces added."""
    lesson = json_reader.read(Lesson, given)
    tile_set = TileSet() if into is None else TileSet.from_bytes(into)
    rows = [
        parse_tiles(row, "tiles")
        for row in re.split(r"[/／\n]", lesson.get("tiles", ""))
        if row.strip()
    ]
    if bool(rows) == bool(lesson.get("faces")):
        raise refusal("missing_field.lesson", "tiles")
    if rows:
        seen = yield from see(platform, picture.pixels)
        face = (
            roles_of(View(seen), load_weights(platform.layout)).face if len(seen) else seen.face_up
        )
        named = _by_rows(seen, face, rows)
    else:
        named = _by_corners(picture, lesson["faces"])
    if min(size_of(outline) for _, outline in named) < LEAST_SIZE:
        raise refusal("too_small.to_teach", "photo")
    tile_set.add(
        [(tile, cut_crop(platform.pixels, picture.pixels, at, SIDE, FACE)) for tile, at in named]
    )
    tile_set.name = lesson.get("name", tile_set.name)
    return tile_set.to_bytes()
