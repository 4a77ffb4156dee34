"""A win as an event gives it, put in its place at the table and valued by the scorer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.game.events import conflict, missing, within
from scorer.game.table import Entry, Json, Table
from scorer.hand import Hand
from scorer.legality import check_seats
from scorer.naming import pattern_names
from scorer.outcome import Settlement, Value
from scorer.request import TILE_FIELDS
from scorer.rules import Rules
from scorer.score import Score

# The request fields that follow from the game, so that a win's hand may not give them.
DERIVED = (
    *("rules", "options", "seat", "round", "discarder"),
    *("honba", "riichi_sticks", "dealer_streak", "out"),
)


@dataclass
class Claim:
    winner: int
    discarder: int | None
    hand: Hand
    value: Value


def hand_of(win: Mapping[str, Any], table: Table, rules: Rules, context: Json) -> Hand:
    """`context` has the derived fields. Beside totals, a hand gives only circumstances."""
    given, discarder, liable = win.get("hand", {}), win.get("discarder"), win.get("liable")
    for name in DERIVED:
        if given.get(name) is not None:
            message = f"The game works out {name}: leave it out of the hand."
            raise InvalidRequest("derived_field", message, f"hand.{name}")
    if "totals" in win and any(given.get(name) for name in TILE_FIELDS):
        raise conflict("Give either the hand's tiles or its totals, not both.", "totals")
    if "totals" not in win and not given:
        raise missing("hand", "A win needs its hand or its totals.")
    if discarder == win["winner"]:
        raise conflict("The winner cannot be the discarder.", "discarder")
    if discarder is None and given.get("self_draw") is False:
        raise missing("discarder", "A win on a discard needs the discarder.")
    request = {**given, **context, "seat": table.seat_of(win["winner"])}
    if discarder is not None:
        request["discarder"] = table.seat_of(discarder)
    elif given.get("self_draw") is None:
        request["self_draw"] = True
    if liable is not None:
        if given.get("liable") is not None:
            raise conflict("Give liable once: in the win or in its hand.", "liable")
        request["liable"] = _as_seats(liable, table)
    with within("hand"):
        if "totals" not in win:
            return engine.read_hand(request, rules)
        hand = Hand(**engine.read_fields(request, rules))
        check_seats(hand, rules.variant)
        for flag in sorted(hand.flags - rules.variant.flags.keys()):
            raise InvalidRequest("not_in_rules", f"These rules have no flag {flag}.", "flags")
        return hand


def _as_seats(liable: int | dict[str, int], table: Table) -> str | dict[str, str]:
    if isinstance(liable, int):
        return table.seat_of(liable)
    return {pattern: table.seat_of(player) for pattern, player in liable.items()}


def post(entry: Entry, rules: Rules, claim: Claim, paid: Settlement, reason: str = "win") -> None:
    """Make a win's payments, and keep its breakdown."""
    at = entry.table.player_at
    for payer, payee, amount in paid.payments:
        entry.pay(at(payer), at(payee), amount, reason)
    for payer, payee, amount in paid.chips or ():
        entry.pay(at(payer), at(payee), amount, reason, "chips")
    entry.withdraw(claim.winner, paid.deposits)
    record(entry, rules, claim, paid)


def record(entry: Entry, rules: Rules, claim: Claim, paid: Settlement | None = None) -> None:
    """Without `paid` the claim was valid but won nothing, as when another's had priority."""
    variant = rules.variant
    names = pattern_names(variant.names, entry.language)
    score = Score(rules.id, variant.players, names, claim.hand, claim.value, paid or Settlement())
    entry.wins.append(
        {
            "winner": claim.winner,
            "discarder": claim.discarder,
            "counted": paid is not None,
            "score": score.to_dict(),
        }
    )


def with_hand(claim: Claim, **changes: Any) -> Claim:
    return replace(claim, hand=replace(claim.hand, **changes))
