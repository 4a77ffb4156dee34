"""Compares MCR totals with PyMahjongGB's on seeded random hands.

python -m tests.scorer.mcr.oracle [COUNT] [SEED]
"""

import json
import sys
from collections import Counter

from MahjongGB import MahjongFanCalculator

from scorer import engine
from scorer.rules import preset
from scorer.tiles import SEATS
from tests.hands import random_hands

_TILES = [f"{suit}{number}" for suit in "WBT" for number in range(1, 10)]
_TILES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]


def _pack(meld):
    kind = {"chi": "CHI", "pon": "PENG"}.get(meld.kind, "GANG")
    return kind, _TILES[sorted(meld.tiles)[1]], int(meld.kind != "closed_kan")


def their_total(request):
    hand = engine.read_hand(request, preset("mcr"))
    fans = MahjongFanCalculator(
        pack=tuple(map(_pack, hand.melds)),
        hand=tuple(_TILES[tile] for tile in hand.concealed),
        winTile=_TILES[hand.winning_tile],
        flowerCount=len(hand.bonus),
        isSelfDrawn=hand.self_draw,
        is4thTile="last_of_kind" in hand.flags,
        isAboutKong=bool(hand.flags & {"after_kan", "robbing_kan"}),
        isWallLast="last_tile" in hand.flags,
        seatWind=SEATS.index(hand.seat),
        prevalentWind=SEATS.index(hand.round),
    )
    return sum(value for value, _ in fans)


def compare(count, seed=0):
    """The hands whose totals differ, and how many hands earned each fan."""
    differing, earned = [], Counter()
    for request in random_hands("mcr", count, seed):
        ours, theirs = engine.score(request), their_total(request)
        earned.update({pattern.id for pattern in ours.patterns})
        if ours.totals.get("fan") != theirs:
            differing.append({"request": request, "ours": ours.totals, "theirs": theirs})
    return differing, earned


def main(count=50_000, seed=0):
    differing, earned = compare(count, seed)
    for difference in differing[:20]:
        print(json.dumps(difference))
    fans = [fan.id for fan in preset("mcr").variant.patterns]
    rarest = ", ".join(f"{fan} {earned[fan]}" for fan in sorted(fans, key=earned.__getitem__)[:5])
    print(f"{len(differing)} of {count:,} totals differ.")
    print(f"{len(earned)} of {len(fans)} patterns were earned. The rarest: {rarest}.")
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
