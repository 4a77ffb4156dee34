"""Sichuan: a winner drops out, and the hand goes on until three have won or the wall is empty."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple, Required, TypedDict

from scorer import engine
from scorer.errors import refusal
from scorer.game.course import Course
from scorer.game.events import Control, Draw, Player, Players, Tiles, Totals
from scorer.game.keys import within
from scorer.game.payments import honour_paid
from scorer.game.plan import Plan, dues
from scorer.game.table import Entry, Posting, Table
from scorer.hand import Hand
from scorer.options import Number
from scorer.outcome import Value
from scorer.variants.sichuan.options import SichuanOptions
from scorer.variants.sichuan.variant import Sichuan

_KONGS = {"open_kong": 2, "added_kong": 1, "concealed_kong": 2}


class _Waiting(TypedDict, total=False):
    player: Required[Annotated[Player, "The ready player."]]
    hand: Annotated[Tiles, "The thirteen tiles."]
    totals: Annotated[Totals, "Their best win's value, in place of them."]


class _Draw(Draw, total=False):
    """The wall runs out."""

    ready: Annotated[Players, "The players still in who are ready."]
    waiting: Annotated[
        list[_Waiting], Control("entries", most=4), "Their hands, if anybody is not ready."
    ]
    void: Annotated[Players, "The players who still hold their void suit."]


class _State(TypedDict):
    out: Annotated[list[int], "Who has won this hand already."]


class _Heir(NamedTuple):
    player: int | None = None  # deals next, as this hand's first win decided
    winners: frozenset[int] = frozenset()  # where they play on


class SichuanCourse(Course[SichuanOptions]):
    variant: Sichuan
    events = (_Draw,)
    own_state = _State

    def make_plan(self, options: SichuanOptions) -> Plan:
        kongs = {name: count * self.variant.stake for name, count in _KONGS.items()}
        return Plan(
            {"fan": "Fan, with the self-draw's where it earns one."},
            limit=options.limit,
            start=options.start_points,
            rounds=None,
            hands=options.hands,
            winds=["east"],
            several_winners=True,
            roundless=options.next_dealer == "winner",
            false_win=options.false_win_penalty * self.variant.stake,
            after_false_win="fine",
            dues=dues(kongs if options.kong_payments else {}, open_kong="one"),
        )

    def context(self, table: Table) -> dict[str, object]:
        return super().context(table) | {"out": [table.seat_of(player) for player in table.out]}

    def extras(self, table: Table) -> dict[str, object]:
        return {"out": table.out}

    def win(self, entry: Entry) -> None:
        table, winners = entry.table, self.pay_wins(entry)
        first = winners[0]
        kongs = [made for made in table.in_play if made and made[0].payee == first.discarder]
        after_kong = any("kan_discard" in claim.hand.flags for claim in winners)
        if (
            (self.options.kong_discard_refund or self.options.kong_transfer)
            and after_kong
            and kongs
        ):
            if self.options.kong_transfer:
                income = Fraction(sum(paid.amount for paid in kongs[-1]), len(winners))
                for claim in winners:
                    entry.pay(first.discarder, claim.winner, income, "kong_transfer")
            else:
                _refund(entry, kongs[-1])
            table.in_play = tuple(made for made in table.in_play if made is not kongs[-1])
        memory, won = table.recall(_Heir), tuple(claim.winner for claim in winners)
        if not table.out and not memory.winners:
            memory = _Heir(first.winner if len(winners) == 1 else first.discarder)
        if self.options.winners_play_on:
            memory = memory._replace(winners=memory.winners.union(won))
        else:
            table.out += won
        table.memory = memory
        if len(table.out) == self.players - 1:
            self._close(entry)
        else:
            honour_paid(entry)

    def draw(self, entry: Entry) -> None:
        table, event = entry.table, entry.event_as(_Draw)
        worth: dict[int, Number] = {}
        for index, waiting in enumerate(event.get("waiting", ())):
            with within(f"waiting[{index}]"):
                if waiting["player"] in worth:
                    raise refusal("conflict.player_twice", "player")
                worth[waiting["player"]] = self._paid_for(self._best_fan(waiting))
        ready, void = {*event.get("ready", ()), *worth}, event.get("void", ())
        if not {*ready, *void}.isdisjoint(table.out):
            raise refusal("conflict.already_won", "ready")
        if not ready.isdisjoint(void):
            raise refusal("conflict.void_and_ready", "void")
        exempt = {*ready, *table.out, *table.recall(_Heir).winners}
        unready = [player for player in table.order if player not in exempt]
        if unready and ready - worth.keys():
            raise refusal("missing_field.ready_hands", "waiting")
        for player in unready:
            for payee, amount in worth.items():
                entry.pay(player, payee, amount, "not_ready")
            _refund(entry, (n for made in table.in_play for n in made if n.payee == player))
        for player in void:
            entry.pay_each(player, self.options.void_penalty * self.variant.stake, "void_suit")
        self._close(entry)

    def _paid_for(self, fan: int) -> Number:
        """What a discarder would have paid."""
        return self.variant.owed(Hand(), Value(), self.variant.capped(fan), drawn=False)[0].amount

    def _best_fan(self, waiting: _Waiting) -> int:
        if ("hand" in waiting) == ("totals" in waiting):
            raise refusal("conflict.ready_hand_or_totals", "hand")
        if "totals" in waiting:
            return int(waiting["totals"]["fan"])
        with within("hand"):
            for name in sorted(waiting["hand"].keys() - {"hand", "concealed", "melds"}):
                raise refusal("not_in_rules.only_tiles", name)
            waits = engine.waits({**waiting["hand"], "rules": self.rules})
            if not (fans := [wait.score.totals["fan"] for wait in waits if wait.score.wins]):
                raise refusal("not_ready.no_wait", None)
        return int(max(fans))

    def _close(self, entry: Entry) -> None:
        table, heir = entry.table, entry.table.recall(_Heir).player
        table.memory = _Heir()
        if self.options.next_dealer == "rotate":
            self.close_hand(entry, stays=False)
        else:
            self.close_hand(entry, heir in (None, table.dealer), heir)


def _refund(entry: Entry, postings: Iterable[Posting]) -> None:
    for paid in postings:
        entry.pay(paid.payee, paid.payer, paid.amount, "kong_refund")


COURSE = SichuanCourse
