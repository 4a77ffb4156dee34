"""The chosen tiles as melds, concealed tiles and a winning tile, and what lies beside them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from scorer.hand import MeldKind
from scorer.tiles import JOKERS, KIND, NORTH, PLAYING, Tile
from vision.layout.choose import Choice, Evidence
from vision.layout.expectation import set_kind
from vision.sightings import BACK, log_odds
from vision.thresholds import CALLED_MARGIN, FLUSH, LOOSEST_SET, TOUCHING, UNKNOWN


@dataclass
class SeenMeld:
    kind: MeldKind
    faces: Sequence[int]
    backs: Sequence[int] = ()
    certain: bool = True


@dataclass
class Arrangement:
    """Each number is a sighting's."""

    tiles: dict[int, Tile] = field(default_factory=dict)  # every face that has a part
    concealed: list[int] = field(default_factory=list)  # left to right
    winning: int | None = None
    melds: list[SeenMeld] = field(default_factory=list)
    maybe_called: list[SeenMeld] = field(default_factory=list)  # counted as concealed
    bonus: list[int] = field(default_factory=list)
    indicators: list[int] = field(default_factory=list)
    loose_indicators: bool = False  # not in the dead wall, so they may be something else


class _Melds:
    """Divides the hand so that the tiles which look called are in melds, and a win stays one."""

    def __init__(self, choice: Choice, evidence: Evidence) -> None:
        self.tiles, self.evidence, roles = choice.tiles, evidence, evidence.roles
        self.called = log_odds(roles.of("meld") / (roles.of("concealed", "winning", "meld") + 1e-9))
        self.completion = evidence.expected.completion(choice.all_tiles())
        self.fixed = [SeenMeld("closed_kan", kan.faces, kan.backs) for kan in choice.kans]
        for kind in self.completion[1] if self.completion else ():
            four = [index for index, tile in self.tiles.items() if KIND[tile] == kind]
            self.fixed += [self._meld(four)] if len(four) == 4 else []
        self.loose = set(self.tiles).difference(*(meld.faces for meld in self.fixed))

    def _meld(self, faces: Sequence[int]) -> SeenMeld:
        turned = int((self.evidence.roles.sideways[list(faces)] > 0.5).sum())
        kind = set_kind([self.tiles[index] for index in faces]) or "pon"
        certain = turned > 0 and self.called[list(faces)].mean() > CALLED_MARGIN
        return SeenMeld(
            "added_kan" if kind == "open_kan" and turned > 1 else kind, faces, (), certain
        )

    def _sets(self) -> Iterator[tuple[float, list[int]]]:
        """Those that lie together and may have been called, with the gain of calling each."""
        view, allowed = self.evidence.view, self.evidence.expected.variant.meld_kinds
        copies = Counter(KIND[tile] for tile in self.tiles.values() if tile not in JOKERS)
        possible = sorted(
            index
            for index in self.loose
            if self.called[index] > -2 * CALLED_MARGIN and copies[KIND[self.tiles[index]]] <= 4
        )
        reach = np.minimum(view.reach, view.reach.T).tolist()
        for size in (3,) if self.completion else (3, 4):
            for at, first in enumerate(possible):
                near = [i for i in possible[at + 1 :] if reach[first][i] < size - 1 + LOOSEST_SET]
                for faces in ([first, *others] for others in combinations(near, size - 1)):
                    if set_kind([self.tiles[index] for index in faces]) in allowed:
                        centres = view.seen.centres[faces] / view.seen.sizes[first]
                        length, bend = np.linalg.svd(centres - centres.mean(0), compute_uv=False)
                        # Of sets that gain alike, the shortest and straightest is the real one.
                        yield float(self.called[faces].sum() - length / 4 - bend), faces

    def _set_apart(self, rest: set[int]) -> list[tuple[float, list[int]]]:
        """A lone set beside an unbroken row: however it looks, only its owner knows."""
        runs = sorted(self.evidence.view.runs(rest), key=len)
        longer = [run for run in runs if len(run) > 1]
        lone = len(longer) == 2 and set_kind([self.tiles[index] for index in longer[0]])
        return [(0, longer[0])] if lone in self.evidence.expected.variant.meld_kinds else []

    def _can_remain(self, rest: set[int]) -> bool:
        kinds = [KIND[self.tiles[index]] for index in rest]
        return self.evidence.expected.forms_shape(kinds) if self.completion else bool(rest)

    def _best(
        self, sets: list[tuple[float, list[int]]], rest: set[int]
    ) -> tuple[float, list[list[int]]]:
        best: tuple[float, list[list[int]]] = (0, [])
        for at, (gain, faces) in enumerate(sets):
            if rest >= set(faces) and self._can_remain(left := rest - set(faces)):
                more, others = self._best(sets[at + 1 :], left)
                best = max(best, (gain + more, [faces, *others]))
        return best

    def _shown(self, called: list[list[int]]) -> list[list[int]]:
        """Less any set that runs on unmarked from the concealed row: only its owner knows."""
        view, sideways = self.evidence.view, self.evidence.roles.sideways
        level = np.abs(view.y[:, None] - view.y) < view.heights / 2
        flush = level & (view.reach < FLUSH)
        rest = list(self.loose.difference(*called))
        shown = [f for f in called if sideways[f].max() > 0.5 or not flush[np.ix_(f, rest)].any()]
        return shown if shown == called else self._shown(shown)

    def divide(self, laid: Arrangement) -> None:
        sets = sorted(self._sets(), reverse=True)[:24]  # jokers make sets of almost anything
        _, called = self._best([(gain, faces) for gain, faces in sets if gain > 0], self.loose)
        called = self._shown(called)
        rest, x = self.loose.difference(*called), self.evidence.view.x
        sets += self._set_apart(rest)
        laid.melds = sorted([*self.fixed, *map(self._meld, called)], key=lambda m: x[m.faces[0]])
        laid.concealed = sorted(rest, key=x.__getitem__)
        for gain, faces in sets:
            close = gain > -CALLED_MARGIN * len(faces) and len(faces) == 3
            if close and rest >= set(faces) and self._can_remain(rest - set(faces)):
                laid.maybe_called.append(self._meld(faces))
                rest -= set(faces)


