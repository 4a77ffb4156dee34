"""Hands laid out in the ways that players lay them, from tidy to careless."""

import math
from itertools import chain, pairwise
from random import Random

from datasets.photos import ODD
from datasets.render.deals import FLOWERS, deal_hand, in_order, is_set, plain
from datasets.render.neighbours import add_neighbours, scatter
from datasets.render.pieces import SIDEWAYS, LaidTable, Part, Piece, Pose


def heap(rng: Random) -> LaidTable:
    """No hand: tiles at every angle as in a shuffle, or packed as in their box."""
    table = LaidTable(rules=rng.choice(["tenhou", "hong-kong", "hong-kong"]))
    wide = rng.uniform(2.5, 6)
    scatter(rng, table, rng.randint(8, 45), (0, 0), (wide, wide * 0.7), face_down=0.12)
    if rng.random() < 0.25:
        for piece in table.pieces:
            piece.pose, piece.turn = "standing", rng.gauss(0, 0.3)
    elif rng.random() < 0.4:
        across, gap = rng.randint(4, 10), rng.choice([0, 0, 0.1, 0.4])
        for index, piece in enumerate(table.pieces):
            piece.x, piece.y = index % across * (1.01 + gap), index // across * (1.43 + gap)
            piece.turn = 0
    return table


