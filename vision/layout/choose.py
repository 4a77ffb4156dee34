"""Which sightings are the hand, and what each is.

From the networks' likeliest reading, the cheapest changes are tried in order: a tile or a group
in or out, a tile's next name. Each is weighed, with how well it fits the rules, by fitted weights.
"""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice

import numpy as np

from scorer.tiles import CODES, FLOWERS, KIND, NORTH, WHITE, Tile
from vision.layout.expectation import Expectation, Fit
from vision.layout.roles import Roles
from vision.layout.view import View
from vision.outline import Floats
from vision.sightings import BACK, ODD, OTHER_FLOWER, log_odds
from vision.thresholds import (
    CLEAR,
    FAR_FETCHED,
    LEAST_CHANCE,
    LOOSEST_SET,
    MAY_BELONG,
    READINGS_TRIED,
    RIVAL_MARGIN,
    TOUCHING,
)

TERMS = ("moved", "renamed", *Fit._fields)


@dataclass(frozen=True)
class ClosedKan:
    faces: tuple[int, int]
    backs: tuple[int, ...]  # one may have been missed


@dataclass
class Choice:
    tiles: dict[int, Tile]  # by sighting
    kans: frozenset[ClosedKan]
    terms: tuple[float, ...] = ()
    odds: float = 0

    def all_tiles(self) -> list[Tile]:
        """With the face-down halves of closed kans."""
        hidden = [KIND[self.tiles[kan.faces[0]]] for kan in self.kans]
        return sorted([*self.tiles.values(), *hidden, *hidden])


@dataclass
class _Change:
    cost: float  # log odds
    moved: Sequence[int | ClosedKan] = ()  # taken in, or left out
    renamed: Mapping[int, Tile] = field(default_factory=dict)


class Evidence:
    """The networks' chances as these rules read them."""

    def __init__(self, view: View, roles: Roles, expected: Expectation) -> None:
        self.view, self.roles, self.expected = view, roles, expected
        chances = view.seen.chances[:, :BACK] + np.float32(1e-7)
        chances[:, WHITE] += view.seen.chances[:, BACK]  # if a back is a face, it is a blank one
        chances /= chances.sum(1, keepdims=True)
        self.unknown = chances[:, ODD] + chances[:, OTHER_FLOWER] * (not expected.holds_flowers)
        self.faces = chances[:, : len(CODES)].copy()
        if expected.holds_flowers:  # there one flower is as good as another
            flowers = sorted(FLOWERS)
            any_flower = chances[:, [*flowers, OTHER_FLOWER]].sum(1)
            self.faces[:, flowers] = 0
            self.faces[:, flowers[0]] = any_flower
        in_hand = np.where([tile in expected.aside for tile in range(len(CODES))], 0, self.faces)
        # What the network would set aside is held where these rules cannot set it aside.
        kept = in_hand.sum(1) - in_hand[:, NORTH]
        # And what it would hold is set aside where its face says so.
        aside = self.faces.sum(1) - in_hand.sum(1)
        in_row = roles.of("concealed", "winning", "meld")
        self.held = in_row * (1 - aside) + roles.of("bonus") * kept
        self.bonus = in_row * aside + roles.of("bonus") * (1 - kept)
        self.names: Floats = in_hand / in_hand.sum(1, keepdims=True)

    def name(self, index: int) -> Tile:
        """Its name if it is in the hand."""
        return int(self.names[index].argmax())

    def likeliest(self, index: int) -> Tile:
        """Its name wherever it lies."""
        return int(self.faces[index].argmax())

    def confidence(self, index: int, tile: Tile) -> float:
        """That it is this tile: not another, nor an unknown one, nor no face at all."""
        return float(self.faces[index, tile] * self.roles.face[index])

    def choices(self, index: int, held: bool = True) -> list[tuple[Tile, float]]:
        names = (self.names if held else self.faces)[index]
        best = np.argsort(-names)[:4].tolist()
        return [(tile, float(names[tile])) for tile in best if names[tile] > LEAST_CHANCE]


def _closed_kans(evidence: Evidence) -> dict[ClosedKan, float]:
    """Two like faces in one block with backs, and the log odds of each."""
    reach, chances = evidence.view.reach, evidence.roles.of("kan_back")
    backs = [int(i) for i in np.argsort(-chances) if chances[i] > LEAST_CHANCE]
    faces = np.flatnonzero(evidence.held > 0.5).tolist() if backs else []
    found = []
    for pair in combinations(faces, 2):
        if KIND[evidence.name(pair[0])] == KIND[evidence.name(pair[1])]:
            block = list(pair)
            for back in (back for back in backs if back not in pair):
                if len(block) < 4 and reach[np.ix_(*[[*block, back]] * 2)].max() < 3 + LOOSEST_SET:
                    block.append(back)
            if len(block) > 2:
                span = reach[np.ix_(block, block)].max()
                found.append((chances[block[2:]].sum() - span / 100, block))
    kans: dict[ClosedKan, float] = {}
    used: set[int] = set()
    for _, block in sorted(found, reverse=True):
        if used.isdisjoint(block):
            used.update(block)
            odds = log_odds(chances[block[2:]].sum() / 2)
            kans[ClosedKan((block[0], block[1]), tuple(block[2:]))] = float(odds)
    return kans