def _mark_winning_tile(laid: Arrangement, evidence: Evidence) -> None:
    roles, loose = evidence.roles, laid.concealed
    chances = (roles.of("winning") / (roles.of("concealed", "winning") + 1e-9))[loose]
    waiting = len(loose) % 3 == 1 and not evidence.expected.holds_flowers
    if len(loose) > 1 and chances.max() > 0.5 and not waiting:
        laid.winning = loose.pop(int(chances.argmax()))


def _add_beside(laid: Arrangement, evidence: Evidence) -> None:
    view, expected, variant = evidence.view, evidence.expected, evidence.expected.variant
    taken = set(laid.tiles).union(*(meld.backs for meld in laid.melds))
    for index in (
        i for i in np.argsort(view.x).tolist() if i not in taken and evidence.unknown[i] < UNKNOWN
    ):
        tile = evidence.likeliest(index)
        own = evidence.bonus[index] + evidence.held[index] * (tile != NORTH)
        if (tile in expected.aside or tile == NORTH) and own > 0.5:
            laid.bonus.append(index)
            laid.tiles[index] = tile
        elif (
            evidence.roles.of("indicator")[index] > 0.5
            and variant.uses("dora_indicators")
            and KIND[tile := evidence.name(index)] in PLAYING & variant.copies.keys()
        ):
            laid.indicators.append(index)
            laid.tiles[index] = tile
    backs = np.flatnonzero(view.seen.chances[:, BACK] > 0.5)
    walled = (view.reach[laid.indicators][:, backs] < TOUCHING).any()
    laid.loose_indicators = bool(laid.indicators) and not walled


def arrange(choice: Choice, evidence: Evidence) -> Arrangement:
    laid = Arrangement(dict(choice.tiles))
    _Melds(choice, evidence).divide(laid)
    _mark_winning_tile(laid, evidence)
    _add_beside(laid, evidence)
    return laid
