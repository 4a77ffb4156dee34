"""Legal hands laid out as players lay them, with the rest of the table around them.

Units are tile widths. The winner sits at the origin and looks along +y; z is up.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from datasets.photos import CLASSES

KINDS = CLASSES[:34]
FLOWERS = tuple(f"{rank}f" for rank in range(1, 9))
Pose = Literal["up", "down", "standing"]
SIDEWAYS = math.pi / 2


@dataclass
class Piece:
    code: str
    x: float
    y: float
    turn: float = 0
    pose: Pose = "up"
    level: int = 0
    role: str = "other"


@dataclass
class Layout:
    pieces: list[Piece] = field(default_factory=list)
    japanese: bool = True
    tiles: list[str] = field(default_factory=list)
    melds: list[tuple[str, list[str]]] = field(default_factory=list)
    winning_tile: str | None = None
    bonus: list[str] = field(default_factory=list)
    indicators: list[str] = field(default_factory=list)


def random_groups(rng: Random, sets: int, red: bool) -> list[list[str]]:
    """Sets, then the pair."""
    while True:
        groups = []
        for _ in range(sets):
            if rng.random() < 0.55:
                start = rng.randrange(3) * 9 + rng.randrange(7)
                groups.append(list(KINDS[start : start + 3]))
            else:
                groups.append([rng.choice((*KINDS, "5z"))] * (4 if rng.random() < 0.2 else 3))
        groups.append([rng.choice(KINDS)] * 2)
        if max(Counter(code for group in groups for code in group).values()) <= 4:
            break
    for suit in "mps" if red else "":
        holder = next((group for group in groups if f"5{suit}" in group), None)
        if holder and rng.random() < 0.6:
            holder[holder.index(f"5{suit}")] = f"0{suit}"
    return groups


class TableSetter:
    def __init__(self, rng: Random, tile_height: float) -> None:
        self.rng, self.height = rng, tile_height
        self.layout = Layout(japanese=rng.random() < 0.6)
        self._ragged = rng.choice([0.005, 0.01, 0.02, 0.06])
        self._upside_down = rng.choice([0, 0, 0.15, 0.5])

    def hand(self) -> Layout:
        rng, layout = self.rng, self.layout
        sets = 5 if not layout.japanese and rng.random() < 0.25 else 4
        *groups, pair = random_groups(rng, sets, red=layout.japanese)
        layout.tiles = [code for group in (*groups, pair) for code in group]
        calls = rng.choice([0, 0, 0.3, 0.6])
        melds: list[list[str]] = []
        for group in groups:
            if len(group) == 4 or rng.random() < calls:
                melds.append(group)
        loose = list((Counter(layout.tiles) - Counter(c for m in melds for c in m)).elements())
        loose.sort(key=lambda code: (code[1], code[0].replace("0", "5")))
        end = self._concealed(loose)
        if layout.japanese:
            self._japanese_melds(melds, end + rng.uniform(0.6, 2.2))
        else:
            self._second_row(melds)
        self._surroundings()
        return layout

    def heap(self) -> Layout:
        """No hand: tiles at every angle, as in a shuffle."""
        rng = self.rng
        wide = rng.uniform(2.5, 6)
        self._scatter(rng.randint(8, 45), 0, 0, wide, wide * 0.7, face_down=0.12, role="loose")
        for piece in self.layout.pieces if rng.random() < 0.3 else ():
            piece.pose, piece.turn = "standing", rng.gauss(0, 0.3)
        return self.layout

    def _put(self, code: str, x: float, y: float, role: str, turn: float, pose: Pose) -> Piece:
        rng = self.rng
        turn += math.pi * (rng.random() < self._upside_down) + rng.gauss(0, self._ragged / 2)
        piece = Piece(code, x, y + rng.gauss(0, self._ragged), turn, pose, role=role)
        self.layout.pieces.append(piece)
        return piece

    def _append(
        self, code: str, x: float, y: float, role: str, sideways: bool = False, pose: Pose = "up"
    ) -> float:
        """Lay a tile with its left edge at `x`, and return its right edge."""
        width = self.height if sideways else 1
        drop = (self.height - 1) / 2 if sideways else 0
        turn = self.rng.choice([-SIDEWAYS, SIDEWAYS]) if sideways else 0
        self._put(code, x + width / 2, y - drop, role, turn, pose)
        return x + width + abs(self.rng.gauss(0.01, self._ragged / 2))

    def _concealed(self, codes: list[str]) -> float:
        rng, x = self.rng, 0.0
        pose: Pose = "standing" if rng.random() < 0.2 else "up"
        style = rng.choice(["unmarked", "apart", "sideways", "above"])
        if style != "unmarked":
            self.layout.winning_tile = codes.pop(rng.randrange(len(codes)))
        winning = self.layout.winning_tile or ""
        inside = rng.choice([0, rng.randrange(len(codes)), -1, -1]) if pose == "up" else -1
        for index, code in enumerate(codes):
            if style == "sideways" and index == inside:
                x = self._append(winning, x, 0, "winning", sideways=True)
            x = self._append(code, x, 0, "concealed", pose=pose)
        if style == "apart":
            x = self._append(winning, x + rng.uniform(0.45, 1.3), 0, "winning", pose=pose)
        elif style == "sideways" and inside < 0:
            x = self._append(winning, x + rng.uniform(0, 0.5), 0, "winning", sideways=True)
        elif style == "above":
            beyond = self.layout.japanese and pose == "up" and rng.random() < 0.7
            y = rng.uniform(1.55, 2.1) * (1 if beyond else -1)
            turn = rng.choice([0, SIDEWAYS, rng.uniform(-1, 1)])
            self._put(winning, x - rng.uniform(0.5, min(x, 4)), y, "winning", turn, "up")
        return x

    def _japanese_melds(self, melds: list[list[str]], x: float) -> None:
        rng, y, start = self.rng, 0.0, x
        stacked, gap = rng.random() < 0.25, rng.choice([0, 0, 0.3, 0.6])
        for codes in melds:
            kans = ["open_kan", "added_kan", "closed_kan"]
            kind = rng.choice(kans) if len(codes) == 4 else _small_meld_kind(codes)
            self.layout.melds.append((kind, codes))
            shown = sorted(codes, key=lambda code: code[0] != "0")
            if kind == "closed_kan":
                for index in (2, 0, 1, 3):
                    x = self._append(shown[index], x, y, "meld", pose="up" if index < 2 else "down")
            else:
                row = rng.sample(codes, len(codes))
                added = row.pop() if kind == "added_kan" else None
                called = 0 if kind == "chi" else rng.randrange(len(row))
                for index, code in enumerate(row):
                    if added and index == called:
                        self._append(added, x, y + 1.03, "meld", sideways=True)
                    x = self._append(code, x, y, "meld", sideways=index == called)
            x += gap
            if stacked:
                x, y = start, y + (2.1 if kind == "added_kan" else self.height + 0.06)
        if rng.random() < 0.08:
            self._bonus(["4z"] * rng.randint(1, 4 - self.layout.tiles.count("4z") or 1), x, y)

    def _bonus(self, codes: list[str], x: float, y: float) -> None:
        if self.layout.tiles.count("4z") + codes.count("4z") > 4:
            return
        self.layout.bonus, x = codes, x + 1.5
        for code in codes:
            x = self._append(code, x, y, "bonus")

    def _second_row(self, melds: list[list[str]]) -> None:
        rng = self.rng
        standing = any(piece.pose == "standing" for piece in self.layout.pieces)
        x, y = rng.uniform(-1, 2), rng.uniform(1.9, 2.8) + 1.5 * standing
        gap = rng.choice([0, 0.3, 0.6])
        for codes in melds:
            kind = "open_kan" if len(codes) == 4 else _small_meld_kind(codes)
            self.layout.melds.append((kind, codes))
            for code in codes:
                x = self._append(code, x, y, "meld")
            x += gap
        self._bonus(rng.sample(FLOWERS, rng.choice([0, 1, 2, 3, 4])), x - rng.uniform(0, 1.5), y)

    def _surroundings(self) -> None:
        rng, layout = self.rng, self.layout
        xs = [piece.x for piece in layout.pieces]
        middle, far = (min(xs) + max(xs)) / 2, max(piece.y for piece in layout.pieces)
        if rng.random() < 0.3:
            return
        wall_y = far + rng.uniform(3.2, 4.8)
        if layout.japanese or rng.random() < 0.6:
            self._wall(middle + rng.uniform(-7, 0), wall_y, 0, rng.randint(5, 10), layout.japanese)
        if rng.random() < 0.25:
            return
        centre = wall_y + rng.uniform(8.5, 10)
        if not layout.japanese:
            self._scatter(rng.randint(8, 45), middle, centre - 3, 6, 3.5, 0.03, "other")
        for seat in range(4):
            turn = seat * SIDEWAYS
            cosine, sine = math.cos(turn), math.sin(turn)
            for index in range(rng.randint(4, 16) if layout.japanese else 0):
                x, y = (index % 6 - 2.5) * 1.03, -3.9 - index // 6 * (self.height + 0.04)
                x, y = middle + x * cosine - y * sine, centre + x * sine + y * cosine
                self._put(self._any_face(), x, y, "other", turn, "up")
            if seat:
                x, y = middle - 6 * cosine + 10 * sine, centre - 6 * sine - 10 * cosine
                self._wall(x, y, turn, rng.randint(0, 12), False)
                for index in range(13):
                    along = index - 6
                    x, y = middle + along * cosine + 13 * sine, centre + along * sine - 13 * cosine
                    self._put(self._any_face(), x, y, "other", turn, "standing")

    def _any_face(self) -> str:
        return self.rng.choice(CLASSES[:37] if self.layout.japanese else (*KINDS, *FLOWERS, "1j"))

    def _wall(self, x: float, y: float, turn: float, stacks: int, dead: bool) -> None:
        turned = self.rng.choice([0, 1, 1, 1, 2]) if dead else 0
        for index in range(stacks):
            at = (x + index * 1.01 * math.cos(turn), y + index * 1.01 * math.sin(turn))
            self._put("1m", *at, "other", turn, "down")
            if 2 <= index < 2 + turned:
                held = [code.replace("0", "5") for code in self.layout.tiles + self.layout.bonus]
                code = self.rng.choice([kind for kind in KINDS if held.count(kind) < 3])
                self.layout.indicators.append(code)
                self._put(code, *at, "indicator", turn, "up").level = 1
            elif index or self.rng.random() < 0.5:
                self._put("1m", *at, "other", turn, "down").level = 1

    def _scatter(
        self, count: int, x: float, y: float, wide: float, deep: float, face_down: float, role: str
    ) -> None:
        rng = self.rng
        spots: list[tuple[float, float]] = []
        for _ in range(count * 3):
            spot = (x + rng.uniform(-wide, wide), y + rng.uniform(-deep, deep))
            if len(spots) < count and all(math.dist(spot, other) > 1.42 for other in spots):
                spots.append(spot)
                pose: Pose = "down" if rng.random() < face_down else "up"
                self._put(self._any_face(), *spot, role, rng.uniform(0, math.tau), pose)


def _small_meld_kind(codes: list[str]) -> str:
    return "pon" if len({code.replace("0", "5") for code in codes}) == 1 else "chi"
