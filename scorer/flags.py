"""The circumstances of a win, and when each can be true.

The same conditions refuse an impossible request and tell a client which switches to offer.
"""

from dataclasses import dataclass
from typing import Literal

from scorer.errors import InvalidRequest
from scorer.hand import KANS, Hand
from scorer.tiles import Tile


@dataclass(frozen=True)
class Flag:
    about: str
    common: bool = False  # worth showing unfolded
    win: Literal["self_draw", "discard"] | None = None
    closed: bool = False  # only a closed hand
    no_melds: bool = False  # not even a closed kan
    kans: int = 0  # at least this many, counting the set-aside tiles in `as_kan`
    as_kan: tuple[Tile, ...] = ()
    needs_any: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()


_RIICHI = ("riichi", "double_riichi")
FLAGS = {
    "riichi": Flag("Declared ready.", common=True, closed=True, excludes=("double_riichi",)),
    "double_riichi": Flag("Declared ready on the first discard, with no call before.", closed=True),
    "open_riichi": Flag("The wait was shown.", needs_any=_RIICHI),
    "ippatsu": Flag(
        "Won within a turn of declaring.", common=True, needs_any=_RIICHI, excludes=("after_kan",)
    ),
    "last_tile": Flag("Won on the last wall tile or the last discard.", excludes=("robbing_kan",)),
    "after_kan": Flag("Won on the replacement for a kan.", win="self_draw", kans=1),
    "robbing_kan": Flag("Won on a tile being added to a pon.", win="discard"),
    "first_turn": Flag(
        "The winner had not discarded, and nobody had called.",
        no_melds=True,
        excludes=(*_RIICHI, "last_tile"),
    ),
    "after_flower": Flag("Won on the replacement for a bonus tile.", win="self_draw"),
    "double_kan": Flag("Two or more kans in the winning turn.", kans=2, needs_any=("after_kan",)),
    "first_turn_kan": Flag("The kan was made on the first draw.", needs_any=("after_kan",)),
    "kan_discard": Flag("Won on the discard that followed a kan.", win="discard"),
    "last_of_kind": Flag("The other three copies of the winning tile were in view."),
    "riichi_discard": Flag("Won on a discard that declared riichi.", win="discard"),
    "discarder_in_riichi": Flag("The discarder had declared riichi.", win="discard"),
    "eighth_win": Flag("The winner's eighth win in a row."),
    "breaks_streak": Flag("Another player had seven wins in a row.", excludes=("eighth_win",)),
    "pocchi_win": Flag("The winning tile is a marked white dragon, used as a wildcard."),
    "late_yaku": Flag("The first call was no part of a yaku, and none was complete before it."),
    "wall_boundary": Flag("The break fell at the very end of that seat's wall."),
    "robbing_closed_kan": Flag(
        "Thirteen orphans won on a closed kan.", win="discard", excludes=("robbing_kan",)
    ),
    "robbing_north": Flag(
        "Won on a North being set aside.", win="discard", excludes=("robbing_kan", "last_tile")
    ),
    "early_win": Flag("Six to nine discards lay on the table.", excludes=("very_early_win",)),
    "very_early_win": Flag("At most five discards lay on the table."),
    "flower_win": Flag("Won by bonus tiles alone."),
    "robbed_flower": Flag("The last flower came from the discarder.", needs_any=("flower_win",)),
    "dealt_1j": Flag("The joker 1j was set aside at the deal."),
    "dealt_8j": Flag("The joker 8j was set aside at the deal."),
    "nfnl": Flag("Dealt no flower, and threw every flower and joker at once."),
}


def flags_named(*names: str) -> dict[str, Flag]:
    return {name: FLAGS[name] for name in names}


def impossible_flag(name: str, cause: str) -> InvalidRequest:
    return InvalidRequest("impossible_flag", f"{name} is impossible here: {cause}.", "flags")


def check_flag(name: str, flag: Flag, hand: Hand) -> None:
    if flag.win and hand.self_draw != (flag.win == "self_draw"):
        raise impossible_flag(name, f"it needs a win by {flag.win.replace('_', '-')}")
    if flag.closed and not hand.closed:
        raise impossible_flag(name, "the hand has an open meld")
    if flag.no_melds and hand.melds:
        raise impossible_flag(name, "the hand has a meld")
    if flag.kans:
        kans = sum(meld.kind in KANS for meld in hand.melds)
        if kans + sum(tile in flag.as_kan for tile in hand.bonus) < flag.kans:
            raise impossible_flag(name, "the hand has too few kans" if kans else "there is no kan")
    if flag.needs_any and hand.flags.isdisjoint(flag.needs_any):
        raise impossible_flag(name, f"it needs {' or '.join(flag.needs_any)}")
    if clash := hand.flags.intersection(flag.excludes):
        raise impossible_flag(name, f"it cannot go with {min(clash)}")
