"""The public result of scoring: JSON from `to_dict`, and typed attributes read from that."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from scorer.hand import UNNAMED_DISCARDER, UNNAMED_OTHER, Hand
from scorer.naming import Name, name_of
from scorer.options import Number
from scorer.outcome import Settlement, Transfer, Value
from scorer.shapes import Group
from scorer.tiles import KIND, REDS, SEATS, Tile, format_tiles

Amount = int | float
Json = dict[str, Any]
_UNNAMED = (UNNAMED_DISCARDER, UNNAMED_OTHER)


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


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Amount


class Breakdown:
    """What one hand is worth, and why."""

    def __init__(self, value: Value, hand: Hand | None, names: Mapping[str, Name]) -> None:
        self._value, self._hand, self._names = value, hand, names

    def to_dict(self) -> Json:
        return _add_breakdown({}, self._value, self._hand, self._names)

    @cached_property
    def _json(self) -> Json:
        return self.to_dict()

    @property
    def patterns(self) -> list[ScoredPattern]:
        return [ScoredPattern(**pattern) for pattern in self._json["patterns"]]

    @property
    def totals(self) -> dict[str, Amount]:
        return _amounts(self._value.totals)

    @property
    def limit(self) -> str | None:
        return self._value.limit

    @property
    def points(self) -> Amount:
        return _amount(self._value.points)

    @property
    def groups(self) -> list[ScoredGroup]:
        return [ScoredGroup(**group) for group in self._json["groups"]]

    @property
    def fu_items(self) -> list[Fu]:
        return [Fu(**item) for item in self._json["fu_items"]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Breakdown) and self._json == other._json

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._json})"


class Score(Breakdown):
    """A scored hand. `to_dict` gives the JSON of `POST /v1/score`."""

    def __init__(
        self,
        rules: str,
        players: int,
        names: Mapping[str, Name],
        hand: Hand,
        value: Value,
        paid: Settlement,
    ) -> None:
        self._value, self._hand, self._names = value, hand, names
        self.rules, self.wins, self.reason = rules, value.reason is None, value.reason
        self._winner, self._players, self._paid = hand, players, paid

    def to_dict(self) -> Json:
        paid = self._paid
        reason = self.reason and self.reason._asdict()
        result: Json = {"rules": self.rules, "wins": self.wins, "reason": reason}
        _add_breakdown(result, self._value, self._hand, self._names)
        result["payments"] = _shown_payments(paid.payments)
        result["deposits"], result["changes"] = self.deposits, self.changes
        if paid.chips is not None and (chips := self.chips):
            result["chips"] = chips
        if paid.scores is not None:
            result["scores"] = self.scores
        if paid.others is not None:
            result["others"] = {seat: own.to_dict() for seat, own in (self.others or {}).items()}
        return result

    @property
    def payments(self) -> list[Payment]:
        return [Payment(*payment.values()) for payment in self._json["payments"]]

    @property
    def deposits(self) -> Amount:
        return _amount(self._paid.deposits)

    @property
    def changes(self) -> dict[str, Amount] | None:
        """Each seat's gain. None for a hand that does not win, or if a payer is not named."""
        hand = self._winner
        by_discard = not hand.self_draw and "flower_win" not in hand.flags
        unnamed = by_discard and hand.winning_tile is not None and hand.discarder is None
        if (
            self.reason
            or unnamed
            or not (changes := net_changes(self._paid.payments, self._players))
        ):
            return None
        changes[hand.seat] += self._paid.deposits
        return _amounts(changes)

    @property
    def chips(self) -> dict[str, Amount] | None:
        chips = self._paid.chips
        changes = None if chips is None else net_changes(chips, self._players)
        return None if changes is None else _amounts(changes)

    @property
    def scores(self) -> dict[str, Amount] | None:
        return None if self._paid.scores is None else _amounts(self._paid.scores)

    @property
    def others(self) -> dict[str, Breakdown] | None:
        if (others := self._paid.others) is None:
            return None
        return {seat: Breakdown(value, None, self._names) for seat, value in others.items()}


