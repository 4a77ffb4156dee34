"""A game's own copy of its rules. This is a stored format: every later release must read it."""

import json
from collections.abc import Mapping
from functools import lru_cache

from scorer import limits
from scorer.errors import InvalidRequest, quoted, unknown, wrong_type
from scorer.game.families import family_ids
from scorer.game.table import Json
from scorer.options import to_json
from scorer.rules import Rules

FORMAT = 1
_LABELS = ("id", "name", "family", "sourcing", "description")


def freeze_rules(rules: Rules) -> Json:
    """The rules as JSON with every option's value, so that no preset is needed to read them."""
    labels = {name: getattr(rules, name) for name in _LABELS}
    return {"format": FORMAT, **labels, "options": to_json(rules.variant.options)}


def thaw_rules(frozen: object) -> Rules:
    """The reverse of `freeze_rules`. Equal copies give one object, so this is cheap to repeat."""
    if not isinstance(frozen, Mapping):
        raise wrong_type("an object", frozen, "rules")
    if (found := frozen.get("format")) != FORMAT:
        message = f"These rules are in format {quoted(found)}; this release reads {FORMAT}."
        raise InvalidRequest("unknown_format", message, "rules.format")
    for name in frozen.keys() - {"format", "options", *_LABELS}:
        raise unknown("field", name, (*_LABELS, "options"), "rules")
    for name in _LABELS:
        if not isinstance(label := frozen.get(name), str):
            raise wrong_type("text", label, f"rules.{name}")
        limits.at_most(limits.OPTION_TEXT, len(label), "characters", f"rules.{name}")
    if frozen["family"] not in family_ids():
        raise unknown("family", frozen["family"], family_ids(), "rules.family")
    try:
        text = json.dumps({"options": None, **frozen})
    except (TypeError, ValueError, RecursionError):
        raise InvalidRequest("wrong_type", "The rules are not plain JSON.", "rules") from None
    return _thawed(text)


@lru_cache(maxsize=256)
def _thawed(text: str) -> Rules:
    frozen = json.loads(text)
    return Rules(**{name: frozen[name] for name in _LABELS}, settings=frozen["options"])
