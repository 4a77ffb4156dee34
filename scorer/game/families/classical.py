"""The classical game: East stays after winning, and the losers' hands are settled too."""

from collections.abc import Mapping
from dataclasses import replace

from scorer.game.claims import Claim
from scorer.game.course import Course
from scorer.game.events import Key, conflict, within
from scorer.game.plan import Plan
from scorer.game.table import Entry, Json, Table
from scorer.hand import Hand
from scorer.legality import check_hand
from scorer.options import Number
from scorer.outcome import Settlement, Value
from scorer.variants.classical.options import ClassicalOptions

_LOSERS = Key("losers", "amounts", "Each loser's points, unless the hand's others has their tiles.")


class ClassicalCourse(Course[ClassicalOptions]):
    def make_plan(self, options: ClassicalOptions) -> Plan:
        return Plan(
            {"points": "The winner's score, after doubles and any limit."},
            start=options.start_points,
            rounds=options.rounds,
            stays_on_draw=options.dealer_stays_on_draw,
            false_win=options.false_win_points,
            keys={"win": [_LOSERS]},
        )

    def context(self, table: Table) -> Json:
        """Only East's wins count towards the limit hand, not draws."""
        return super().context(table) | {"dealer_streak": table.dealer_wins}

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        value, streak = (
            super().value_from_totals(hand, totals),
            self.options.dealer_streak_limit_hand,
        )
        for seat, other in (hand.others or {}).items():
            if isinstance(other, Hand):
                with within(f"hand.others.{seat}"):
                    check_hand(other, self.variant)
        if hand.dealer and hand.dealer_streak + 1 == streak:
            value.points = max(value.points, self.options.limit)
        return value

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        others = dict(claim.hand.others or {})
        for player, points in enumerate(entry.event.get("losers", ())):
            seat = entry.table.seat_of(player)
            if points and (player == claim.winner or seat in others or points != abs(int(points))):
                message = "losers has whole points, and 0 for the winner or anyone in others."
                raise conflict(message, "losers")
            others |= {seat: int(points)} if points else {}
        return self.variant.settle(replace(claim.hand, others=others), claim.value)


COURSE = ClassicalCourse
