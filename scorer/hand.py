"""A player's tiles and the circumstances of the win, once a request has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.tiles import KIND, SEATS, Tile

KANS = ("open_kan", "added_kan", "closed_kan")
USUAL_MELDS = ("chi", "pon", *KANS)
# Payers' names when a discard win does not say who dealt in.
UNNAMED_DISCARDER, UNNAMED_OTHER = "discarder", "other"


class Meld(NamedTuple):
    kind: str
    tiles: tuple[Tile, ...]


@dataclass(slots=True)
class Hand:
    """Treat as frozen: derive others with `dataclasses.replace`, which recomputes the facts."""

    concealed: tuple[Tile, ...] = ()
    winning_tile: Tile | None = None
    melds: tuple[Meld, ...] = ()
    bonus: tuple[Tile, ...] = ()
    self_draw: bool = False
    seat: str = "south"
    round: str = "east"
    discarder: str | None = None
    flags: frozenset[str] = frozenset()
    liable: str | Mapping[str, str] | None = None
    dora_indicators: tuple[Tile, ...] = ()
    ura_indicators: tuple[Tile, ...] = ()
    honba: int = 0
    riichi_sticks: int = 0
    dealer_streak: int = 0
    wall_break: str | None = None
    dice: tuple[int, ...] = ()
    pocchi: int = 0
    alice_tiles: tuple[Tile, ...] = ()
    wild_tile: Tile | None = None
    others: "Mapping[str, Hand | int] | None" = None  # a loser's tiles, or their points
    out: tuple[str, ...] = ()

    loose: tuple[Tile, ...] = field(init=False)  # the concealed tiles and the winning tile
    tiles: tuple[Tile, ...] = field(init=False)  # those and every melded tile
    kinds: list[Tile] = field(init=False)  # `tiles`, with red ones as plain
    closed: bool = field(init=False)

    def __post_init__(self) -> None:
        winner = () if self.winning_tile is None else (self.winning_tile,)
        self.tiles = self.loose = self.concealed + winner
        self.closed = True
        for meld in self.melds:
            self.tiles += meld.tiles
            self.closed &= meld.kind == "closed_kan"
        self.kinds = [KIND[tile] for tile in self.tiles]

    @property
    def dealer(self) -> bool:
        return self.seat == "east"

    @property
    def dealt_in(self) -> str:
        """The name under which the discarder pays."""
        return self.discarder or UNNAMED_DISCARDER

    def opponents(self, players: int) -> list[str]:
        return [seat for seat in SEATS[:players] if seat != self.seat and seat not in self.out]

    def bystanders(self, players: int) -> list[str]:
        """On a discard win, the opponents who did not deal in."""
        opponents = self.opponents(players)
        if self.discarder is None:
            return [UNNAMED_OTHER] * (len(opponents) - 1)
        return [seat for seat in opponents if seat != self.discarder]
