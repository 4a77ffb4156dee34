"""Checks on what a caller sends. Events are checked by the game itself."""

from collections.abc import Sequence
from typing import Any

from scorer import json_reader
from scorer.errors import refusal, unknown, wrong_type
from scorer.game.keys import storable
from scorer.language import Message

NAME_LENGTH = 100
KEY_LENGTH = 200


def fields(
    value: object, required: Sequence[str], optional: Sequence[str] = (), path: str = ""
) -> dict[str, Any]:
    """An object's members, without those that are null."""
    members, prefix = json_reader.members(value, path or "request"), f"{path}." if path else ""
    for name in members:
        if name not in required and name not in optional:
            raise unknown("field", name, (*required, *optional), prefix + name[:100])
    given = {name: item for name, item in members.items() if item is not None}
    for name in required:
        if name not in given:
            raise refusal("missing_field.any", prefix + name)
    return given


def text(value: object, path: str, longest: int = NAME_LENGTH) -> str:
    if not isinstance(value, str) or not value.strip():
        raise wrong_type(Message("expected.not_blank"), value, path)
    return storable(json_reader.text(value, path, longest), path)


def key(body: dict[str, Any]) -> str | None:
    return text(body["key"], "key", KEY_LENGTH) if "key" in body else None


def whole(value: object, path: str, below: int = 2**31) -> int:
    return json_reader.whole_number(value, path, 0, below - 1)


def names(value: object, count: int, path: str = "players") -> list[str]:
    if not isinstance(value, list) or len(value) != count:
        raise wrong_type(Message("expected.names", count=count), value, path)
    return [text(name, f"{path}[{index}]") for index, name in enumerate(value)]
