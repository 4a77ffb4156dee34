"""The ways that loose tiles divide into groups, for hands of any length."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from scorer.hand import Meld
from scorer.tiles import HONOURS, KIND, ORPHANS, PLAYING, RED, SUITED, Tile


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Made by `group`, which gives equal groups one identity."""

    kind: str  # sequence, triplet, kan, pair, or a variant's own such as knit or singles
    tiles: tuple[Tile, ...]  # plain kinds; a joker appears as what it stands for
    open: bool
    first: Tile
    has_orphan: bool
    suits: frozenset[int]  # 0 characters, 1 dots, 2 bamboo

    @classmethod
    def of(cls, kind: str, tiles: tuple[Tile, ...], called: bool) -> "Group":
        suits = frozenset(tile // 9 for tile in tiles if tile not in HONOURS)
        return cls(kind, tiles, called, tiles[0], not ORPHANS.isdisjoint(tiles), suits)


_interned = cache(Group.of)


def group(kind: str, tiles: Iterable[Tile], called: bool = False) -> Group:
    return _interned(kind, tuple(sorted(tiles)), called)


_GROUP_KINDS = {"chi": "sequence", "pon": "triplet"} | dict.fromkeys(
    ("open_kan", "added_kan", "closed_kan"), "kan"
)


@lru_cache(maxsize=4096)
def meld_group(meld: Meld) -> Group:
    kind = _GROUP_KINDS.get(meld.kind, meld.kind)
    return group(kind, [KIND[tile] for tile in meld.tiles], meld.kind != "closed_kan")


def starts_sequence(kind: Tile) -> bool:
    return kind in SUITED and kind % 9 < 7


_SUIT_ENDS = (9, 18, 27, 34)
Division = tuple[Group, ...]
# A shape takes sorted kinds and gives every way in which they form it.
Shape = Callable[[Sequence[Tile]], list[Division]]


@lru_cache(maxsize=1 << 16)
def _divide_suit(kinds: tuple[Tile, ...]) -> tuple[Division, ...]:
    """Sets, and one pair if the count calls for it."""
    if not kinds:
        return ((),)
    if len(kinds) % 3 == 1:
        return ()
    for at in range(1, len(kinds)):
        if kinds[at] > kinds[at - 1] + 1:  # no group spans a gap
            if at % 3 == 1 or (len(kinds) - at) % 3 == 1:
                return ()
            lower, upper = _divide_suit(kinds[:at]), _divide_suit(kinds[at:])
            return tuple([first + second for first in lower for second in upper])
    low = kinds[0]
    leads = [group("triplet", [low] * 3)]
    if len(kinds) % 3 == 2:
        leads.append(group("pair", [low] * 2))
    if starts_sequence(low):
        leads.append(group("sequence", [low, low + 1, low + 2]))
    found: dict[Division, None] = {}
    for lead in leads:
        rest = list(kinds)
        try:
            for kind in lead.tiles:
                rest.remove(kind)
        except ValueError:
            continue
        for tail in _divide_suit(tuple(rest)):
            found[tuple(sorted((lead, *tail), key=lambda part: part.tiles))] = None
    return tuple(found)


def standard(kinds: Sequence[Tile]) -> list[Division]:
    """Any number of sets and one pair."""
    if len(kinds) % 3 != 2 or kinds[-1] not in PLAYING:
        return []
    divisions: list[Division] = [()]
    held, start, pairs = tuple(kinds), 0, 0
    for boundary in _SUIT_ENDS:
        if (end := bisect_left(held, boundary, start)) > start:
            pairs += (end - start) % 3 == 2
            if pairs > 1 or not (parts := _divide_suit(held[start:end])):
                return []
            if len(parts) == len(divisions) == 1:
                divisions[0] += parts[0]
            else:
                divisions = [division + part for division in divisions for part in parts]
            start = end
    return divisions


@cache
def _pair(kind: Tile) -> Group:
    return group("pair", (kind, kind))


def any_seven_pairs(kinds: Sequence[Tile]) -> list[Division]:
    """Four alike may be two pairs."""
    if len(kinds) != 14 or kinds[2] != kinds[3] or kinds[::2] != kinds[1::2]:
        return []
    return [tuple(map(_pair, kinds[::2]))]


def seven_pairs(kinds: Sequence[Tile]) -> list[Division]:
    divisions = any_seven_pairs(kinds)
    return divisions if divisions and len(set(kinds)) == 7 else []


def seven_pairs_and_set(
    kinds: Sequence[Tile], distinct: bool, sequences: bool = True
) -> list[Division]:
    """For seventeen tiles. Fourteen are taken to have the set beside them, as a meld."""
    pairs = seven_pairs if distinct else any_seven_pairs
    if len(kinds) != 17:
        return pairs(kinds)
    odd = tuple(kind for kind in dict.fromkeys(kinds) if kinds.count(kind) % 2)
    if len(odd) == 1 and kinds.count(odd[0]) >= 3:
        extra = group("triplet", odd * 3)
    elif sequences and len(odd) == 3 and starts_sequence(odd[0]) and odd[2] == odd[0] + 2:
        extra = group("sequence", odd)
    else:
        return []
    rest = list(kinds)
    for kind in extra.tiles:
        rest.remove(kind)
    return [(*division, extra) for division in pairs(rest)]


def seven_pairs_and_pung(kinds: Sequence[Tile]) -> list[Division]:
    """With no meld. Four alike may be two pairs."""
    return seven_pairs_and_set(kinds, distinct=False, sequences=False) if len(kinds) == 17 else []


def thirteen_orphans(kinds: Sequence[Tile]) -> list[Division]:
    if len(kinds) != 14 or kinds[-1] != RED or set(kinds) != ORPHANS:
        return []
    doubled = sum(kinds) - sum(ORPHANS)
    return [(group("singles", ORPHANS - {doubled}), _pair(doubled))]


def completing_kinds(
    concealed: Iterable[Tile], shapes: Collection[Shape], among: Iterable[Tile] = PLAYING
) -> list[Tile]:
    """The waits, by shape alone: a kind of which all four are held is still listed."""
    held = [KIND[tile] for tile in concealed]
    tries = ((kind, sorted([*held, kind])) for kind in sorted(among))
    return [kind for kind, kinds in tries if any(shape(kinds) for shape in shapes)]
