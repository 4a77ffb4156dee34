"""Tiles as small integers. The 34 playing kinds come first, in the order of their codes."""

from collections.abc import Iterable, Mapping
from typing import Literal, NewType

Tile = int
Kind = NewType("Kind", Tile)  # never red, so a tile must go through KIND to be counted as one
Seat = Literal["east", "south", "west", "north"]
Round = Literal[Seat, "white", "green", "red"]  # a game may add dragon rounds


def _series(suit: str, count: int) -> list[str]:
    return [f"{rank}{suit}" for rank in range(1, count + 1)]


_SUITS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 8, "a": 4, "h": 1, "k": 4, "q": 4, "j": 8}
_PLAIN = [code for suit, count in _SUITS.items() for code in _series(suit, count)]
_RED = {f"0{suit}": f"5{suit}" for suit in "mps"}
_RED |= {f"r{code}": code for code in ("3m", "3p", "3s", "7p", "7s")}

CODES = (*_PLAIN, *_RED)
TILE = {code: tile for tile, code in enumerate(CODES)}
# What each tile is in play: a red five is a five.
KIND = tuple(Kind(TILE[_RED.get(code, code)]) for code in CODES)


def tile_set(text: str) -> frozenset[Tile]:
    """For constants: `tile_set("19m 19p 567z")`."""
    return frozenset(TILE[rank + run[-1]] for run in text.split() for rank in run[:-1])


PLAYING = frozenset(range(34))
FOUR_OF_EACH: Mapping[Tile, int] = dict.fromkeys(sorted(PLAYING), 4)
CHARACTERS, DOTS, BAMBOO = (frozenset(range(first, first + 9)) for first in (0, 9, 18))
SUITED = CHARACTERS | DOTS | BAMBOO
EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = KIND[27:34]
WINDS, DRAGONS = tile_set("1234z"), tile_set("567z")
HONOURS = WINDS | DRAGONS
TERMINALS = tile_set("19m 19p 19s")
ORPHANS = TERMINALS | HONOURS
SIMPLES = SUITED - TERMINALS
GREENS = tile_set("23468s 6z")
SEASONS, PLANTS = tile_set("1234f"), tile_set("5678f")
FLOWERS = SEASONS | PLANTS
ANIMALS = tile_set("1234a")
JOKERS = tile_set("12345678j")
RED_FIVES = tile_set("0m 0p 0s")
REDS = frozenset(TILE[code] for code in _RED)

SEATS: tuple[Seat, ...] = ("east", "south", "west", "north")
WIND_OF = dict(zip(SEATS, (EAST, SOUTH, WEST, NORTH), strict=True))
ROUND_TILE: dict[Round, Kind] = {"white": WHITE, "green": GREEN, "red": RED}
ROUND_TILE.update(WIND_OF.items())


def rank(kind: Tile) -> int:
    """1 to 9 for a suit tile; the number in its code for any other."""
    return int(CODES[kind][0])


def in_order(tiles: Iterable[Tile]) -> list[Tile]:
    """Sorted as players sort them, with a red tile ahead of its plain twins."""
    return sorted(tiles, key=_ORDER.__getitem__)


_ORDER = tuple(2 * kind + (tile == kind) for tile, kind in enumerate(KIND))


def format_tiles(tiles: Iterable[Tile]) -> str:
    """`123m55z`, in the order given."""
    text = ""
    for tile in tiles:
        code = CODES[tile]
        if text[-1:] == code[-1]:
            text = text[:-1]
        elif code[0] == "r" and text[-2:-1] == "5":
            text += " "  # "5mr3p" could mean a red 5m
        text += code
    return text
