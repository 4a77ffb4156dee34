"""Every change to a club's book is one step, which stores each record before and after it.

So any step can be undone by one mechanism, and none needs an opposite of its own.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from scorer.json_reader import Within
from service.clubs.book import impossible
from service.clubs.records import Role
from service.clubs.steps import roster, season, tournament
from service.clubs.steps.edit import Edit


class Undo(TypedDict):
    """Take back a step, or an undo. Later steps that changed the same things must go first."""

    kind: Literal["undo"]
    revision: Annotated[int, Within(1, 2**31 - 1)]


def _undo(edit: Edit, given: Undo) -> None:
    for kind, key, before, after in edit.images_of(given["revision"]):
        shelf = edit.book.shelf(kind)
        if kind == "rules":  # later games may use them
            continue
        if shelf.get(key) != after:
            raise impossible("changed_since", "revision")
        if before is not None:
            shelf[key] = before
        elif kind == "marks" and after.get("of_round"):
            shelf[key] = after | {"removed": True}
        else:
            del shelf[key]
    edit.about["undoes"] = given["revision"]


Step = (
    roster.AddMembers
    | roster.EditMember
    | roster.Merge
    | roster.Anonymise
    | roster.IssueLink
    | roster.RevokeLink
    | roster.ChangeSettings
    | season.SetEvent
    | season.DeleteEvent
    | season.Penalise
    | season.RevokePenalty
    | season.EnterPaper
    | season.MarkGame
    | tournament.SetEntrants
    | tournament.SeatRounds
    | tournament.StartRound
    | tournament.Unseat
    | tournament.SetClock
    | tournament.ExtraTime
    | tournament.SetAbsent
    | tournament.MakeCut
    | Undo
)


class StepRequest(TypedDict):
    key: NotRequired[Annotated[str, "Made by the client. The same key and step count once."]]
    step: Step


_Taker = Callable[[Edit, Any], None]
_FOR_REFEREES: dict[str, _Taker] = {
    "penalty": season.penalise,
    "revoke_penalty": season.revoke_penalty,
    "paper": season.enter_paper,
    "mark": season.mark_game,
    "clock": tournament.set_clock,
    "extra_time": tournament.extra_time,
    "absent": tournament.set_absent,
}
_FOR_ORGANISERS: dict[str, _Taker] = {
    "add_members": roster.add_members,
    "edit_member": roster.edit_member,
    "merge": roster.merge,
    "anonymise": roster.anonymise,
    "issue_link": roster.issue_link,
    "revoke_link": roster.revoke_link,
    "settings": roster.settings,
    "event": season.set_event,
    "delete_event": season.delete_event,
    "entrants": tournament.set_entrants,
    "seat": tournament.seat,
    "start_round": tournament.start_round,
    "unseat": tournament.unseat,
    "cut": tournament.make_cut,
    "undo": _undo,
}
TAKERS = _FOR_REFEREES | _FOR_ORGANISERS


def roles_for(kind: str) -> tuple[Role, ...]:
    return ("organiser", "referee") if kind in _FOR_REFEREES else ("organiser",)