def _groups(view: View, odds: Floats, open_ones: list[int]) -> Iterator[list[int]]:
    """Touching tiles that lean the same way: the network doubts them together, not one by one."""
    for leaning_in in (True, False):
        alike = (index for index in open_ones if (odds[index] > 0) == leaning_in)
        yield from (run for run in view.runs(alike) if len(run) > 1)


def _changes(evidence: Evidence, kans: dict[ClosedKan, float]) -> Iterator[_Change]:
    held, odds = evidence.held, log_odds(evidence.held)
    possible = np.flatnonzero(held > LEAST_CHANCE).tolist()
    open_ones = [index for index in possible if held[index] < 1 - LEAST_CHANCE]
    for group in (*([index] for index in open_ones), *_groups(evidence.view, odds, open_ones)):
        yield _Change(float(np.abs(odds[group]).max()), group)
    for kan, its_odds in kans.items():
        yield _Change(abs(its_odds), [kan])
    for index in possible:
        (_, best), *others = evidence.choices(index)
        yield from (_Change(np.log(best / chance), renamed={index: t}) for t, chance in others)


def _cheapest_first(costs: Sequence[float]) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Every subset of sorted costs, by its total."""
    yield 0, ()
    heap: list[tuple[float, tuple[int, ...]]] = [(costs[0], (0,))] if costs else []
    while heap:
        total, subset = heapq.heappop(heap)
        yield total, subset
        if (after := subset[-1] + 1) < len(costs):
            heapq.heappush(heap, (total + costs[after], (*subset, after)))
            heapq.heappush(heap, (total + costs[after] - costs[after - 1], (*subset[:-1], after)))


def _changed(
    names: list[Tile], start: set[int | ClosedKan], changes: list[_Change]
) -> Choice | None:
    """None if the changes overlap, or concern what is not in the hand anyway."""
    moved = [thing for change in changes for thing in change.moved]
    renamed = {index: tile for change in changes for index, tile in change.renamed.items()}
    taken = start.symmetric_difference(moved)
    kans = frozenset(thing for thing in taken if isinstance(thing, ClosedKan))
    taken -= {back for kan in kans for back in kan.backs}
    tiles = {index: names[index] for index in sorted(i for i in taken if isinstance(i, int))}
    if len(set(moved)) < len(moved) or len(renamed) < sum(len(c.renamed) for c in changes):
        return None
    if not tiles.keys() >= {*renamed, *(face for kan in kans for face in kan.faces)}:
        return None
    return Choice(tiles | renamed, kans)


def choose(evidence: Evidence, weights: Floats, margin: float = RIVAL_MARGIN) -> list[Choice]:
    """The likeliest hand, then those of other tiles within `margin` of it."""
    kans, names = _closed_kans(evidence), evidence.names.argmax(1).tolist()
    start: set[int | ClosedKan] = {*np.flatnonzero(evidence.held > 0.5).tolist()}
    start |= {kan for kan, odds in kans.items() if odds > 0 and start >= {*kan.faces}}
    moving, renaming, *fitting = weights.tolist()
    priced = [(c.cost * (moving if c.moved else renaming), c) for c in _changes(evidence, kans)]
    priced.sort(key=lambda item: item[0])
    best, most_to_gain = -np.inf, sum(weight for weight in fitting if weight > 0)
    choices: dict[tuple[Tile, ...], Choice] = {}
    for cost, subset in islice(_cheapest_first([price for price, _ in priced]), READINGS_TRIED):
        if most_to_gain - cost < best - margin:
            break
        changes = [priced[index][1] for index in subset]
        if (choice := _changed(names, start, changes)) and (
            tiles := tuple(choice.all_tiles())
        ) not in choices:
            moved = sum(change.cost for change in changes if change.moved)
            renamed = sum(change.cost for change in changes if change.renamed)
            choice.terms = (-moved, -renamed, *evidence.expected.fit(tiles))
            choice.odds = float(weights @ choice.terms)
            choices[tiles], best = choice, max(best, choice.odds)
    close = [choice for choice in choices.values() if choice.odds >= best - margin]
    close.sort(key=lambda choice: -choice.odds)
    plain = next(iter(choices.values()))
    added = [index for index in close[0].tiles if index not in plain.tiles]
    kept = list(close[0].tiles)
    dropped = [
        i for i in plain.tiles if i not in kept and evidence.view.apart([i], kept) < TOUCHING
    ]
    # A false win is the worst answer: none takes an unlikely tile or name, or drops a clear tile.
    in_play = evidence.expected.fit(plain.all_tiles()).right_count
    clear = np.minimum(evidence.held, evidence.faces.max(1) * evidence.view.seen.face_up)
    unlikely = evidence.held < np.where(evidence.roles.face > CLEAR, FAR_FETCHED, MAY_BELONG)
    guessed = any(evidence.confidence(i, close[0].tiles[i]) < MAY_BELONG for i in added)
    if (in_play and (guessed or unlikely[added].any())) or (clear[dropped] > CLEAR).any():
        return [plain, *(choice for choice in close if choice is not plain)]
    return close
