"""Readings and waits of a hand that holds jokers, typed or not, loose or in melds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from scorer import limits, shapes
from scorer import wild_blocks as blocks
from scorer.hand import KANS, Hand, Meld
from scorer.reading import Reading, placements
from scorer.shapes import Division, Group, Shape, group, meld_group
from scorer.tiles import ORPHANS, PLAYING, Tile
from scorer.wild_blocks import ANY, BLOCKS, Focus, Limits, Parts, Stock, Won

Kinds = tuple[Tile, ...]
# What a joker may stand for: whole blocks. Any two reaches are nested or apart, so spending the
# narrowest joker that fits is never a mistake.
Reach = frozenset[Tile]


class Form(NamedTuple):
    """A shape made of this many pairs, and sets for the rest."""

    name: str
    pairs: int
    distinct_pairs: bool = False


class Listed(NamedTuple):
    """A shape or pattern given as every hand that has it. All must score alike."""

    name: str
    shape: Shape
    hands: tuple[Kinds, ...]


STANDARD = Form("standard", 1)
THIRTEEN_ORPHANS = Listed(
    "thirteen_orphans",
    shapes.thirteen_orphans,
    tuple(tuple(sorted([*ORPHANS, kind])) for kind in sorted(ORPHANS)),
)
NINE_GATES = Listed(
    "standard",
    shapes.standard,
    tuple(
        tuple(sorted([*suit, extra, *(suit[0], suit[8]) * 2]))
        for suit in BLOCKS[:3]
        for extra in suit
    ),
)


class WildReading(Reading):
    beside_joker = False  # the winning tile made a pair with a joker


@dataclass(frozen=True)
class Wildcards:
    reach: Mapping[Tile, Reach]
    forms: tuple[Form, ...] = (STANDARD,)
    listed: tuple[Listed, ...] = ()
    fifth_copy: bool = True
    in_kans: bool = False

    def meld_groups(self, meld: Meld) -> list[Group]:
        """What the meld may stand for. There is nothing if a joker does not fit."""
        if self.reach.keys().isdisjoint(meld.tiles):
            return [meld_group(meld)]
        if meld.kind in KANS and not self.in_kans:  # only four wild tiles, as themselves
            natural = len(set(meld.tiles)) == 1 and meld.tiles[0] in PLAYING
            return [meld_group(meld)] if natural else []
        real, jokers = self._split(meld.tiles)
        shown = meld_group(meld)
        size, reach = len(meld.tiles), frozenset.intersection(*jokers)
        if meld.kind == "chi":
            fits = [range(low, low + 3) for low in sorted(reach) if shapes.starts_sequence(low)]
            return [group(shown.kind, run, True) for run in fits if set(real) <= set(run)]
        alike = sorted(reach.intersection(real) if real else reach)
        return [group(shown.kind, [kind] * size, shown.open) for kind in alike]

    def readings(self, hand: Hand, focus: Focus) -> Iterator[Reading]:
        """Enough of the hand's readings to include a best one."""
        assert hand.winning_tile is not None
        real, jokers = self._split(hand.concealed)
        winner = self.reach.get(hand.winning_tile, hand.winning_tile)
        for form in self.forms:
            allowed = Limits(self.fifth_copy, form.distinct_pairs)
            seen = set()
            for melds in product(*map(self.meld_groups, hand.melds)):
                for traits, parts in _search(real, jokers, winner, melds, form, focus, allowed):
                    if (traits := _simplified(traits)) not in seen:
                        seen.add(traits)
                        yield _reading(hand, form.name, parts, melds)
        for listed in () if hand.melds else self.listed:
            if fit := _first_fit(listed, real, jokers, winner):
                kinds, winning_kind = fit
                for division in listed.shape(kinds):
                    yield from placements(hand, listed.name, division, (), winning_kind)

    def every_reading(self, hand: Hand) -> Iterator[Reading]:
        """For patterns that no `Focus` describes."""
        loose = sum(tile in self.reach for tile in hand.loose)
        limits.at_most(limits.JOKERS_TRIED, loose, "jokers", "concealed")
        return self.readings(hand, Focus(blocks.USUAL | blocks.EVERY_GROUP))

    def accepting(self, names: Collection[str]) -> "Wildcards":
        """With those of the named shapes that jokers can fill."""
        forms = [Form(name, 7) for name in names if name in ("seven_pairs", "seven_pairs_and_pung")]
        listed = [THIRTEEN_ORPHANS] * ("thirteen_orphans" in names)
        return replace(self, forms=(*self.forms, *forms), listed=(*self.listed, *listed))

    def waits(self, hand: Hand, most: int) -> Kinds:
        """Up to `most` kinds that complete the concealed tiles, by shape alone."""
        return _waits(*self._split(hand.concealed), self.forms, self.listed, most)

    def _split(self, tiles: Sequence[Tile]) -> tuple[Kinds, tuple[Reach, ...]]:
        """The real tiles, and the jokers from the narrowest."""
        tiles = sorted(tiles)
        jokers = sorted([self.reach[tile] for tile in tiles if tile in self.reach], key=len)
        return tuple([tile for tile in tiles if tile not in self.reach]), tuple(jokers)


