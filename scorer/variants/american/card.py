"""A card expanded into every hand that it allows, and the search for a player's tiles on it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorer import limits
from scorer.hand import Hand
from scorer.language import Message
from scorer.outcome import NearLine
from scorer.shapes import Division, Group
from scorer.tiles import FLOWERS, PLAYING, TILE, Tile
from scorer.variants.american.bindings import FLOWER, bindings, count_bindings
from scorer.variants.american.notation import HAND_SIZE, CardLine, Layout, bad_line, parse_card

_LINES_SHOWN = 5
JOKER = TILE["1j"]
_GROUP_KINDS = {2: "pair", 3: "triplet", 4: "kan", 5: "quint", 6: "sextet"}

# `Counts` packs a count for each kind, and for each exposure, into five bits of one integer. With
# the top bit of each set, one subtraction compares all the counts, so the largest card is quick.
_KINDS = (*sorted(PLAYING), FLOWER)
_COUNTED = (*_KINDS, *((kind,) * size for kind in _KINDS for size in range(3, 7)))
_ONE_OF = {item: 1 << 5 * place for place, item in enumerate(_COUNTED)}
_TOP_BITS = 16 * sum(_ONE_OF.values())
Counts = int
Kinds = tuple[Tile, ...]


def _counts(items: Iterable[Tile | Kinds]) -> Counts:
    return sum(map(_ONE_OF.__getitem__, items))


def _within(part: Counts, whole: Counts) -> bool:
    return (whole + _TOP_BITS - part) & _TOP_BITS == _TOP_BITS


def real_kinds(tiles: Iterable[Tile]) -> list[Tile]:
    """Without the jokers, and with every flower as the same one."""
    return [FLOWER if tile in FLOWERS else tile for tile in tiles if tile != JOKER]


def _runs(layout: Layout, kinds: Kinds) -> Iterator[tuple[Kinds, bool]]:
    start = 0
    for run in layout:
        yield kinds[start : (start := start + len(run.symbols))], run.takes_jokers


@dataclass(frozen=True, slots=True)
class Target:
    """One binding of a layout."""

    line: CardLine
    layout: Layout
    kinds: Kinds
    whole: Counts  # its tiles, and the groups that may be exposed
    natural: Counts  # the singles and pairs, where no joker may stand
    unary: int  # the same two, as `_unary` packs them
    unary_natural: int

    @property
    def takes_jokers(self) -> bool:
        return any(run.takes_jokers for run in self.layout)

    def runs(self) -> Iterator[tuple[Kinds, bool]]:
        """Each group's tiles, and whether it may hold jokers."""
        return _runs(self.layout, self.kinds)


def _targets(line: CardLine, layout: Layout, jokers: int, flowers: int) -> Iterator[Target]:
    """Those that can be built from the set."""
    copies = dict.fromkeys(PLAYING, 4) | {FLOWER: min(flowers, HAND_SIZE)}
    the_set = _counts(Counter(copies).elements())
    for kinds in dict.fromkeys(bindings(line, layout)):
        whole, natural = _counts(kinds), 0
        for run, takes_jokers in _runs(layout, kinds):
            if not takes_jokers:
                natural += _counts(run)
            elif not line.concealed:
                whole += _ONE_OF.get(run, 0)
        lacking = sum(max(kinds.count(kind) - copies[kind], 0) for kind in set(kinds))
        if lacking <= jokers and _within(natural, the_set):
            real = [kind for run, wild in _runs(layout, kinds) if not wild for kind in run]
            yield Target(line, layout, kinds, whole, natural, _unary(kinds), _unary(real))


@lru_cache(maxsize=16)
def expand(card: str, jokers: int, flowers: int) -> Sequence[Target]:
    """In the card's order. The size is checked before any of the work is done."""
    layouts = [(line, layout) for line in parse_card(card) for layout in line.layouts]
    size = 0
    for line, layout in layouts:
        if (size := size + count_bindings(line, layout)) > limits.CARD_BINDINGS:
            cause = Message("card.choices", limit=limits.CARD_BINDINGS)
            raise bad_line(line.number, line.id, cause, "limit_exceeded")
    targets: list[Target] = []
    for line, layout in layouts:
        if not (built := list(_targets(line, layout, jokers, flowers))):
            shown = " ".join(run.symbols + run.suit for run in layout)
            raise bad_line(line.number, line.id, Message("card.unbuildable", layout=shown))
        targets += built
    return targets


def _exposures(hand: Hand) -> list[Kinds]:
    return [(real_kinds(meld.tiles)[0],) * len(meld.tiles) for meld in hand.melds]


def fitting(targets: Iterable[Target], hand: Hand) -> Iterator[Target]:
    """The first binding of each layout that fits. Jokers fill what the real tiles leave open."""
    concealed = _counts(real_kinds(hand.loose))
    held = concealed + sum(_counts([*exposure, exposure]) for exposure in _exposures(hand))
    # `_within`, written out: this loop is nearly all the time that a large card takes.
    top, found = _TOP_BITS, None
    spare, real = top - held, top + concealed
    for target in targets:
        holds_the_hand = (target.whole + spare) & top == top
        if holds_the_hand and target.layout is not found and (real - target.natural) & top == top:
            found = target.layout
            yield target


def nearest(targets: Iterable[Target], hand: Hand) -> list[NearLine]:
    """Each line that the exposures leave open, by its nearest binding. The nearest come first."""
    exposures, jokers = _exposures(hand), hand.loose.count(JOKER)
    exposed = sum(_counts([*exposure, exposure]) for exposure in exposures)
    loose = _unary(real_kinds(hand.loose))
    held = _unary([*real_kinds(hand.loose), *(kind for each in exposures for kind in each)])
    best: dict[str, tuple[int, Target]] = {}
    for target in targets:
        if not exposed or _within(exposed, target.whole):
            lacking = (target.unary & ~held).bit_count()
            away = max(lacking - jokers, (target.unary_natural & ~loose).bit_count())
            if away < best.get(target.line.id, (HAND_SIZE + 1,))[0]:
                best[target.line.id] = away, target
    own = Counter([*real_kinds(hand.loose), *(kind for each in exposures for kind in each)])
    return [
        NearLine(id, [run for run, _ in to.runs()], [*(Counter(to.kinds) - own).elements()], away)
        for id, (away, to) in sorted(best.items(), key=lambda entry: entry[1][0])[:_LINES_SHOWN]
    ]


def _unary(kinds: Iterable[Tile]) -> int:
    """A bit for each copy, so that what one hand lacks of another is a count of bits."""
    return sum((1 << count) - 1 << 16 * kind for kind, count in Counter(kinds).items())


def groups_of(target: Target, hand: Hand) -> Division:
    """In the card's order. They are not interned, since a card may hold any group at all."""
    exposures, groups = _exposures(hand), []
    held_flowers = sorted(tile for tile in hand.tiles if tile in FLOWERS)
    for kinds, takes_jokers in target.runs():
        if exposed := takes_jokers and kinds in exposures:
            exposures.remove(kinds)
        name = _GROUP_KINDS.get(len(kinds), "singles") if len(set(kinds)) == 1 else "singles"
        tiles = tuple(held_flowers.pop(0) if k == FLOWER and held_flowers else k for k in kinds)
        groups.append(Group.of(name, tiles, exposed))
    return tuple(groups)
