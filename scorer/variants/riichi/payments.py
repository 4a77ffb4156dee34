"""From han and fu to who pays what, in the order of work: base, shares, liability, honba."""

from scorer.hand import Hand
from scorer.outcome import Transfer, Value
from scorer.variants.riichi.options import RiichiOptions

YAKUMAN_BASE = 8000
_LIMITS = (
    (13, "yakuman", 8000),
    (11, "sanbaiman", 6000),
    (8, "baiman", 4000),
    (6, "haneman", 3000),
)


def round_up(points: int) -> int:
    return -(-points // 100) * 100


def base_points(han: int, fu: int) -> tuple[int, str | None]:
    for least, limit, base in _LIMITS:
        if han >= least:
            return base, limit
    base = fu << (han + 2)
    return (2000, "mangan") if base > 2000 else (base, None)


def shares(hand: Hand, base: int, players: int) -> list[Transfer]:
    if not hand.self_draw:
        return [Transfer(hand.dealt_in, hand.seat, round_up(base * (6 if hand.dealer else 4)))]
    return [
        Transfer(seat, hand.seat, round_up(base * (2 if "east" in (seat, hand.seat) else 1)))
        for seat in hand.opponents(players)
    ]


def _liable_parts(hand: Hand, value: Value, options: RiichiOptions) -> list[tuple[str, int]]:
    """Each liable seat, with the base that it answers for."""
    parts = []
    for award in value.awards:
        seat = hand.liable.get(award.id) if isinstance(hand.liable, dict) else hand.liable
        if isinstance(seat, str) and award.id in options.pao:
            multiple = value.totals["yakuman"] if options.pao_scope == "whole" else award.value
            parts.append((seat, int(multiple) * YAKUMAN_BASE))
    return parts


def payments(hand: Hand, value: Value, base: int, options: RiichiOptions) -> list[Transfer]:
    liable = _liable_parts(hand, value, options) if hand.liable else []
    paid = shares(hand, base - sum(part for _, part in liable), options.players)
    for seat, part in liable:
        owed = sum(share.amount for share in shares(hand, part, options.players))
        payers = [seat] if hand.self_draw else [seat, hand.dealt_in]
        paid += [Transfer(payer, hand.seat, owed // len(payers)) for payer in payers]
    if hand.honba:
        if liable and (hand.self_draw or options.pao_honba == "liable"):
            payers = [liable[0][0]]
        else:
            payers = hand.opponents(options.players) if hand.self_draw else [hand.dealt_in]
        each = hand.honba * options.honba_value // len(payers)
        paid += [Transfer(payer, hand.seat, each) for payer in payers]
    return paid
