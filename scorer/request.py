"""Reads a request's fields into a `Hand`. This checks their form; `legality` checks their sense."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from sys import intern
from typing import Any

from scorer import limits
from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.flags import FLAGS
from scorer.hand import USUAL_MELDS, Hand, Meld
from scorer.notation import parse_line, parse_tiles, uses_record_notation
from scorer.tiles import FLOWERS, JOKERS, KIND, SEATS, Tile

MELD_SIZES = {"chi": 3, "pon": 3, "open_kan": 4, "added_kan": 4, "closed_kan": 4}
MELD_SIZES |= {"pair": 2, "quint": 5, "sextet": 6}
_MELD_ALIASES = {"chow": "chi", "chii": "chi", "pung": "pon", "kan": "open_kan", "kong": "open_kan"}
_MELD_ALIASES |= {kind.replace("kan", "kong"): kind for kind in USUAL_MELDS[2:]}
_SEAT_NAMES = {name: seat for seat in SEATS for name in (seat, seat[0])}
_SEAT_NAMES |= dict(zip("東南西北", SEATS, strict=True))
_EXACT_WORDS = frozenset((*FLAGS, *MELD_SIZES))
TILE_FIELDS = ("hand", "concealed", "winning_tile", "melds")


def _word(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise wrong_type("text", value, field)
    if value in _EXACT_WORDS:
        return value
    return value.strip().lower().replace("-", "_").replace(" ", "_")


def _list(value: object, field: str, limit: int) -> Collection[Any]:
    if not isinstance(value, (list, tuple, set, frozenset)):
        raise wrong_type("a list", value, field)
    limits.at_most(limit, len(value), "entries", field)
    return value


def _object(value: object, field: str, keys: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(value, (dict, Mapping)):
        raise wrong_type(f"an object with {', '.join(keys)}", value, field)
    for key in value:
        if key not in keys:
            raise unknown("field", key, keys, field)
    return value


def parse_seat(value: object, field: str) -> str:
    if value in SEATS:
        return value
    if (seat := _SEAT_NAMES.get(_word(value, field))) is None:
        raise unknown("seat", value, SEATS, field)
    return seat


def _boolean(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_type("true or false", value, field)
    return value


def _count(value: Any, field: str, most: int = limits.COUNTER) -> int:
    if type(value) not in (int, float) or not 0 <= value <= most or value % 1:
        raise wrong_type(f"a whole number from 0 to {most:,}", value, field)
    return int(value)


def _one_tile(value: object, field: str, bare_bamboo: bool = False) -> Tile | None:
    tiles = parse_tiles(value, field, bare_bamboo)
    if len(tiles) > 1:
        raise wrong_type("one tile", value, field)
    return tiles[0] if tiles else None


def _flags(value: object, field: str) -> frozenset[str]:
    flags = set()
    for given in _list(value, field, limits.FLAGS):
        if (flag := _word(given, field)) not in FLAGS:
            raise unknown("flag", flag, FLAGS, field)
        flags.add(flag)
    return frozenset(flags)


def _dice(value: object, field: str) -> tuple[int, ...]:
    faces = tuple(_count(face, field, 6) for face in _list(value, field, 2))
    if len(faces) == 1 or 0 in faces:
        raise wrong_type("two faces from 1 to 6", value, field)
    return faces


def _liable(value: object, field: str) -> str | dict[str, str]:
    if not isinstance(value, Mapping):
        return parse_seat(value, field)
    limits.at_most(limits.FLAGS, len(value), "entries", field)
    return {_word(pattern, field): parse_seat(seat, field) for pattern, seat in value.items()}


def _seats(value: object, field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(parse_seat(seat, field) for seat in _list(value, field, 4)))


def _meld_kind(tiles: Collection[Tile], wild: Tile | None = None) -> str:
    if len(tiles) == 3:
        real = {KIND[tile] for tile in tiles} - JOKERS - FLOWERS - {wild}
        return "pon" if len(real) <= 1 else "chi"
    return {2: "pair", 4: "open_kan", 5: "quint", 6: "sextet"}.get(len(tiles), "pon")


def _melds(value: object, field: str, bare_bamboo: bool = False) -> tuple[Meld, ...]:
    melds: list[Meld] = []
    for entry in _list(value, field, limits.MELDS):
        given = _object(entry, field, ("kind", "tiles"))
        tiles = parse_tiles(given.get("tiles"), f"{field}[{len(melds)}].tiles", bare_bamboo)
        kind = _meld_kind(tiles) if given.get("kind") is None else _word(given["kind"], field)
        if (kind := _MELD_ALIASES.get(kind, kind)) not in MELD_SIZES:
            raise unknown("meld kind", kind, MELD_SIZES, field)
        melds.append(Meld(kind, tiles))
    return tuple(melds)


def _others(value: object, field: str) -> dict[str, Hand | int]:
    if not isinstance(value, Mapping):
        raise wrong_type("an object from seat to hand", value, field)
    others: dict[str, Hand | int] = {}
    for name, entry in value.items():
        seat = parse_seat(name, field)
        at = f"{field}.{seat}"
        given = _object(entry, at, ("concealed", "melds", "bonus", "flags", "points"))
        if seat in others or ("points" in given and len(given) > 1):
            raise InvalidRequest("conflict", f"Give {at} once: as tiles or as points.", at)
        if "points" in given:
            others[seat] = _count(given["points"], f"{at}.points", limits.OPTION_NUMBER)
        else:
            parts = {key: FIELDS[key].parse(part, f"{at}.{key}") for key, part in given.items()}
            others[seat] = Hand(seat=seat, **parts)
    return others


@dataclass(frozen=True)
class Field:
    type: str  # tells a client which control to draw
    parse: Callable[..., Any]  # takes the value and the field's name
    about: str


FIELDS = {
    "concealed": Field("tiles", parse_tiles, "The hand without its melds and winning tile."),
    "winning_tile": Field("tile", _one_tile, "The tile that completed the hand."),
    "melds": Field("melds", _melds, "Called sets and declared kans."),
    "bonus": Field("tiles", parse_tiles, "Tiles set aside, such as flowers and Norths."),
    "self_draw": Field("boolean", _boolean, "The winner drew the winning tile."),
    "seat": Field("seat", parse_seat, "The winner's seat. East deals."),
    "round": Field("wind", parse_seat, "The round wind."),
    "discarder": Field("seat", parse_seat, "The seat that dealt in or was robbed."),
    "flags": Field("flags", _flags, "Circumstances that the tiles do not show."),
    "liable": Field("seat", _liable, "The seat that pays for the others, or a seat by pattern."),
    "dora_indicators": Field("tiles", parse_tiles, "The face-up indicators, in the order turned."),
    "ura_indicators": Field("tiles", parse_tiles, "The tiles under them, for a riichi winner."),
    "honba": Field("count", _count, "The repeat counters that this winner is paid for."),
    "riichi_sticks": Field("count", _count, "The deposits collected, the winner's own included."),
    "dealer_streak": Field("count", _count, "The dealer's repeats so far."),
    "wall_break": Field("seat", parse_seat, "The seat whose wall was broken."),
    "dice": Field("dice", _dice, "The two faces thrown."),
    "pocchi": Field("count", _count, "How many marked white dragons the hand holds."),
    "alice_tiles": Field("tiles", parse_tiles, "The tiles turned for Alice, in order."),
    "wild_tile": Field("tile", _one_tile, "The tile chosen as this hand's joker."),
    "others": Field("others", _others, "Each loser's tiles, or their points."),
    "out": Field("seats", _seats, "The seats that have already won."),
}
COMMON_FIELDS = frozenset(
    ("concealed", "winning_tile", "melds", "self_draw", "seat", "round", "discarder", "flags")
)
_ENVELOPE = ("rules", "options", "hand")
_PARSERS = {name: field.parse for name, field in FIELDS.items()}
_RECORD_PARSERS = {
    name: partial(parse, bare_bamboo=True) if parse in (parse_tiles, _one_tile, _melds) else parse
    for name, parse in _PARSERS.items()
}


def parse_fields(request: Mapping[str, Any]) -> dict[str, Any]:
    """The fields given, other than the typed line. `null` counts as left out."""
    main = request.get("concealed") or request.get("hand")
    is_record = isinstance(main, str) and uses_record_notation(main[: limits.TEXT_LENGTH])
    parsers = _RECORD_PARSERS if is_record else _PARSERS
    fields = {}
    for name, value in request.items():
        if name in parsers:
            if value is not None:
                fields[intern(name)] = parsers[name](value, name)  # quicker as a keyword
        elif name not in _ENVELOPE:
            raise unknown("field", name, (*FIELDS, *_ENVELOPE), str(name)[:60])
    return fields


def spread_line(line: object, fields: dict[str, Any], aside: Collection[Tile], won: bool) -> None:
    """Fill `fields` from a typed line. Tiles in `aside` cannot be held, so they go to `bonus`."""
    if clash := [name for name in TILE_FIELDS if fields.get(name) not in (None, ())]:
        raise InvalidRequest("conflict", f"Give either hand or {clash[0]}, not both.", clash[0])
    typed = parse_line(line)
    loose = [tile for tile in typed.loose if tile not in aside]
    fields["bonus"] = (*fields.get("bonus", ()), *(tile for tile in typed.loose if tile in aside))
    unmarked = typed.marked_winner is None and won and loose
    fields["winning_tile"] = loose.pop() if unmarked else typed.marked_winner
    fields["concealed"] = tuple(loose)
    fields["melds"] = tuple(
        Meld("closed_kan" if closed else _meld_kind(tiles, fields.get("wild_tile")), tuple(tiles))
        for tiles, closed in typed.melds
    )
