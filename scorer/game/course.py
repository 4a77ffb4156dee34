"""The course of play that every family shares. A family's subclass says where its own differs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Generic, cast

from scorer.bases.fields import DEALER_STREAK
from scorer.bases.tally import Tally
from scorer.errors import InvalidRequest, refusal, wrong_type
from scorer.game import claims
from scorer.game.events import Adjust, Chombo, Deposits, Draw, End, Payment, Win, WinClaim
from scorer.game.keys import Key, Kind, event_shape, keys_of, kind_of, read_event, within
from scorer.game.payments import honour_paid, pay_adjustment, pay_due
from scorer.game.plan import Plan
from scorer.game.state import State
from scorer.game.table import Claim, Entry, Table, places, prizes_by_place
from scorer.hand import Hand
from scorer.language import Message
from scorer.options import Number, contradiction, to_json
from scorer.outcome import Settlement, Value, below_minimum
from scorer.rules import Rules
from scorer.tiles import SEATS
from scorer.variant import OptionsT


class Course(Generic[OptionsT]):
    """Built once for each set of rules. It keeps no state: that is all in the `Table`.

    An event is applied by the method that has its kind's name.
    """

    events: ClassVar[tuple[type, ...]] = ()  # the family's own, and those that it gives more keys
    own_state: ClassVar[type | None] = None  # the shape of what `extras` and `results` add

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variant, self.players = rules, rules.variant, rules.people
        self.options: OptionsT = rules.variant.options
        self.plan = self.make_plan(self.options)
        if (length := self.options.length) != "usual":
            rounds, hands = (
                (None, None) if isinstance(length, str) else (length.rounds, length.hands)
            )
            if rounds and (self.plan.winner_deals or self.plan.roundless):
                raise contradiction("length", "no_rounds")
            self.plan = replace(self.plan, rounds=rounds, hands=hands)

    def make_plan(self, options: OptionsT) -> Plan:
        raise NotImplementedError

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        ((unit, worth),) = totals.items()
        if worth % 1 and self.plan.whole_totals:
            raise wrong_type(Message("expected.no_fraction"), to_json(worth), f"totals.{unit}")
        capped = worth if self.plan.limit is None else min(worth, self.plan.limit)
        value = Value(totals={unit: capped}, points=capped)
        value.reason = below_minimum(worth, self.plan.minimum, unit)
        if isinstance(self.variant, Tally) and unit != "points":  # there, points are the income
            value.points = sum(paid.amount for paid in self.variant.settle(hand, value).payments)
        return value

    def start(self) -> Table:
        none = (0,) * self.players
        return Table((self.plan.start,) * self.players, none, none, tuple(range(self.players)))

    def apply(self, table: Table, event: object) -> Entry:
        entry = Entry(table, read_event(self._readable, event))
        if table.finished:
            raise refusal("game_over.ended", None)
        getattr(self, entry.event["kind"])(entry)
        return entry

    @classmethod
    def shapes(cls) -> dict[str, type]:
        """By kind, under any options. Corrections and the end come last."""
        shapes = (Win, Draw, Chombo, Payment, *cls.events, Adjust, End)
        return {kind_of(s): s for s in shapes} | {kind_of(s): s for s in cls.events}

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """The events that these options have, each with only the keys that they use."""
        plan = self.plan
        uses = {
            "riichi": plan.deposit is not None,
            "liable": "liable" in self.variant.accepted_fields,
            "chips": self.has_chips,
            "payment": plan.dues,
            **plan.uses,
        }
        reasons = {"payment": {name: due.about for name, due in plan.dues.items()}, **plan.reasons}

        def narrowed(kind: str, keys: Sequence[Key]) -> tuple[Key, ...]:
            choices = {
                "totals": plan.totals,
                "round": {wind: wind for wind in plan.winds},
                "reason": reasons.get(kind),
            }
            return tuple(
                replace(
                    key,
                    choices=choices.get(key.id) or key.choices,
                    keys=narrowed(kind, key.keys),
                )
                for key in keys
                if uses.get(key.id, True)
            )

        return {
            kind: Kind(
                plan.descriptions.get(kind) or shape.__doc__ or "", narrowed(kind, keys_of(shape))
            )
            for kind, shape in self.shapes().items()
            if uses.get(kind, True)
        }

    @cached_property
    def _readable(self) -> dict[str, type]:
        kinds = self.kinds.items()
        return {name: event_shape(name, kind.keys, self.players) for name, kind in kinds}

    @property
    def has_chips(self) -> bool:
        return False

    def wind(self, table: Table) -> str:
        return self.plan.winds[table.round % len(self.plan.winds)]

    def context(self, table: Table) -> dict[str, object]:
        """The request fields that this position gives a winning hand."""
        streak = {DEALER_STREAK.id: table.repeats} if self._has_streak else {}
        return {"round": self.wind(table), **streak}

    @property
    def _has_streak(self) -> bool:
        return DEALER_STREAK.id in self.variant.accepted_fields

    def claims(self, entry: Entry) -> list[Claim]:
        """The event's wins, valued, with the nearest to the discarder first."""
        made: list[Claim] = []
        for index, win in enumerate(entry.event_as(Win)["wins"]):
            with within(f"wins[{index}]"):
                if any(win["winner"] == other.winner for other in made):
                    raise refusal("conflict.wins_twice", "winner")
                if made and (
                    made[0].discarder is None or made[0].discarder != win.get("discarder")
                ):
                    raise refusal("conflict.one_discard", "discarder")
                made.append(self.claim(entry.table, win))
        turns = entry.table.turns_from(made[0].discarder or 0)
        return sorted(made, key=lambda claim: turns.index(claim.winner))

    def claim(self, table: Table, win: WinClaim) -> Claim:
        if (winner := win["winner"]) in table.out:
            raise refusal("conflict.already_won", "winner")
        if winner in table.barred:
            raise refusal("conflict.barred", "winner")
        hand = claims.hand_of(win, table, self.rules, self.context(table))
        if "totals" in win:
            source, value = "totals", self.value_from_totals(hand, self._with_extras(hand, win))
        else:
            source, value = "hand", self.value_of(table, hand)
        if value.reason:
            message = Message("error.no_win.enter_chombo", why=value.reason.text)
            raise InvalidRequest(value.reason.code, message, source)
        return Claim(winner, win.get("discarder"), hand, value)

    def _with_extras(self, hand: Hand, win: WinClaim) -> Mapping[str, Number]:
        """Totals are given without the extras that are declared beside them."""
        totals, unit = win["totals"], next(iter(self.plan.totals))
        if not (more := self.variant.house.declared_value(hand)) or "yakuman" in totals:
            return totals
        if unit not in totals or "others" in self.variant.accepted_fields:
            raise refusal("conflict.extras_and_points", "hand.extras")
        return {**totals, unit: totals[unit] + more}

    def value_of(self, table: Table, hand: Hand) -> Value:
        return self.variant.best_value(hand)

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        return self.variant.settle(claim.hand, claim.value)

    def take_deposits(self, entry: Entry) -> None:
        for player in entry.event_as(Deposits).get("riichi", ()):
            entry.deposit(player, self.plan.deposit or 0, "riichi")

    def pay_wins(self, entry: Entry) -> list[Claim]:
        made = self.claims(entry)
        self.take_deposits(entry)
        winners = made if self.plan.several_winners else made[:1]
        for claim in winners:
            paid = replace(self.settle(entry, claim), deposits=entry.table.pot)
            claims.post(entry, claim, paid)
        self.bump(entry, made[len(winners) :])
        return winners

    def bump(self, entry: Entry, losers: Sequence[Claim]) -> None:
        entry.wins += losers
        if losers:
            entry.note("bumped")

    def win(self, entry: Entry) -> None:
        winners, table = [claim.winner for claim in self.pay_wins(entry)], entry.table
        stays = table.dealer in winners and self.plan.stays_on_win
        self.close_hand(entry, stays, winners[0] if self.plan.winner_deals else None)

    def draw(self, entry: Entry) -> None:
        self.take_deposits(entry)
        self.close_hand(entry, self.plan.stays_on_draw)

    def chombo(self, entry: Entry) -> None:
        table, offender = entry.table, entry.event_as(Chombo)["player"]
        if offender in table.out:
            raise refusal("conflict.already_won", "player")
        self.pay_false_win(entry, offender)
        if self.plan.after_false_win == "play_on":
            table.barred = tuple(sorted({*table.barred, offender}))
        elif self.plan.after_false_win == "pass":
            self.close_hand(entry, stays=False)
        elif self.plan.after_false_win == "redeal":
            self.clear_hand(table)

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        entry.pay_each(offender, self.plan.false_win, "chombo")

    def repay_self_draw(self, entry: Entry, offender: int, worth: Number) -> None:
        """The offender pays what a self-draw of this worth would have earned."""
        table = entry.table
        hand = claims.without_tiles(
            {"seat": table.seat_of(offender), "self_draw": True, **self.context(table)}, self.rules
        )
        value = self.value_from_totals(hand, dict.fromkeys(self.plan.totals, worth))
        for seat, _, amount, _, _ in self.variant.settle(hand, value).payments:
            entry.pay(offender, table.player_at(seat), amount, "chombo")

    def payment(self, entry: Entry) -> None:
        pay_due(self.plan.dues, entry)

    def adjust(self, entry: Entry) -> None:
        table, event = entry.table, entry.event_as(Adjust)
        if event.keys() == {"kind"}:
            raise refusal("missing_field.any", "changes")
        pay_adjustment(entry)
        table.dealer = event.get("dealer", table.dealer)
        table.repeats = event.get("repeats", table.repeats)
        table.may_stop = entry.before.may_stop
        if event.get("round", self.wind(table)) != self.wind(table):
            rounds = [n for n, wind in enumerate(self.plan.winds) if wind == event["round"]]
            self.begin_round(table, min(rounds, key=lambda n: abs(n - table.round)))

    def end(self, entry: Entry) -> None:
        self.finish(entry)

    def clear_hand(self, table: Table) -> None:
        table.out, table.barred, table.in_play = (), (), ()

    def close_hand(self, entry: Entry, stays: bool, heir: int | None = None) -> None:
        """The deal stays, or goes to `heir`, or passes. Then the game may be over."""
        table, plan = entry.table, self.plan
        honour_paid(entry)
        self.clear_hand(table)
        table.hands += 1
        last_deal = table.dealer == table.order[-1] and table.round + 1 == plan.rounds
        if table.hands == plan.hands or (last_deal and not stays and heir is None):
            self.finish(entry)
            return
        table.repeats = table.repeats + 1 if stays else 0
        if not stays:
            self.pass_deal(table, heir)

    def pass_deal(self, table: Table, heir: int | None = None) -> None:
        if heir is not None:
            table.dealer = heir
        elif table.dealer != table.order[-1]:
            table.dealer = table.turns_from(table.dealer)[1]
        else:
            self.begin_round(table, table.round + 1)
            table.dealer = table.order[0]

    def begin_round(self, table: Table, index: int) -> None:
        table.round = index

    def finish(self, entry: Entry) -> None:
        entry.table.finished, entry.table.may_stop = True, ()

    def state(self, table: Table, results: bool = True) -> State:
        seats = dict(zip(table.seated(), SEATS, strict=False))
        state: dict[str, object] = {
            "scores": table.scores,
            "round": self.wind(table),
            "dealer": table.dealer,
            "honba": 0,
            "riichi_sticks": table.pot // self.plan.deposit if self.plan.deposit else 0,
            "pot": table.pot,
            "seats": [seats.get(player) for player in range(self.players)],
            "hands_played": table.hands,
            "finished": table.finished,
        }
        optional = {"barred": table.barred, "may_stop": table.may_stop}
        state |= {key: players for key, players in optional.items() if players}
        state |= {"chips": table.chips} if self.has_chips else {}
        if not self.plan.winner_deals and "round" not in self.variant.idle_inputs:
            state["deal_number"] = self.deal_number(table)
        state |= self.extras(table) | (self.results(table) if table.finished and results else {})
        return cast(State, to_json(state))

    def deal_number(self, table: Table) -> int:
        return table.order.index(table.dealer) + 1

    def extras(self, table: Table) -> dict[str, object]:
        """The family's own part of the state."""
        return {"dealer_streak": table.repeats} if self._has_streak else {}

    def results(self, table: Table) -> dict[str, object]:
        ranks = places(table.scores, shared=True)
        leftovers = prizes_by_place(ranks, [table.pot] + [0] * (self.players - 1))
        held = zip(table.scores, leftovers, strict=True)
        return {
            "results": [score + more - self.plan.start for score, more in held],
            "places": ranks,
            **({"leftovers": leftovers} if table.pot else {}),
        }