class TableSetter:
    def __init__(self, rng: Random, tile_height: float) -> None:
        self.rng, self.height = rng, tile_height
        self.table = LaidTable(
            rules=rng.choice(["tenhou"] * 5 + ["hong-kong"] * 3 + ["taiwan"] * 2)
        )
        self._japanese = self.table.rules == "tenhou"
        self._ragged = rng.choice([0.005, 0.01, 0.02, 0.02, 0.06, 0.12])
        self._steps, self._drift = rng.choice([0, 0, 0, 0.1, 0.3]), 0.0
        self._upside_down = rng.choice([0, 0, 0.15, 0.5])
        self._pose: Pose = "up"

    def hand(self, wins: bool = True) -> LaidTable:
        rng, table = self.rng, self.table
        deal = deal_hand(rng, 5 if table.rules == "taiwan" else 4, self._japanese, wins)
        self._pose = "standing" if rng.random() < (0.15 if wins else 0.5) else "up"
        melds, groups = deal.melds, deal.groups
        if not self._japanese and self._pose == "up" and rng.random() < 0.15:
            # Everything in one line, where nothing shows which sets were called.
            groups = groups + [meld for meld in melds if len(meld) == 3]
            melds = [meld for meld in melds if len(meld) == 4]
        end = self._concealed(groups)
        if self._japanese:
            self._japanese_melds(melds, end)
        else:
            self._chinese_melds(melds, end)
        add_neighbours(rng, table, self.height)
        return table

    def _put(self, code: str, x: float, y: float, role: Part, turn: float, pose: Pose) -> None:
        rng = self.rng
        turn += math.pi * (rng.random() < self._upside_down) + rng.gauss(0, self._ragged / 2)
        y += rng.gauss(0, self._ragged)
        self.table.pieces.append(Piece(code, x, y, turn, pose, role=role))

    def _append(
        self, code: str, x: float, y: float, role: Part, sideways: bool = False, pose: Pose = "up"
    ) -> float:
        """Lay a tile with its left edge at `x`, and return its right edge."""
        rng, width = self.rng, self.height if sideways else 1
        drop = (self.height - 1) / 2 * rng.choice([1, 1, 1, 0]) if sideways else 0
        if rng.random() < 0.25:
            self._drift = self._drift / 2 + rng.gauss(0, self._steps)
        turn = rng.choice([-SIDEWAYS, SIDEWAYS]) if sideways else 0
        self._put(code, x + width / 2, y - drop + self._drift, role, turn, pose)
        return x + width + abs(rng.gauss(0.01, self._ragged / 2))

    def _line(self, codes: list[str], x: float, y: float, role: Part, pose: Pose = "up") -> float:
        for code in codes:
            x = self._append(code, x, y, role, pose=pose)
        return x

    def _clusters(self, groups: list[list[str]]) -> list[list[str]]:
        """The concealed tiles, split where their owner leaves gaps."""
        rng = self.rng
        groups = [group for group in groups if group]
        rng.shuffle(groups)
        codes = list(chain(*groups))
        if rng.random() < 0.6:
            suits = rng.sample("mpszj", 5)
            codes = sorted(in_order(codes), key=lambda code: suits.index(code[1]))
        elif rng.random() < 0.4 and len(groups) <= 7:
            return groups
        cuts = rng.sample(range(1, len(codes)), min(rng.choice([0] * 6 + [1, 2]), len(codes) - 1))
        # A single tile apart would be the winning tile.
        edges = [0, *sorted(cut for cut in cuts if 1 < cut < len(codes) - 1), len(codes)]
        edges = [edge for edge in edges if edge - 1 not in edges or edge == len(codes)]
        return [codes[start:end] for start, end in pairwise(edges)]

    def _concealed(self, groups: list[list[str]]) -> float:
        rng, pose = self.rng, self._pose
        count = sum(map(len, groups))
        styles = ["unmarked"] * (1 if self._japanese else 4) + ["apart", "sideways", "off the row"]
        styles += ["nudged"] * (rng.random() < 0.7)
        style = rng.choice(styles) if count % 3 == 2 else "unmarked"
        holder = rng.choice(groups)
        winning = "" if style == "unmarked" else holder.pop(rng.randrange(len(holder)))
        clusters = self._clusters(groups)
        if any(len(cluster) == 1 for cluster in clusters):
            clusters = [list(chain(*clusters))]
        if pose == "up" and count > 7 and rng.random() < (0.03 if self._japanese else 0.12):
            clusters = self._with_a_second_row(list(chain(*clusters)))
        inside = rng.choice([0, rng.randrange(count), -1, -1]) if pose == "up" else -1
        x, gap, placed = 0.0, rng.choice([0.25, 0.5, 0.9, 1.5]), 0
        for cluster in clusters:
            x += gap * rng.uniform(0.6, 1.4) if placed else 0
            for code in cluster:
                if style == "sideways" and placed == inside:
                    x, style = self._append(winning, x, 0, "winning", sideways=True), "unmarked"
                if style == "nudged" and placed == inside:
                    x, style = self._nudged(winning, x), "unmarked"
                x, placed = self._append(code, x, 0, "concealed", pose=pose), placed + 1
        return x if style == "unmarked" else self._winning_tile(winning, style, x)

    def _with_a_second_row(self, codes: list[str]) -> list[list[str]]:
        """To fit the frame. A row of nothing but sets would be melds."""
        rng = self.rng
        moved = codes[-rng.choice([2, 2, 4, 5, 5, 7, 8]) :][: len(codes) - 2]
        y = rng.choice([-1, 1]) * (self.height + rng.choice([0.03, 0.3, 0.9]) * rng.uniform(1, 2))
        rest = codes[: len(codes) - len(moved)]
        if all(is_set(rest[at : at + 3]) for at in range(0, len(rest), 3)) and len(moved) > 2:
            return [codes]
        if len(moved) == 4 and is_set(moved):
            return [codes]
        moved = codes[len(rest) :]
        self._line(moved, rng.uniform(-0.5, max(len(rest) - len(moved), 0.5)), y, "concealed")
        return [rest]

    def _nudged(self, code: str, x: float) -> float:
        """The winning tile in its place in the row, but pushed half out of line or left askew."""
        rng = self.rng
        askew = rng.choice([0, rng.choice([-1, 1]) * rng.uniform(0.35, 0.8)])
        out = rng.uniform(0, 0.7) if askew else rng.uniform(0.55, 1.1)
        width = math.cos(askew) + self.height * abs(math.sin(askew)) * rng.uniform(0.6, 1)
        self._put(code, x + width / 2, self._drift + out, "winning", askew, "up")
        return x + width + 0.02

    def _winning_tile(self, code: str, style: str, end: float) -> float:
        rng, pose = self.rng, self._pose
        if style == "nudged":
            return self._nudged(code, end)
        if style == "off the row":
            beyond = rng.random() < (0.8 if self._japanese else 0.35)
            y = (self.height + rng.choice([0, 0.4, 1.2]) * rng.random()) * (1 if beyond else -1)
            turn = rng.choice([0, SIDEWAYS, SIDEWAYS, rng.uniform(-1, 1)])
            x = rng.choice([rng.uniform(0.5, end), end - rng.uniform(-1, 2)])
            if rng.random() < 0.15:  # lying on top of the row
                self.table.pieces.append(Piece(code, end - 0.7, 0.9, turn, "up", 1, "winning"))
            elif self._is_free(x, y):
                self._put(code, x, y, "winning", turn, "up")
            else:
                return self._winning_tile(code, "apart", end)
            return end
        sideways = style == "sideways"
        gap = rng.uniform(0, 0.8) if sideways else rng.choice([0.35, 0.6, 1.2]) * rng.uniform(1, 2)
        y = rng.choice([0, 0, rng.gauss(0, 0.35)])
        if rng.random() < 0.15:
            self._append(code, -gap - self.height, y, "winning", sideways)
            return end
        end = self._append(code, end + gap, y, "winning", sideways, "up" if sideways else pose)
        if gap > 0.5 and rng.random() < 0.3:
            self.table.pieces[-1].turn += rng.gauss(0, 0.35)
        return end

    def _is_free(self, x: float, y: float) -> bool:
        return all(abs(p.x - x) > 1.1 or abs(p.y - y) > 1.1 for p in self.table.pieces)

    def _japanese_melds(self, melds: list[list[str]], end: float) -> None:
        rng = self.rng
        y = rng.choice([0, 0, 0, rng.uniform(-2, 2)])
        x = start = end + rng.choice([0.05, 0.7, 0.7, 1.5, 3.5]) * rng.uniform(0.7, 1.6)
        stacked, gap = rng.random() < 0.3, rng.choice([0, 0, 0.3, 0.6])
        if rng.random() < 0.1:
            x = start = -3 - 4 * (1 if stacked else len(melds)) - gap * len(melds)
        elif rng.random() < 0.12:
            x = start = rng.uniform(0, end)
            y = max(piece.y for piece in self.table.pieces) + rng.uniform(1.5, 2.5)
        elif rng.random() < 0.15:  # in the table's corner, however short the row has become
            x = start = end / 2 + rng.uniform(8, 13)
            y, stacked = rng.uniform(-1, 0.5), rng.random() < 0.7
        for codes in melds:
            kans = ["open_kan", "added_kan", "closed_kan", "closed_kan"]
            kind = rng.choice(kans) if len(codes) == 4 else _kind_of(codes)
            x = self._meld(kind, codes, x, y, turned=True) + gap
            if stacked:
                x, y = start, y + (2.1 if kind == "added_kan" else self.height + 0.06)
        spare = 4 - self.table.tiles.count("4z")
        if spare and rng.random() < 0.1:
            x = max(piece.x for piece in self.table.pieces) + rng.uniform(1.5, 3.5)
            self._line(["4z"] * rng.randint(1, spare), x, rng.choice([0, y, 1.8]), "bonus")

    def _meld(self, kind: str, codes: list[str], x: float, y: float, turned: bool) -> float:
        rng = self.rng
        self.table.melds.append((kind, codes))
        if kind == "closed_kan":
            shown = sorted(codes, key=lambda code: code[0] != "0")
            for index in (2, 0, 1, 3) if rng.random() < 0.85 else (0, 2, 3, 1):
                x = self._append(shown[index], x, y, "meld", pose="up" if index < 2 else "down")
            return x
        row = rng.sample(codes, len(codes))
        added = row.pop() if kind == "added_kan" else None
        called = (0 if kind == "chi" else rng.randrange(len(row))) if turned else -1
        for index, code in enumerate(row):
            if added and index == called:
                self._append(added, x, y + 1.03, "meld", sideways=True)
            x = self._append(code, x, y, "meld", sideways=index == called)
            x += rng.uniform(0, 0.4) if index == called and rng.random() < 0.15 else 0
        return x

    def _chinese_melds(self, melds: list[list[str]], end: float) -> None:
        rng, pieces = self.rng, self.table.pieces
        flowers = rng.sample(FLOWERS, rng.choice([0, 0, 1, 1, 2, 2, 3, 4, rng.randint(4, 8)]))
        flowers += [ODD] * rng.choice([0] * 6 + [1, 2])
        rng.shuffle(flowers)
        gap = rng.choice([0, 0, 0, 0.3, 0.6])
        width = sum(len(codes) + gap for codes in melds) + len(flowers)
        apart = self.height + rng.choice([0.03, 0.3, 0.8, 1.5]) * rng.uniform(1, 1.6)
        y = max(piece.y for piece in pieces) + apart + 1.2 * (self._pose == "standing")
        x = rng.choice([0, rng.uniform(-3, max(end - width, 0) + 2)])
        if all(len(codes) == 4 for codes in melds) and rng.random() < 0.6:  # in the row itself
            y, lead = 0, rng.choice([0.02, 0.02, 0.4, 1.2])
            x = min(p.x for p in pieces) - 0.7 - width - lead if rng.random() < 0.5 else end + lead
        elif rng.random() < 0.15:
            y = min(piece.y for piece in pieces) - apart
        elif rng.random() < 0.15:  # in the table's corner
            x, y = min(p.x for p in pieces) - width - rng.uniform(0, 1.5), rng.uniform(0.8, 2)
        elif rng.random() < 0.12:
            self._stacked_beside(melds, flowers)
            return
        first = rng.random() < 0.6
        if first:
            x = self._line(flowers, x, y, "bonus") + rng.choice([0, 0, 0.3, 1]) * bool(flowers)
        for codes in melds:
            closed = len(codes) == 4 and "1j" not in codes and rng.random() < 0.15
            kind = "closed_kan" if closed else _kind_of(codes)
            x = self._meld(kind, codes, x, y, turned=rng.random() < 0.04) + gap
        if not first:
            if rng.random() < 0.25:
                x, y = rng.uniform(-2, end), max(piece.y for piece in pieces) + apart
            self._line(flowers, x + rng.choice([0, 0, 0.5, 1.5]), y, "bonus")

    def _stacked_beside(self, melds: list[list[str]], flowers: list[str]) -> None:
        """One meld above another, to one side of the row, with the flowers beyond them."""
        rng, xs = self.rng, [piece.x for piece in self.table.pieces]
        apart, y = rng.uniform(1, 3), rng.uniform(-1.5, 0.5)
        x = min(xs) - apart - 4 if rng.random() < 0.6 else max(xs) + apart
        for codes in melds:
            self._meld(_kind_of(codes), codes, x + rng.gauss(0, 0.15), y, turned=False)
            y += self.height + rng.choice([0.03, 0.03, 0.3])
        self._line(flowers, x - max(len(flowers) - 3, 0) * (x < 0), y, "bonus")


def _kind_of(codes: list[str]) -> str:
    if len(codes) == 4:
        return "open_kan"
    return "pon" if len({plain(code) for code in codes} - {"1j"}) <= 1 else "chi"
