"""Whole synthetic photos. `python -m datasets.render.scenes DATA OUT` writes a training set."""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random
from typing import cast

import cv2
import numpy as np
from tqdm import trange

from datasets.photos import ODD, Photo, load_single_tiles, training_photos
from datasets.render import inks, rooms, surroundings
from datasets.render.bodies import Side, draw_tiles
from datasets.render.camera import Camera
from datasets.render.deals import KINDS
from datasets.render.invented import InventedDesign
from datasets.render.layouts import TableSetter, heap
from datasets.render.pasted import HIGH, WIDE, cut_outs, paste_rows
from datasets.render.pieces import LaidTable
from datasets.render.tile_set import TileSet
from vision.outline import Floats, Image


@dataclass
class Rendering:
    image: Image
    table: LaidTable
    sides: list[Side]


def camera_on(
    rng: Random, table: LaidTable, size: tuple[int, int], least_fill: float = 0.68
) -> Camera:
    subject = [piece for piece in table.pieces if piece.role != "other"] or table.pieces
    points = np.array(
        [(p.x + side, p.y + side, z) for p in subject for side in (-0.8, 0.8) for z in (0, 1.4)]
    )
    standing = any(piece.pose == "standing" for piece in subject)
    pitch = math.radians(rng.uniform(22, 52) if standing else rng.uniform(28, 90))
    roll = rng.uniform(-math.pi, math.pi) if rng.random() < 0.12 else rng.gauss(0, 0.06)
    yaw = rng.gauss(0, 0.45 if rng.random() < 0.2 else 0.14)
    camera = Camera(points.mean(0), rng.uniform(14, 32), pitch, yaw, roll)
    place = np.array([rng.uniform(0.2, 0.8), rng.uniform(0.4, 0.95)])
    camera.frame(points, size, rng.uniform(least_fill, 1), place)
    return camera


def render_scene(
    seed: int,
    designs: Sequence[inks.Design],
    backgrounds: Sequence[Image] = (),
    width: int = 900,
    heaps: float = 0,
) -> Rendering:
    """The same arguments always give the same photo. `designs[0]` is the tiles' design."""
    rng = Random(seed)
    fonts = any(isinstance(design, InventedDesign) for design in designs)
    tiles = TileSet(rng, designs, fonts=fonts)
    table = heap(rng) if rng.random() < heaps else TableSetter(rng, tiles.height).hand()
    table.pieces = [piece for piece in table.pieces if fonts or piece.code != ODD]
    size = (width, int(width * rng.choice([0.3, 0.45, 0.56, 0.75])))
    camera = camera_on(rng, table, size)
    image = surroundings.table(rng, size, backgrounds)
    if backgrounds and rng.random() < 0.5:
        rooms.add_room(image, rng, backgrounds, depth=rng.choice([0.3, 0.5, 1]))
    surroundings.add_clutter(image, camera, rng)
    sides = draw_tiles(image, table.pieces, tiles, camera, rng)
    return Rendering(surroundings.photograph(image, rng), table, sides)


class Studio:
    """Makes training photos from every design at hand: drawn, photographed and invented."""

    def __init__(self, data: Path) -> None:
        photos: list[Photo] = training_photos([data / "photos"])
        self._tables = surroundings.tile_free_parts(photos)
        art = [path for path in sorted((data / "art").iterdir()) if path.name != inks.HELD_OUT_ART]
        self._drawn = [inks.own_inks(), *map(inks.art_inks, art)]
        real = inks.photographed_inks(photos + load_single_tiles(data / "crops"))
        self._real = [design for design in real.values() if len(design) >= 27]
        self._cut = list(cut_outs([p for p in photos if "camerash-sets" in p.path.parts]).values())

    def photo(self, seed: int) -> tuple[Image, list[tuple[str, Floats]]]:
        rng = Random(f"design {seed}")
        if rng.random() < 0.08:
            faces = rng.choice(self._cut)
            rows = [
                rng.choices(list(faces), k=rng.randint(7, 14)) for _ in range(rng.randint(1, 3))
            ]
            return paste_rows(rng, faces, rows, self._tables)
        invented: inks.Design = InventedDesign(rng)
        kinds: list[Sequence[inks.Design]] = [self._real, self._drawn, [invented]]
        design = rng.choice(rng.choices(kinds, [42, 28, 30])[0])
        lenders = [*rng.sample(self._real, 2), rng.choice(self._drawn), invented]
        rng.shuffle(lenders)
        if rng.random() < 0.2:
            return self._seamless(rng, TileSet(rng, [design, *lenders], fonts=True))
        scene = render_scene(seed, [design, *lenders], self._tables, heaps=0.35)
        return scene.image, [(side.name, side.outline) for side in scene.sides]

    def _seamless(self, rng: Random, tiles: TileSet) -> tuple[Image, list[tuple[str, Floats]]]:
        """Square-edged tiles in flat light: only the rhythm of their designs tells them apart."""
        codes = [*rng.sample(KINDS, 10), "5z", ODD, ODD, ODD]
        faces = defaultdict(list)
        for code in codes:
            faces[tiles.label(code)].append(cast(Image, cv2.resize(tiles.face(code), (WIDE, HIGH))))
        names = [tiles.label(code) for code in codes]
        runs = [[[name] * rng.randint(1, 3) for name in rng.sample(names, 6)] for _ in range(2)]
        return paste_rows(rng, faces, [[*chain(*row)] for row in runs], self._tables)


class OwnStudio:
    """Only the project's own faces, in which the sample photo and the tests' tables are drawn."""

    def __init__(self) -> None:
        self._design = inks.own_inks(scale=2)

    def photo(self, seed: int) -> tuple[Image, list[tuple[str, Floats]]]:
        scene = render_scene(seed, [self._design], heaps=0.7)
        return scene.image, [(side.name, side.outline) for side in scene.sides]


def write_training_set(studio: Studio | OwnStudio, out: Path, seeds: range) -> None:
    group = "own" if isinstance(studio, OwnStudio) else "rendered"
    (out / "images").mkdir(parents=True, exist_ok=True)
    with (out / "labels.jsonl").open("w") as labels:
        for seed in trange(seeds.start, seeds.stop, mininterval=10):
            image, outlines = studio.photo(seed)
            name = f"images/{seed}.jpg"
            cv2.imwrite(str(out / name), image, [cv2.IMWRITE_JPEG_QUALITY, 45 + seed % 48])
            tiles = [{"tile": code, "outline": at.round(2).tolist()} for code, at in outlines]
            print(
                json.dumps({"image": name, "group": group, "rendered": True, "tiles": tiles}),
                file=labels,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with photos/, crops/ and art/")
    parser.add_argument("out", type=Path)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=1500)
    parser.add_argument("--own", action="store_true", help="draw only the project's own faces")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    studio = OwnStudio() if args.own else Studio(args.data)
    write_training_set(studio, args.out, range(args.first_seed, args.first_seed + args.count))
