"""Payments that no hand's value decides: those made during play, and corrections."""

from collections.abc import Mapping

from scorer.game.events import conflict, missing
from scorer.game.plan import Due
from scorer.game.table import Entry, Ledger, differences
from scorer.options import to_json


def pay_due(dues: Mapping[str, Due], entry: Entry) -> None:
    table, reason = entry.table, entry.event["reason"]
    player, payer = entry.event["player"], entry.event.get("from")
    due = dues[reason]
    opponents = table.opponents(player)
    if player in table.out:
        raise conflict("That player has already won this hand.", "player")
    if payer is None and due.payers == "one":
        raise missing("from", f"One player pays for {reason}: say who, in from.")
    if payer is not None and due.payers in ("each", "table"):
        raise conflict(f"No one opponent pays for {reason}: leave from out.", "from")
    if payer is not None and payer not in opponents:
        raise conflict("from must be another player who is still in the hand.", "from")
    if due.payers == "table":
        entry.deposit(player, due.amount, reason)
        return
    for opponent in [payer] if due.payers == "one" else opponents:
        entry.pay(opponent if payer is None else payer, player, due.amount, reason, due.ledger)
    table.in_play += (tuple(entry.lines),)


def pay_adjustment(entry: Entry) -> None:
    ledgers: dict[str, Ledger] = {"changes": "scores", "chips": "chips"}
    for key, ledger in ledgers.items():
        for player, gain in enumerate(entry.event.get(key, ())):
            entry.pay(None, player, gain, "adjust", ledger)
        if excess := sum(entry.event.get(key, ())):
            entry.note("unbalanced", f"The {key} add up to {to_json(excess)}, not to 0.")


def honour_paid(entry: Entry, stands: bool = True) -> None:
    """Where the event records what was really paid, that replaces what was owed."""
    if (paid := entry.event.get("paid")) is None:
        return
    errors = differences(paid, differences(entry.table.scores, entry.before.scores))
    if excess := sum(errors):
        raise conflict(f"paid does not balance: it is out by {to_json(excess)}.", "paid")
    if any(errors):
        outcome = "stands" if stands else "is put right"
        entry.note("mispaid", f"What was paid differs from what was owed, and {outcome}.")
    for player, error in enumerate(errors if stands else ()):
        entry.pay(None, player, error, "mispaid")
