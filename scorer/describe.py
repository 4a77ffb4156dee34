"""Rules as JSON: everything that a client needs to draw its controls."""

from collections.abc import Mapping
from typing import Any

from scorer import options
from scorer.hand import Hand, Meld
from scorer.naming import Name, name_of, pattern_names
from scorer.patterns import Pattern
from scorer.request import COMMON_FIELDS, FIELDS, MELD_SIZES
from scorer.rules import Rules
from scorer.tiles import CODES, EAST, SEATS, in_order


def summary(rules: Rules) -> dict[str, Any]:
    return {
        "id": rules.id,
        "name": rules.name,
        "family": rules.family,
        "description": rules.description,
        "sourcing": rules.sourcing,
        "players": rules.variant.players,
        "hand_size": rules.variant.hand_size,
    }


def _pattern(pattern: Pattern, names: Mapping[str, Name]) -> dict[str, Any]:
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


def details(rules: Rules, language: str = "en") -> dict[str, Any]:
    variant = rules.variant
    names = pattern_names(variant.names, language)
    fields = (COMMON_FIELDS | variant.fields) - variant.idle_inputs
    return summary(rules) | {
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
            {"id": name, "type": field.type, "description": field.about}
            for name, field in FIELDS.items()
            if name in fields
        ],
        "flags": [
            {
                "id": name,
                "description": flag.about,
                "common": flag.common,
                "win": flag.win,
                "closed": flag.closed,
                "no_melds": flag.no_melds,
                "kans": flag.kans,
                "as_kan": [CODES[tile] for tile in flag.as_kan],
                "needs_any": list(flag.needs_any),
                "excludes": list(flag.excludes),
            }
            for name, flag in variant.flags.items()
            if name not in variant.idle_inputs
        ],
        "patterns": [_pattern(pattern, names) for pattern in variant.patterns],
        "optional_patterns": [_pattern(pattern, names) for pattern in variant.optional_patterns],
        "options": options.describe(variant.options),
    }
