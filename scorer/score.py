"""The public result of scoring, and how it is put together from what a variant worked out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from scorer.hand import UNNAMED_DISCARDER, UNNAMED_OTHER, Hand
from scorer.naming import Name, name_of
from scorer.options import Number
from scorer.outcome import Reason, Settlement, Transfer, Value
from scorer.shapes import Group
from scorer.tiles import KIND, REDS, SEATS, Tile, format_tiles

Amount = int | float
_plain_text = lru_cache(maxsize=4096)(format_tiles)  # bounded: a user's card may hold any group


@dataclass
class ScoredPattern:
    id: str
    name: str
    native_name: str
    value: Amount
    unit: str
    groups: list[int]


@dataclass
class ScoredGroup:
    kind: str
    tiles: str
    open: bool


@dataclass
class Fu:
    id: str
    value: int
    group: int | None


@dataclass
class Payment:
    payer: str
    payee: str
    amount: Amount


@dataclass
class Breakdown:
    patterns: list[ScoredPattern]
    totals: dict[str, Amount]
    limit: str | None
    points: Amount
    groups: list[ScoredGroup]
    fu_items: list[Fu]

    def to_dict(self) -> dict[str, Any]:
        return {
            "patterns": [vars(pattern).copy() for pattern in self.patterns],
            "totals": dict(self.totals),
            "limit": self.limit,
            "points": self.points,
            "groups": [vars(group).copy() for group in self.groups],
            "fu_items": [vars(item).copy() for item in self.fu_items],
        }


@dataclass
class Score(Breakdown):
    """A scored hand. `to_dict` gives the JSON of `POST /v1/score`."""

    rules: str
    wins: bool
    reason: Reason | None
    payments: list[Payment]
    deposits: Amount
    changes: dict[str, Amount] | None
    chips: dict[str, Amount] | None = None
    scores: dict[str, Amount] | None = None
    others: dict[str, Breakdown] | None = None

    def to_dict(self) -> dict[str, Any]:
        result = {
            "rules": self.rules,
            "wins": self.wins,
            "reason": self.reason and self.reason._asdict(),
            **super().to_dict(),
            "payments": [
                {"from": p.payer, "to": p.payee, "amount": p.amount} for p in self.payments
            ],
            "deposits": self.deposits,
            "changes": self.changes,
        }
        if self.chips is not None:
            result["chips"] = self.chips
        if self.scores is not None:
            result["scores"] = self.scores
        if self.others is not None:
            result["others"] = {seat: other.to_dict() for seat, other in self.others.items()}
        return result


def _amount(number: Number) -> Amount:
    return int(number) if number.denominator == 1 else float(number)


def _amounts(numbers: Mapping[str, Number]) -> dict[str, Amount]:
    return {key: _amount(number) for key, number in numbers.items()}


def _group_text(part: Group, reds: list[Tile]) -> str:
    """Takes the red tiles that it shows out of `reds`."""
    if not reds or not any(KIND[red] in part.tiles for red in reds):
        return _plain_text(part.tiles)
    tiles = list(part.tiles)
    for red in reds.copy():
        if KIND[red] in tiles:
            tiles[tiles.index(KIND[red])] = red
            reds.remove(red)
    return format_tiles(tiles)


def _shown_groups(groups: Sequence[Group], hand: Hand | None) -> list[ScoredGroup]:
    if hand is None or REDS.isdisjoint(hand.tiles):
        return [ScoredGroup(part.kind, _group_text(part, []), part.open) for part in groups]
    loose = [tile for tile in hand.loose if tile in REDS]
    reds = [loose] * (len(groups) - len(hand.melds))
    reds += [[tile for tile in meld.tiles if tile in REDS] for meld in hand.melds]
    pairs = zip(groups, reds, strict=False)
    return [ScoredGroup(part.kind, _group_text(part, own), part.open) for part, own in pairs]


def _breakdown(value: Value, hand: Hand | None, names: Mapping[str, Name]) -> tuple[Any, ...]:
    groups = value.groups
    shown = _shown_groups(groups, hand)
    patterns = []
    for award in value.awards:
        name, native, _ = name_of(award.id, names)
        lit = [i for i, part in enumerate(groups) if part in award.groups] if award.groups else []
        if award.unit == "han" and award.id.startswith("red_"):  # of equal groups, the red one
            lit = [i for i in lit if "0" in shown[i].tiles or "r" in shown[i].tiles]
        patterns.append(
            ScoredPattern(award.id, name, native, _amount(award.value), award.unit, lit)
        )
    fu = [Fu(name, fu, groups.index(part) if part else None) for name, fu, part in value.fu_items]
    return patterns, _amounts(value.totals), value.limit, _amount(value.points), shown, fu


def net_changes(transfers: Iterable[Transfer], players: int) -> dict[str, Number] | None:
    """Each seat's gain, or None if a payer is not named."""
    changes: dict[str, Number] = dict.fromkeys(SEATS[:players], 0)
    for payer, payee, amount in transfers:
        if payer in (UNNAMED_DISCARDER, UNNAMED_OTHER):
            return None
        changes[payer] -= amount
        changes[payee] += amount
    return changes


def assemble(
    rules: str, players: int, names: Mapping[str, Name], hand: Hand, value: Value, paid: Settlement
) -> Score:
    merged: dict[tuple[str, str, int], Number] = {}
    for index, (payer, payee, amount) in enumerate(paid.payments):
        key = (payer, payee, index if payer == UNNAMED_OTHER else 0)
        merged[key] = merged.get(key, 0) + amount
    payments = [Payment(key[0], key[1], _amount(owed)) for key, owed in merged.items() if owed]
    by_discard = not hand.self_draw and "flower_win" not in hand.flags
    unnamed = by_discard and hand.winning_tile is not None and hand.discarder is None
    changes = None if value.reason or unnamed else net_changes(paid.payments, players)
    if changes:
        changes[hand.seat] += paid.deposits
    score = Score(  # type: ignore[call-arg]
        *_breakdown(value, hand, names),
        *(rules, value.reason is None, value.reason, payments, _amount(paid.deposits)),
        changes and _amounts(changes),
    )
    if paid.chips is not None and (chips := net_changes(paid.chips, players)):
        score.chips = _amounts(chips)
    if paid.scores is not None:
        score.scores = _amounts(paid.scores)
    if paid.others is not None:
        others = paid.others.items()
        score.others = {seat: Breakdown(*_breakdown(own, None, names)) for seat, own in others}
    return score
