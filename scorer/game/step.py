"""What one event did. A step holds no words: `to_dict` puts it into a language."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypedDict

from scorer.errors import InvalidRequest, RefusalJson
from scorer.game.course import Course
from scorer.game.events import End, EventJson
from scorer.game.receipts import PaidWin, PostingJson, Receipt, enforce, pay_alike, receipt_of
from scorer.game.state import State
from scorer.game.table import Claim, Entry, Table, differences
from scorer.language import ENGLISH
from scorer.options import to_json
from scorer.outcome import Note, Settlement, note
from scorer.rules import Rules
from scorer.score import Amount, NoteJson, ScoreJson, net_changes, scored


class ScoredWinJson(TypedDict):
    winner: int
    discarder: int | None
    counted: Annotated[bool, "False where another claim had priority."]
    score: ScoreJson
    changes: Annotated[list[Amount], "What this win alone moves, with its counters and sticks."]
    receives: Annotated[Amount, "The winner's entry in `changes`."]


class RescoredJson(TypedDict):
    """What this release would pay. Replace the event with itself to accept that."""

    changes: list[Amount]
    chip_changes: list[Amount]
    problem: Annotated[RefusalJson | None, "Why this release would refuse the event."]
    paid_wins: Annotated[list[PaidWin], "The values as paid. The step's `wins` has today's."]


class StepJson(TypedDict):
    """What one event did."""

    before: State
    after: State
    changes: list[Amount]
    chip_changes: list[Amount]
    payments: list[PostingJson]
    wins: list[ScoredWinJson]
    notes: Annotated[list[NoteJson], "What the table should see."]
    problem: Annotated[RefusalJson | None, "Why, after an edit, it counts for nothing."]
    rescored: Annotated[RescoredJson | None, "Set if what was paid is not what a replay gives."]


@dataclass(frozen=True)
class Step:
    """Its parts are shared: do not change them."""

    rules: Rules = field(repr=False, compare=False)
    event: EventJson
    table: Table = field(repr=False)
    before: State
    after: State
    changes: list[Amount]
    chip_changes: list[Amount]
    receipt: Receipt
    wins: list[Claim]
    notes: list[Note]
    problem: InvalidRequest | None = field(compare=False)
    rescored: "Step | None" = None  # what a replay gives, where `receipt` has overruled it

    def to_dict(self, language: str = ENGLISH) -> StepJson:
        today = self.rescored
        return {
            "before": self.before,
            "after": self.after,
            "changes": self.changes,
            "chip_changes": self.chip_changes,
            "payments": self.receipt["payments"],
            "wins": [self._shown(win, language) for win in self.wins],
            "notes": [
                {"code": code, "message": text.worded(language)} for code, text in self.notes
            ],
            "problem": self.problem.to_dict(language) if self.problem else None,
            "rescored": None
            if today is None
            else {
                "changes": today.changes,
                "chip_changes": today.chip_changes,
                "problem": today.problem.to_dict(language) if today.problem else None,
                "paid_wins": self.receipt["wins"],
            },
        }

    def _shown(self, win: Claim, language: str) -> ScoredWinJson:
        paid, seats = win.paid or Settlement(), self.before["seats"]
        net = net_changes(paid.payments, self.rules.variant.players) or {}
        net[win.hand.seat] += paid.deposits
        changes = to_json([net[seat] if seat else 0 for seat in seats])
        return {
            "winner": win.winner,
            "discarder": win.discarder,
            "counted": win.paid is not None,
            "score": scored(self.rules, win.hand, win.value, paid, language).to_dict(),
            "changes": changes,
            "receives": changes[win.winner],
        }


def take_step(course: Course[Any], table: Table, state: State, event: EventJson) -> Step:
    """An event that cannot be applied changes nothing, and its step has the `problem`."""
    try:
        return _step(course, course.apply(table, event), state, event)
    except InvalidRequest as error:
        problem = InvalidRequest(error.code, error.text, error.field)  # without its frames
        return replace(_step(course, _idle(table), state, event), problem=problem)


def _idle(table: Table) -> Entry:
    entry = Entry(table, End(kind="end"))
    entry.table = copy(table)
    return entry


def _step(course: Course[Any], entry: Entry, before: State, event: EventJson) -> Step:
    table, receipt = entry.table, receipt_of(entry)
    after = before if table == entry.before else course.state(table)
    if table.finished and not entry.before.finished:
        receipt["final"] = {"results": after["results"], "places": after["places"]}
    changes = to_json(differences(table.scores, entry.before.scores))
    chips = to_json(differences(table.chips, entry.before.chips))
    made = (receipt, entry.wins, entry.notes)
    return Step(course.rules, event, table, before, after, changes, chips, *made, None)


def as_paid(course: Course[Any], table: Table, today: Step, receipt: Receipt) -> Step:
    """`today` was taken from `table`. Where it differs from the receipt, the receipt stands."""
    final = receipt.get("final")
    if pay_alike(today.receipt, receipt) and final in (None, today.receipt.get("final")):
        return replace(today, receipt=today.receipt | receipt)
    entry = _idle(table)
    entry.table, entry.wins = copy(today.table), today.wins
    entry.notes = [note("kept_as_paid")]
    enforce(receipt, entry)
    course.begin_round(entry.table, receipt["then"]["round"])
    kept = _step(course, entry, today.before, today.event)
    after = kept.after
    if final not in (None, kept.receipt.get("final")):
        # Without the family's account of the results, which would not add up to these.
        after = course.state(entry.table, results=False)
        after.update(receipt["final"])  # type: ignore[typeddict-item]
    return replace(kept, after=after, receipt=kept.receipt | receipt, rescored=today)
