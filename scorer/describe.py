"""Rules as JSON: everything that a client needs to draw its controls."""

import dataclasses
from collections.abc import Container, Mapping
from typing import Annotated, Literal, TypedDict

from scorer import limits, options
from scorer.errors import check_language
from scorer.flags import Flag
from scorer.hand import MELD_SIZES, Hand, Meld, MeldKind
from scorer.language import ENGLISH, Declared, label, texts
from scorer.naming import Name, name_of
from scorer.options import OptionJson
from scorer.patterns import Pattern
from scorer.rules import Rules, Sourcing
from scorer.tiles import CODES, EAST, SEATS, Seat, in_order

_USUAL_FLAGS = ("first_turn", "last_tile", "after_kan", "robbing_kan", "kan_discard", "riichi")


class RulesSummaryJson(TypedDict):
    id: str
    name: str
    family: str
    shelf: Annotated[str, "Where a list of rules puts these: a family, a part of one, or `club`."]
    shelf_name: str
    description: str
    sourcing: Sourcing
    players: int
    people: Annotated[int, "The names that a game needs: one more where a fifth sits out."]
    hand_size: int
    keywords: Annotated[str, "Native words for them, to search by."]


class TileInSetJson(TypedDict):
    tile: str
    copies: int
    held: Annotated[bool, "It may be part of the hand."]
    bonus: Annotated[bool, "It may be set aside."]


class _Described(TypedDict):
    id: str
    name: str
    description: str


class FieldInRulesJson(_Described):
    type: Annotated[str, "Which control to draw, such as `tiles`, `count` or `seat`."]


class FlagInRulesJson(_Described):
    """A flag, with the conditions under which it can be set."""

    common: bool
    win: Literal["self_draw", "discard"] | None
    closed: bool
    no_melds: bool
    kans: int
    as_kan: list[str]
    needs_any: list[str]
    excludes: list[str]


class PatternInRulesJson(TypedDict):
    id: str
    name: str
    native_name: str
    meaning: str
    value: float
    open_value: float | None
    closed_only: bool
    unit: str
    replaces: list[str]


class ExtraInRulesJson(_Described):
    by_seat: Annotated[bool, "A request lists seats for it, and not a count."]
    most: int


class RulesDetailsJson(RulesSummaryJson):
    seats: list[Seat]
    meld_kinds: list[MeldKind]
    meld_places: Annotated[dict[MeldKind, int], "How much of `hand_size` each kind fills."]
    tiles: list[TileInSetJson]
    fields: list[FieldInRulesJson]
    flags: list[FlagInRulesJson]
    patterns: list[PatternInRulesJson]
    optional_patterns: Annotated[list[PatternInRulesJson], "Those that an option switches on."]
    extras: list[ExtraInRulesJson]
    condition_flags: Annotated[dict[str, str], "Flags that a table's own pattern may name."]
    notices: Annotated[list[str], "What a player should know while these rules are in force."]
    options: list[OptionJson]
    labels: Annotated[dict[str, str], "A name for each choice and key in the options' schemas."]


def _shelf(rules: Rules) -> str:
    by_players = f"{rules.family}_{rules.variant.players}"
    return by_players if f"shelf.{by_players}" in texts(ENGLISH) else rules.family


def summary(rules: Rules, language: str = ENGLISH) -> RulesSummaryJson:
    check_language(language)
    name, description, shelf = rules.name, rules.description, "club"
    if rules.sourcing != "club":
        name = Declared(f"preset.{rules.id}.name", name).worded(language)
        description = Declared(f"preset.{rules.id}.description", description).worded(language)
        shelf = _shelf(rules)
    return {
        "id": rules.id,
        "name": name,
        "family": rules.family,
        "shelf": shelf,
        "shelf_name": label(f"shelf.{shelf}").worded(language),
        "description": description,
        "sourcing": rules.sourcing,
        "players": rules.variant.players,
        "people": rules.people,
        "hand_size": rules.variant.hand_size,
        "keywords": texts(ENGLISH).get(f"keywords.shelf_{rules.family}", ""),
    }


def _described(table: str, id: str, about: str, language: str) -> _Described:
    return {
        "id": id,
        "name": label(f"{table}.{id}.name").worded(language),
        "description": Declared(f"{table}.{id}.description", about).worded(language),
    }


def _flag(name: str, flag: Flag, language: str) -> FlagInRulesJson:
    return {
        **_described("flag", name, flag.about, language),
        "common": flag.common,
        "win": flag.win,
        "closed": flag.closed,
        "no_melds": flag.no_melds,
        "kans": flag.kans,
        "as_kan": [CODES[tile] for tile in flag.as_kan],
        "needs_any": list(flag.needs_any),
        "excludes": list(flag.excludes),
    }


def _pattern(pattern: Pattern, names: Mapping[str, Name]) -> PatternInRulesJson:
    name = name_of(pattern.id, names)
    return {
        "id": pattern.id,
        "name": name.name,
        "native_name": name.native,
        "meaning": name.meaning,
        "value": options.to_json(pattern.value),
        "open_value": options.to_json(pattern.open_value),
        "closed_only": pattern.closed_only,
        "unit": pattern.unit,
        "replaces": list(pattern.replaces),
    }


def _label(word: str, names: Mapping[str, Name], switches: Container[str], language: str) -> str:
    """A choice that is a pattern goes by the pattern's name, unless it has one of its own."""
    if word in names and (f"choice.{word}" not in texts(language) or word in switches):
        return names[word].name
    return label(f"choice.{word}").worded(language)


def details(rules: Rules, language: str = ENGLISH) -> RulesDetailsJson:
    variant = rules.variant
    names = variant.named(language)
    types = (option.type for option in dataclasses.fields(variant.options))
    words = sorted({word for kind in types for word in options.words_in(kind)})
    return {
        **summary(rules, language),
        "seats": list(SEATS[: variant.players]),
        "meld_kinds": list(variant.meld_kinds),
        "meld_places": {
            kind: variant.places(Hand(melds=(Meld(kind, (EAST,) * MELD_SIZES[kind]),)))
            for kind in variant.meld_kinds
        },
        "tiles": [
            {
                "tile": CODES[tile],
                "copies": variant.copies[tile],
                "held": tile not in variant.aside_only,
                "bonus": tile in variant.bonus_tiles,
            }
            for tile in in_order(variant.copies)
        ],
        "fields": [
            {**_described("field", name, field.about, language), "type": field.type.control}
            for name, field in variant.accepted_fields.items()
            if variant.uses(name)
        ],
        "flags": [
            _flag(name, flag, language)
            for name, flag in variant.flags.items()
            if variant.uses(name)
        ],
        "patterns": [_pattern(pattern, names) for pattern in variant.patterns],
        "optional_patterns": [_pattern(pattern, names) for pattern in variant.optional_patterns],
        "extras": [
            {
                "id": id,
                "name": names[id].name,
                "description": names[id].meaning,
                "by_seat": extra.get("by_seat", False),
                "most": extra.get("most", limits.EXTRA_COUNT),
            }
            for id, extra in variant.house.extras.items()
        ],
        "condition_flags": {
            flag: label(f"flag.{flag}.name").worded(language)
            for flag in (*variant.flags, *_USUAL_FLAGS)
        },
        "notices": [notice.worded(language) for notice in variant.notices],
        "options": options.describe(variant.options, language),
        "labels": {word: _label(word, names, variant.ready_patterns, language) for word in words},
    }
