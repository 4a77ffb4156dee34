"""What would have made a hand win, or worth more: the same hand, with one thing changed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from scorer.errors import InvalidRequest
from scorer.explain.shanten import distances
from scorer.hand import Hand, Meld
from scorer.house.conditions import SHAPES
from scorer.language import Message, label
from scorer.legality import check_hand
from scorer.naming import Named
from scorer.outcome import INCOMPLETE, Value
from scorer.reading import readings
from scorer.request import Request
from scorer.rules import Rules, merged
from scorer.shapes import completing_kinds
from scorer.tiles import CODES, JOKERS, KIND, SEATS, WIND_OF, Tile, format_tiles

MOST_WAITS_TRIED = 9
_PAST_TENSE = ("last_tile", "after_kan", "after_flower", "robbing_kan", "kan_discard")


@dataclass
class Hint:
    code: str
    text: Message
    patterns: Sequence[str] = ()
    change: Mapping[str, object] | None = None
    value: Value | None = None  # after the change


class Change(NamedTuple):
    """`key` is `<code>` or `<code>.<case>`, under `[hint]` in a language's file."""

    key: str
    what: Mapping[str, object]  # fills the text's places
    hand: Hand
    fields: Mapping[str, object]
    rules: Rules | None = None
    needs_a_pattern: bool = False  # more points alone, as the dealer has, are no news


