"""Tables of geometry alone, as many in play as won, seen through the networks' own errors."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from datasets.photos import NOT_A_TILE, ODD, OTHER_FLOWER
from datasets.render.bodies import Side, bodies_in_view, visible_sides
from datasets.render.deals import FLOWERS
from datasets.render.layouts import TableSetter
from datasets.render.pieces import LaidTable
from datasets.render.scenes import camera_on
from datasets.tables.example import Example, Truth
from datasets.tables.traces import Traces
from vision.see.locate import distinct
from vision.sightings import Sightings
from vision.thresholds import MOST_SIGHTINGS

WIDTH = 480  # enough to tell what hides what
_NO_FACE = Truth(["other"], False, False)


@dataclass
class Geometry:
    sides: list[Side]
    frame: tuple[int, int]
    tiles: list[str] | None
    rules: str


def _unusual(rng: Random, table: LaidTable) -> bool:
    """Now and then: part of a hand, a designer's set, or flowers in the row as in American play."""
    row = [piece for piece in table.pieces if piece.role == "concealed"]
    some = row[(first := rng.randrange(len(row))) : first + rng.choice([1, 1, 2, 4])]
    match rng.choices(["part", "designer", "one odd", "flowers", None], [3, 2, 3, 4, 88])[0]:
        case "part":
            table.pieces = row[: first + 1]
        case "designer":
            for piece in table.pieces:
                piece.code = ODD if rng.random() < 0.8 else piece.code
        case "one odd":
            some[0].code = ODD
        case "flowers" if len(row) > 7:
            for piece in some:
                piece.code, piece.role = rng.choice(FLOWERS), "bonus"
        case _:
            return False
    return True


def geometry(seed: int) -> Geometry:
    rng = Random(f"table {seed}")
    height, depth = rng.uniform(1.25, 1.42), rng.uniform(0.55, 0.85)
    table = TableSetter(rng, height).hand(wins=seed % 2 == 0)
    tiles = None if _unusual(rng, table) else table.tiles
    frame = (WIDTH, int(WIDTH * rng.choice([0.25, 0.4, 0.56, 0.56, 0.75, 0.75])))
    camera = camera_on(rng, table, frame, least_fill=rng.choice([0.45, 0.7, 0.8]))
    sides = visible_sides(bodies_in_view(table.pieces, height, depth, camera, frame), frame)
    return Geometry(sides, frame, tiles, table.rules)


def _truth(side: Side) -> Truth:
    piece = side.piece
    if side.name == "back" and piece.role == "meld":
        return Truth(["kan_back"], False, False)
    if side.name in ("back", NOT_A_TILE):
        return _NO_FACE
    sideways = None if piece.role == "other" else abs(math.sin(piece.turn)) > 0.7
    return Truth([piece.role], sideways, True)


def simulated(table: Geometry, traces: Traces, rng: Random) -> Example | None:
    """None if nothing at all is seen."""
    unnumbered = rng.random() < 0.1
    # Errors come together: where one white back passes for a blank white dragon, most do.
    blank = rng.uniform(0.15, 0.9) if rng.random() < 0.1 else 0
    drawn, truths = [], []
    for side in table.sides:
        name = OTHER_FLOWER if unnumbered and side.name in FLOWERS else side.name
        name = "5z" if name == "back" and rng.random() < blank else name
        trace, outlines = traces.draw(rng, name, side.outline, table.frame)
        drawn.append(
            (outlines, trace.seen.heats, trace.seen.chances, trace.seen.tops, trace.seen.grounds)
        )
        truths += [_truth(side) if is_it else _NO_FACE for is_it in trace.is_it]
    if not truths:
        return None
    outlines, heats, chances, tops, grounds = map(np.concatenate, zip(*drawn, strict=True))
    seen = Sightings(
        outlines, heats, chances, tops, grounds, np.ones(len(truths), np.float32), table.frame
    )
    inside = np.flatnonzero(((seen.centres > 0) & (seen.centres < table.frame)).all(1))
    order = inside[np.argsort(-heats[inside].max(1))][:MOST_SIGHTINGS]
    kept = order[distinct(outlines[order])]
    if not len(kept):
        return None
    return Example(seen.only(kept), [truths[index] for index in kept], table.tiles, table.rules)
