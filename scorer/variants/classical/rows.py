"""Collects the family's patterns, each with a value for every table that has it."""

from collections.abc import Callable
from typing import Any, get_args

from scorer.house.house import House, Scale
from scorer.options import Number, contradiction
from scorer.patterns import Pattern, Test, revalued
from scorer.variants.classical.options import ClassicalOptions, ScoringTable

POINTS, DOUBLES, SPECIAL = "points", "doubles", "special"
MOST_DOUBLES = 20
Columns = tuple[Number | None, Number | None, Number | None]  # classical, European, British


class Rows:
    """`pattern_values` may also switch on a row that the table in force lacks."""

    def __init__(self, options: ClassicalOptions, house: House) -> None:
        self._column, self._changes = (
            get_args(ScoringTable).index(options.table),
            options.pattern_values,
        )
        self._house, self._scale = house, Scale([DOUBLES, POINTS, SPECIAL], options.limit, SPECIAL)
        self._patterns: list[Pattern] = []
        self._usual: dict[str, bool] = {}  # whether the table in force has it
        self.for_any_hand: set[str] = set()  # the rest are the winner's alone

    def adder(self, unit: str, any_hand: bool = False) -> Callable[..., None]:
        def add(id: str, columns: Columns, test: Test, **more: Any) -> None:
            own = columns[self._column]
            self._usual[id] = own is not None
            value = next(other for other in (own, *columns) if other is not None)
            self._patterns.append(Pattern(id, value, unit, test, **more))
            if any_hand:
                self.for_any_hand.add(id)

        return add

    def in_force(self, id: str) -> bool:
        if id in self._changes:
            return self._changes[id] is not None
        return id not in self._house.off and (id in self._house.on or self._usual.get(id, True))

    def patterns(self) -> tuple[list[Pattern], list[Pattern]]:
        """Those in force, and those switched off."""
        (known,) = self._house.applied([self._patterns], self._scale)
        off = [pattern for pattern in known if not self.in_force(pattern.id)]
        played = revalued(known, {**self._changes, **{pattern.id: None for pattern in off}})
        for row in played:
            if row.unit == DOUBLES and row.value not in range(MOST_DOUBLES + 1):
                at = "pattern_values" if row.id in self._changes else "patterns"
                raise contradiction(at, "whole_doubles", pattern=row.id, most=MOST_DOUBLES)
        return played, off
