"""Refuses hands that cannot exist under a variant, and says why."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from scorer.errors import InvalidRequest, refusal
from scorer.flags import check_flag
from scorer.hand import MELD_SIZES, Hand, Meld
from scorer.language import Message
from scorer.shapes import starts_sequence
from scorer.tiles import CODES, KIND, REDS, SEATS, Seat, Tile, format_tiles
from scorer.variant import Variant


def check_hand(hand: Hand, variant: Variant[Any], waiting: bool = False) -> None:
    """`waiting`: the hand is one tile short, and has no winning tile."""
    for meld in hand.melds:
        check_meld(meld, variant, variant.wildcards(hand))
    _check_tiles(hand, variant)
    _check_size(hand, variant, waiting)
    check_seats(hand, variant)
    for name in sorted(hand.flags):
        if name not in variant.flags:
            raise refusal("not_in_rules.flag", "flags", flag=name)
        check_flag(name, variant.flags[name], hand)
    variant.check(hand)


def check_meld(meld: Meld, variant: Variant[Any], wild: frozenset[Tile]) -> None:
    kind, tiles = meld
    if kind not in variant.meld_kinds:
        raise refusal("not_in_rules.meld", "melds", kind=kind)
    if not tiles:
        raise refusal("bad_meld.empty", "melds")
    if not _is_well_formed(meld, wild):
        needs = Message("part.in_a_row") if kind == "chi" else Message("part.alike")
        shown, size = format_tiles(tiles), MELD_SIZES[kind]
        raise refusal("bad_meld.shape", "melds", tiles=shown, kind=kind, size=size, needs=needs)


@lru_cache(maxsize=4096)
def _is_well_formed(meld: Meld, wild: frozenset[Tile]) -> bool:
    real = sorted(KIND[tile] for tile in meld.tiles if tile not in wild)
    if len(meld.tiles) != MELD_SIZES[meld.kind]:
        return False
    if meld.kind != "chi" or not real:
        return len(set(real)) <= 1
    in_one_run = any(starts_sequence(start) for start in range(real[-1] - 2, real[0] + 1))
    return in_one_run and len(set(real)) == len(real)


def check_copies(tiles: Sequence[Tile], variant: Variant[Any], field: str) -> None:
    left = variant.box.copy()
    for tile in tiles:
        left[tile] -= 1
        if left[tile] < 0:
            raise _too_many(tile, tiles, variant, field)
        if tile in REDS:  # it is one of its plain kind's copies too
            left[KIND[tile]] -= 1
            if left[KIND[tile]] < 0:
                raise _too_many(KIND[tile], tiles, variant, field)


def _too_many(tile: Tile, among: Sequence[Tile], variant: Variant[Any], at: str) -> InvalidRequest:
    if not (copies := variant.box[tile]):
        return refusal("not_in_rules.tile", at, tile=CODES[tile])
    count = sum(tile in (each, KIND[each]) for each in among)
    return refusal("too_many_copies.tile", at, count=count, tile=CODES[tile], copies=copies)


def check_not_held(tiles: Iterable[Tile]) -> None:
    for tile in sorted(tiles):
        raise refusal("not_in_rules.held", "concealed", tile=CODES[tile])


def _check_tiles(hand: Hand, variant: Variant[Any]) -> None:
    field, shown = variant.shown_tiles(hand)
    try:
        check_copies(hand.tiles + hand.bonus + shown, variant, field)
    except InvalidRequest:  # blame the first field that is enough to break the count
        check_copies(hand.tiles, variant, "concealed")
        check_copies(hand.tiles + hand.bonus, variant, "bonus")
        raise
    for tile in hand.bonus:
        if tile not in variant.bonus_tiles:
            raise refusal("not_in_rules.set_aside", "bonus", tile=CODES[tile])
    if variant.aside_only and variant.needs_full_hand(hand):
        check_not_held(variant.aside_only.intersection(hand.tiles) - variant.wildcards(hand))


def _check_size(hand: Hand, variant: Variant[Any], waiting: bool) -> None:
    if waiting and hand.winning_tile is not None:
        raise refusal("conflict.waiting_with_winner", "winning_tile")
    if not waiting and not variant.needs_full_hand(hand):
        return
    places, needed = variant.places(hand), variant.hand_size - waiting
    if places != needed:
        kans = Message("part.kan_as_three") if places != len(hand.tiles) else ""
        key = "wrong_tile_count.waiting" if waiting else "wrong_tile_count.winning"
        raise refusal(key, "concealed", count=places, kans=kans, needed=needed)
    if not waiting and hand.winning_tile is None:
        raise refusal("missing_field.winning_tile", "winning_tile")


def check_seat_exists(seat: Seat, players: int, field: str) -> None:
    if SEATS.index(seat) >= players:
        raise refusal("not_in_rules.seat", field, seat=seat, players=players)


def check_opponent(seat: Seat, hand: Hand, players: int, field: str) -> None:
    check_seat_exists(seat, players, field)
    if seat == hand.seat:
        raise refusal("conflict.is_winner", field, seat=seat)


def check_seats(hand: Hand, variant: Variant[Any]) -> None:
    """All that can be checked of a win that is given without its tiles."""
    check_seat_exists(hand.seat, variant.players, "seat")
    if hand.discarder:
        check_opponent(hand.discarder, hand, variant.players, "discarder")
    if hand.liable:
        for seat in hand.liable.values() if isinstance(hand.liable, Mapping) else [hand.liable]:
            if seat != hand.seat or not variant.winner_may_be_liable:
                check_opponent(seat, hand, variant.players, "liable")
    variant.check_seats(hand)
    variant.check_extras(hand)
