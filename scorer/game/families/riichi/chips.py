"""Chips and gifts that follow from the course of the game, not from a hand's value."""

from scorer.game.claims import Claim
from scorer.game.course import Due
from scorer.game.families.riichi import ending
from scorer.game.families.riichi.ending import Outcome
from scorer.game.families.riichi.results import yakitori_debts
from scorer.game.table import Entry, Ledger
from scorer.options import Number
from scorer.variants.riichi.options import RiichiOptions


def count(options: RiichiOptions, item: str) -> int:
    return int(getattr(options, "chips", {}).get(item, 0))


def _worth(options: RiichiOptions, chips: Number) -> tuple[Number, Ledger]:
    if getattr(options, "chip_ledger", "separate") == "points":
        return chips * getattr(options, "chip_value", 0), "scores"
    return chips, "chips"


def in_use(options: RiichiOptions) -> bool:
    earned = getattr(options, "chips", {}) or getattr(options, "alice", "off") != "off"
    return bool(earned or options.buu) and _worth(options, 0)[1] == "chips"


def dues(options: RiichiOptions) -> dict[str, Due]:
    found = {}
    if options.minor_penalty:
        about = "A false call or a shown tile: the player puts this with the sticks."
        found["minor_penalty"] = Due(about, options.minor_penalty, "table")
    if count(options, "kan"):
        amount, ledger = _worth(options, count(options, "kan"))
        found["concealed_kong"] = Due("A closed kan.", amount, "each", ledger)
        found["open_kong"] = Due("An open kan, paid by its feeder.", amount, "one", ledger)
        found["added_kong"] = Due("An added kan, paid by the pon's feeder.", amount, "one", ledger)
    return found


def yakuman_gift(entry: Entry, claim: Claim, options: RiichiOptions) -> None:
    pass


def at_the_end(entry: Entry, outcome: Outcome | None, options: RiichiOptions) -> None:
    """`outcome` is the hand that ended the game, or None if it was stopped."""
    table = entry.table
    winners = [claim.winner for claim in outcome.wins] if outcome else []
    top = table.ranking()[0]
    debts: list[tuple[int, int, Number, str]] = []
    if outcome:
        noten = {line.payer for line in entry.lines if line.reason == "noten"}
        for player in ending.busted(table, options):
            cause = {"abort": "draw"}.get(outcome.kind, outcome.kind)
            item = "tobi_noten" if player in noten else f"tobi_{cause}"
            debts.append((player, winners[0] if winners else top, count(options, item), item))
    if table.hands == 1 and table.dealer in winners:
        chips = count(options, "one_hand_game")
        debts += [(p, table.dealer, chips, "one_hand_game") for p in table.opponents(table.dealer)]
    debts += [(*debt, "yakitori") for debt in yakitori_debts(table, count(options, "yakitori"))]
    if options.buu:
        debts += _race(entry, outcome.yakuman_winners if outcome else [], options)
    for payer, payee, owed, reason in debts:
        amount, ledger = _worth(options, owed)
        entry.pay(payer, payee, amount, reason, ledger)


def _race(
    entry: Entry, yakuman: list[int], options: RiichiOptions
) -> list[tuple[int, int, Number, str]]:
    table = entry.table
    top = yakuman[0] if yakuman else table.ranking()[0]
    below = table.order if yakuman else ending.sunk(table, options)
    sunk = [player for player in below if player != top]
    if len(sunk) == len(table.order) - 1:
        table.swept_by = top
    return [
        (player, top, options.buu_chips[-len(sunk)] * times, "buu")
        for player in sunk
        for times in [2 if options.dabuken_holder in (player, top) else 1]
    ]
