"""What a family declares about its game: its events, its payments during play, its length."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from scorer.game.table import Ledger
from scorer.options import Number
from scorer.tiles import SEATS

_KONGS = {
    "open_kong": "A kong claimed from a discard.",
    "added_kong": "A tile added to an exposed pung.",
    "concealed_kong": "A concealed kong.",
}
_Reason = TypeVar("_Reason", bound=str)
Payers = Literal["each", "one", "each_or_one", "table"]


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
    roundless: bool = False  # the deal need not go round, so a game cannot be so many rounds
    stays_on_win: bool = True
    stays_on_draw: bool = True
    several_winners: bool = False
    false_win: Number = 0  # to each opponent
    # The hand is dealt again, or passes; or it goes on, without the offender or with only a fine.
    after_false_win: Literal["redeal", "pass", "play_on", "fine"] = "redeal"
    deposit: Number | None = None  # the price of riichi, where it has one
    dues: Mapping[str, Due] = field(default_factory=dict)
    # The family's events, as these options narrow them.
    uses: Mapping[str, object] = field(default_factory=dict)  # a kind or key is off if false here
    reasons: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # on offer, by kind
    descriptions: Mapping[str, str] = field(default_factory=dict)  # in place of a kind's own


def dues(
    amounts: Mapping[_Reason, Number],
    about: Mapping[str, str] | None = None,
    ledger: Ledger = "scores",
    **payers: Payers,
) -> dict[str, Due]:
    """`about` describes all but kongs. Each opponent pays, except for the reasons in `payers`."""
    described = {**_KONGS, **(about or {})}
    return {
        reason: Due(described[reason], amount, payers.get(reason, "each"), ledger)
        for reason, amount in amounts.items()
    }
