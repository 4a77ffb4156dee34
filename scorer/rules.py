"""Rules: a variant under one set of options. Presets are TOML files that may extend each other."""

import json
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from scorer import json_reader
from scorer.errors import unknown, wrong_type
from scorer.families import variant_class
from scorer.house.rules import defines, laid_over
from scorer.language import Message
from scorer.options import build
from scorer.variant import Variant

Sourcing = Literal["confirmed", "partly", "reconstructed", "club"]
# Options that a file may also give as tables of their own.
OWN_TABLES = ("patterns", "payout", "extras")
DEFAULT_RULES = "tenhou"
_PRESETS = Path(__file__).parent / "presets"


@dataclass(frozen=True, eq=False)
class Rules:
    """A preset or a club's rules. Pass it as a request's `rules`."""

    id: str
    name: str
    family: str  # the module in scorer/variants
    sourcing: Sourcing
    description: str
    settings: Mapping[str, object] = field(repr=False)  # the options given, as JSON values
    base: str = ""  # the preset that these rules are, or descend from
    variant: Variant[Any] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        kind = variant_class(self.family)
        object.__setattr__(self, "variant", kind.of(build(kind.options_type, self.settings)))

    @property
    def people(self) -> int:
        """In a game: those at the table, and a fifth who sits out by turns."""
        return self.variant.players + bool(getattr(self.variant.options, "fifth_player", False))

    def with_options(self, options: object) -> "Rules":
        options = json_reader.members(options, "options")
        try:
            return _with_options(self, json.dumps(options)) if options else self
        except TypeError:  # Python values that JSON lacks; `build` accepts or names them
            return replace(self, settings=merged(self.settings, options))


@lru_cache(maxsize=128)
def _with_options(rules: Rules, options: str) -> Rules:
    return replace(rules, settings=merged(rules.settings, json.loads(options)))


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """An option replaces the one under it, but these tables change entry by entry."""
    settings = {**base, **changes}
    tables = {name: table for name, table in changes.items() if isinstance(table, Mapping)}
    for name in tables.keys() & {"patterns", "extras"}:
        settings[name] = laid_over(base.get(name, {}), tables[name])
    if "patterns" in tables and "pattern_values" in base:  # the later word on a value stands
        rules = ((name, settings["patterns"][name]) for name in tables["patterns"])
        valued = {n for n, rule in rules if isinstance(rule, Mapping) and _is_priced(rule)}
        older = {name: v for name, v in base["pattern_values"].items() if name not in valued}
        base = {**base, "pattern_values": older}
        settings["pattern_values"] = changes.get("pattern_values", older)
    for name in tables.keys() & {"pattern_values", "instant", "payout"}:
        settings[name] = {**base.get(name, {}), **tables[name]}
    return settings


def _is_priced(rule: Mapping[str, object]) -> bool:
    return defines(rule) or any(rule.get(key) is not None for key in ("value", "off"))


@cache
def preset_ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _PRESETS.glob("*.toml")))


@cache
def preset(name: str) -> Rules:
    if name not in preset_ids():
        raise unknown("rules", name, preset_ids(), "rules")
    file = tomllib.loads((_PRESETS / f"{name}.toml").read_text("utf-8"))
    parent = preset(file["extends"]) if "extends" in file else None
    family = file.get("variant") or (parent.family if parent else "")
    given = file.get("options", {}) | {key: file[key] for key in OWN_TABLES if key in file}
    settings = merged(parent.settings if parent else {}, given)
    return Rules(name, file["name"], family, file["sourcing"], file["description"], settings, name)


class Catalog:
    """The rules that a request may name: the presets, and any that a club has loaded."""

    def __init__(self, club_rules: Iterable[Rules] = ()) -> None:
        self._club = {rules.id: rules for rules in club_rules}

    def ids(self) -> list[str]:
        return [*self._club, *preset_ids()]

    def get(self, name: object) -> Rules:
        if isinstance(name, Rules):
            return name
        if not isinstance(name, str):
            raise wrong_type(Message("expected.preset"), name, "rules")
        key = name.strip().lower()
        if key not in self._club and key not in preset_ids():
            raise unknown("rules", name, self.ids(), "rules")
        return self._club.get(key) or preset(key)

    def for_request(self, request: object) -> Rules:
        request = json_reader.members(request, "request")
        name, options = request.get("rules"), request.get("options")
        rules = self.get(DEFAULT_RULES if name is None else name)
        return rules if options is None else rules.with_options(options)


PRESETS = Catalog()
