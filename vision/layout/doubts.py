"""Reasons not to trust a reading, in words that tell the player what to check or do."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from scorer.language import Message
from scorer.tiles import CODES, KIND, NORTH, REDS, Tile
from vision import thresholds
from vision.layout.arrange import Arrangement
from vision.layout.choose import Choice, Evidence
from vision.outline import corners_of

DoubtCode = Literal[
    "uncertain_tile",
    "repaired_tile",
    "unknown_tile",
    "stray_tile",
    "missing_tile",
    "unusual_count",
    "cut_off",
    "too_small",
    "blurred",
    "no_tiles",
]
QuestionCode = Literal["winning_tile", "called_group", "indicator", "unused_tiles"]


class Concern(NamedTuple):
    code: DoubtCode | QuestionCode
    message: Message
    tiles: Sequence[int] = ()


NO_TILES = Concern("no_tiles", Message("doubt.no_tiles"))


class Doubter:
    def __init__(self, choices: Sequence[Choice], laid: Arrangement, evidence: Evidence) -> None:
        self.best, *self.rivals = choices
        self.laid, self.evidence, self.view, self.seen = (
            laid,
            evidence,
            evidence.view,
            evidence.view.seen,
        )
        self.variant, self.held = evidence.expected.variant, list(self.best.tiles)
        self.fit = evidence.expected.fit(self.best.all_tiles())
        backs = (back for meld in laid.melds for back in meld.backs)
        self.left_out = np.delete(np.arange(len(self.seen)), [*laid.tiles, *backs]).tolist()
        self.unknown = self._unknown()

    def concerns(self) -> list[Concern]:
        unknown = [
            Concern("unknown_tile", Message("doubt.unknown_tile"), [i]) for i in self.unknown
        ]
        if not self.held:
            beside = Concern("unusual_count", Message("doubt.no_hand"))
            return [*unknown, beside] if self.evidence.roles.face.max() > 0.5 else [NO_TILES]
        names = (*self._about_names(), *self._about_bonus_tiles())
        return [
            *self._about_the_photo(),
            *unknown,
            *names,
            *self._about_membership(),
            *self._about_the_count(),
        ]

    def _unknown(self) -> list[int]:
        """In the hand, or near enough to be its owner's."""
        evidence, unknown = (
            self.evidence,
            np.flatnonzero(self.evidence.unknown >= thresholds.UNKNOWN).tolist(),
        )
        beside = self.view.apart(unknown, [*self.held, *self.laid.bonus]) < thresholds.BESIDE
        own = (evidence.held + evidence.bonus)[unknown] > thresholds.MAY_BELONG
        near = own | (beside & (evidence.roles.face[unknown] > thresholds.CLEAR))
        return [i for i, is_near in zip(unknown, near, strict=True) if is_near or i in self.held]

    def _listed(self, tiles: Sequence[int]) -> str:
        return " ".join(CODES[self.laid.tiles.get(i, self.evidence.likeliest(i))] for i in tiles)

    def _unsure_of(self, index: int, other: Tile | None = None) -> Concern:
        tile = self.laid.tiles[index]
        if other is None:
            other = next(
                (t for t, _ in self.evidence.choices(index, index in self.held) if t != tile), tile
            )
        key = "doubt.uncertain" if other == tile else "doubt.uncertain_between"
        return Concern(
            "uncertain_tile", Message(key, tile=CODES[tile], other=CODES[other]), [index]
        )

    def _about_names(self) -> Iterator[Concern]:
        told_by_colour = {KIND[red] for red in REDS & self.variant.copies.keys()}
        for index, tile in self.best.tiles.items():
            looks, rivals = (
                self.evidence.name(index),
                (r.tiles.get(index, tile) for r in self.rivals),
            )
            other = next((other for other in rivals if other != tile), None)
            if index in self.unknown:
                continue
            if tile != looks:
                message = Message("doubt.repaired", looks=CODES[looks], fits=CODES[tile])
                yield Concern("repaired_tile", message, [index])
            elif not self.seen.coloured and KIND[tile] in told_by_colour:
                yield Concern(
                    "uncertain_tile", Message("doubt.no_colour", tile=CODES[KIND[tile]]), [index]
                )
            elif (
                other is not None
                or self.evidence.confidence(index, tile) < thresholds.LEAST_CONFIDENCE
            ):
                yield self._unsure_of(index, other)

    def _about_bonus_tiles(self) -> Iterator[Concern]:
        own = self.evidence.bonus + self.evidence.held
        for index in (*self.laid.bonus, *self.left_out):
            tile, counted = self.evidence.likeliest(index), index in self.laid.bonus
            if tile not in self.variant.bonus_tiles or index in self.unknown:
                continue
            if (
                counted
                and self.evidence.confidence(index, tile) < thresholds.LEAST_BONUS_CONFIDENCE
            ):
                yield self._unsure_of(index)
            elif counted and own[index] < 1 - thresholds.MAY_BELONG:
                yield Concern("stray_tile", Message("doubt.stray", tiles=CODES[tile]), [index])
            elif not counted and tile != NORTH and own[index] > thresholds.MAY_BELONG:
                yield Concern("missing_tile", Message("doubt.left_out", tiles=CODES[tile]), [index])

    def _in_line(self) -> list[int]:
        """Clear faces that were left out although they carry on from a tile of the hand."""
        view, out, held = self.view, self.left_out, self.held
        level = np.abs(view.y[out, None] - view.y[held]) < view.heights[held] / 2
        near = (level & (view.reach[held][:, out].T < thresholds.BESIDE)).any(1)
        clear = near & (self.evidence.roles.face[out] > thresholds.CLEAR)
        return [index for index, is_clear in zip(out, clear, strict=True) if is_clear]

    def _about_membership(self) -> Iterator[Concern]:
        best = self.best
        differing = (
            r for r in self.rivals if (r.tiles.keys(), r.kans) != (best.tiles.keys(), best.kans)
        )
        rival = next(differing, best)
        weak = self.evidence.held < thresholds.MAY_BELONG
        if not self.fit.complete:
            weak |= self.seen.heats.max(1) < thresholds.FAINT
        strays = [i for i in self.held if i not in rival.tiles or weak[i]]
        strays += [face for kan in best.kans - rival.kans for face in kan.faces]
        if strays:
            yield Concern("stray_tile", Message("doubt.stray", tiles=self._listed(strays)), strays)
        wanted = [i for i in rival.tiles if i not in best.tiles] + self._in_line()
        wanted += [face for kan in rival.kans - best.kans for face in kan.faces]
        if missing := [index for index in dict.fromkeys(wanted) if index not in self.unknown]:
            yield Concern(
                "missing_tile", Message("doubt.left_out", tiles=self._listed(missing)), missing
            )

    def _about_the_count(self) -> Iterator[Concern]:
        count, view = len(self.best.all_tiles()), self.view
        if not self.fit.right_count:
            yield Concern(
                "unusual_count", Message("doubt.count", found=count, size=self.variant.hand_size)
            )
        elif len(self.laid.concealed) % 3 == 1 and self.laid.winning is None:
            faces = [i for i in self.left_out if self.evidence.roles.face[i] > 0.5]
            for index, apart in zip(faces, view.apart(faces, self.held), strict=True):
                alone = view.apart([index], [i for i in faces if i != index])[0] > thresholds.BESIDE
                if alone and apart < thresholds.BESIDE:
                    yield Concern(
                        "missing_tile",
                        Message("doubt.may_have_won", tile=self._listed([index])),
                        [index],
                    )
            for left, right in pairwise(self.laid.concealed):
                one_apart = (
                    abs(view.reach[left, right] - 2) < 0.25 and view.drift[left, right] < 0.25
                )
                if (
                    one_apart
                    and view.apart([left, right], self.laid.bonus).max() > thresholds.TOUCHING
                ):
                    yield Concern("missing_tile", Message("doubt.gap"), [left, right])

    def _about_the_photo(self) -> Iterator[Concern]:
        seen, held = self.seen, self.held
        points = corners_of(seen.outlines[held])
        if not self.fit.complete:  # the row may go on outside the frame
            points = np.hstack(
                [
                    points,
                    seen.centres[held, None]
                    + np.outer([-1, 1], self.view.along) * seen.sizes[held, None, None],
                ]
            )
        outside = np.maximum(-points, points - seen.frame).max((1, 2)) / seen.sizes[held]
        if cut := [
            index for index, share in zip(held, outside, strict=True) if share > thresholds.CUT_OFF
        ]:
            yield Concern("cut_off", Message("doubt.cut_off"), cut)
        if np.median(seen.sizes[held]) < thresholds.LEAST_SIZE:
            yield Concern("too_small", Message("doubt.too_small"))
        elif np.median(seen.sharpness[held]) < thresholds.LEAST_SHARPNESS:
            yield Concern("blurred", Message("doubt.blurred"))
