"""A photo's reading: every tile in view, the hand among them, and the doubts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scorer.tiles import CODES, KIND, Tile, format_tiles, in_order
from scorer.variant import Variant
from vision.arrange import Arrangement, SeenMeld, arrange
from vision.choose import choose
from vision.classify import CLEAR, Sighting
from vision.decode import Picture
from vision.doubts import Concern, concerns
from vision.expectation import Expectation
from vision.find import find_tiles
from vision.outline import corners_of


@dataclass
class Doubt:
    code: str
    message: str
    tiles: list[int]


@dataclass
class SeenTile:
    tile: str
    confidence: float
    alternatives: list[dict[str, Any]]
    corners: list[list[int]]
    sideways: bool
    role: str
    meld: int | None


@dataclass
class PhotoReading:
    width: int
    height: int
    tiles: list[SeenTile]
    hand: dict[str, Any]  # in a request's own fields
    sure: bool
    doubts: list[Doubt]

    def to_dict(self) -> dict[str, Any]:
        tiles, doubts = ([vars(x).copy() for x in items] for items in (self.tiles, self.doubts))
        return vars(self) | {"tiles": tiles, "doubts": doubts}


class Scene:
    """The reading, with the layout behind it that questions are asked about."""

    def __init__(self, picture: Picture, variant: Variant[Any]) -> None:
        expected = Expectation(variant)
        sightings = find_tiles(picture.pixels)
        choices = choose(sightings, expected)
        self.laid = laid = arrange(choices[0], expected) if choices else Arrangement()
        found = concerns(choices, laid, picture, expected)
        self._picture = picture
        self._roles: dict[Sighting, tuple[str, int | None]] = {}
        self._cast("concealed", laid.concealed)
        self._cast("winning", [laid.winning] if laid.winning else [])
        for index, meld in enumerate(laid.melds):
            self._roles |= dict.fromkeys((*meld.faces, *meld.backs), ("meld", index))
        self._cast("bonus", laid.bonus)
        self._cast("indicator", laid.indicators)
        self._cast("other", (seen for concern in found for seen in concern.tiles))
        self._cast("other", (s for s in sightings if s.presence > CLEAR and not s.face_down))
        tiles, doubts = list(map(self._describe, self._roles)), list(map(self.doubt, found))
        self.reading = PhotoReading(
            picture.width, picture.height, tiles, self._hand(), not doubts, doubts
        )

    def _cast(self, role: str, tiles: Iterable[Sighting]) -> None:
        for seen in tiles:
            self._roles.setdefault(seen, (role, None))

    def tile_of(self, seen: Sighting) -> Tile:
        return self.laid.tiles.get(seen, seen.tile)

    def meld_tiles(self, meld: SeenMeld) -> list[Tile]:
        shown = list(map(self.tile_of, meld.faces))
        return in_order(shown + [KIND[shown[0]]] * len(meld.backs))

    def doubt(self, concern: Concern) -> Doubt:
        indexes = [index for index, seen in enumerate(self._roles) if seen in concern.tiles]
        return Doubt(concern.code, concern.message, indexes)

    def _text(self, tiles: Sequence[Sighting]) -> str:
        return format_tiles(in_order(map(self.tile_of, tiles)))

    def _hand(self) -> dict[str, Any]:
        laid = self.laid
        hand = {
            "concealed": self._text(laid.concealed),
            "winning_tile": self._text([laid.winning]) if laid.winning else None,
            "melds": [
                {"kind": m.kind, "tiles": format_tiles(self.meld_tiles(m))} for m in laid.melds
            ],
            "bonus": self._text(laid.bonus),
        }
        if laid.indicators:
            hand["dora_indicators"] = format_tiles(seen.tile for seen in laid.indicators)
        return hand

    def _describe(self, seen: Sighting) -> SeenTile:
        role, meld = self._roles[seen]
        picture = self._picture
        sent = np.array([picture.width, picture.height])
        corners = (corners_of(seen.outline) + 0.5) * sent / picture.pixels.shape[1::-1]
        # A closed kan's face-down tiles are known by its face-up ones.
        shown = self.laid.melds[meld or 0].faces[0] if seen.face_down else seen
        tile = self.tile_of(shown)
        others = [
            {"tile": CODES[t], "confidence": round(p, 3)} for t, p in shown.choices if t != tile
        ]
        return SeenTile(
            CODES[KIND[tile] if seen.face_down else tile],
            round(dict(shown.choices)[tile], 3),
            others,
            np.clip(corners, 0, sent).round().astype(int).tolist(),
            seen in self.laid.sideways,
            role,
            meld,
        )
