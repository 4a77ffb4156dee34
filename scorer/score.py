"""The public result of scoring: typed fields, and from them the JSON of `POST /v1/score`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple, NotRequired, TypedDict, TypeVar

from scorer.hand import Hand, Payer
from scorer.language import ENGLISH
from scorer.naming import Name, name_of
from scorer.options import Number
from scorer.outcome import ReasonCode, Settlement, Value
from scorer.rules import Rules
from scorer.shapes import Group
from scorer.tiles import KIND, REDS, SEATS, Seat, Tile, format_tiles
from scorer.transfer import Transfer

Amount = float  # an int wherever it is whole
_Key = TypeVar("_Key")

PaymentJson = TypedDict(
    "PaymentJson",
    {
        "from": Annotated[Payer, "A seat; `discarder` or `other` if none was named."],
        "to": Seat,
        "amount": Amount,
    },
)


class PatternJson(TypedDict):
    id: str
    name: str
    native_name: str
    value: Amount
    unit: str
    groups: Annotated[list[int], "Indexes of the groups that earn it."]


class GroupJson(TypedDict):
    kind: Annotated[str, "`sequence`, `triplet`, `kan`, `pair`, or a family's own."]
    tiles: str
    open: bool


class FuItemJson(TypedDict):
    id: str
    value: int
    group: int | None


class ReasonJson(TypedDict):
    code: ReasonCode
    message: str


class NoteJson(TypedDict):
    code: str
    message: str


class BreakdownJson(TypedDict):
    patterns: list[PatternJson]
    totals: Annotated[dict[str, Amount], "The family's own measures, such as `han` and `fu`."]
    limit: str | None
    points: Annotated[Amount, "The hand's value, without counters or deposits."]
    groups: list[GroupJson]
    fu_items: list[FuItemJson]


class ScoreJson(BreakdownJson):
    rules: str
    wins: bool
    reason: Annotated[ReasonJson | None, "Why the hand does not win."]
    payments: list[PaymentJson]
    deposits: Annotated[Amount, "What the winner takes from the table, beside payments."]
    changes: Annotated[dict[Seat, Amount] | None, "Each seat's gain, if payers are named."]
    chips: NotRequired[dict[Seat, Amount]]
    scores: NotRequired[dict[Seat, Amount]]
    others: NotRequired[dict[Seat, BreakdownJson]]
    notes: NotRequired[Annotated[list[NoteJson], "What was assumed, or is worth a second look."]]


class ScoredPattern(NamedTuple):
    id: str
    name: str
    native_name: str
    value: Amount
    unit: str
    groups: list[int]


class ScoredGroup(NamedTuple):
    kind: str
    tiles: str
    open: bool


class Fu(NamedTuple):
    id: str
    value: int
    group: int | None


class WordedReason(NamedTuple):
    code: ReasonCode
    message: str


class WordedNote(NamedTuple):
    code: str
    message: str


class Payment(NamedTuple):
    payer: Payer
    payee: Seat
    amount: Amount


@dataclass(slots=True)
class Breakdown:
    """What one hand is worth, and why."""

    patterns: list[ScoredPattern]
    totals: dict[str, Amount]
    limit: str | None
    points: Amount
    groups: list[ScoredGroup]
    fu_items: list[Fu]

    def to_dict(self) -> BreakdownJson:
        return {
            "patterns": [
                {
                    "id": id,
                    "name": name,
                    "native_name": native_name,
                    "value": value,
                    "unit": unit,
                    "groups": groups.copy(),
                }
                for id, name, native_name, value, unit, groups in self.patterns
            ],
            "totals": self.totals.copy(),
            "limit": self.limit,
            "points": self.points,
            "groups": [
                {"kind": kind, "tiles": tiles, "open": called}
                for kind, tiles, called in self.groups
            ],
            "fu_items": [{"id": id, "value": fu, "group": at} for id, fu, at in self.fu_items],
        }


@dataclass(slots=True)
class Score(Breakdown):
    """A scored hand."""

    rules: str
    reason: WordedReason | None
    payments: list[Payment]
    deposits: Amount
    changes: dict[Seat, Amount] | None  # None unless the hand wins and every payer is named
    chips: dict[Seat, Amount] | None = None
    scores: dict[Seat, Amount] | None = None
    others: dict[Seat, Breakdown] | None = None
    notes: Sequence[WordedNote] = ()

    @property
    def wins(self) -> bool:
        return self.reason is None

    def to_dict(self) -> ScoreJson:
        reason = self.reason
        result: ScoreJson = {
            "rules": self.rules,
            "wins": reason is None,
            "reason": None if reason is None else {"code": reason.code, "message": reason.message},
            **Breakdown.to_dict(self),  # type: ignore[typeddict-item]
            "payments": [{"from": by, "to": to, "amount": n} for by, to, n in self.payments],
            "deposits": self.deposits,
            "changes": self.changes and self.changes.copy(),
        }
        if self.chips:
            result["chips"] = self.chips.copy()
        if self.scores is not None:
            result["scores"] = self.scores.copy()
        if self.others is not None:
            result["others"] = {seat: own.to_dict() for seat, own in self.others.items()}
        if self.notes:
            result["notes"] = [{"code": code, "message": text} for code, text in self.notes]
        return result


def scored(
    rules: Rules, hand: Hand, value: Value, paid: Settlement, language: str = ENGLISH
) -> Score:
    """What a variant worked out, in a language."""
    variant, reason = rules.variant, value.reason
    names = variant.named(language)
    settled = not reason and variant.names_its_payers(hand)
    changes = net_changes(paid.payments, variant.players) if settled else None
    if changes:
        changes[hand.seat] += paid.deposits
    score = Score(
        *_breakdown(value, hand, names),
        rules.id,
        None if reason is None else WordedReason(reason.code, reason.text.worded(language)),
        _payments(paid.payments),
        _amount(paid.deposits),
        _amounts(changes) if changes else None,
    )
    if paid.chips is not None and (chips := net_changes(paid.chips, variant.players)):
        score.chips = _amounts(chips)
    if paid.scores is not None:
        score.scores = _amounts(paid.scores)
    if paid.others is not None:
        losers = paid.others.items()
        score.others = {seat: Breakdown(*_breakdown(own, Hand(), names)) for seat, own in losers}
    if notes := variant.notes(hand, value):
        score.notes = [WordedNote(code, text.worded(language)) for code, text in notes]
    return score


def net_changes(transfers: Iterable[Transfer], players: int) -> dict[Seat, Number] | None:
    """Each seat's gain, or None if a payer is not named."""
    changes: dict[Seat, Number] = dict.fromkeys(SEATS[:players], 0)
    for payer, payee, amount, _, _ in transfers:
        if payer not in changes:
            return None
        changes[payer] -= amount
        changes[payee] += amount
    return changes


