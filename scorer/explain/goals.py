"""The winning shapes, as things to measure a hand against."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, combinations, permutations, product

from scorer.explain import bags
from scorer.explain.bags import Bag, bag
from scorer.explain.needs import (
    UNREACHABLE,
    Grouping,
    Need,
    Size,
    Table,
    block_table,
    completed,
    joined,
    nearest,
)
from scorer.notation import parse_tiles
from scorer.shapes import Shape, completing_kinds
from scorer.tiles import HONOURS, ORPHANS, WINDS, Tile
from scorer.wild_blocks import BLOCKS

Copies = bytes  # the most of each kind that a hand could use
Jokers = Sequence[int]  # how many are bound to each of `BLOCKS`; empty if none is
# What the measured hand needs, or would need after discarding that kind.
Gauge = Callable[[Tile | None], Need]
_BLOCK_BAGS = [bags.every_copy(block) for block in BLOCKS]
_STANDARD = Grouping(Size(5, 1))


class Goal(ABC):
    @abstractmethod
    def gauge(self, held: Bag, jokers: Jokers) -> Gauge: ...

    def at_least(self, held: Bag) -> int:
        """A quick bound on the tiles lacking, without jokers, by which a far goal is skipped."""
        return 0


class _Blockwise(Goal):
    blocks: Sequence[Bag]
    size: Size

    @abstractmethod
    def table(self, block: int, held: Bag) -> Table: ...

    def gauge(self, held: Bag, jokers: Jokers) -> Gauge:
        def table(block: int, tiles: Bag) -> Table:
            own = self.table(block, tiles & self.blocks[block])
            return _with_jokers(own, jokers[block]) if jokers else own

        join = partial(joined, size=self.size)
        tables = [table(block, held) for block in range(len(self.blocks))]
        before = list(accumulate(tables[:-1], join))
        others = {len(before): before[-1]}  # for a block, all the rest joined

        def need(discard: Tile | None) -> Need:
            if discard is None:
                return completed(before[-1], tables[-1])
            if len(others) == 1:
                after = list(accumulate(tables[:0:-1], join))[::-1]
                others.update(enumerate([after[0], *map(join, before, after[1:])]))
            for block, kinds in enumerate(self.blocks):
                if kinds >> discard & 1:
                    return completed(others[block], table(block, bags.without(held, discard)))
            return need(None)

        return need


def _with_jokers(table: Table, jokers: int) -> Table:
    return [(lacking - jokers, kinds) if lacking > jokers else (0, 0) for lacking, kinds in table]


class Groups(_Blockwise):
    """So many sets and pairs."""

    blocks = _BLOCK_BAGS

    def __init__(self, grouping: Grouping, size: Size, copies: Copies) -> None:
        self.size = size
        unsuited = grouping._replace(sequences=False)
        self._blocks = [
            (kinds[0], copies[kinds[0] : kinds.stop], unsuited if kinds[0] in HONOURS else grouping)
            for kinds in BLOCKS
        ]

    def table(self, block: int, held: Bag) -> Table:
        return block_table(held, *self._blocks[block], self.size)

    def at_least(self, held: Bag) -> int:
        repeats = held.bit_count() - bags.one_of_each(held).bit_count()
        return self.size.pairs - repeats


class Knitting(_Blockwise):
    """Tiles of one number in different suits: threes as the sets, and couples as the pairs."""

    blocks = tuple(bags.every_copy(range(number, 27, 9)) for number in range(9))

    def __init__(self, size: Size, suits: Iterable[int] = (0, 9, 18)) -> None:
        self.size, self._couples = size, tuple(combinations(suits, 2))

    def table(self, block: int, held: Bag) -> Table:
        return _knitting_table(block, held, self.size, self._couples)

    def at_least(self, held: Bag) -> int:
        return (held & ~sum(self.blocks)).bit_count()


@cache
def _knitting_table(number: int, held: Bag, size: Size, couples: Sequence[Sequence[int]]) -> Table:
    def targets(threes: int, twos: int) -> Iterable[Bag]:
        for chosen in product(couples, repeat=twos) if 3 * threes + 2 * twos <= 12 else ():
            suits = [0, 9, 18] * threes + [suit for couple in chosen for suit in couple]
            if all(suits.count(suit) <= 4 for suit in suits):
                yield bag(suit + number for suit in suits)

    return [nearest(_lack(each & ~held) for each in targets(*cell)) for cell in size.cells()]


def _lack(lacking: Bag, jokers: Jokers = ()) -> Need:
    if not jokers:
        return lacking.bit_count(), bags.one_of_each(lacking)
    parts = zip((lacking & block for block in _BLOCK_BAGS), jokers, strict=True)
    short = [(part, part.bit_count() - count) for part, count in parts if part.bit_count() > count]
    return sum(count for _, count in short), bags.one_of_each(sum(part for part, _ in short))


def _after(held: Bag, discard: Tile | None) -> Bag:
    return held if discard is None else bags.without(held, discard)


class Listed(Goal):
    """A shape given as every hand that has it."""

    def __init__(self, hands: Iterable[Iterable[Tile]]) -> None:
        self._targets = [bag(hand) for hand in hands]

    def gauge(self, held: Bag, jokers: Jokers) -> Gauge:
        def need(discard: Tile | None) -> Need:
            absent = ~_after(held, discard)
            return nearest([_lack(target & absent, jokers) for target in self._targets])

        return need

    def at_least(self, held: Bag) -> int:
        return min([(target & ~held).bit_count() for target in self._targets])


_KNITS = [
    [9 * suit + step + start for suit, start in enumerate(starts) for step in (0, 3, 6)]
    for starts in permutations(range(3))
]


class KnittedSingles(Goal):
    """Fourteen different tiles from one knit and the honours."""

    _pools = tuple(bag([*knit, *HONOURS]) for knit in _KNITS)

    def gauge(self, held: Bag, jokers: Jokers) -> Gauge:
        def need(discard: Tile | None) -> Need:
            kept = _after(held, discard)
            return nearest([(14 - (pool & kept).bit_count(), pool & ~kept) for pool in self._pools])

        return need


class KnittedStraight(Goal):
    """One knit, and ordinary groups for the rest."""

    def __init__(self, knit: Sequence[Tile], sets: int, copies: Copies) -> None:
        self._kinds, self._knit = knit, bag(knit)
        left = bytes(most - (kind in knit) for kind, most in enumerate(copies))
        self._rest = Groups(_STANDARD, Size(sets, 1), left)

    def gauge(self, held: Bag, jokers: Jokers) -> Gauge:
        spare = held
        for kind in self._kinds:
            spare = bags.without(spare, kind)
        rest = self._rest.gauge(spare, jokers)

        def need(discard: Tile | None) -> Need:
            in_rest = discard is not None and bags.count(spare, discard)
            lacking, useful = rest(discard if in_rest else None)
            absent = self._knit & ~_after(held, discard)
            return lacking + absent.bit_count(), useful | absent

        return need

    def at_least(self, held: Bag) -> int:
        return (self._knit & ~held).bit_count()


class LastTile(Goal):
    """A shape with no measure of its own is seen once one tile would complete it."""

    def __init__(self, shape: Shape, size: int) -> None:
        self._shape, self._size = shape, size

    def gauge(self, held: Bag, jokers: Jokers) -> Gauge:
        def need(discard: Tile | None) -> Need:
            kept = _after(held, discard)
            kinds = [kind for kind in bags.kinds_in(kept) for _ in range(bags.count(kept, kind))]
            waits = completing_kinds(kinds, [self._shape]) if len(kinds) == self._size - 1 else []
            return (1, bag(waits)) if waits else UNREACHABLE

        return need


def pairs_goal(size: Size, copies: Copies, alike: int = 1, sequences: bool = False) -> Goal:
    return Groups(Grouping(size, sequences, alike), size, copies)


def _known_shapes(size: int, copies: Copies) -> Iterator[tuple[str, list[Goal]]]:
    """A hand in each shape, with the goals that measure it. A wider shape precedes a narrower."""
    sets, suits = size // 3, (0, 9, 18)
    yield "123m123p123s789m789p"[: 4 * sets] + "55z", [Groups(_STANDARD, Size(sets, 1), copies)]
    for alike, pairs in ((2, "2222m3366p4477s22z"), (1, "2255m3366p4477s22z")):
        yield pairs, [pairs_goal(Size(0, 7), copies, alike)]
        yield pairs + "789m", [pairs_goal(Size(1, 7), copies, alike, sequences=True)]
        yield pairs + "999m", [pairs_goal(Size(1, 7), copies, alike)]
    orphans = bytes(most * (kind in ORPHANS) for kind, most in enumerate(copies))
    yield "1199m11p99s112255z", [pairs_goal(Size(0, 7), orphans, alike=2)]
    in_set = all(copies[kind] for kind in ORPHANS)
    yield "19m19p19s12345677z", [Listed([*ORPHANS, kind] for kind in ORPHANS)] * in_set
    yield "123456789m1m1234z", [Listed([one, *range(one, one + 9), *WINDS] for one in suits)]
    yield "12457m1289p45789s", [Knitting(Size(0, 7))]
    yield "1245789m1245789p", [Knitting(Size(0, 7), two) for two in combinations(suits, 2)]
    yield "12479m12479p1247s", [Knitting(Size(4, 1))]
    knits = [knit for knit in _KNITS if all(copies[kind] for kind in knit)]
    yield "147m258p369s12345z", [KnittedSingles()] * bool(knits)
    if sevens := [seven for knit in knits for seven in combinations(knit, 7)]:
        yield "147m258p3s1234567z", [Listed([*seven, *HONOURS] for seven in sevens)]
    for more, rest in enumerate(("55z", "11155z")):
        yield "147m258p369s" + rest, [KnittedStraight(knit, more, copies) for knit in knits]


@lru_cache(maxsize=256)
def goals_of(shape: Shape, size: int, copies: Copies) -> list[Goal]:
    """For `size` loose tiles. A shape is recognised by the hands that it accepts, not by name."""
    for example, goals in _known_shapes(size, copies):
        if len(kinds := sorted(parse_tiles(example))) == size and shape(kinds):
            return goals
    return [LastTile(shape, size)] if size >= 14 else []
