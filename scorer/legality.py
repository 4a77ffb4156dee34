"""Refuses hands that cannot exist under a variant, and says why."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from scorer.errors import InvalidRequest
from scorer.flags import check_flag
from scorer.hand import Hand, Meld
from scorer.request import MELD_SIZES
from scorer.shapes import starts_sequence
from scorer.tiles import CODES, KIND, REDS, SEATS, Tile, format_tiles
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
            raise InvalidRequest("not_in_rules", f"These rules have no flag {name}.", "flags")
        check_flag(name, variant.flags[name], hand)
    variant.check(hand)


def check_meld(meld: Meld, variant: Variant[Any], wild: frozenset[Tile]) -> None:
    if meld.kind not in variant.meld_kinds:
        raise InvalidRequest("not_in_rules", f"These rules have no {meld.kind} melds.", "melds")
    if needs := _meld_fault(meld, wild):
        shown = format_tiles(meld.tiles) or "An empty meld"
        message = f"{shown} is no {meld.kind}: that takes {MELD_SIZES[meld.kind]} tiles {needs}."
        raise InvalidRequest("bad_meld", message, "melds")


@lru_cache(maxsize=4096)
def _meld_fault(meld: Meld, wild: frozenset[Tile]) -> str | None:
    real = sorted(KIND[tile] for tile in meld.tiles if tile not in wild)
    if meld.kind == "chi":
        low, high = (real[0], real[-1]) if real else (0, 0)
        in_one_run = any(starts_sequence(start) for start in range(high - 2, low + 1))
        fits, needs = in_one_run and len(set(real)) == len(real), "in a row in one suit"
    else:
        fits, needs = not real or real[0] == real[-1], "alike"
    return None if fits and len(meld.tiles) == MELD_SIZES[meld.kind] else needs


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
        return InvalidRequest("not_in_rules", f"These rules have no {CODES[tile]}.", at)
    count = sum(tile in (each, KIND[each]) for each in among)
    message = f"There are {count} of {CODES[tile]}, but the set has only {copies}."
    return InvalidRequest("too_many_copies", message, at)


def _check_tiles(hand: Hand, variant: Variant[Any]) -> None:
    shown = hand.dora_indicators + hand.ura_indicators + hand.alice_tiles
    try:
        check_copies(hand.tiles + hand.bonus + shown, variant, "dora_indicators")
    except InvalidRequest:  # blame the first field that is enough to break the count
        check_copies(hand.tiles, variant, "concealed")
        check_copies(hand.tiles + hand.bonus, variant, "bonus")
        raise
    for tile in hand.bonus:
        if tile not in variant.bonus_tiles:
            message = f"{CODES[tile]} cannot be set aside under these rules."
            raise InvalidRequest("not_in_rules", message, "bonus")
    if variant.aside_only and variant.needs_full_hand(hand):
        for tile in variant.aside_only.intersection(hand.tiles) - variant.wildcards(hand):
            message = f"{CODES[tile]} cannot be held in the hand: put it in bonus."
            raise InvalidRequest("not_in_rules", message, "concealed")


def _check_size(hand: Hand, variant: Variant[Any], waiting: bool) -> None:
    if waiting and hand.winning_tile is not None:
        raise InvalidRequest("conflict", "A waiting hand has no winning tile.", "winning_tile")
    if not waiting and not variant.needs_full_hand(hand):
        return
    places, needed = variant.places(hand), variant.hand_size - waiting
    if places != needed:
        kan = ", a kan counting as three" if places != len(hand.tiles) else ""
        state = "waiting" if waiting else "winning"
        message = f"The hand has {places} tiles{kan}; a {state} hand has {needed}."
        raise InvalidRequest("wrong_tile_count", message, "concealed")
    if not waiting and hand.winning_tile is None:
        message = "Say which tile won: take it out of concealed and give it as winning_tile."
        raise InvalidRequest("missing_field", message, "winning_tile")


def check_seats(hand: Hand, variant: Variant[Any]) -> None:
    seats = SEATS[: variant.players]
    if not (hand.liable or hand.out or hand.others or hand.wall_break) and hand.seat in seats:
        dealt_in = hand.discarder in seats and hand.discarder != hand.seat and not hand.self_draw
        if dealt_in or hand.discarder is None:
            return  # nearly every request
    opponents = [("discarder", hand.discarder)] if hand.discarder else []
    if hand.liable:
        liable = [hand.liable] if isinstance(hand.liable, str) else hand.liable.values()
        allowed = hand.seat if variant.winner_may_be_liable else None
        opponents += [("liable", seat) for seat in liable if seat != allowed]
    if hand.out or hand.others:
        opponents += [("out", seat) for seat in hand.out]
        opponents += [("others", seat) for seat in hand.others or ()]
    for field, seat in [("seat", hand.seat), ("wall_break", hand.wall_break), *opponents]:
        if seat in SEATS[variant.players :]:
            message = f"There is no {seat} seat with {variant.players} players."
            raise InvalidRequest("not_in_rules", message, field)
    for field, seat in opponents:
        if seat == hand.seat or (field != "out" and seat in hand.out):
            who = "the winner" if seat == hand.seat else "already out"
            raise InvalidRequest("conflict", f"{field} cannot be {seat}, who is {who}.", field)
    if hand.self_draw and hand.discarder and "robbed_flower" not in hand.flags:
        raise InvalidRequest("conflict", "A self-drawn win has no discarder.", "discarder")
