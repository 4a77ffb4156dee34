"""How a table writes its own rules. This is a stored format: a key is never renamed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from scorer import json_reader, limits
from scorer.errors import wrong_type
from scorer.json_reader import ReadBy, Within
from scorer.language import Message
from scorer.notation import parse_tiles
from scorer.options import Options, contradiction, option
from scorer.tiles import format_tiles

OWN = "This table's own"


def _tiles(value: object, path: str) -> str:
    if not (tiles := parse_tiles(value, path)):
        raise wrong_type(Message("expected.tiles"), value, path)
    return format_tiles(tiles)


def _id(value: object, path: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"\w[\w-]{0,63}", value):
        raise wrong_type(Message("expected.id"), value, path)
    return value


def _total(value: object, path: str) -> str:
    given = int(value) if isinstance(value, str) and re.fullmatch(r"\d{1,6}", value) else value
    return str(json_reader.whole_number(given, path, 0, limits.TOTAL))


Tiles = Annotated[str, ReadBy(_tiles, "tiles")]
Id = Annotated[str, ReadBy(_id, "id")]
PatternId = Annotated[str, ReadBy(_id, "pattern")]
FlagId = Annotated[str, ReadBy(_id, "flag")]
Label = Annotated[str, Within(characters=limits.NAME_LENGTH)]
Sentence = Annotated[str, Within(characters=limits.TEXT_LENGTH)]
Worth = Annotated[int | Fraction, Within(0, limits.TOTAL)]
Factor = Annotated[int | Fraction, Within(0, 1000)]
Few = Annotated[int, Within(0, 16)]

ShapeName = Literal[
    "standard",
    "seven_pairs",
    "seven_different_pairs",
    "seven_pairs_and_pung",
    "thirteen_orphans",
    "sixteen_unrelated",
    "any_tiles",
]
Sets = Literal[
    "identical_chows",
    "identical_chows_twice",
    "three_identical_chows",
    "four_identical_chows",
    "two_suit_chows",
    "three_suit_chows",
    "terminal_chows",
    "straight",
    "mixed_straight",
    "two_suit_pungs",
    "three_suit_pungs",
    "terminal_pungs",
    "two_consecutive_pungs",
    "three_consecutive_pungs",
    "four_consecutive_pungs",
    "nine_gates",
]
Per = Literal[
    "flower",
    "seat_flower",
    "animal",
    "bonus_tile",
    "pung",
    "dragon_pung",
    "wind_pung",
    "own_wind_pung",
    "kong",
    "open_kong",
    "concealed_kong",
    "four_alike",
]


class When(TypedDict, total=False):
    """All that are given must hold. A count means at least that many, and 0 means none."""

    shape: ShapeName
    tiles: Tiles
    holds: Tiles
    every_set_has: Tiles
    pair: Tiles
    sets: Sets
    all_pungs: bool
    all_chows: bool
    pungs: Few
    pungs_of: Tiles
    concealed_pungs: Few
    kongs: Few
    suits: Annotated[int, Within(0, 3)]
    honours: bool
    flowers: Few
    concealed: bool
    all_melded: bool
    wait: Literal["two_sided", "edge", "middle", "pair", "dual", "single"]
    winning_tile: Tiles
    self_draw: bool
    dealer: bool
    from_dealer: bool
    flag: FlagId


class PatternRule(TypedDict, total=False):
    """With `when` or `per` it defines a pattern. Without, it changes one that the rules have."""

    name: Label
    meaning: Sentence
    value: Worth | Literal["limit"]
    open_value: Worth
    unit: Literal["han", "bonus", "yakuman", "points", "doubles", "special"]
    when: When
    per: Per
    replaces: Annotated[tuple[PatternId, ...], Within(entries=2 * limits.OWN_PATTERNS)]
    alone: bool
    stakes: Factor
    times: Factor
    all_pay: bool
    no_dealer_term: bool
    off: bool


class ExtraRule(TypedDict, total=False):
    name: Label
    meaning: Sentence
    value: Worth
    stakes: Factor
    times: Factor
    by_seat: bool
    most: Annotated[int, Within(1, limits.EXTRA_COUNT)]
    off: bool


class Shares(TypedDict):
    discarder: int | Fraction
    others: NotRequired[int | Fraction]
    self_draw: int | Fraction


class DealerTerm(TypedDict, total=False):
    times: Factor
    plus: int | Fraction


Row = int | Fraction | Shares
Rows = Mapping[Annotated[str, ReadBy(_total, "total")], Row]


class PayoutRule(TypedDict, total=False):
    table: Annotated[Rows, Within(entries=limits.PAYOUT_ROWS)]
    each_more: Row
    unit: int | Fraction
    shares: Shares
    dealer: DealerTerm


@dataclass(frozen=True)
class Length:
    rounds: Annotated[int | None, Within(1, 100)] = None
    hands: Annotated[int | None, Within(1, 1000)] = None


@dataclass(frozen=True, kw_only=True)
class HouseOptions(Options):
    """What every family has."""

    extras: Annotated[Mapping[Id, ExtraRule], Within(entries=limits.OWN_EXTRAS)] = option(
        {}, "What the tiles cannot show, such as dice, horses or birds, and what it adds.", OWN
    )
    length: Literal["usual", "until_stopped"] | Length = option(
        "usual", "How long a game is: so many rounds or hands, or until it is stopped.", "Game"
    )

    def __post_init__(self) -> None:
        if self.length == Length():
            raise contradiction("length", "no_length")


@dataclass(frozen=True, kw_only=True)
class PatternOptions(HouseOptions):
    patterns: Annotated[Mapping[Id, PatternRule], Within(entries=limits.OWN_PATTERNS)] = option(
        {}, "Patterns that this table adds, and changes to what stacks with what.", OWN
    )
    bonus_tiles: Tiles | None = option(
        None, "More tiles to set aside, such as animals. A pattern says what they score.", OWN
    )


@dataclass(frozen=True, kw_only=True)
class PayoutOptions(PatternOptions):
    payout: PayoutRule = option(
        {}, "This table's own payout table, shares, dealer's term and stake.", OWN
    )


def defines(rule: Mapping[str, object]) -> bool:
    return rule.get("when") is not None or rule.get("per") is not None


def laid_over(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """For patterns and extras. A definition replaces an entry; anything else changes its keys."""
    entries = dict(base)
    for name, change in changes.items():
        rule = {"off": not change} if change is None or isinstance(change, bool) else change
        if isinstance(rule, Mapping) and not defines(rule) and name in base:
            rule = {**base[name], "off": None, **rule}
        entries[name] = rule
    return entries
