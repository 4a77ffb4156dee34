"""Why a hand scores what it does, and how far an unfinished one has to go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NotRequired, TypedDict, cast

from scorer.engine import refusing_in
from scorer.errors import refusal
from scorer.explain.hints import Advisor, Hint
from scorer.explain.shanten import Distance, distances
from scorer.explain.steps import WorkedPaymentJson, worked
from scorer.hand import Hand
from scorer.language import ENGLISH, Message
from scorer.legality import check_hand
from scorer.naming import Name, with_names
from scorer.options import to_json
from scorer.outcome import INCOMPLETE, NearLine
from scorer.request import Request, parse_hand
from scorer.rules import PRESETS, Catalog, Rules
from scorer.score import Amount
from scorer.tiles import CODES, Tile, format_tiles
from scorer.variant import Variant


class HintJson(TypedDict):
    code: str
    message: str
    patterns: Annotated[list[str], "Those that it is about, or that the change would earn."]
    change: NotRequired[Annotated[dict[str, Any], "Request fields, to lay over the request."]]
    points: NotRequired[Annotated[Amount, "What the changed request scores."]]


class DiscardJson(TypedDict):
    tile: str
    shanten: int
    useful: list[str]
    left: Annotated[int, "How many copies of the useful tiles are not in the hand."]


class LineJson(TypedDict):
    id: str
    name: str
    groups: Annotated[list[str], "The nearest hand that the line allows."]
    lacking: str
    away: Annotated[int, "How many tiles are still needed, once the jokers held are used."]


class ExplanationJson(TypedDict):
    shanten: Annotated[int | None, "-1 if complete, 0 if ready; null where there is no measure."]
    useful: Annotated[list[str], "The tiles that bring it nearer."]
    discards: Annotated[list[DiscardJson], "For an incomplete hand of full size. The best first."]
    hints: Annotated[list[HintJson], "The most useful first."]
    lines: Annotated[list[LineJson], "The nearest lines of a card."]
    workings: Annotated[list[str], "How the patterns come to the hand's value."]
    payments: Annotated[list[WorkedPaymentJson], "How that value comes to each payment."]


@dataclass
class Explanation:
    """Its fields are those of the JSON of `POST /v1/explain`."""

    shanten: int | None
    useful: list[str]
    discards: list[DiscardJson]
    hints: list[HintJson]
    lines: list[LineJson]
    workings: list[str]
    payments: list[WorkedPaymentJson]

    def to_dict(self) -> ExplanationJson:
        return cast(ExplanationJson, vars(self).copy())


def explain(request: Request, catalog: Catalog = PRESETS, language: str = ENGLISH) -> Explanation:
    with refusing_in(language):
        rules = catalog.for_request(request)
        return _Explainer(request, rules, language).explanation()


class _Explainer:
    def __init__(self, request: Request, rules: Rules, language: str) -> None:
        self._request, self._rules, self._language = request, rules, language
        self._variant: Variant[Any] = rules.variant
        self._names: Mapping[str, Name] = rules.variant.named(language)
        self._advisor, self._found = (
            Advisor(request, rules),
            Explanation(None, [], [], [], [], [], []),
        )

    def explanation(self) -> Explanation:
        variant, hand = self._variant, parse_hand(self._request, self._rules, waiting=True)
        short = variant.hand_size - variant.places(hand)
        if hand.winning_tile is None and short == 1 and "flower_win" not in hand.flags:
            check_hand(hand, variant, waiting=True)
            self._waiting(hand)
            return self._found
        unmarked = hand.winning_tile is None and not short and bool(hand.concealed)
        if unmarked:
            hand = replace(hand, concealed=hand.concealed[:-1], winning_tile=hand.concealed[-1])
        elif hand.winning_tile is None and variant.needs_full_hand(hand):
            size = variant.hand_size
            count = size - short
            raise refusal(
                "wrong_tile_count.explain", "concealed", count=count, waiting=size - 1, full=size
            )
        check_hand(hand, variant)
        self._full(hand, unmarked and self._request.get("hand") is None)
        return self._found

    def _waiting(self, hand: Hand) -> None:
        waits = self._measure(hand, discarding=False)
        self._add(self._advisor.for_waits(hand, waits))

    def _full(self, hand: Hand, unmarked: bool) -> None:
        variant, found = self._variant, self._found
        value = variant.best_value(implied := variant.implied(hand))
        if hand.winning_tile is not None and value.reason and value.reason.code in INCOMPLETE:
            self._measure(hand, discarding=True)
        elif variant.places(hand) == variant.hand_size and value.groups:
            found.shanten = -1
        if unmarked and found.shanten == -1:
            self._add(self._advisor.for_unmarked(hand))
            return
        found.hints, lines = [], found.hints
        self._add(self._advisor.for_full_hand(hand, value) if hand.winning_tile is not None else [])
        found.hints += lines
        if not value.reason:
            found.workings = [self._words(text) for text in variant.workings(value)]
            owed = variant.settle(implied, value).payments
            paid = (variant.unfolded(each, implied, value) for each in owed)
            found.payments = worked(paid, value, self._words)

    def _measure(self, hand: Hand, discarding: bool) -> Sequence[Tile]:
        """Gives the waits, if the hand is ready."""
        found = self._found
        if (lines := self._variant.nearest_lines(hand)) is not None:
            return self._by_card(lines)
        options = list(dict.fromkeys(hand.loose)) if discarding else []
        now, *after = distances(hand, self._variant, [None, *options])
        if now is None:
            return ()
        found.shanten, found.useful = now.shanten, [CODES[kind] for kind in now.useful]
        discards = [self._discard(hand, t, d) for t, d in zip(options, after, strict=True) if d]
        found.discards = sorted(discards, key=lambda each: (each["shanten"], -each["left"]))
        return now.useful if now.shanten == 0 else ()

    def _discard(self, hand: Hand, tile: Tile, then: Distance) -> DiscardJson:
        copies, seen = self._variant.copies, (*hand.bonus, *hand.kinds)
        return {
            "tile": CODES[tile],
            "shanten": then.shanten,
            "useful": [CODES[kind] for kind in then.useful],
            "left": sum(max(copies[kind] - seen.count(kind), 0) for kind in then.useful),
        }

    def _by_card(self, lines: Sequence[NearLine]) -> Sequence[Tile]:
        found = self._found
        for id, groups, lacking, away in lines:
            name = self._names[id].name if id in self._names else id
            shown = [format_tiles(group) for group in groups]
            found.lines.append(
                {
                    "id": id,
                    "name": name,
                    "groups": shown,
                    "lacking": format_tiles(lacking),
                    "away": away,
                }
            )
            text = Message("hint.nearest_line", line=name, count=away, tiles=format_tiles(lacking))
            self._add([Hint("nearest_line", text, [id])])
        useful = sorted(
            {kind for line in lines if line.away == lines[0].away for kind in line.lacking}
        )
        found.useful = [CODES[kind] for kind in useful]
        return useful if lines and lines[0].away == 1 else ()

    def _add(self, hints: Sequence[Hint]) -> None:
        for hint in hints:
            shown = HintJson(
                code=hint.code, message=self._words(hint.text), patterns=[*hint.patterns]
            )
            if hint.change is not None and hint.value:
                shown["change"], shown["points"] = dict(hint.change), to_json(hint.value.points)
            self._found.hints.append(shown)

    def _words(self, text: Message) -> str:
        return with_names(text, self._names, self._language)
