"""What a hand lacks to reach a winning shape, worked out block by block.

A block is a part of the set that no group leaves, such as a suit. Its table says what it lacks for
each number of sets and pairs that it might supply, and the tables are then joined.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from scorer.explain.bags import ALL_COPIES, Bag, every_copy

# How many tiles are lacking, and each kind that some nearest way lacks.
Need = tuple[int, Bag]
FAR = 99
UNREACHABLE: Need = (FAR, 0)
Table = Sequence[Need]  # by cell


class Size(NamedTuple):
    sets: int
    pairs: int

    def cells(self) -> Iterable[tuple[int, int]]:
        """In a table's order. A cell and what remains of the size mirror each other in it."""
        return product(range(self.sets + 1), range(self.pairs + 1))


def nearest(needs: Iterable[Need]) -> Need:
    least, useful = UNREACHABLE
    for lacking, kinds in needs:
        if lacking < least:
            least, useful = lacking, kinds
        elif lacking == least:
            useful |= kinds
    return least, useful


@cache
def _sums(size: Size) -> list[tuple[int, int, int]]:
    """Each two cells that fit together, and the cell that they make."""
    cells = list(enumerate(size.cells()))
    return [
        (one, other, one + other)
        for (one, (sets, pairs)), (other, (more_sets, more_pairs)) in product(cells, cells)
        if sets + more_sets <= size.sets and pairs + more_pairs <= size.pairs
    ]


def joined(first: Table, second: Table, size: Size) -> Table:
    least, useful = [FAR] * len(first), [0] * len(first)
    for one, other, both in _sums(size):
        lacking, kinds = first[one]
        more, more_kinds = second[other]
        if (lacking := lacking + more) < least[both]:
            least[both], useful[both] = lacking, kinds | more_kinds
        elif lacking == least[both]:
            useful[both] |= kinds | more_kinds
    return list(zip(least, useful, strict=True))


def completed(first: Table, second: Table) -> Need:
    """The last cell of `joined`: the whole shape."""
    ways = zip(first, reversed(second), strict=True)
    return nearest([(one + other, kinds | more) for (one, kinds), (other, more) in ways])


class Grouping(NamedTuple):
    """The groups that a shape is made of."""

    most: Size
    sequences: bool = True
    pairs_of_a_kind: int = 1


# `_ways` keeps all the ways to group some tiles as the bits of one integer, so that adding a group
# to every way is one shift. It has a row for each cell, and in each row a slot for each number of
# tiles lacking. A slot's first bit says that there is such a way, and the rest mark lacking ranks.
_RANKS = 9
_SLOT = 1 + _RANKS
_ROW = 18 * _SLOT
_LATER_RANKS = every_copy(range(_RANKS - 1))


def _row_at(sets: int, pairs: int, grouping: Grouping) -> int:
    return (sets * (grouping.most.pairs + 1 + grouping.pairs_of_a_kind) + pairs) * _ROW


@cache
def _masks(grouping: Grouping) -> tuple[int, int]:
    """The rows within the size, and the first bit of each of their slots."""
    rows = sum(1 << _row_at(*cell, grouping) for cell in grouping.most.cells())
    return rows * ((1 << _ROW) - 1), rows * sum(1 << slot for slot in range(0, _ROW, _SLOT))


@cache
def _moves(
    grouping: Grouping, held: int, copies: int, owed: int, may_run: bool
) -> list[tuple[int, int, int]]:
    """What may start at a rank: the sequences, the shift to make, and the tiles lacking there.

    Three like sequences are also three triplets, so two are enough.
    """
    runs = range(min(2, grouping.most.sets) + 1 if may_run else 1)
    return [
        (run, _row_at(run + triplet, pairs, grouping) + lacking * _SLOT, lacking)
        for run, triplet, pairs in product(runs, (0, 1), range(grouping.pairs_of_a_kind + 1))
        if (wanted := owed + run + 3 * triplet + 2 * pairs) <= copies
        for lacking in [max(wanted - held, 0)]
    ]


@lru_cache(maxsize=1 << 15)
def _ways(held: Bag, copies: bytes, grouping: Grouping, ending: int, passing: int) -> int:
    """For the last ranks of a block. Sequences begun lower end at the first of them, or pass it."""
    if not copies:
        return 1
    within, first_bits = _masks(grouping)
    later, later_copies, mark = held >> 1 & _LATER_RANKS, copies[1:], _SLOT - len(copies)
    may_run = grouping.sequences and len(copies) > 2
    here, ways = (held & ALL_COPIES).bit_count(), 0
    for run, shift, lacking in _moves(grouping, here, copies[0], ending + passing, may_run):
        onward = _ways(later, later_copies, grouping, passing, run) << shift
        ways |= onward | (onward & first_bits) << mark if lacking else onward
    return ways & within


@lru_cache(maxsize=1 << 15)
def block_table(held: Bag, first: int, copies: bytes, grouping: Grouping, size: Size) -> Table:
    """`held` is within the block that starts at kind `first` and has those `copies` by rank."""
    ways, table = _ways(held >> first, copies, grouping, 0, 0), []
    for sets, pairs in size.cells():
        if row := ways >> _row_at(sets, pairs, grouping) & (1 << _ROW) - 1:
            slot = (row & -row).bit_length() - 1
            ranks = row >> slot + _SLOT - len(copies) & (1 << len(copies)) - 1
            table.append((slot // _SLOT, ranks << first))
        else:
            table.append(UNREACHABLE)
    return table
