"""Chips and gifts that follow from the course of the game, not from a hand's value."""

from collections.abc import Iterator

from scorer.game.claims import Claim
from scorer.game.families.riichi import ending
from scorer.game.families.riichi.ending import Outcome
from scorer.game.families.riichi.results import Debt, yakitori_debts
from scorer.game.plan import Due, dues
from scorer.game.table import Entry, Ledger, Table, split
from scorer.options import Number
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.payment_options import GameChip, Gift

_TOBI: dict[str, GameChip] = {"win": "tobi_win", "chombo": "tobi_chombo"}


def _worth(options: RiichiOptions, chips: Number) -> tuple[Number, Ledger]:
    return (chips * options.chip_value, "scores") if options.chips_are_points else (chips, "chips")


def in_use(options: RiichiOptions) -> bool:
    gift = options.yakuman_gift
    gifted = gift.currency == "chips" if isinstance(gift, Gift) else gift == "chips"
    earned = options.chips or options.alice != "off" or gifted or options.buu
    return bool(earned) and not options.chips_are_points


def during_play(options: RiichiOptions) -> dict[str, Due]:
    found = {}
    if options.minor_penalty:
        about = "A false call or a shown tile: the player puts this with the sticks."
        found["minor_penalty"] = Due(about, options.minor_penalty, "table")
    if chips := options.chip_count("kan"):
        amount, ledger = _worth(options, chips)
        kans = dict.fromkeys(("open_kong", "added_kong", "concealed_kong"), amount)
        found |= dues(kans, ledger, open_kong="one", added_kong="one")
    return found


def yakuman_gift(entry: Entry, claim: Claim, options: RiichiOptions) -> None:
    table, gift, liable = entry.table, options.yakuman_gift, claim.hand.liable
    if not isinstance(gift, Gift) or not (times := claim.value.totals.get("yakuman")):
        return
    opponents = table.opponents(claim.winner)
    owed: dict[int, Number]
    if gift.everyone:
        owed = dict.fromkeys(opponents, gift.everyone)
    elif claim.discarder is not None:
        owed = {claim.discarder: gift.ron or gift.total}
    else:
        total = gift.tsumo * len(opponents) or gift.total
        if liable and options.pao_tsumo == "liable":
            seats = {liable} if isinstance(liable, str) else set(liable.values())
            opponents = [player for player in opponents if table.seat_of(player) in seats]
            total = gift.liable or total
        owed = dict(zip(opponents, split(total, len(opponents)), strict=True))
    for payer, each in owed.items():
        due = each * times if options.yakuman_multiplies else each
        amount, ledger = _worth(options, due) if gift.currency == "chips" else (due, "gifts")
        entry.pay(payer, claim.winner, amount, "yakuman_gift", ledger)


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
    noten = {line.payer for line in entry.lines if line.reason == "noten"}
    for player in ending.busted(entry.table, options):
        item = "tobi_noten" if player in noten else _TOBI.get(outcome.kind, "tobi_draw")
        yield player, payee, options.chip_count(item)


def _race(table: Table, outcome: Outcome | None, options: RiichiOptions) -> Iterator[Debt]:
    yakuman = outcome.yakuman_winners if outcome else []
    top = (yakuman or table.ranking())[0]
    below = table.order if yakuman else ending.sunk(table, options)
    sunk = [player for player in below if player != top]
    if len(sunk) == len(table.order) - 1:
        table.swept_by = top
    for player in sunk:
        doubled = options.dabuken_holder in (player, top)
        yield player, top, options.buu_chips[-len(sunk)] * (1 + doubled)
