"""Dividing one block of tiles (a suit, the winds or the dragons) with some jokers.

Jokers allow too many divisions to score them all. So each division is reduced to its traits, the
bits below, and one is kept for each combination. That loses nothing as long as a variant's
patterns depend on a joker hand's groups only through the traits in its `Focus`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from scorer.shapes import Division, Group, group, starts_sequence
from scorer.tiles import DRAGONS, EAST, GREENS, HONOURS, ORPHANS, Tile

BLOCKS = (range(9), range(9, 18), range(18, 27), range(27, 31), range(31, 34))
ANY = -1  # a winning tile that is itself a joker

SUIT, MIXED_SUITS, HONOUR, SEQUENCE, TRIPLET, SIMPLE, NOT_GREEN = (1 << bit for bit in range(7))
WON_TRIPLET, WON_BESIDE_JOKER, VALUED_PAIR, STRAIGHT = (1 << bit for bit in range(7, 11))
# Where wider fields start: 123, 456 and 789; each honour's triplet; its pair; and counts.
_RUNS, _TRIPLETS, _PAIRS, _BIG_OR_LITTLE, _DRAGON_COUNT = 11, 14, 21, 28, 32
_ALL_RUNS, _EACH_HONOUR = 0b111 << _RUNS, (1 << 14) - 1 << _TRIPLETS
# Past those: a bit for each group there could be, then one for each tile that could win in it.
_GROUPS, _WINS = 40, 40 + 3 * 34
EVERY_GROUP = (1 << 3 * 34 * 4) - 1 << _GROUPS | WON_TRIPLET | WON_BESIDE_JOKER

USUAL = SEQUENCE | TRIPLET | SIMPLE | _EACH_HONOUR
WITH_STRAIGHTS = SEQUENCE | TRIPLET | _ALL_RUNS


class Focus(NamedTuple):
    """What a variant's patterns can tell apart."""

    traits: int
    winds: frozenset[Tile] = frozenset()  # those that score as a triplet, or spoil as a pair


class Won(NamedTuple):
    """The group that the winning tile completed, and what that tile stood for."""

    part: Group
    kind: Tile
    beside_joker: bool


class Stock(NamedTuple):
    """What is left to divide in one block. The groups must use all of it."""

    block: range
    kinds: tuple[Tile, ...]  # sorted
    jokers: int
    pairs: int
    winner: Tile | None
    paired: tuple[Tile, ...] | None  # where pairs must differ: the kinds left that have had one


Parts = tuple[Group | Won, ...]


def plain(parts: Parts) -> Division:
    return tuple(part.part if isinstance(part, Won) else part for part in parts)


def _number(part: Group) -> int:
    return 3 * part.first + {"sequence": 0, "pair": 1}.get(part.kind, 2)


@cache
def _traits(part: Group) -> int:
    found = {"sequence": SEQUENCE, "pair": 0}.get(part.kind, TRIPLET) | 1 << _GROUPS + _number(part)
    found |= SIMPLE * (not ORPHANS.issuperset(part.tiles))
    found |= NOT_GREEN * (not GREENS.issuperset(part.tiles))
    if part.first in HONOURS:
        return found | 1 << (_PAIRS if part.kind == "pair" else _TRIPLETS) + part.first - EAST
    if part.kind == "sequence" and part.first % 3 == 0:
        return found | 1 << _RUNS + part.first % 9 // 3
    return found


@cache
def _groups_in(block: range, holding: Tile, sets: bool, pairs: bool) -> tuple[Group, ...]:
    found = [group("sequence", range(low, low + 3)) for low in block if starts_sequence(low)]
    found = (found + [group("triplet", [kind] * 3) for kind in block]) * sets
    found += [group("pair", [kind] * 2) for kind in block] * pairs
    return tuple(part for part in found if holding == ANY or holding in part.tiles)


def _after(stock: Stock, part: Group, needed: tuple[Tile, ...]) -> Stock | None:
    """What is left once `part` has its `needed` tiles, or None if it cannot have them."""
    block, held, jokers, pairs, _, paired = stock
    kinds = list(held)
    # Real tiles go first: a joker here could only swap places with the real tile elsewhere.
    for kind in needed:
        if kind in kinds:
            kinds.remove(kind)
        elif (jokers := jokers - 1) < 0:
            return None
    if part.kind == "pair":
        pairs -= 1
        if paired is not None:
            if part.first in paired:
                return None
            paired += (part.first,)
    if paired:
        paired = tuple([kind for kind in paired if kind in kinds])
    return Stock(block, tuple(kinds), jokers, pairs, None, paired)