def net_changes(transfers: Iterable[Transfer], players: int) -> dict[str, Number] | None:
    """Each seat's gain, or None if a payer is not named."""
    changes: dict[str, Number] = dict.fromkeys(SEATS[:players], 0)
    for payer, payee, amount in transfers:
        if payer in _UNNAMED:
            return None
        changes[payer] -= amount
        changes[payee] += amount
    return changes


def _amount(number: Number) -> Amount:
    if type(number) is int:
        return number
    return number.numerator if number.denominator == 1 else float(number)


def _amounts(numbers: Mapping[str, Number]) -> dict[str, Amount]:
    if type(sum(numbers.values())) is int:  # one fraction would make the sum a fraction
        return dict(numbers)  # type: ignore[arg-type]
    return {key: _amount(number) for key, number in numbers.items()}


def _add_breakdown(to: Json, value: Value, hand: Hand | None, names: Mapping[str, Name]) -> Json:
    groups = value.groups
    shown = _shown_groups(groups, hand)
    to["patterns"] = _shown_patterns(value, shown, names)
    to["totals"] = _amounts(value.totals)
    to["limit"], to["points"] = value.limit, _amount(value.points)
    to["groups"] = shown
    to["fu_items"] = [
        {"id": item.id, "value": item.value, "group": item.group and groups.index(item.group)}
        for item in value.fu_items
    ]
    return to


@lru_cache(maxsize=4096)  # bounded: a user's card may hold any group
def _shown_group(part: Group, reds: tuple[Tile, ...] = ()) -> Json:
    tiles = list(part.tiles)
    for red in reds:
        tiles[tiles.index(KIND[red])] = red
    return {"kind": part.kind, "tiles": format_tiles(tiles), "open": part.open}


def _shown_groups(groups: Sequence[Group], hand: Hand | None) -> list[Json]:
    shown = list(map(dict.copy, map(_shown_group, groups)))
    if hand is None or REDS.isdisjoint(hand.tiles):
        return shown
    concealed = len(groups) - len(hand.melds)
    homes = [(hand.loose, range(concealed))]
    homes += [(meld.tiles, range(at, at + 1)) for at, meld in enumerate(hand.melds, concealed)]
    reds_in: dict[int, tuple[Tile, ...]] = {}
    for tiles, places in homes if groups else ():
        for red in filter(REDS.__contains__, tiles):
            for at in places:
                placed = reds_in.get(at, ())
                room = groups[at].tiles.count(KIND[red])
                if room and room > [KIND[tile] for tile in placed].count(KIND[red]):
                    reds_in[at] = (*placed, red)
                    shown[at] = _shown_group(groups[at], reds_in[at]).copy()
                    break
    return shown


def _shown_patterns(value: Value, shown: list[Json], names: Mapping[str, Name]) -> list[Json]:
    groups, patterns = value.groups, []
    for award in value.awards:
        earning = award.groups
        if earning is groups:
            lit = list(range(len(groups)))
        else:
            lit = [at for at, part in enumerate(groups) if part in earning] if earning else []
        if award.id in ("red_five", "red_tile") and len(lit) > 1:  # of like groups, the red ones
            lit = [at for at in lit if "0" in shown[at]["tiles"] or "r" in shown[at]["tiles"]]
        name = name_of(award.id, names)
        patterns.append(
            {
                "id": award.id,
                "name": name.name,
                "native_name": name.native,
                "value": _amount(award.value),
                "unit": award.unit,
                "groups": lit,
            }
        )
    return patterns


def _shown_payments(transfers: Sequence[Transfer]) -> list[Json]:
    """One line for each payer and payee."""
    if len(transfers) == 1 and (only := transfers[0]).amount:
        return [{"from": only.payer, "to": only.payee, "amount": _amount(only.amount)}]
    owed: dict[tuple[str, str, int], Number] = {}
    for index, (payer, payee, amount) in enumerate(transfers):
        key = (payer, payee, index if payer == UNNAMED_OTHER else 0)
        owed[key] = owed.get(key, 0) + amount
    return [
        {"from": payer, "to": payee, "amount": _amount(amount)}
        for (payer, payee, _), amount in owed.items()
        if amount
    ]
