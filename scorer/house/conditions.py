"""What each key of a pattern's `when` and `per` tests."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import Any

from scorer import predicates as has
from scorer import shapes
from scorer.bases.flowers import each_set_aside, seat_flowers
from scorer.house.rules import PatternRule, Per, Sets, ShapeName, When
from scorer.notation import parse_tiles
from scorer.patterns import Found, Test
from scorer.reading import Reading
from scorer.shapes import Division, Group, Shape, group
from scorer.tiles import ANIMALS, FLOWERS, HONOURS, KIND, PLAYING, SUITED, WINDS, Tile

_SUITS = (0, 9, 18)
# Those that the winning tiles have no part in.
CIRCUMSTANCES = {"flowers", "concealed", "self_draw", "dealer", "from_dealer", "flag"}
SET_ASIDE = ("flower", "seat_flower", "animal", "bonus_tile")


def kinds_of(tiles: str) -> frozenset[Tile]:
    return frozenset(KIND[tile] for tile in parse_tiles(tiles))


def _sixteen_unrelated(kinds: Sequence[Tile]) -> list[Division]:
    singles = sorted(set(kinds))
    suits = [[kind for kind in singles if one <= kind < one + 9] for one in _SUITS]
    apart = all(len(suit) == 3 and suit[0] + 3 <= suit[1] <= suit[2] - 3 for suit in suits)
    if len(kinds) != 17 or len(singles) != 16 or not HONOURS.issubset(singles) or not apart:
        return []
    doubled = sum(kinds) - sum(singles)
    return [(group("singles", set(singles) - {doubled}), group("pair", [doubled] * 2))]


def _only(allowed: frozenset[Tile], kinds: Sequence[Tile]) -> list[Division]:
    return [(Group.of("singles", tuple(kinds), False),)] if allowed.issuperset(kinds) else []


# By the name that a reading in that shape has.
SHAPES: Mapping[str, Shape] = {
    "seven_pairs": shapes.any_seven_pairs,
    "seven_pairs_and_pung": shapes.seven_pairs_and_pung,
    "thirteen_orphans": shapes.thirteen_orphans,
    "sixteen_unrelated": _sixteen_unrelated,
}


def shape_for(pattern: str, when: When) -> dict[str, Shape]:
    """The shape that the rules must accept for this pattern to be earned, if it names one."""
    name = _reading_name(pattern, when.get("shape", "standard"))
    if when.get("shape") == "any_tiles":
        return {name: partial(_only, kinds_of(when["tiles"]))}
    return {name: SHAPES[name]} if name in SHAPES else {}


def _reading_name(pattern: str, shape: ShapeName) -> str:
    return {"seven_different_pairs": "seven_pairs", "any_tiles": f"any {pattern}"}.get(shape, shape)


def _in_shape(pattern: str, shape: ShapeName) -> Test:
    name, different = _reading_name(pattern, shape), shape == "seven_different_pairs"
    return lambda hand: hand.shape == name and (not different or len(hand.kinds) == 7)


def _related(kind: str, ways: Iterable[Sequence[Tile]]) -> Test:
    """Chows or pungs that start at each tile of one of `ways`."""
    wanted = [Counter(way) for way in ways]

    def test(hand: Reading) -> Found:
        parts = hand.sequences if kind == "chow" else hand.triplets
        held = Counter(part.first for part in parts)
        way = next((way for way in wanted if way <= held), ())
        return [part for part in parts if part.first in way]

    return test


def _across(count: int) -> list[list[Tile]]:
    suits = list(combinations(_SUITS, count))
    return [[one + number for one in ones] for ones in suits for number in range(9)]


_SETS: Mapping[Sets, Test] = {
    "identical_chows": has.twin_sequences,
    "identical_chows_twice": lambda hand: len(twins := has.twin_sequences(hand)) >= 4 and twins,
    "three_identical_chows": _related("chow", ([kind] * 3 for kind in SUITED)),
    "four_identical_chows": _related("chow", ([kind] * 4 for kind in SUITED)),
    "two_suit_chows": _related("chow", _across(2)),
    "three_suit_chows": has.mixed_triple_sequence,
    "terminal_chows": _related("chow", ([one, one + 6] for one in _SUITS)),
    "straight": has.pure_straight,
    "mixed_straight": _related("chow", ([a, b + 3, c + 6] for a, b, c in permutations(_SUITS))),
    "two_suit_pungs": _related("pung", _across(2)),
    "three_suit_pungs": has.triple_triplets,
    "terminal_pungs": _related("pung", ([one, one + 8] for one in _SUITS)),
    "two_consecutive_pungs": has.shifted_triplets(2),
    "three_consecutive_pungs": has.shifted_triplets(3),
    "four_consecutive_pungs": has.shifted_triplets(4),
    "nine_gates": has.nine_gates,
}
_PER: Mapping[Per, Test] = {
    "flower": each_set_aside(FLOWERS),
    "seat_flower": seat_flowers,
    "animal": each_set_aside(ANIMALS),
    "bonus_tile": lambda hand: len(hand.bonus),
    "dragon_pung": has.dragon_triplets,
    "wind_pung": lambda hand: hand.triplets_of(WINDS),
    "own_wind_pung": lambda hand: has.seat_wind(hand) + has.round_wind(hand),
    "kong": lambda hand: hand.kans,
    "open_kong": lambda hand: [kan for kan in hand.kans if kan.open],
    "concealed_kong": lambda hand: [kan for kan in hand.kans if not kan.open],
    "four_alike": lambda hand: sum(hand.tiles.count(kind) == 4 for kind in hand.kinds),
}
_YES_OR_NO: Mapping[str, Test] = {
    "all_pungs": has.all_triplets,
    "all_chows": has.all_sequences,
    "honours": lambda hand: hand.has_honours,
    "concealed": has.concealed_hand,
    "all_melded": has.all_exposed,
    "self_draw": has.self_drawn,
    "dealer": lambda hand: hand.dealer,
    "from_dealer": lambda hand: hand.discarder == "east",
}


def _at_least(least: int, count: Test) -> Test:
    def test(hand: Reading) -> Found:
        found = count(hand)
        number = found if isinstance(found, int) else len(found)
        return number >= least and found if least else not number

    return test


def _on_tiles(key: str, tiles: str) -> Test:
    kinds, counts = kinds_of(tiles), Counter(KIND[tile] for tile in parse_tiles(tiles))
    tests: dict[str, Test] = {
        "tiles": has.only(kinds),
        "holds": lambda hand: counts <= Counter([*hand.tiles, *hand.bonus]),
        "pair": lambda hand: hand.shape == "standard" and hand.pair in kinds,
        "winning_tile": lambda hand: hand.winning_kind in kinds,
        "every_set_has": lambda hand: (
            hand.shape == "standard" and not any(kinds.isdisjoint(g.tiles) for g in hand.groups)
        ),
    }
    return tests[key]


def _condition(pattern: str, key: str, given: Any, pungs: Test, one_wait: Test) -> Test:
    counted: dict[str, Test] = {
        "pungs": pungs,
        "concealed_pungs": lambda hand: hand.concealed_triplets,
        "kongs": _PER["kong"],
        "flowers": _PER["flower"],
    }
    if key in _YES_OR_NO:
        return lambda hand: bool(_YES_OR_NO[key](hand)) == given
    if key in counted:
        return _at_least(given, counted[key])
    others: dict[str, Callable[[], Test]] = {
        "shape": lambda: _in_shape(pattern, given),
        "sets": lambda: _SETS[given],
        "suits": lambda: lambda hand: len(hand.suits) == given,
        "wait": lambda: one_wait if given == "single" else lambda hand: hand.wait == given,
        "flag": lambda: has.flagged(given),
    }
    return others[key]() if key in others else _on_tiles(key, given)


def test_of(pattern: str, rule: PatternRule, one_wait: Test) -> Test:
    when: dict[str, Any] = dict(rule.get("when", {}))
    among = PLAYING
    if "pungs_of" in when:
        among = kinds_of(when.pop("pungs_of"))
        when.setdefault("pungs", 1)

    def pungs(hand: Reading) -> list[Group]:
        return hand.triplets_of(among)

    tests = [_condition(pattern, key, given, pungs, one_wait) for key, given in when.items()]
    per = _PER.get(rule["per"], pungs) if "per" in rule else None
    needs_tiles = looks_at_tiles(rule)

    def test(hand: Reading) -> Found:
        if needs_tiles and not hand.groups:  # a win by flowers
            return False
        groups: list[Group] = []
        for condition in tests:
            if not (found := condition(hand)):
                return False
            groups += () if isinstance(found, int) else found
        return per(hand) if per else groups or True

    return test


def looks_at_tiles(rule: PatternRule) -> bool:
    counts_tiles = rule.get("per", "flower") not in SET_ASIDE
    return counts_tiles or not rule.get("when", {}).keys() <= CIRCUMSTANCES
