"""The classical game: East stays after winning, and the losers' hands are settled too."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, NamedTuple

from scorer.bases.fields import DEALER_STREAK
from scorer.errors import refusal
from scorer.game.course import Course
from scorer.game.events import Amounts, Win
from scorer.game.keys import within
from scorer.game.plan import Plan
from scorer.game.table import Claim, Entry, Table
from scorer.hand import Hand
from scorer.legality import check_hand
from scorer.options import Number
from scorer.outcome import Settlement, Value
from scorer.tiles import SEATS
from scorer.variants.classical.losers import OTHERS
from scorer.variants.classical.options import ClassicalOptions


class _Win(Win, total=False):
    """A hand is won."""

    losers: Annotated[Amounts, "Each loser's points, unless the hand's others has their tiles."]


class _Streak(NamedTuple):
    """Only East's wins count towards the limit hand, not draws."""

    wins: int = 0


class ClassicalCourse(Course[ClassicalOptions]):
    events = (_Win,)

    def make_plan(self, options: ClassicalOptions) -> Plan:
        return Plan(
            {"points": "The winner's score, after doubles and any limit."},
            start=options.start_points,
            rounds=options.rounds,
            stays_on_draw=options.dealer_stays_on_draw,
            false_win=options.false_win_points,
        )

    def context(self, table: Table) -> dict[str, object]:
        return super().context(table) | {DEALER_STREAK.id: table.recall(_Streak).wins}

    def pay_wins(self, entry: Entry) -> list[Claim]:
        table, winners = entry.table, super().pay_wins(entry)
        if "losers" in entry.event:  # so that none is noted as left blank
            given = dict.fromkeys(SEATS, 0)
            entry.wins = [replace(w, hand=w.hand.having(OTHERS, given)) for w in entry.wins]
        table.memory = _Streak(table.recall(_Streak).wins + (winners[0].winner == table.dealer))
        return winners

    def pass_deal(self, table: Table, heir: int | None = None) -> None:
        table.memory = _Streak()
        super().pass_deal(table, heir)

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        value, streak = (
            super().value_from_totals(hand, totals),
            self.options.dealer_streak_limit_hand,
        )
        for seat, other in (hand[OTHERS] or {}).items():
            if isinstance(other, Hand):
                with within(f"hand.others.{seat}"):
                    check_hand(other, self.variant)
        if hand.dealer and hand[DEALER_STREAK] + 1 == streak:
            value.points = max(value.points, self.options.limit)
        return value

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        others = dict(claim.hand[OTHERS] or {})
        for player, points in enumerate(entry.event_as(_Win).get("losers", ())):
            if not points and (player == claim.winner or player not in entry.table.seated()):
                continue
            seat = entry.table.seat_of(player)
            if points and (player == claim.winner or seat in others or points != abs(int(points))):
                raise refusal("conflict.losers_points", "losers")
            others.setdefault(seat, int(points))
        return self.variant.settle(claim.hand.having(OTHERS, others), claim.value)

    def draw(self, entry: Entry) -> None:
        super().draw(entry)
        if self.options.goulash:
            entry.note("goulash")


COURSE = ClassicalCourse
