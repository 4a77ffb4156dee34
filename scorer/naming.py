"""Patterns' names and meanings in every language, from the files in `scorer/names`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scorer.errors import unknown

LANGUAGES = ("en", "ja", "zh-Hans", "zh-Hant")


class Name(NamedTuple):
    name: str
    native: str
    meaning: str


@cache
def pattern_names(files: tuple[str, ...], language: str) -> Mapping[str, Name]:
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES, "language")
    names: dict[str, Name] = {}
    for file in reversed(files):
        path = Path(__file__).parent / "names" / f"{file}.toml"
        for pattern, entry in tomllib.loads(path.read_text("utf-8")).items():
            if language in entry:
                name, meaning = entry[language]
            else:  # only the native name differs from the file that this one falls back on
                name, _, meaning = names[pattern]
            names[pattern] = Name(name, entry["native"], meaning)
    return names


def name_of(pattern: str, names: Mapping[str, Name]) -> Name:
    """A pattern that users define, such as a line of an American card, goes by its id."""
    return names.get(pattern) or Name(pattern, pattern, "")
