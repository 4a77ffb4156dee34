"""A variant is a table of patterns, a value rule and a payment rule, under one set of options."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, Self, TypeVar

from scorer.errors import noun, refusal, unknown
from scorer.families import every_flag
from scorer.flags import Flag
from scorer.hand import USUAL_MELDS, Field, Hand, MeldKind
from scorer.house.extras import EXTRAS, check_extras
from scorer.house.house import House
from scorer.house.rules import ExtraRule, HouseOptions, PatternRule, laid_over
from scorer.language import Message
from scorer.naming import Name, pattern_names
from scorer.notation import parse_tiles
from scorer.options import Number, contradiction, to_json
from scorer.outcome import NOT_COMPLETE, NearLine, Note, Settlement, Value
from scorer.patterns import Pattern
from scorer.reading import Reading, readings
from scorer.request import BONUS, HAND_FIELDS, LIABLE
from scorer.shapes import Shape, completing_kinds, standard
from scorer.tiles import CODES, FOUR_OF_EACH, JOKERS, KIND, PLAYING, Tile
from scorer.transfer import Transfer

OptionsT = TypeVar("OptionsT", bound=HouseOptions)


class Variant(ABC, Generic[OptionsT]):
    """Built once for each set of options, so `__init__` is the place to act on them."""

    options_type: ClassVar[type[HouseOptions]]
    names: tuple[str, ...]  # tables under [pattern] in a language's file, most particular first

    players = 4
    hand_size = 14  # with the winning tile, a kan counting as three
    copies: Mapping[Tile, int] = FOUR_OF_EACH  # a red tile is one of its plain kind's copies
    bonus_tiles: frozenset[Tile] = frozenset()  # may be set aside
    aside_only: frozenset[Tile] = frozenset()  # of those, the ones that can never be held
    meld_kinds: Sequence[MeldKind] = USUAL_MELDS
    shapes: Mapping[str, Shape] = {"standard": standard}
    patterns: Sequence[Pattern] = ()
    optional_patterns: Sequence[Pattern] = ()  # those that an option could switch on
    extra_fields: ClassVar[Sequence[Field[Any]]] = ()  # beyond those that all rules take
    flags: Mapping[str, Flag] = {}  # on the class, all that any options could allow
    idle_inputs: frozenset[str] = frozenset()  # fields and flags that these options ignore
    notices: Sequence[Message] = ()
    winner_may_be_liable = False
    as_released = False  # pays as stored format 1 did, faults and all: see `game.as_released`

    # What the option `table_rules` can switch on, said as a table would say it.
    ready_patterns: ClassVar[Mapping[str, PatternRule]] = {}
    ready_extras: ClassVar[Mapping[str, ExtraRule]] = {}
    _own_shapes: frozenset[str] = frozenset()  # accepted only for a pattern that names them
    _in_play: frozenset[str] = frozenset()

    def __init__(self, options: OptionsT) -> None:
        self.options, self.players = options, getattr(options, "players", self.players)
        chosen = getattr(options, "table_rules", ())
        patterns = {name: rule for name, rule in self.ready_patterns.items() if name in chosen}
        extras = {name: rule for name, rule in self.ready_extras.items() if name in chosen}
        patterns = laid_over(patterns, getattr(options, "patterns", {}))
        self.house = House(
            _given(patterns), _given(laid_over(extras, options.extras)), self.one_wait
        )

    @classmethod
    def of(cls, options: OptionsT) -> Self:
        """With the shapes, flags and tiles that the table's own rules call for."""
        variant = cls(options)
        variant._in_play = frozenset(pattern.id for pattern in variant.patterns)
        named = variant.house.shapes()
        variant._own_shapes = frozenset(named.keys() - variant.shapes.keys())
        variant.shapes = {
            **variant.shapes,
            **{name: named[name] for name in sorted(variant._own_shapes)},
        }
        for flag, pattern in variant.house.flags().items():
            variant._accept_flag(flag, pattern)
        variant._add_bonus_tiles(parse_tiles(getattr(options, "bonus_tiles", None) or ""))
        if not variant.house.extras:
            variant.idle_inputs |= {EXTRAS.id}
        return variant

    def _accept_flag(self, name: str, pattern: str) -> None:
        if name not in self.flags:
            if name not in every_flag():
                raise unknown("flag", name, every_flag(), f"options.patterns.{pattern}.when.flag")
            flag = every_flag()[name]  # outside Japan, an open hand may declare ready
            needs = tuple(other for other in flag.needs_any if other in self.flags)
            self.flags = {**self.flags, name: replace(flag, closed=False, needs_any=needs)}
        self.idle_inputs -= {name}

    def _add_bonus_tiles(self, tiles: Sequence[Tile]) -> None:
        for tile in tiles:
            if KIND[tile] in PLAYING or tile in JOKERS:
                raise contradiction("bonus_tiles", "not_bonus", tile=CODES[tile])
        if tiles:
            self.copies = Counter(self.copies) + Counter(tiles)
            self.bonus_tiles = self.bonus_tiles.union(tiles)
            self.aside_only = self.aside_only.union(tiles)
            self.accepted_fields = {**self.accepted_fields, BONUS.id: BONUS}
            self.idle_inputs -= {BONUS.id}

    @classmethod
    def fields_by_id(cls) -> dict[str, Field[Any]]:
        lacking = {BONUS, LIABLE}.difference(cls.extra_fields)
        fields = (*HAND_FIELDS.values(), *cls.extra_fields, EXTRAS)
        return {field.id: field for field in fields if field not in lacking}

    @cached_property
    def accepted_fields(self) -> Mapping[str, Field[Any]]:
        return self.fields_by_id()

    def named(self, language: str) -> Mapping[str, Name]:
        """Each pattern's and each extra's name."""
        known = pattern_names(self.names, language)
        return self.house.names(known) if self.house.rules or self.house.extras else known

    def uses(self, name: str) -> bool:
        """Whether that field or flag can make a difference under these options."""
        return (name in self.accepted_fields or name in self.flags) and name not in self.idle_inputs

    @cached_property
    def box(self) -> list[int]:
        """`copies` as a list by tile, to count against."""
        return [self.copies.get(tile, 0) for tile in range(len(CODES))]

    def check(self, hand: Hand) -> None:
        """Refuse what only this variant forbids. `legality` has made the common checks."""

    def check_seats(self, hand: Hand) -> None:
        """The part of `check` that holds for a win given without its tiles."""
        if hand.self_draw and hand.discarder:
            raise refusal("conflict.self_draw_discarder", "discarder")

    def check_extras(self, hand: Hand) -> None:
        if hand[EXTRAS]:
            check_extras(hand, self.house.extras, self.players)

    def implied(self, hand: Hand) -> Hand:
        """With whatever must be so of these tiles, though the request did not say it."""
        return hand

    def notes(self, hand: Hand, value: Value) -> Sequence[Note]:
        return ()

    def shown_tiles(self, hand: Hand) -> tuple[str, tuple[Tile, ...]]:
        """The field to blame, and the tiles, where others in view count against the set."""
        return "", ()

    def names_its_payers(self, hand: Hand) -> bool:
        return hand.self_draw or hand.winning_tile is None or hand.discarder is not None

    def wildcards(self, hand: Hand) -> frozenset[Tile]:
        """The tiles that may stand for others in this hand's melds."""
        return frozenset(self.reach(hand))

    def reach(self, hand: Hand) -> Mapping[Tile, frozenset[Tile]]:
        """Each joker, with the kinds that it may stand for."""
        return {}

    def nearest_lines(self, hand: Hand) -> Sequence[NearLine] | None:
        """Where a card lists the winning hands, in place of shapes."""
        return None

    def places(self, hand: Hand) -> int:
        """How much of `hand_size` the tiles fill."""
        places = len(hand.loose)
        for meld in hand.melds:
            places += min(len(meld.tiles), 3)
        return places

    def needs_full_hand(self, hand: Hand) -> bool:
        """False where something other than a complete hand is scored, such as a flower win."""
        return True

    def readings(self, hand: Hand) -> Iterable[Reading]:
        return readings(hand, self.shapes)

    def winning_readings(self, hand: Hand) -> Iterable[Reading]:
        found, own = self.readings(hand), self._own_shapes
        if not own:
            return found
        earns = self.house.earns_its_shape
        return (each for each in found if each.shape not in own or earns(each, self._in_play))

    def waits(self, hand: Hand, most: int) -> Sequence[Tile]:
        """The kinds that complete the hand by shape alone. It may stop at `most`."""
        return _waits(hand.concealed, tuple(self.shapes.values()))

    def suit_choices(self) -> Sequence[frozenset[Tile]]:
        """A winning hand's kinds all lie in one of these."""
        return [PLAYING]

    def one_wait(self, reading: Reading) -> bool:
        return len(self.waits(reading.hand, 2)) == 1

    @abstractmethod
    def value(self, reading: Reading) -> Value: ...

    def best_of_readings(self, hand: Hand) -> Value:
        best = None
        for reading in self.winning_readings(hand):
            value = self.value(reading)
            if not best or (not value.reason, value.rank) > (not best.reason, best.rank):
                best = value
        return best or Value(reason=NOT_COMPLETE)

    def best_value(self, hand: Hand) -> Value:
        return self.best_of_readings(hand)

    @abstractmethod
    def settle(self, hand: Hand, value: Value) -> Settlement:
        """Who pays whom for a winning value."""

    def adjusted(self, paid: list[Transfer], hand: Hand, value: Value) -> list[Transfer]:
        """After the table's own terms. `settle` calls it before it moves any payment's payer."""
        return self.house.adjusted(paid, hand, value.awards, self.players)

    def workings(self, value: Value) -> Sequence[Message]:
        """How the patterns come to the value from which each payment starts."""
        if len(value.totals) != 1 or not value.awards:
            return ()
        ((unit, worth),) = value.totals.items()
        whole: Number = sum(award.value for award in value.awards)
        key = "working.sum" if whole == worth else "working.capped"
        return [Message(key, sum=whole, worth=worth, unit=noun(unit))]

    def unfolded(self, paid: Transfer, hand: Hand, value: Value) -> Transfer:
        """The same payment, with any first steps that `settle` looks up and does not take."""
        return paid

    def examples(self, pattern: str) -> Iterable[Mapping[str, object]]:
        """Hands for a pattern that `scorer.examples` cannot list, as a line of a card."""
        return ()

    def leniencies(self) -> Iterable[Mapping[str, object]]:
        """Changes of options, other than `switched_on`, by which other tables allow more wins."""
        return ()

    def switched_on(self, pattern: Pattern) -> Mapping[str, object]:
        """The options that put one of `optional_patterns` in play."""
        if pattern.id in self.ready_patterns and pattern.id not in self.house.rules:
            return {"table_rules": [*getattr(self.options, "table_rules", ()), pattern.id]}
        if pattern.id in self.house.off:
            return {"patterns": {pattern.id: True}}
        return {"pattern_values": {pattern.id: to_json(pattern.value)}}


def _given(rules: Mapping[str, Any]) -> dict[str, Any]:
    return {id: {k: v for k, v in rule.items() if v is not None} for id, rule in rules.items()}


@lru_cache(maxsize=256)
def _waits(concealed: tuple[Tile, ...], shapes: tuple[Shape, ...]) -> list[Tile]:
    return completing_kinds(concealed, shapes)
