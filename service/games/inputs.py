"""Checks on the parts of a request that the scorer does not know about."""

from collections.abc import Sequence

from scorer import limits
from scorer.errors import InvalidRequest, unknown, wrong_type
from service.games.sheet import Json

NAME_LENGTH = 100
KEY_LENGTH = 200


def fields(
    value: object, required: Sequence[str], optional: Sequence[str] = (), path: str = ""
) -> Json:
    """An object's fields. Null counts as left out."""
    if not isinstance(value, dict):
        raise wrong_type("an object", value, path or "request")
    prefix = f"{path}." if path else ""
    for name in value:
        if name not in required and name not in optional:
            raise unknown("field", name, (*required, *optional), prefix + name[:100])
    given = {name: item for name, item in value.items() if item is not None}
    for name in required:
        if name not in given:
            raise InvalidRequest("missing_field", f"{prefix}{name} is missing.", prefix + name)
    return given


def text(value: object, path: str, longest: int = NAME_LENGTH) -> str:
    if not isinstance(value, str) or not value.strip():
        raise wrong_type("text that is not blank", value, path)
    limits.at_most(longest, len(value), "characters", path)
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in value):
        raise wrong_type("text without NUL or half characters", value, path)
    return value


def whole(value: object, path: str, below: int = 2**31) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value < below:
        raise wrong_type(f"a whole number from 0 to {below - 1:,}", value, path)
    return value


def listed(value: object, path: str, most: int) -> list[object]:
    if not isinstance(value, list):
        raise wrong_type("a list", value, path)
    limits.at_most(most, len(value), "entries", path)
    return value


def names(value: object, count: int, path: str = "players") -> list[str]:
    if not isinstance(value, list) or len(value) != count:
        raise wrong_type(f"a list of {count} names under these rules", value, path)
    return [text(name, f"{path}[{index}]") for index, name in enumerate(value)]
