"""What an edit or a deletion changes, to show before it is stored."""

from fractions import Fraction

from scorer.game.replay import Replay, Step
from scorer.game.table import Json, differences
from scorer.options import to_json

_PLACE = ("round", "dealer", "seats")


def compare(old: Replay, new: Replay, position: int) -> Json:
    """`new` is `old.edited(position, ...)` or `old.without(position)`."""
    shift = len(old.steps) - len(new.steps)
    later = [
        _later(index, old.steps[index + shift], new.steps[index])
        for index in range(position + 1 - shift, len(new.steps))
    ]
    before, after = old.state, new.state
    exact = ([Fraction(str(score)) for score in state["scores"]] for state in (after, before))
    return {
        "before": before,
        "after": after,
        "changes": to_json(differences(*exact)),
        "later": [each for each in later if each["changed"]],
        **{
            flag: [each["position"] for each in later if flag in each["changed"]]
            for flag in ("moved", "stranded", "restored")
        },
    }


def _later(position: int, old: Step, new: Step) -> Json:
    was, now = _summary(old), _summary(new)
    applied = not old.problem and not new.problem
    changed = {
        "moved": applied and any(was[key] != now[key] for key in _PLACE),
        "repaid": applied and (old.changes, old.chip_changes) != (new.changes, new.chip_changes),
        "stranded": new.problem and not old.problem,
        "restored": old.problem and not new.problem,
    }
    flags = [flag for flag, found in changed.items() if found]
    return {"position": position, "changed": flags, "before": was, "after": now}


def _summary(step: Step) -> Json:
    place = {key: step.before[key] for key in (*_PLACE, "honba")}
    return place | {"changes": step.changes, "problem": step.problem}
