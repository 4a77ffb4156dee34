"""What the layout says about the chosen tiles: melds, the winning tile, flowers and indicators."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scorer.tiles import KIND, NORTH, PLAYING, Tile
from vision.choose import Choice, distance_from, row_of
from vision.classify import Sighting
from vision.expectation import Expectation, is_set
from vision.rows import Run


@dataclass
class SeenMeld:
    kind: str
    faces: list[Sighting]
    backs: Sequence[Sighting] = ()
    certain: bool = True


@dataclass
class Arrangement:
    tiles: dict[Sighting, Tile] = field(default_factory=dict)
    concealed: list[Sighting] = field(default_factory=list)  # left to right
    winning: Sighting | None = None
    melds: list[SeenMeld] = field(default_factory=list)
    maybe_called: list[SeenMeld] = field(default_factory=list)  # counted as concealed
    bonus: list[Sighting] = field(default_factory=list)
    indicators: list[Sighting] = field(default_factory=list)
    loose_indicators: bool = False  # not in the dead wall, so they may be something else
    sideways: set[Sighting] = field(default_factory=set)


class _Arranger:
    def __init__(self, choice: Choice, expected: Expectation) -> None:
        self.view, self.tiles, self.expected = choice.view, choice.tiles, expected
        self.row = row_of(self.view)
        self.result = Arrangement(self.tiles)
        self.completion = expected.completion(choice.all_tiles())
        ordered = sorted(self.view.runs, key=lambda run: (run not in self.row, run.left))
        # What is left of each run as melds are taken out of it.
        self.loose = {run: held for run in ordered if (held := self._held(run))}
        for held in self.loose.values():
            peers = held if len(held) > 2 else list(self.tiles)
            self.result.sideways.update(seen for seen in held if self.view.sideways(seen, peers))

    def _held(self, run: Run) -> list[Sighting]:
        return [seen for seen in run.faces if seen in self.tiles]

    def _remaining(self) -> list[Sighting]:
        return [seen for held in self.loose.values() for seen in held]

    def _kind(self, seen: Sighting) -> Tile:
        return KIND[self.tiles[seen]]

    def _meld(self, faces: Sequence[Sighting], certain: bool = True) -> SeenMeld:
        kind = "pon" if self._kind(faces[0]) == self._kind(faces[1]) else "chi"
        return SeenMeld(kind, list(faces), certain=certain)

    def _take(self, meld: SeenMeld) -> None:
        self.result.melds.append(meld)
        for held in self.loose.values():
            held[:] = [seen for seen in held if seen not in meld.faces]

    def _can_spare(self, faces: Sequence[Sighting]) -> bool:
        """A meld must be a set, and must not break up a hand that is complete."""
        rest = [self._kind(seen) for seen in self._remaining() if seen not in faces]
        whole = not self.completion or self.expected.forms_shape(rest)
        return bool(rest) and whole and is_set([self.tiles[seen] for seen in faces])

    def kans(self) -> None:
        for run in self.loose:
            for kan in run.closed_kans:
                if all(seen in self.tiles for seen in kan[:2]):
                    self._take(SeenMeld("closed_kan", list(kan[:2]), kan[2:]))
        remaining = self._remaining()
        for kind in dict.fromkeys(map(self._kind, remaining)):
            four = [seen for seen in remaining if self._kind(seen) == kind]
            turned = len(self.result.sideways.intersection(four))
            laid_out = four in self.loose.values() and len(remaining) > 4
            is_kan = kind in self.completion[1] if self.completion else laid_out or turned > 1
            if len(four) == 4 and is_kan:
                self._take(
                    SeenMeld("added_kan" if turned > 1 else "open_kan", four, (), turned > 0)
                )

    def _threes(self, held: list[Sighting]) -> list[list[Sighting]] | None:
        threes = [held[at : at + 3] for at in range(0, len(held), 3)]
        return threes if all(is_set([self.tiles[s] for s in three]) for three in threes) else None

    def _turned(self, faces: Sequence[Sighting]) -> int:
        return len(self.result.sideways.intersection(faces))

    def groups_set_apart(self) -> None:
        """A gap and a sideways tile together make a meld, as does a row of its own."""
        pair_runs = [run for run, held in self.loose.items() if self._threes(held) is None]
        home = max(pair_runs or self.loose, key=lambda run: len(self.loose[run]))
        spaced = sum(len(held) >= 2 for held in self.loose.values()) >= 5
        for run, held in self.loose.items():
            other_row = (run in self.row) != (home in self.row) or abs(run.level - home.level) > 1.2
            for three in (self._threes(held) or ()) if run is not home else ():
                if not self._can_spare(three):
                    continue
                if self._turned(three) == 1 or other_row:
                    self._take(self._meld(three, certain=self._turned(three) == 1))
                elif not spaced:
                    self.result.maybe_called.append(self._meld(three))

    def groups_at_a_row_end(self) -> None:
        """With no gap, one sideways tile is the winning tile, unless another already is."""
        for held in self.loose.values():
            for end in (slice(-3, None), slice(3)):
                while len(held) > 3 and self._turned(held[end]) == 1 and self._can_spare(held[end]):
                    if self._turned(self._remaining()) == 1 and not self._singles():
                        self.result.maybe_called.append(self._meld(held[end]))
                        break
                    self._take(self._meld(held[end], certain=False))

    def _singles(self) -> list[Sighting]:
        return [held[0] for run, held in self.loose.items() if len(held) == 1]

    def winning_tile(self) -> None:
        remaining, singles = self._remaining(), self._singles()
        turned = [seen for seen in remaining if seen in self.result.sideways]
        off_row = [s for s in singles if not any(s in run.faces for run in self.row)]
        marks = [[s for s in singles if s in turned], off_row, turned, singles]
        if len(remaining) == 2:
            marks.append(singles[-1:])  # either half of the pair
        marked = next((mark[0] for mark in marks if len(mark) == 1 and len(remaining) > 1), None)
        self.result.winning = marked
        self.result.concealed = [seen for seen in remaining if seen is not marked]

    def _from_melds(self, run: Run) -> float:
        """Flowers lie with the melds, which may be well beyond the row."""
        gaps = (
            abs(run.level - own.level) + max(0, run.left - own.right, own.left - run.right) / 3
            for own in self.loose
        )
        return min(gaps, default=99) + 1

    def tiles_beside_the_hand(self) -> None:
        result, variant = self.result, self.expected.variant
        walled, loose = [], []
        for run in sorted(self.view.runs, key=lambda run: run.left):
            spare = [seen for seen in run.faces if seen not in self.tiles and seen.presence > 0]
            aside = [seen for seen in spare if seen.tile in self.expected.aside]
            distance = min(distance_from(self.row, run), self._from_melds(run))
            near = distance < 4 and 0.6 < run.scale < 1.5
            norths = all(seen.tile == NORTH for seen in spare) and not run.in_wall
            if near and norths and (run in self.row or NORTH in variant.bonus_tiles):
                result.bonus += spare
            elif run in self.loose or (near and aside == spare and run.crowd <= 3 + len(aside)):
                result.bonus += aside
            elif all(KIND[seen.tile] in PLAYING for seen in spare) and len(spare) <= 5:
                if run.in_wall:
                    walled += [spare] if run.crowd <= 2 and run.scale > 0.4 else []
                elif distance < 3.2 and near and not run.crowd:
                    loose.append(spare)
        walled, loose = list(filter(None, walled)), list(filter(None, loose))
        if "dora_indicators" in variant.fields:
            found = walled or (loose if len(loose) == 1 else [])
            result.indicators = [seen for spare in found for seen in spare][:5]
            result.loose_indicators = len(walled) != 1


def arrange(choice: Choice, expected: Expectation) -> Arrangement:
    arranger = _Arranger(choice, expected)
    if choice.tiles:
        arranger.kans()
        arranger.groups_set_apart()
        arranger.groups_at_a_row_end()
        arranger.winning_tile()
    arranger.tiles_beside_the_hand()
    return arranger.result
