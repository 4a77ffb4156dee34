"""What a family declares about its game: its events, its payments during play, its length."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from scorer.game.events import Key
from scorer.game.table import Entry, Ledger
from scorer.options import Number
from scorer.tiles import SEATS

_DUES = {
    "open_kong": "A kong claimed from a discard.",
    "added_kong": "A tile added to an exposed pung.",
    "concealed_kong": "A concealed kong.",
    "bite": "Cat and mouse, rooster and centipede, or both seat flowers.",
    "dealt_bite": "A bite among the dealt tiles.",
    "all_animals": "All four animals, on top of their two bites.",
    "flower_set": "A whole series of flowers.",
    "bonus_set": "All four seasons, flowers, animals or faces.",
    "dealt_bonus_set": "Such a set, complete before play starts.",
    "thirteen_flowers": "Thirteen flowers.",
    "no_flowers": "No flower at the deal or, where that is played, on winning.",
}
Payers = Literal["each", "one", "each_or_one", "table"]


class Kind(NamedTuple):
    about: str
    keys: Sequence[Key]
    apply: Callable[[Entry], None]


class Due(NamedTuple):
    """A payment made during play. `one` is the player in `from`; `table` means a fine."""

    about: str
    amount: Number
    payers: Payers = "each"
    ledger: Ledger = "scores"


@dataclass(frozen=True)
class Plan:
    """What most families' games differ by. The defaults are the usual four rounds."""

    totals: Mapping[str, str]  # what a win may give in place of its tiles, with descriptions
    whole_totals: bool = True
    minimum: Number = 0  # of those totals
    limit: Number | None = None
    start: Number = 0
    rounds: int | None = 4
    hands: int | None = None
    winds: Sequence[str] = SEATS  # of the rounds, over and over
    winner_deals: bool = False
    stays_on_win: bool = True
    stays_on_draw: bool = True
    several_winners: bool = False
    false_win: Number = 0  # to each opponent
    # The hand is dealt again, or passes; or it goes on, without the offender or with only a fine.
    after_false_win: Literal["redeal", "pass", "play_on", "fine"] = "redeal"
    deposit: Number | None = None  # the price of riichi, where it has one
    dues: Mapping[str, Due] = field(default_factory=dict)
    keys: Mapping[str, Sequence[Key]] = field(default_factory=dict)  # its own, by kind of event


def dues(
    amounts: Mapping[Any, Number], ledger: Ledger = "scores", **payers: Payers
) -> dict[str, Due]:
    """Each opponent pays, except for the reasons named in `payers`."""
    return {
        reason: Due(_DUES[reason], amount, payers.get(reason, "each"), ledger)
        for reason, amount in amounts.items()
    }
