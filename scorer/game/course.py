"""The course of play that every family shares. A family's subclass says where its own differs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Generic

from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.game import claims
from scorer.game.claims import Claim
from scorer.game.events import Key, conflict, missing, read_object, within
from scorer.game.payments import honour_paid, pay_adjustment, pay_due
from scorer.game.plan import Kind, Plan
from scorer.game.table import Entry, Json, Table, places, prizes_by_place
from scorer.hand import Hand
from scorer.options import Number, to_json
from scorer.outcome import Settlement, Value
from scorer.rules import Rules
from scorer.variant import OptionsT
from scorer.variants.common import below_minimum
from scorer.variants.tally import Tally

RIICHI = Key("riichi", "players", "The players whose riichi deposit was paid in this hand.")
OFFENDER = Key("player", "player", "The offender.", required=True)
_PAID = Key("paid", "amounts", "Each player's change as it was really paid, if that was wrong.")
_NOTE = Key("note", "text", "A remark to keep with the event.")
_KAN_NAMES = {"open_kan": "open_kong", "added_kan": "added_kong", "closed_kan": "concealed_kong"}


class Course(Generic[OptionsT]):
    """Built once for each set of rules. It keeps no state: that is all in the `Table`."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variant, self.players = rules, rules.variant, rules.variant.players
        self.options: OptionsT = rules.variant.options
        self.plan = self.make_plan(self.options)

    def make_plan(self, options: OptionsT) -> Plan:
        raise NotImplementedError

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        ((unit, worth),) = totals.items()
        if worth % 1 and self.plan.whole_totals:
            raise wrong_type("a whole number", to_json(worth), f"totals.{unit}")
        capped = worth if self.plan.limit is None else min(worth, self.plan.limit)
        value = Value(totals={unit: capped}, points=capped)
        value.reason = below_minimum(worth, self.plan.minimum, unit)
        if isinstance(self.variant, Tally) and unit != "points":  # there, points are the income
            value.points = sum(paid.amount for paid in self.variant.settle(hand, value).payments)
        return value

    def start(self) -> Table:
        none = (0,) * self.players
        return Table((self.plan.start,) * self.players, none, none, tuple(range(self.players)))

    def apply(self, table: Table, event: object, language: str) -> Entry:
        if not isinstance(event, dict):
            raise wrong_type("an object", event, "event")
        given = dict(event)
        if (name := given.pop("kind", None)) is None:
            raise missing("kind")
        if not isinstance(name, str) or name not in self.kinds:
            raise unknown("kind", name, self.kinds, "kind")
        if name == "payment" and isinstance(reason := given.get("reason"), str):
            given["reason"] = _KAN_NAMES.get(reason, reason)
        entry = Entry(table, read_object(given, self.kinds[name].keys, self.players), language)
        if table.finished:
            raise InvalidRequest("game_over", "The game had already ended.")
        self.kinds[name].apply(entry)
        return entry

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {
            name: kind._replace(keys=(*kind.keys, *self.plan.keys.get(name, ()), _NOTE))
            for name, kind in self.events().items()
        }

    def events(self) -> dict[str, Kind]:
        win = [
            Key("winner", "player", "The winner.", required=True),
            Key("discarder", "player", "The player who dealt in; none on a self-draw."),
            Key("liable", "liable", "The player who pays for the others, or one by pattern."),
            Key("hand", "hand", "The winning hand."),
            Key("totals", "totals", "Its value, in place of its tiles.", choices=self.plan.totals),
        ]
        used = tuple(key for key in win if key.id != "liable" or "liable" in self.variant.fields)
        wins = Key("wins", "entries", "Each claim.", True, keys=used, most=self.players - 1)
        riichi = [] if self.plan.deposit is None else [RIICHI]
        adjust = [
            Key("changes", "amounts", "What each player gains."),
            *([Key("chips", "amounts", "The chips that each gains.")] if self.has_chips else []),
            Key("dealer", "player", "Who is to deal now."),
            Key("round", "choice", "The round now.", choices={w: w for w in self.plan.winds}),
            Key("repeats", "count", "The honba, or the dealer's streak, now."),
        ]
        kinds = {
            "win": Kind("A hand is won.", [wins, *riichi, _PAID], self.win),
            "draw": Kind("The wall runs out.", [*riichi, _PAID], self.draw),
            "chombo": Kind("A false win.", [OFFENDER, *riichi], self.chombo),
        }
        if dues := self.plan.dues:
            reasons = {reason: due.about for reason, due in dues.items()}
            keys = [
                Key("reason", "choice", "What it is for.", True, reasons),
                Key("player", "player", "Who earned it.", required=True),
                Key("from", "player", "Who pays, where one player does."),
            ]
            kinds["payment"] = Kind("A payment during play.", keys, partial(pay_due, dues))
        kinds["adjust"] = Kind("A correction by hand.", adjust, self.adjust)
        return kinds | {"end": Kind("Time is called, or a player stops the game.", [], self.finish)}

    @property
    def has_chips(self) -> bool:
        return False

    def wind(self, table: Table) -> str:
        return self.plan.winds[table.round % len(self.plan.winds)]

    def context(self, table: Table) -> Json:
        """The request fields that this position gives a winning hand."""
        derived = {"honba": table.repeats, "dealer_streak": table.repeats}
        used = {name: value for name, value in derived.items() if name in self.variant.fields}
        return {"round": self.wind(table), **used}

    def claims(self, entry: Entry) -> list[Claim]:
        """The event's wins, valued, with the nearest to the discarder first."""
        made: list[Claim] = []
        for index, win in enumerate(entry.event["wins"]):
            with within(f"wins[{index}]"):
                if any(win["winner"] == other.winner for other in made):
                    raise conflict("A player cannot win twice at once.", "winner")
                if made and (
                    made[0].discarder is None or made[0].discarder != win.get("discarder")
                ):
                    raise conflict("Several players can win only on one discard.", "discarder")
                made.append(self.claim(entry.table, win))
        turns = entry.table.turns_from(made[0].discarder or 0)
        return sorted(made, key=lambda claim: turns.index(claim.winner))

    def claim(self, table: Table, win: Mapping[str, Any]) -> Claim:
        if (winner := win["winner"]) in table.barred + table.out:
            cause = "has already won" if winner in table.out else "made a false win in"
            raise conflict(f"That player {cause} this hand, and cannot win it.", "winner")
        hand = claims.hand_of(win, table, self.rules, self.context(table))
        if "totals" in win:
            source, value = "totals", self.value_from_totals(hand, win["totals"])
        else:
            source, value = "hand", self.value_of(table, hand)
        if value.reason:
            message = f"{value.reason.message} If it was declared, enter a chombo."
            raise InvalidRequest(value.reason.code, message, source)
        return Claim(winner, win.get("discarder"), hand, value)

    def value_of(self, table: Table, hand: Hand) -> Value:
        return self.variant.best_value(hand)

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        return self.variant.settle(claim.hand, claim.value)

    def take_deposits(self, entry: Entry) -> None:
        for player in entry.event.get("riichi", ()):
            entry.deposit(player, self.plan.deposit or 0, "riichi")

    def pay_wins(self, entry: Entry) -> list[Claim]:
        made = self.claims(entry)
        self.take_deposits(entry)
        winners = made if self.plan.several_winners else made[:1]
        for claim in winners:
            paid = replace(self.settle(entry, claim), deposits=entry.table.pot)
            claims.post(entry, self.rules, claim, paid)
        self.bump(entry, made[len(winners) :])
        return winners

    def bump(self, entry: Entry, losers: Sequence[Claim]) -> None:
        for claim in losers:
            claims.record(entry, self.rules, claim)
        if losers:
            entry.note("bumped", "Another claim on that discard has priority, and alone is paid.")

    def win(self, entry: Entry) -> None:
        winners, table = [claim.winner for claim in self.pay_wins(entry)], entry.table
        table.dealer_wins += table.dealer in winners
        stays = table.dealer in winners and self.plan.stays_on_win
        self.close_hand(entry, stays, winners[0] if self.plan.winner_deals else None)

    def draw(self, entry: Entry) -> None:
        self.take_deposits(entry)
        self.close_hand(entry, self.plan.stays_on_draw)

    def chombo(self, entry: Entry) -> None:
        table, offender = entry.table, entry.event["player"]
        if offender in table.out:
            raise conflict("That player has already won this hand.", "player")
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
        hand = Hand(seat=table.seat_of(offender), self_draw=True, **self.context(table))
        value = self.value_from_totals(hand, dict.fromkeys(self.plan.totals, worth))
        for seat, _, amount in self.variant.settle(hand, value).payments:
            entry.pay(offender, table.player_at(seat), amount, "chombo")

    def adjust(self, entry: Entry) -> None:
        table, event = entry.table, entry.event
        if not event:
            raise missing("changes")
        pay_adjustment(entry)
        table.dealer = event.get("dealer", table.dealer)
        table.repeats = event.get("repeats", table.repeats)
        table.may_stop = entry.before.may_stop
        if event.get("round", self.wind(table)) != self.wind(table):
            rounds = [n for n, wind in enumerate(self.plan.winds) if wind == event["round"]]
            self.begin_round(table, min(rounds, key=lambda n: abs(n - table.round)))

    def clear_hand(self, table: Table) -> None:
        table.out, table.barred, table.heir, table.in_play = (), (), None, ()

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
        table.previous_dealer, table.dealer_wins = table.dealer, 0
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

    def state(self, table: Table) -> Json:
        state = {
            "scores": table.scores,
            "round": self.wind(table),
            "dealer": table.dealer,
            "honba": 0,
            "riichi_sticks": table.pot // self.plan.deposit if self.plan.deposit else 0,
            "pot": table.pot,
            "seats": [table.seat_of(player) for player in range(self.players)],
            "hands_played": table.hands,
            "finished": table.finished,
        }
        optional = {"barred": table.barred, "may_stop": table.may_stop}
        state |= {key: players for key, players in optional.items() if players}
        state |= {"chips": table.chips} if self.has_chips else {}
        if not self.plan.winner_deals and "round" not in self.variant.idle_inputs:
            state["deal_number"] = table.order.index(table.dealer) + 1
        state |= self.extras(table) | (self.results(table) if table.finished else {})
        return dict(to_json(state))

    def extras(self, table: Table) -> Json:
        """The family's own part of the state."""
        return {"dealer_streak": table.repeats} if "dealer_streak" in self.variant.fields else {}

    def results(self, table: Table) -> Json:
        ranks = places(table.scores, shared=True)
        leftovers = prizes_by_place(ranks, [table.pot] + [0] * (self.players - 1))
        held = zip(table.scores, leftovers, strict=True)
        return {
            "results": [score + more - self.plan.start for score, more in held],
            "places": ranks,
        }
