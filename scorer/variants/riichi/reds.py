"""A hand with more copies of a tile than the set has plain ones must hold a red one."""

from dataclasses import replace

from scorer.hand import Field, Hand
from scorer.request import TILES
from scorer.tiles import KIND, Tile

IMPLIED_REDS = Field("implied_reds", TILES, "Worked out, and never part of a request.")


def reddened(hand: Hand, red: Tile, count: int) -> Hand:
    """Those that the table cannot have seen are taken first: a closed kan's, then loose ones."""
    melds = [list(meld.tiles) for meld in hand.melds]
    hidden = [melds[at] for at, meld in enumerate(hand.melds) if meld.kind == "closed_kan"]
    concealed, winner = list(hand.concealed), list(hand.loose[len(hand.concealed) :])
    for _ in range(count):
        tiles = next(part for part in (*hidden, concealed, *melds, winner) if KIND[red] in part)
        tiles[tiles.index(KIND[red])] = red
    return replace(
        hand,
        concealed=tuple(concealed),
        winning_tile=winner[0] if winner else None,
        melds=tuple(m._replace(tiles=tuple(t)) for m, t in zip(hand.melds, melds, strict=True)),
    ).having(IMPLIED_REDS, hand[IMPLIED_REDS] + (red,) * count)