def _amount(number: Number) -> Amount:
    if type(number) is int:
        return number
    return number.numerator if number.denominator == 1 else float(number)


def _amounts(numbers: Mapping[_Key, Number]) -> dict[_Key, Amount]:
    if type(sum(numbers.values())) is int:  # one fraction would make the sum a fraction
        return dict(numbers)  # type: ignore[arg-type]
    return {key: _amount(number) for key, number in numbers.items()}


def _breakdown(
    value: Value, hand: Hand, names: Mapping[str, Name]
) -> tuple[list[ScoredPattern], dict[str, Amount], str | None, Amount, list[ScoredGroup], list[Fu]]:
    groups, patterns = value.groups, []
    shown, reds = list(map(_shown_group, groups)), _reds_by_group(groups, hand)
    for at in reds:
        shown[at] = _shown_group(groups[at], reds[at])
    for award in value.awards:
        if (earning := award.groups) is groups:
            lit = list(range(len(groups)))
        else:
            lit = [at for at, part in enumerate(groups) if part in earning] if earning else []
        if award.for_red_tiles and len(lit) > 1:
            lit = [at for at in lit if at in reds]
        name, native, _ = name_of(award.id, names)
        worth = _amount(award.value)
        patterns.append(ScoredPattern(award.id, name, native, worth, award.unit, lit))
    fu = [Fu(i.id, i.value, groups.index(i.group) if i.group else None) for i in value.fu_items]
    return patterns, _amounts(value.totals), value.limit, _amount(value.points), shown, fu


@lru_cache(maxsize=4096)  # bounded: a user's card may hold any group
def _shown_group(part: Group, reds: tuple[Tile, ...] = ()) -> ScoredGroup:
    tiles: list[Tile] = list(part.tiles)
    for red in reds:
        tiles[tiles.index(KIND[red])] = red
    return ScoredGroup(part.kind, format_tiles(tiles), part.open)


def _reds_by_group(groups: Sequence[Group], hand: Hand) -> dict[int, tuple[Tile, ...]]:
    """Groups hold plain kinds. Each red tile goes to its meld, or the first group with room."""
    reds_in: dict[int, tuple[Tile, ...]] = {}
    if not groups or REDS.isdisjoint(hand.tiles):
        return reds_in
    concealed = len(groups) - len(hand.melds)
    homes = [(hand.loose, range(concealed))]
    homes += [(meld.tiles, range(at, at + 1)) for at, meld in enumerate(hand.melds, concealed)]
    for tiles, places in homes:
        for red in filter(REDS.__contains__, tiles):
            for at in places:
                placed = reds_in.get(at, ())
                room = groups[at].tiles.count(KIND[red])
                if room and room > [KIND[tile] for tile in placed].count(KIND[red]):
                    reds_in[at] = (*placed, red)
                    break
    return reds_in


def _payments(transfers: Sequence[Transfer]) -> list[Payment]:
    """One for each payer and payee. Two who are not named are still two."""
    owed: dict[tuple[Payer, Seat, int], Number] = {}
    for index, (payer, payee, amount, _, _) in enumerate(transfers):
        key = (payer, payee, index if payer == "other" else 0)
        owed[key] = owed.get(key, 0) + amount
    return [Payment(by, to, _amount(amount)) for (by, to, _), amount in owed.items() if amount]
