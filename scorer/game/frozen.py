"""A game's own copy of its rules. This is a stored format: every later release must read it."""

import json
from copy import copy
from functools import lru_cache
from typing import Annotated, Any, Literal, TypedDict, cast

from scorer import json_reader
from scorer.errors import quoted, refusal, unknown
from scorer.game.families import family_ids
from scorer.options import to_json
from scorer.rules import Rules, Sourcing

FORMAT: Literal[1] = 1


class FrozenRules(TypedDict):
    """A game's own copy of its rules, with every option's value."""

    format: Literal[1]
    id: str
    name: str
    family: str
    sourcing: str
    description: str
    options: Annotated[dict[str, object], "As in a request."]


def freeze_rules(rules: Rules) -> FrozenRules:
    """No preset is needed to read them again."""
    return {
        "format": FORMAT,
        "id": rules.id,
        "name": rules.name,
        "family": rules.family,
        "sourcing": rules.sourcing,
        "description": rules.description,
        "options": to_json(rules.variant.options),
    }


def thaw_rules(frozen: object) -> Rules:
    """The reverse of `freeze_rules`. Equal copies give one object, so this is cheap to repeat."""
    if (found := json_reader.members(frozen, "rules").get("format")) != FORMAT:
        raise refusal("unknown_format.rules", "rules.format", found=quoted(found), known=FORMAT)
    try:
        text = json.dumps(frozen)
    except (TypeError, ValueError, RecursionError):
        raise refusal("wrong_type.not_json", "rules") from None
    return _thawed(text)


@lru_cache(maxsize=256)
def _thawed(text: str) -> Rules:
    own = json_reader.read(FrozenRules, json.loads(text), "rules")
    if own["family"] not in family_ids():
        raise unknown("family", own["family"], family_ids(), "rules.family")
    sourcing = cast(Sourcing, own["sourcing"])
    labels = own["id"], own["name"], own["family"], sourcing, own["description"]
    return Rules(*labels, settings=own["options"])


@lru_cache(maxsize=256)
def as_released(rules: Rules) -> Rules:
    """The rules without the corrections made since stored format 1, whose games hold no payments.

    Their variant has `as_released` set, from before its `__init__` runs.
    """
    kind, released = type(rules.variant), copy(rules)
    uncorrected = type(kind.__name__, (kind,), {"as_released": True})
    object.__setattr__(released, "variant", cast(Any, uncorrected).of(rules.variant.options))
    return released
