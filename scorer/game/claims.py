"""A win as an event gives it, put in its place at the table and valued by the scorer."""

from collections.abc import Mapping
from dataclasses import replace

from scorer import engine
from scorer.errors import refusal
from scorer.game.events import WinClaim
from scorer.game.keys import within
from scorer.game.table import Claim, Entry, Table
from scorer.hand import Hand
from scorer.legality import check_seats
from scorer.outcome import Settlement
from scorer.request import TILE_FIELDS, parse_hand
from scorer.rules import Rules

# The request fields that follow from the game, so that a win's hand may not give them.
DERIVED = (
    *("rules", "options", "seat", "round", "discarder"),
    *("honba", "riichi_sticks", "dealer_streak", "out"),
)


def hand_of(win: WinClaim, table: Table, rules: Rules, context: Mapping[str, object]) -> Hand:
    """`context` has the derived fields. Beside totals, a hand gives only circumstances."""
    given: Mapping[str, object] = win.get("hand") or {}
    discarder, liable = win.get("discarder"), win.get("liable")
    for name in DERIVED:
        if given.get(name) is not None:
            raise refusal("derived_field.leave_out", f"hand.{name}", name=name)
    if "totals" in win and any(given.get(name) for name in TILE_FIELDS):
        raise refusal("conflict.tiles_and_totals", "totals")
    if "totals" not in win and not given:
        raise refusal("missing_field.hand_or_totals", "hand")
    if discarder == win["winner"]:
        raise refusal("conflict.winner_discards", "discarder")
    if discarder is None and given.get("self_draw") is False:
        raise refusal("missing_field.who_discarded", "discarder")
    request = {**given, **context, "seat": table.seat_of(win["winner"])}
    if discarder is not None:
        request["discarder"] = table.seat_of(discarder)
    elif given.get("self_draw") is None:
        request["self_draw"] = True
    if liable is not None:
        if given.get("liable") is not None:
            raise refusal("conflict.liable_twice", "liable")
        request["liable"] = _as_seats(liable, table)
    with within("hand"):
        return (without_tiles if "totals" in win else engine.read_hand)(request, rules)


def without_tiles(request: Mapping[str, object], rules: Rules) -> Hand:
    """Only a win's circumstances."""
    hand = parse_hand(request, rules)
    check_seats(hand, rules.variant)
    if unknown := hand.flags - rules.variant.flags.keys():
        raise refusal("not_in_rules.flag", "flags", flag=min(unknown))
    return hand


def _as_seats(liable: int | dict[str, int], table: Table) -> str | dict[str, str]:
    if isinstance(liable, int):
        return table.seat_of(liable)
    return {pattern: table.seat_of(player) for pattern, player in liable.items()}


def post(entry: Entry, claim: Claim, paid: Settlement, reason: str = "win") -> None:
    """Make a win's payments, and keep its breakdown."""
    at = entry.table.player_at
    for payer, payee, amount, _, _ in paid.payments:
        entry.pay(at(payer), at(payee), amount, reason)
    for payer, payee, amount, _, _ in paid.chips or ():
        entry.pay(at(payer), at(payee), amount, reason, "chips")
    entry.withdraw(claim.winner, paid.deposits)
    entry.wins.append(replace(claim, paid=paid))