def _reading(hand: Hand, shape: str, parts: Parts, melds: Division) -> Reading:
    index, won = next((i, part) for i, part in enumerate(parts) if isinstance(part, Won))
    reading = WildReading(hand, shape, blocks.plain(parts) + melds, index, won.kind)
    reading.beside_joker = won.beside_joker
    return reading


def _simplified(traits: int) -> int:
    """Without the traits that others make irrelevant."""
    if traits & blocks.TRIPLET:
        traits &= ~blocks.VALUED_PAIR
    if traits & blocks.SEQUENCE:
        traits &= ~blocks.WON_TRIPLET
    if traits & blocks.MIXED_SUITS and traits & blocks.SIMPLE:
        traits &= ~blocks.HONOUR
    return traits


@lru_cache(maxsize=1 << 12)
def _spendings(jokers: tuple[Reach, ...], block: range) -> list[tuple[int, tuple[Reach, ...]]]:
    """How many jokers a block may take, with those left, each of which must fit a later block."""
    left = list(jokers)
    found = []
    while True:
        if all(max(reach) > block[-1] for reach in left):
            found.append((len(jokers) - len(left), tuple(left)))
        fitting = next((reach for reach in left if block[0] in reach), None)
        if fitting is None:
            return found
        left.remove(fitting)


@cache
def _pair_counts(size: int, pairs: int, sets: int) -> list[tuple[int, int]]:
    """The ways to make `size` tiles from at most so many pairs and sets."""
    counts = ((count, size - 2 * count) for count in range(pairs + 1))
    return [(count, rest // 3) for count, rest in counts if 0 <= rest <= 3 * sets and not rest % 3]


def _search(
    real: Kinds,
    jokers: tuple[Reach, ...],
    winner: Tile | Reach,
    melds: Division,
    form: Form,
    focus: Focus,
    allowed: Limits,
) -> Iterator[tuple[int, Parts]]:
    """Shares out the jokers, pairs and sets block by block, keeping a division for each trait."""
    sets, odd = divmod(len(real) + len(jokers) + 1 - 2 * form.pairs, 3)
    if odd or sets < 0:
        return
    winning, places = (winner, {winner}) if isinstance(winner, int) else (ANY, winner)
    paired = () if form.distinct_pairs else None
    start: dict[int, Parts] = {0: ()}
    states = {(jokers, form.pairs, sets, True): start}  # what is left; True: the winning tile
    for block in BLOCKS:
        kinds = tuple([kind for kind in real if kind in block])
        melded = tuple([part for part in melds if part.first in block])
        may_win, may_wait = not places.isdisjoint(block), max(places) > block[-1]
        onward: dict[tuple[tuple[Reach, ...], int, int, bool], dict[int, Parts]] = {}
        for (left, pairs, sets, pending), so_far in states.items():
            choices = [True] * may_win + [False] * may_wait if pending else [False]
            for (spent, rest), wins in product(_spendings(left, block), choices):
                for twos, made in _pair_counts(len(kinds) + spent + wins, pairs, sets):
                    stock = Stock(block, kinds, spent, twos, winning if wins else None, paired)
                    if options := blocks.divide_block(stock, melded, focus, allowed):
                        state = (rest, pairs - twos, sets - made, pending and not wins)
                        _extend(onward.setdefault(state, {}), so_far, options)
        states = onward
    yield from states.get(((), 0, 0, False), {}).items()


def _extend(into: dict[int, Parts], heads: Mapping[int, Parts], tails: Mapping[int, Parts]) -> None:
    for added, tail in tails.items():
        suit = added & blocks.SUIT
        for traits, head in heads.items():
            both = traits | added | (traits & suit) * blocks.MIXED_SUITS
            if both not in into:
                into[both] = head + tail


def _first_fit(
    listed: Listed, real: Kinds, jokers: tuple[Reach, ...], winner: Tile | Reach
) -> tuple[Kinds, Tile] | None:
    """A listed hand that the tiles can be, and what the winning tile stands for in it."""
    last = frozenset([winner]) if isinstance(winner, int) else winner
    reaches = sorted([*(frozenset([kind]) for kind in real), *jokers, last], key=len)
    for kinds in listed.hands:
        if len(kinds) != len(reaches) or not set(real).issubset(kinds):
            continue
        lacking, taken = list(kinds), {}
        for reach in reaches:
            if (kind := next((kind for kind in lacking if kind in reach), None)) is None:
                break
            lacking.remove(kind)
            taken[reach] = kind
        else:
            return kinds, taken[last]
    return None


@lru_cache(maxsize=256)
def _waits(
    real: Kinds,
    jokers: tuple[Reach, ...],
    forms: tuple[Form, ...],
    listed: tuple[Listed, ...],
    most: int,
) -> Kinds:
    def completes(kind: Tile) -> bool:
        return any(
            any(_search(real, jokers, kind, (), form, Focus(0), Limits(True, form.distinct_pairs)))
            for form in forms
        ) or any(_first_fit(each, real, jokers, kind) for each in listed)

    # A tile held or beside one is the likeliest wait, which ends the search soonest.
    likely = sorted(PLAYING, key=lambda kind: min((abs(kind - own) for own in real), default=0))
    return tuple(islice(filter(completes, likely), most))