def _steps(stock: Stock, traits: int) -> Iterator[tuple[Group | Won, int, Stock]]:
    """Each group that could come next, with its traits and what it leaves."""
    block, kinds, jokers, pairs, winner, _ = stock
    sets = len(kinds) + jokers + (winner is not None) > 2 * pairs
    if winner is None:
        lowest = kinds[0] if kinds else ANY
        for part in _groups_in(block, lowest, sets and (bool(kinds) or not pairs), pairs > 0):
            if rest := _after(stock, part, part.tiles):
                yield part, _traits(part) & traits, rest
        return
    for part in _groups_in(block, winner, sets, pairs > 0):
        alike = _traits(part) | WON_TRIPLET * (part.kind == "triplet")
        gaps = [kind for kind in part.tiles if kind not in kinds]
        for kind in (gaps[:1] or dict.fromkeys(part.tiles)) if winner == ANY else (winner,):
            own = (alike | 1 << _WINS + 3 * _number(part) + kind - part.first) & traits
            if part.kind == "pair" and (rest := _after(stock, part, (ANY,))):
                yield Won(part, kind, True), own | WON_BESIDE_JOKER & traits, rest
            place = part.tiles.index(kind)
            rest = _after(stock, part, part.tiles[:place] + part.tiles[place + 1 :])
            if rest and (part.kind != "pair" or not gaps):
                yield Won(part, kind, False), own, rest


@lru_cache(maxsize=1 << 14)
def _divide(stock: Stock, traits: int) -> Mapping[int, Parts]:
    """One division for each combination of traits."""
    if not stock.kinds and not stock.jokers and stock.winner is None:
        return {0: ()}
    found: dict[int, Parts] = {}
    tried = set()
    for part, own, rest in _steps(stock, traits):
        if (own, rest) not in tried:
            tried.add((own, rest))
            for others, tail in _divide(rest, traits).items():
                if own | others not in found:
                    found[own | others] = (part, *tail)
    return found


class Limits(NamedTuple):
    """Rules that span groups, which the division that `_divide` keeps may break."""

    fifth_copy: bool
    distinct_pairs: bool

    def allow(self, parts: Parts) -> bool:
        groups = plain(parts)
        if self.distinct_pairs:
            pairs = [part for part in groups if part.kind == "pair"]
            if len(set(pairs)) < len(pairs):
                return False
        if self.fifth_copy:
            return True
        return max(Counter(kind for part in groups for kind in part.tiles).values(), default=0) < 5


def _within(
    limits: Limits, stock: Stock, traits: int, goal: int, have: int, parts: Parts
) -> Parts | None:
    """`parts` and a division of `stock` that has the traits `goal` and keeps the limits."""
    if all(have | others != goal for others in _divide(stock, traits)) or not limits.allow(parts):
        return None
    if not stock.kinds and not stock.jokers and stock.winner is None:
        return parts
    for part, own, rest in _steps(stock, traits):
        if found := _within(limits, rest, traits, goal, have | own, (*parts, part)):
            return found
    return None


def _summary(found: int, block: range, sets: int, winds: frozenset[Tile]) -> int:
    """A block's traits, without the detail that no pattern asks about."""
    if block[0] not in HONOURS:
        return found & ~_ALL_RUNS | SUIT | STRAIGHT * (found & _ALL_RUNS == _ALL_RUNS)
    triplets = {kind for kind in block if found >> _TRIPLETS + kind - EAST & 1}
    pairs = {kind for kind in block if found >> _PAIRS + kind - EAST & 1}
    dragons = block[0] in DRAGONS
    summary = found & ~_EACH_HONOUR | HONOUR | sets * dragons << _DRAGON_COUNT
    summary |= sum(1 << _TRIPLETS + kind - EAST for kind in triplets & winds)
    if len(triplets | pairs) == len(block) and len(triplets) >= len(block) - 1:
        summary |= 1 << _BIG_OR_LITTLE + 2 * dragons + (len(triplets) == len(block))
    return summary | VALUED_PAIR * bool(pairs & (winds | DRAGONS))


def _won_by_joker(parts: Parts, kinds: tuple[Tile, ...]) -> Parts:
    groups = plain(parts)
    tiles = [kind for part in groups for kind in part.tiles]
    for kind in kinds:
        tiles.remove(kind)
    index = next(index for index, part in enumerate(groups) if tiles[0] in part.tiles)
    return (Won(groups[index], tiles[0], False), *groups[:index], *groups[index + 1 :])


@lru_cache(maxsize=1 << 13)
def divide_block(
    stock: Stock, melds: Division, focus: Focus, limits: Limits
) -> Mapping[int, Parts]:
    """The block's concealed groups: one division for each summary of them and its melds."""
    size = len(stock.kinds) + stock.jokers + (stock.winner is not None)
    if not size and not melds:
        return {0: ()}
    sets = (size - 2 * stock.pairs) // 3 + len(melds)
    melded = 0
    for part in melds:
        melded |= _traits(part) & focus.traits
    if stock.winner == ANY and not focus.traits & (WON_TRIPLET | WON_BESIDE_JOKER):
        # Nothing depends on where the winning joker goes, so it is one joker among the others.
        pooled = stock._replace(jokers=stock.jokers + 1, winner=None)
        divided = divide_block(pooled, melds, focus, limits)
        return {key: _won_by_joker(parts, stock.kinds) for key, parts in divided.items()}
    found: dict[int, Parts] = {}
    for own, parts in _divide(stock, focus.traits).items():
        summary = _summary(own | melded, stock.block, sets, focus.winds)
        if summary in found:
            continue
        if limits == (True, False) or limits.allow(melds + parts):
            found[summary] = parts
        elif other := _within(limits, stock, focus.traits, own, 0, melds):
            found[summary] = other[len(melds) :]
    return found