class Advisor:
    def __init__(self, request: Request, rules: Rules) -> None:
        self._request, self._rules, self._variant = request, rules, rules.variant

    def for_full_hand(self, hand: Hand, value: Value) -> list[Hint]:
        """The likeliest slips come first."""
        if value.reason and value.reason.code in INCOMPLETE:
            return self._better(value, self._other_rules(hand, value))
        changes = [
            *self._declared(hand),
            *self._self_draw(hand),
            *self._other_winds(hand),
            *(self._other_winners(hand) if value.reason else ()),
            *self._other_waits(hand),
            *self._uncalled(hand),
            *self._other_rules(hand, value),
            *(self._luck(hand) if value.reason else ()),
        ]
        return [*_about_reason(value), *self._better(value, changes)]

    def for_waits(self, hand: Hand, waits: Sequence[Tile]) -> list[Hint]:
        """Each wait's worth; and for one that does not win as it is, what would make it."""
        hints = []
        for tile in waits[:MOST_WAITS_TRIED]:
            won = replace(hand, winning_tile=tile)
            plain = Change("wait", {"tile": CODES[tile]}, won, self._tiles(won))
            if (value := self._value(plain)) is None or not value.reason:
                hints += self._better(Value(reason=None, points=-1), [plain])
                continue
            why = Message("hint.wait_fails", tile=CODES[tile], why=value.reason.text)
            furiten = value.reason.text.key.endswith("furiten")
            hints.append(Hint("furiten" if furiten else "wait_fails", why))
            for way in (*self._declared(won), *self._self_draw(won)):
                what, fields = {**way.what, **plain.what}, {**plain.fields, **way.fields}
                hints += self._better(value, [Change(f"{way.key}.wait", what, way.hand, fields)])
        return hints

    def for_unmarked(self, hand: Hand) -> list[Hint]:
        """A complete hand whose winning tile was not given."""
        own = Change("winning_tile", {"tile": CODES[hand.loose[-1]]}, hand, self._tiles(hand))
        return self._better(Value(points=-1), [own, *self._other_winners(hand)], distinct=False)

    def _value(self, change: Change) -> Value | None:
        variant = (change.rules or self._rules).variant
        try:
            check_hand(change.hand, variant)
            return variant.best_value(variant.implied(change.hand))
        except InvalidRequest:  # so it could not have happened
            return None

    def _better(
        self, now: Value, changes: Iterator[Change] | Sequence[Change], distinct: bool = True
    ) -> list[Hint]:
        hints, seen = [], set()
        had = {(award.id, award.value) for award in now.awards}
        for change in changes:
            value = self._value(change)
            if value is None or value.reason or (not now.reason and value.points <= now.points):
                continue
            gained = [a.id for a in value.awards if (a.id, a.value) not in had]
            gained = list(dict.fromkeys(gained))
            news = (change.key, value.points, *gained)
            if (change.needs_a_pattern and not gained) or (
                distinct and change.key == "winning_tile" and news in seen
            ):
                continue
            seen.add(news)
            outcome = "wins" if now.reason or now.points < 0 else "more"
            outcome += "_with" * (bool(gained) and not change.key.startswith("declare"))
            result = Message(
                f"outcome.{outcome}", points=value.points, patterns=[*map(Named, gained)]
            )
            text = Message(f"hint.{change.key.replace('.', '_')}", outcome=result, **change.what)
            hints.append(Hint(change.key.partition(".")[0], text, gained, change.fields, value))
        return hints

    def _tiles(self, hand: Hand) -> dict[str, object]:
        """A typed line cannot be changed in part, so it gives way to fields."""
        fields: dict[str, object] = dict(hand.to_dict())
        if not hand.bonus:
            del fields["bonus"]
        return fields | ({"hand": None} if "hand" in self._request else {})

    def _flagged(self, key: str, hand: Hand, flag: str) -> Change:
        flags = hand.flags | {flag}
        what = {"flag": label(f"flag.{flag}.name")}
        return Change(key, what, replace(hand, flags=flags), {"flags": sorted(flags)})

    def _declared(self, hand: Hand) -> Iterator[Change]:
        for name, flag in self._variant.flags.items():
            possible = not flag.needs_any or not hand.flags.isdisjoint(flag.needs_any)
            possible &= hand.closed or not flag.closed
            if flag.common and possible and name not in hand.flags and self._variant.uses(name):
                yield self._flagged("declare", hand, name)

    def _luck(self, hand: Hand) -> Iterator[Change]:
        for name in _PAST_TENSE:
            if name not in hand.flags and self._variant.uses(name):
                yield self._flagged("circumstance", hand, name)

    def _self_draw(self, hand: Hand) -> Iterator[Change]:
        if not hand.self_draw:
            fields = {"self_draw": True} | ({"discarder": None} if hand.discarder else {})
            yield Change("self_draw", {}, replace(hand, self_draw=True, discarder=None), fields)

    def _other_winds(self, hand: Hand) -> Iterator[Change]:
        for seat in SEATS[: self._variant.players]:
            if hand.kinds.count(WIND_OF[seat]) < 3:
                continue
            what = {"wind": label(f"seat.{seat}")}
            if seat != hand.seat:
                moved: dict[str, Any] = {"seat": seat}
                moved |= {"discarder": hand.seat} if hand.discarder == seat else {}
                yield Change("seat", what, replace(hand, **moved), moved, needs_a_pattern=True)
            if seat != hand.round and self._variant.uses("round"):
                yield Change("round", what, replace(hand, round=seat), {"round": seat}, None, True)

    def _other_winners(self, hand: Hand) -> Iterator[Change]:
        """The same tiles, of which another came last."""
        for tile in dict.fromkeys(hand.concealed):
            if tile != hand.winning_tile:
                rest = list(hand.loose)
                rest.remove(tile)
                other = replace(hand, concealed=tuple(rest), winning_tile=tile)
                yield Change("winning_tile", {"tile": CODES[tile]}, other, self._tiles(other))

    def _other_waits(self, hand: Hand) -> Iterator[Change]:
        if hand.winning_tile is None or hand.winning_tile in JOKERS:
            return
        others = (kind for kind in self._waits(hand) if kind != KIND[hand.winning_tile])
        for kind in list(others)[:MOST_WAITS_TRIED]:
            other = replace(hand, winning_tile=kind)
            yield Change("other_wait", {"tile": CODES[kind]}, other, self._tiles(other))

    def _waits(self, hand: Hand) -> Sequence[Tile]:
        variant, waiting = self._variant, replace(hand, winning_tile=None)
        if (lines := variant.nearest_lines(waiting)) is not None:
            return sorted({kind for line in lines if line.away == 1 for kind in line.lacking})
        if not variant.reach(hand).keys().isdisjoint(hand.concealed):
            (distance,) = distances(waiting, variant, [None])
            return distance.useful if distance else ()
        # Another wait of the usual shape lies beside a held tile. Of the others, few have two.
        near = {KIND[tile] + step for tile in hand.concealed for step in (-1, 0, 1)}
        usual = [variant.shapes["standard"]]
        return completing_kinds(hand.concealed, usual, near & variant.copies.keys())

    def _uncalled(self, hand: Hand) -> Iterator[Change]:
        called = [
            meld for meld in hand.melds if meld.kind in ("chi", "pon", "open_kan", "added_kan")
        ]
        for melds in [[meld] for meld in dict.fromkeys(called)] + [called] * (len(called) > 1):
            other = _without_calls(hand, melds)
            what = {"tiles": [format_tiles(meld.tiles) for meld in melds]}
            yield Change("uncalled", what, other, self._tiles(other))

    def _other_rules(self, hand: Hand, value: Value) -> Iterator[Change]:
        variant = self._variant
        for options in variant.leniencies() if value.reason else ():
            what = {"option": label(f"option.{next(iter(options))}")}
            yield self._under(options, "option", what, hand)
        # Of many local patterns, a winning hand nearly always has one, which is no news.
        if not variant.optional_patterns or (
            not value.reason and len(variant.optional_patterns) > 20
        ):
            return
        ways = readings(hand, {**SHAPES, **variant.shapes})
        for pattern in variant.optional_patterns:
            if (hand.closed or not pattern.closed_only) and any(map(pattern.test, ways)):
                what = {"pattern": Named(pattern.id)}  # type: ignore[dict-item]
                yield self._under(variant.switched_on(pattern), "switched_off", what, hand)

    def _under(
        self, options: Mapping[str, object], key: str, what: Mapping[str, object], hand: Hand
    ) -> Change:
        given = self._request.get("options")
        fields = {"options": merged(given if isinstance(given, Mapping) else {}, options)}
        return Change(key, what, hand, fields, self._rules.with_options(options))


def _without_calls(hand: Hand, called: Sequence[Meld]) -> Hand:
    melds, concealed = list(hand.melds), hand.concealed
    for meld in called:
        melds.remove(meld)
        if len(meld.tiles) == 4:
            melds.append(meld._replace(kind="closed_kan"))
        else:
            concealed += meld.tiles
    return replace(hand, concealed=concealed, melds=tuple(melds))


def _about_reason(value: Value) -> Iterator[Hint]:
    """What a beginner takes to count, and does not."""
    case = value.reason.text.key.rpartition(".")[2] if value.reason else ""
    earned = [award.id for award in value.awards]
    if case == "furiten" and value.reason:
        yield Hint("furiten", value.reason.text)
    elif case.startswith("without_flower"):
        flowers = [name for name in earned if "flower" in name]
        yield Hint("flowers", Message("hint.flowers"), flowers)
    elif case == "none" and earned:
        yield Hint("not_yaku", Message("hint.not_yaku", patterns=[*map(Named, earned)]), earned)
