"""Writes the page's tile sprite from the faces: `python -m datasets.render.sprite`."""

from itertools import groupby
from pathlib import Path

from datasets.render.faces import Stroke, face_strokes
from scorer.tiles import CODES

SPRITE = Path(__file__).parents[2] / "service" / "web" / "tiles.svg"


def _outline(stroke: Stroke) -> str:
    points = " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in stroke.points)
    return f"M{points}" + "h.01" * (len(stroke.points) == 1)  # round ends make that a disc


def _face(code: str) -> str:
    runs = groupby(face_strokes(code), lambda stroke: (round(stroke.width, 1), stroke.colour))
    paths = "".join(
        f'<path stroke="{colour}" stroke-width="{width:g}" d="{"".join(map(_outline, strokes))}"/>'
        for (width, colour), strokes in runs
    )
    pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g id="tile-{code}" {pen}>{paths}</g>\n'


def sprite() -> str:
    faces = "".join(map(_face, CODES))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>\n{faces}</defs></svg>\n'


if __name__ == "__main__":
    SPRITE.write_text(sprite(), encoding="utf-8", newline="\n")
