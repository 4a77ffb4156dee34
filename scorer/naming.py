"""Patterns' names and meanings, from the tables under `[pattern]` in a language's file."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from scorer.errors import InvalidRequest, check_language, unknown
from scorer.language import ENGLISH, Message, texts, worded
from scorer.language import LANGUAGES as LANGUAGES


class Name(NamedTuple):
    name: str
    native: str
    meaning: str


class Named(str):
    """A pattern's id among a message's values, for whoever words it to put its name in."""


@cache
def pattern_names(tables: tuple[str, ...], language: str) -> Mapping[str, Name]:
    """For each part of a name, the first of `tables` that has it wins."""
    check_language(language)
    parts: dict[str, dict[str, str]] = {}
    for table in reversed(tables):
        prefix = f"pattern.{table}."
        for key, text in texts(ENGLISH).items():
            if key.startswith(prefix):
                pattern, part = key.removeprefix(prefix).split(".")
                parts.setdefault(pattern, {})[part] = texts(language).get(key, text)
    return {pattern: Name(**name) for pattern, name in parts.items()}


def name_of(pattern: str, names: Mapping[str, Name]) -> Name:
    """A pattern that users define, such as a line of an American card, goes by its id."""
    return names.get(pattern) or Name(pattern, pattern, "")


def with_names(text: Message, names: Mapping[str, Name], language: str) -> str:
    def named(value: object) -> object:
        if isinstance(value, Named):
            return name_of(value, names).name
        if type(value) is Message:
            return Message(value.key, **{place: named(v) for place, v in value.values.items()})
        return [*map(named, value)] if isinstance(value, list) else value

    return worded(named(text), language)


def unknown_pattern(given: str, valid: Collection[str], field: str) -> InvalidRequest:
    """A pattern given by its English or native name, as `seven_pairs`, is offered its id."""
    spelt = given.replace("_", " ").lower()
    keys = (key.split(".") for key, text in texts(ENGLISH).items() if text.lower() == spelt)
    meant = next((key[2] for key in keys if key[0] == "pattern" and key[2] in valid), None)
    return unknown("pattern", given, valid, field, meant)
