"""What an edit or a deletion changes, to show before it is stored."""

from typing import Annotated, Literal, TypedDict

from scorer.errors import RefusalJson
from scorer.game.receipts import exact
from scorer.game.replay import Replay
from scorer.game.state import State
from scorer.game.step import Step
from scorer.game.table import differences
from scorer.language import ENGLISH
from scorer.options import to_json
from scorer.score import Amount
from scorer.tiles import Seat

Changed = Literal["moved", "repaid", "stranded", "restored"]


class StepSummary(TypedDict):
    round: str
    dealer: int
    seats: list[Seat | None]
    honba: int
    changes: list[Amount]
    problem: RefusalJson | None


class LaterStep(TypedDict):
    position: int
    changed: list[Changed]
    before: StepSummary
    after: StepSummary


class Effect(TypedDict):
    """What an edit or a deletion changes. Positions are those of the new list."""

    before: State
    after: State
    changes: list[Amount]
    later: Annotated[list[LaterStep], "Each changed event, before and after."]
    moved: Annotated[list[int], "Later events that now have another dealer or round."]
    stranded: Annotated[list[int], "Later events that no longer apply."]
    restored: Annotated[list[int], "Later events that apply again."]


def compare(old: Replay, new: Replay, position: int, language: str = ENGLISH) -> Effect:
    """`new` is `old.edited(position, ...)` or `old.without(position)`."""
    shift = len(old.steps) - len(new.steps)
    later: list[LaterStep] = []
    for index in range(position + 1 - shift, len(new.steps)):
        was, now = old.steps[index + shift], new.steps[index]
        if changed := _changed(was, now):
            then, anew = _summary(was, language), _summary(now, language)
            later.append({"position": index, "changed": changed, "before": then, "after": anew})

    def which(flag: Changed) -> list[int]:
        return [each["position"] for each in later if flag in each["changed"]]

    before, after = old.state, new.state
    return {
        "before": before,
        "after": after,
        "changes": to_json(differences(map(exact, after["scores"]), map(exact, before["scores"]))),
        "later": later,
        "moved": which("moved"),
        "stranded": which("stranded"),
        "restored": which("restored"),
    }


def _changed(old: Step, new: Step) -> list[Changed]:
    applied, was, now = not old.problem and not new.problem, old.before, new.before
    found: dict[Changed, object] = {
        "moved": applied and (was["round"], was["seats"]) != (now["round"], now["seats"]),
        "repaid": applied and (old.changes, old.chip_changes) != (new.changes, new.chip_changes),
        "stranded": new.problem and not old.problem,
        "restored": old.problem and not new.problem,
    }
    return [flag for flag, holds in found.items() if holds]


def _summary(step: Step, language: str) -> StepSummary:
    return {
        "round": step.before["round"],
        "dealer": step.before["dealer"],
        "seats": step.before["seats"],
        "honba": step.before["honba"],
        "changes": step.changes,
        "problem": step.problem.to_dict(language) if step.problem else None,
    }
