"""The fold itself: events in, a step for each out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.game.events import plain_copy
from scorer.game.families import course_of
from scorer.game.table import Json, Table, differences
from scorer.naming import LANGUAGES
from scorer.options import to_json
from scorer.rules import Rules


class InvalidEvent(InvalidRequest):
    """An event that cannot be applied. `position` counts from 0."""

    def __init__(self, position: int, cause: InvalidRequest) -> None:
        inside = "" if cause.field in (None, "event") else f".{cause.field}"
        super().__init__(cause.code, cause.message, f"events[{position}]{inside}")
        self.position, self.cause = position, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.position, self.cause)


@dataclass(frozen=True)
class Step:
    """What one event did. Every field but `table` is JSON, shared: do not change it."""

    event: Any
    before: Json
    after: Json
    changes: list[int | float]
    chip_changes: list[int | float]
    table: Table = field(repr=False)
    payments: list[Json] = field(default_factory=list)
    wins: list[Json] = field(default_factory=list)
    notes: list[Json] = field(default_factory=list)
    problem: Json | None = None

    def to_dict(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "table"}


@dataclass(frozen=True)
class Replay:
    """A game folded so far. It never changes: each method returns another."""

    rules: Rules
    language: str = "en"
    steps: tuple[Step, ...] = ()

    @property
    def events(self) -> list[Any]:
        return [step.event for step in self.steps]

    @property
    def unapplied(self) -> list[int]:
        """The positions of the events that are kept, but count for nothing."""
        return [position for position, step in enumerate(self.steps) if step.problem]

    @property
    def state(self) -> Json:
        state, unapplied = self._position()[1], self.unapplied
        return state | {"unapplied": unapplied} if unapplied else dict(state)

    def then(self, event: object) -> "Replay":
        """With one more event, which must apply."""
        return self._extended([event], strict=True)

    def edited(self, position: int, event: object) -> "Replay":
        """With another event at `position`. It must apply; later ones need not."""
        head = self._before(position).then(event)
        return head._extended(self.events[position + 1 :], strict=False)

    def without(self, position: int) -> "Replay":
        """With the event at `position` deleted. Later ones need not apply."""
        return self._before(position)._extended(self.events[position + 1 :], strict=False)

    def _before(self, position: int) -> "Replay":
        if not 0 <= position < len(self.steps):
            message = f"There is no event {position}: the game has {len(self.steps)}, from 0."
            raise InvalidRequest("no_such_event", message, "position")
        return replace(self, steps=self.steps[:position])

    def _position(self) -> tuple[Table, Json]:
        if self.steps:
            return self.steps[-1].table, self.steps[-1].after
        course = course_of(self.rules)
        return (table := course.start()), course.state(table)

    def _extended(self, events: Sequence[object], strict: bool) -> "Replay":
        limits.at_most(limits.EVENTS, len(self.steps) + len(events), "entries", "events")
        steps, (table, state) = list(self.steps), self._position()
        for position, event in enumerate(events, len(steps)):
            try:
                step = self._step(table, state, plain_copy(event), strict)
            except InvalidRequest as error:
                raise InvalidEvent(position, error) from None
            steps.append(step)
            table, state = step.table, step.after
        return replace(self, steps=tuple(steps))

    def _step(self, table: Table, state: Json, event: object, strict: bool) -> Step:
        course = course_of(self.rules)
        try:
            entry = course.apply(table, event, self.language)
        except InvalidRequest as error:
            if strict:
                raise
            none: list[int | float] = [0] * course.players
            return Step(event, state, state, none, none, table, problem=error.to_dict())
        payments = [
            {"from": payer, "to": payee, "amount": amount, "reason": reason, "ledger": ledger}
            for payer, payee, amount, reason, ledger in entry.lines
        ]
        return Step(
            event,
            state,
            course.state(entry.table),
            to_json(differences(entry.table.scores, table.scores)),
            to_json(differences(entry.table.chips, table.chips)),
            entry.table,
            to_json(payments),
            entry.wins,
            entry.notes,
        )


def replay(rules: Rules, events: object, language: str = "en", *, strict: bool = True) -> Replay:
    """Fold `events`. One that cannot be applied raises `InvalidEvent`; or, if not `strict`,
    stays in the list with its `problem` and changes nothing."""
    if not isinstance(events, list | tuple):
        raise wrong_type("a list", events, "events")
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES, "language")
    return Replay(rules, language)._extended(events, strict)
