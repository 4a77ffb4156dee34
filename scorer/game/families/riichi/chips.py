"""Chips and gifts that follow from the course of the game, not from a hand's value."""

from collections.abc import Iterator

from scorer.game.families.riichi import ending
from scorer.game.families.riichi.ending import Outcome
from scorer.game.families.riichi.events import Memory
from scorer.game.families.riichi.results import Debt, yakitori_debts
from scorer.game.plan import Due, dues
from scorer.game.table import Claim, Entry, Ledger, Table
from scorer.options import Number
from scorer.variants.riichi.chips import has_chips
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.payment_options import GameChip
from scorer.variants.riichi.variant import Riichi

_TOBI: dict[str, GameChip] = {"win": "tobi_win", "chombo": "tobi_chombo"}


def _worth(options: RiichiOptions, chips: Number) -> tuple[Number, Ledger]:
    return (chips * options.chip_value, "scores") if options.chips_are_points else (chips, "chips")


def in_use(options: RiichiOptions) -> bool:
    return (has_chips(options) or options.buu) and not options.chips_are_points


def during_play(options: RiichiOptions) -> dict[str, Due]:
    found = {}
    if options.minor_penalty:
        about = "A false call or a shown tile: the player puts this with the sticks."
        found["minor_penalty"] = Due(about, options.minor_penalty, "table")
    if chips := options.chip_count("kan"):
        amount, ledger = _worth(options, chips)
        kans = dict.fromkeys(("open_kong", "added_kong", "concealed_kong"), amount)
        found |= dues(kans, ledger=ledger, open_kong="one", added_kong="one")
    return found


def yakuman_gift(entry: Entry, claim: Claim, variant: Riichi) -> None:
    """A gift of points waits for the final result. One of chips came with the win."""
    for payer, _, amount, _, _ in variant.yakuman_gift(claim.hand, claim.value):
        entry.pay(entry.table.player_at(payer), claim.winner, amount, "yakuman_gift", "gifts")


def at_the_end(entry: Entry, outcome: Outcome | None, options: RiichiOptions) -> None:
    """`outcome` is the hand that ended the game, or None if it was stopped."""
    table = entry.table
    first_hand = outcome and table.hands == 1 and table.dealer in outcome.winners
    each = options.chip_count("one_hand_game") if first_hand else 0
    debts: dict[str, list[Debt]] = {
        "tobi": [*_busts(entry, outcome, options)] if outcome else [],
        "one_hand_game": [(other, table.dealer, each) for other in table.opponents(table.dealer)],
        "yakitori": [*yakitori_debts(table, options.chip_count("yakitori"))],
        "buu": [*_race(table, outcome, options)] if options.buu else [],
    }
    for reason, listed in debts.items():
        for payer, payee, chips in listed:
            amount, ledger = _worth(options, chips)
            entry.pay(payer, payee, amount, reason, ledger)


def _busts(entry: Entry, outcome: Outcome, options: RiichiOptions) -> Iterator[Debt]:
    payee = (outcome.winners or entry.table.ranking())[0]
    noten = {paid.payer for paid in entry.postings if paid.reason == "noten"}
    for player in ending.busted(entry.table, options):
        item = "tobi_noten" if player in noten else _TOBI.get(outcome.kind, "tobi_draw")
        yield player, payee, options.chip_count(item)


def _race(table: Table, outcome: Outcome | None, options: RiichiOptions) -> Iterator[Debt]:
    yakuman = outcome.yakuman_winners if outcome else []
    top = (yakuman or table.ranking())[0]
    below = table.order if yakuman else ending.sunk(table, options)
    sunk = [player for player in below if player != top]
    if len(sunk) == len(table.order) - 1:
        table.memory = table.recall(Memory)._replace(swept_by=top)
    for player in sunk:
        doubled = options.dabuken_holder in (player, top)
        yield player, top, options.buu_chips[-len(sunk)] * (1 + doubled)
