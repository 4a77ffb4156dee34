"""A game's events as JSON: everything that a score sheet needs to draw its forms."""

from scorer.game.claims import DERIVED
from scorer.game.families import course_of
from scorer.game.table import Json
from scorer.options import to_json
from scorer.rules import Rules


def describe_game(rules: Rules) -> Json:
    course = course_of(rules)
    kinds, plan = course.kinds, course.plan
    aborts = [key.choices for key in kinds["abort"].keys] if "abort" in kinds else []
    return {
        "players": course.players,
        "start": course.state(course.start()),
        "events": [
            {"kind": name, "description": about, "fields": [key.to_dict() for key in keys]}
            for name, (about, keys, _) in kinds.items()
        ],
        "totals": [{"id": unit, "description": about} for unit, about in plan.totals.items()],
        "abort_reasons": [reason for choices in aborts for reason in choices],
        "payment_reasons": [
            {
                "id": reason,
                "description": due.about,
                "amount": to_json(due.amount),
                "payers": due.payers,
                "ledger": due.ledger,
            }
            for reason, due in plan.dues.items()
        ],
        "derived_fields": list(DERIVED),
    }
