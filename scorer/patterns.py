"""Tables of patterns, and matching a reading against one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, TypeVar

from scorer.naming import unknown_pattern
from scorer.options import Number
from scorer.reading import Reading
from scorer.shapes import Group

# True: the whole hand earns it. A number: that many times. Groups: those earn it.
Found = bool | int | Sequence[Group]
Test = Callable[[Reading], Found]
AnyTest = TypeVar("AnyTest", bound=Test)
_VALUE: Callable[["Award"], Number] = attrgetter("value")
PatternValues = Mapping[str, Number | None]


def awarded_by_the_variant(_: Reading) -> bool:
    """The test of a pattern that the value rule adds itself, such as dora."""
    return False


@dataclass(frozen=True, slots=True)
class Pattern:
    id: str
    value: Number
    unit: str
    test: Test = awarded_by_the_variant
    replaces: tuple[str, ...] = ()
    each: bool = False  # scores once for each group found
    situational: bool = False  # earned by how the hand was won, so no tiles light up
    open_value: Number | None = None  # where an open hand's differs
    closed_only: bool = False


@dataclass(slots=True)
class Award:
    id: str
    value: Number
    unit: str
    groups: Sequence[Group] = ()
    for_red_tiles: bool = False  # so that of like groups, only one that holds a red tile lights up
    count: int = 1  # how many times it was earned


class PatternTable:
    """Collects a variant's patterns, as a decorator or through `add`."""

    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._patterns: dict[str, Pattern] = {}

    def __iter__(self) -> Iterator[Pattern]:
        return iter(self._patterns.values())

    def add(self, id: str, value: Number, test: Test = awarded_by_the_variant, **more: Any) -> None:
        replaces = tuple(more.pop("replaces", ()))
        self._patterns[id] = Pattern(
            id, value, more.pop("unit", self._unit), test, replaces, **more
        )

    def __call__(self, id: str, value: Number, **more: Any) -> Callable[[AnyTest], AnyTest]:
        def register(test: AnyTest) -> AnyTest:
            self.add(id, value, test, **more)
            return test

        return register


def revalued(patterns: Iterable[Pattern], values: PatternValues) -> list[Pattern]:
    """Apply `pattern_values`. None removes a pattern; at 0 it still replaces what it would."""
    by_id = {pattern.id: pattern for pattern in patterns}
    for name in values:
        if name not in by_id:
            raise unknown_pattern(name, by_id, "options.pattern_values")
    return [
        replace(pattern, value=value, open_value=None) if name in values else pattern
        for name, pattern in by_id.items()
        if (value := values.get(name, pattern.value)) is not None
    ]


def for_open_hands(patterns: Iterable[Pattern]) -> list[Pattern]:
    return [
        pattern if pattern.open_value is None else replace(pattern, value=pattern.open_value)
        for pattern in patterns
        if not pattern.closed_only
    ]


def match(patterns: Iterable[Pattern], reading: Reading) -> list[Award]:
    """What the reading earns. A pattern that is itself replaced replaces nothing."""
    awards, replacing = [], []
    for pattern in patterns:
        if not (found := pattern.test(reading)):
            continue
        if isinstance(found, int):
            times, groups = found, () if pattern.situational else reading.groups
        else:
            times, groups = len(found) if pattern.each else 1, tuple(found)
        awards.append(Award(pattern.id, pattern.value * times, pattern.unit, groups, False, times))
        if pattern.replaces:
            replacing.append(pattern)
    return unreplaced(awards, replacing) if replacing else awards


def unreplaced(awards: Iterable[Award], replacing: Sequence[Pattern]) -> list[Award]:
    """`replacing` are earned patterns, which form no circle."""
    known: dict[str, bool] = {}

    def stands(name: str) -> bool:
        if name not in known:
            known[name] = not any(name in by.replaces and stands(by.id) for by in replacing)
        return known[name]

    return [award for award in awards if stands(award.id)]


def total(awards: Iterable[Award]) -> Number:
    return sum(map(_VALUE, awards))
