"""Sichuan: a winner drops out, and the hand goes on until three have won or the wall is empty."""

from collections.abc import Iterable, Mapping
from typing import Any

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.game.course import Course
from scorer.game.events import Key, conflict, missing, within
from scorer.game.payments import honour_paid
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry, Json, Line, Table
from scorer.variants.sichuan.options import SichuanOptions

_KONGS = {"open_kong": 2, "added_kong": 1, "concealed_kong": 2}
_TOTALS = {"fan": "Fan, with the self-draw's where it earns one."}
_WAITING = (
    Key("player", "player", "The ready player.", required=True),
    Key("hand", "hand", "The thirteen tiles."),
    Key("totals", "totals", "Their best win's value, in place of them.", choices=_TOTALS),
)
_DRAW = (
    Key("ready", "players", "The players still in who are ready."),
    Key("waiting", "entries", "Their hands, if anybody is not ready.", keys=_WAITING),
    Key("void", "players", "The players who still hold their void suit."),
)


class SichuanCourse(Course[SichuanOptions]):
    def make_plan(self, options: SichuanOptions) -> Plan:
        return Plan(
            _TOTALS,
            limit=options.limit,
            start=options.start_points,
            rounds=None,
            hands=options.hands,
            winds=["east"],
            several_winners=True,
            false_win=options.false_win_penalty,
            after_false_win="fine",
            dues=dues(_KONGS if options.kong_payments else {}, open_kong="one"),
            keys={"draw": _DRAW},
        )

    def context(self, table: Table) -> Json:
        return super().context(table) | {"out": [table.seat_of(player) for player in table.out]}

    def extras(self, table: Table) -> Json:
        return {"out": table.out}

    def win(self, entry: Entry) -> None:
        table, winners = entry.table, self.pay_wins(entry)
        first = winners[0]
        kongs = [lines for lines in table.in_play if lines and lines[0].payee == first.discarder]
        after_kong = any("kan_discard" in claim.hand.flags for claim in winners)
        if self.options.kong_discard_refund and after_kong and kongs:
            _refund(entry, kongs[-1])
            table.in_play = tuple(lines for lines in table.in_play if lines is not kongs[-1])
        if not table.out:
            table.heir = first.winner if len(winners) == 1 else first.discarder
        table.out += tuple(claim.winner for claim in winners)
        if len(table.out) == self.players - 1:
            self._close(entry)
        else:
            honour_paid(entry)

    def draw(self, entry: Entry) -> None:
        table, event = entry.table, entry.event
        worth: dict[int, int] = {}
        for index, waiting in enumerate(event.get("waiting", ())):
            with within(f"waiting[{index}]"):
                if waiting["player"] in worth:
                    raise conflict("waiting names a player twice.", "player")
                worth[waiting["player"]] = 2 ** min(self._best_fan(waiting), self.options.limit)
        ready, void = {*event.get("ready", ()), *worth}, event.get("void", ())
        if not {*ready, *void}.isdisjoint(table.out):
            raise conflict("A player who has won takes no part in the draw.", "ready")
        if not ready.isdisjoint(void):
            raise conflict("A player who holds the void suit cannot be ready.", "void")
        unready = [player for player in table.order if player not in (*ready, *table.out)]
        if unready and ready - worth.keys():
            raise missing("waiting", "Give each ready player's hand or fan, in waiting.")
        for player in unready:
            for payee, amount in worth.items():
                entry.pay(player, payee, amount, "not_ready")
            _refund(entry, (n for lines in table.in_play for n in lines if n.payee == player))
        for player in void:
            entry.pay_each(player, self.options.void_penalty, "void_suit")
        self._close(entry)

    def _best_fan(self, waiting: Mapping[str, Any]) -> int:
        if ("hand" in waiting) == ("totals" in waiting):
            raise conflict("Give a ready player's hand or its totals, one of the two.", "hand")
        if "totals" in waiting:
            return int(waiting["totals"]["fan"])
        with within("hand"):
            for name in sorted(waiting["hand"].keys() - {"hand", "concealed", "melds"}):
                raise InvalidRequest("not_in_rules", "Only a ready hand's tiles count.", name)
            waits = engine.waits({**waiting["hand"], "rules": self.rules})
            if not (fans := [wait.score.totals["fan"] for wait in waits if wait.score.wins]):
                raise InvalidRequest("not_ready", "No tile would make that hand a win.")
        return int(max(fans))

    def _close(self, entry: Entry) -> None:
        table = entry.table
        if self.options.next_dealer == "rotate":
            self.close_hand(entry, stays=False)
        else:
            self.close_hand(entry, table.heir in (None, table.dealer), table.heir)


def _refund(entry: Entry, lines: Iterable[Line]) -> None:
    for line in lines:
        entry.pay(line.payee, line.payer, line.amount, "kong_refund")


COURSE = SichuanCourse
