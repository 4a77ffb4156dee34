"""The keys of an event. One declaration both checks an event and describes it to a client."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.game.table import Json
from scorer.options import Number

# A client may send these empty under any rules.
_COMMON_KEYS = ("riichi", "ready", "nagashi", "liable", "discarder", "from", "chips")


@dataclass(frozen=True)
class Key:
    id: str
    type: str  # one of `_READERS`; it tells a client which control to draw
    about: str
    required: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)  # id to description
    keys: tuple["Key", ...] = ()  # of each of its entries
    most: int = 4  # entries

    def to_dict(self) -> Json:
        described: Json = {"id": self.id, "type": self.type, "description": self.about}
        described["required"] = self.required
        if self.choices:
            described["choices"] = [
                {"id": choice, "description": about} for choice, about in self.choices.items()
            ]
        if self.keys:
            described |= {"fields": [key.to_dict() for key in self.keys], "most": self.most}
        return described


def missing(name: str, why: str = "") -> InvalidRequest:
    return InvalidRequest("missing_field", why or f"The event needs {name}.", name)


def conflict(message: str, name: str) -> InvalidRequest:
    return InvalidRequest("conflict", message, name)


@contextmanager
def within(path: str) -> Iterator[None]:
    """Errors raised inside name their field under `path`."""
    try:
        yield
    except InvalidRequest as error:
        name = f"{path}.{error.field}" if error.field else path
        raise InvalidRequest(error.code, error.message, name) from None


def plain_copy(event: object) -> Any:
    """A private copy of an event, which must be JSON of a modest size."""
    seen = 0

    def copied(value: object, depth: int) -> Any:
        nonlocal seen
        seen += 1
        limits.at_most(limits.EVENT_VALUES, seen, "values or more", "event")
        limits.at_most(limits.JSON_DEPTH, depth, "levels or more", "event")
        if isinstance(value, Mapping):
            return {copied(str(key), depth): copied(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [copied(item, depth + 1) for item in value]
        if isinstance(value, str):
            limits.at_most(limits.TEXT_LENGTH, len(value), "characters in one text", "event")
            if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in value):
                raise wrong_type("text without NUL or half characters", value, "event")
        elif isinstance(value, int | float):
            if not abs(value) < 2**53:  # NaN too
                raise InvalidRequest("wrong_type", "The event has a number out of range.", "event")
        elif value is not None:
            raise wrong_type("JSON", value, "event")
        return value

    return copied(event, 0)


def read_object(value: object, keys: Iterable[Key], players: int, path: str = "") -> Json:
    """The keys given, checked. Null and an empty list count as left out."""
    if not isinstance(value, Mapping):
        raise wrong_type("an object", value, path)
    known, read = {key.id: key for key in keys}, {}
    for name, given in value.items():
        at = f"{path}.{name}".lstrip(".")[:100]
        empty = given is None or given == []
        if name in known:
            if not empty:
                read[name] = _READERS[known[name].type](given, at, known[name], players)
        elif name not in _COMMON_KEYS:
            raise unknown("field", name, known, at)
        elif not empty:
            raise InvalidRequest("not_in_rules", f"Under these rules there is no {name} here.", at)
    for key in known.values():
        if key.required and key.id not in read:
            raise missing(f"{path}.{key.id}".lstrip("."))
    return read


def number(value: object, path: str, low: int, high: int, whole: bool = False) -> Number:
    if not isinstance(value, bool) and isinstance(value, int | float) and low <= value <= high:
        if value == math.floor(value):
            return int(value)
        if not whole:
            return Fraction(str(round(value, 6)))
    raise wrong_type(f"a {'whole ' * whole}number from {low:,} to {high:,}", value, path)


def _player(value: object, path: str, _: Key, players: int) -> int:
    return int(number(value, path, 0, players - 1, whole=True))


def _players(value: object, path: str, key: Key, players: int) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise wrong_type("a list of players' numbers", value, path)
    listed = tuple(_player(item, path, key, players) for item in value)
    if len(set(listed)) < len(listed):
        raise conflict(f"{path} names a player twice.", path)
    return listed


def _liable(value: object, path: str, key: Key, players: int) -> int | dict[str, int]:
    if isinstance(value, Mapping):
        return {name: _player(item, path, key, players) for name, item in value.items()}
    return _player(value, path, key, players)


def _amounts(value: object, path: str, _: Key, players: int) -> tuple[Number, ...]:
    if isinstance(value, Mapping) and value.keys() <= set(map(str, range(players))):
        value = [value.get(str(player), 0) for player in range(players)]
    if not isinstance(value, list) or len(value) != players:
        raise wrong_type(f"a list of {players} numbers, one for each player", value, path)
    return tuple(number(item, path, -limits.OPTION_NUMBER, limits.OPTION_NUMBER) for item in value)


def _choice(value: object, path: str, key: Key, _: int) -> str:
    if not isinstance(value, str) or value not in key.choices:
        raise unknown(key.id, value, key.choices, path)
    return value


def _entries(value: object, path: str, key: Key, players: int) -> list[Json]:
    if not isinstance(value, list):
        raise wrong_type("a list", value, path)
    limits.at_most(key.most, len(value), "entries", path)
    return [read_object(item, key.keys, players, f"{path}[{n}]") for n, item in enumerate(value)]


def _totals(value: object, path: str, key: Key, _: int) -> dict[str, Number]:
    if not isinstance(value, Mapping) or not value:
        raise wrong_type(f"an object with {', '.join(key.choices)}", value, path)
    for unit in value.keys() - key.choices.keys():
        raise unknown("total", unit, key.choices, path)
    return {unit: number(value[unit], f"{path}.{unit}", 0, limits.TOTAL) for unit in value}


def _of_type(kind: type, expected: str) -> Callable[[object, str, Key, int], Any]:
    def read(value: object, path: str, _: Key, __: int) -> Any:
        if not isinstance(value, kind):
            raise wrong_type(expected, value, path)
        return value

    return read


_READERS: dict[str, Callable[[object, str, Key, int], Any]] = {
    "player": _player,
    "players": _players,
    "liable": _liable,
    "amounts": _amounts,
    "choice": _choice,
    "entries": _entries,
    "totals": _totals,
    "count": lambda value, path, *_: number(value, path, 0, limits.COUNTER, whole=True),
    "boolean": _of_type(bool, "true or false"),
    "text": _of_type(str, "text"),
    "hand": _of_type(dict, "an object with a request's fields"),
}
