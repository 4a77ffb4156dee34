"""How a Japanese hand ends: a win, a draw, an abort or a chombo."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorer.errors import refusal
from scorer.game import claims
from scorer.game.course import Course
from scorer.game.events import Deposits
from scorer.game.families.riichi import chips, ending, penalties, winners
from scorer.game.families.riichi.ending import Outcome
from scorer.game.families.riichi.events import (
    ABORTS,
    Abort,
    Chombo,
    Declines,
    Draw,
    Maneman,
    Memory,
    RiichiState,
    Win,
)
from scorer.game.families.riichi.results import final_results, yakitori_players
from scorer.game.payments import honour_paid
from scorer.game.plan import Plan
from scorer.game.table import Claim, Entry, Table, split
from scorer.hand import Hand
from scorer.options import Number
from scorer.outcome import Settlement, Value, below_minimum
from scorer.patterns import Award
from scorer.tiles import SEATS, Round
from scorer.transfer import Transfer
from scorer.variants.riichi.fields import HONBA
from scorer.variants.riichi.options import RiichiOptions
from scorer.variants.riichi.variant import Riichi

_DRAGONS: tuple[Round, ...] = ("white", "green", "red")
_TOTALS = {
    "han": "Han, dora included.",
    "fu": "Fu.",
    "yakuman": "Yakuman, in place of han and fu.",
    "points": "Or what the winner is paid in all, without honba and sticks.",
}


class RiichiCourse(Course[RiichiOptions]):
    variant: Riichi
    events = (Win, Draw, Chombo, Abort, Maneman)
    own_state = RiichiState

    def make_plan(self, options: RiichiOptions) -> Plan:
        declared = "riichi" in self.variant.flags.keys() - self.variant.idle_inputs
        triple = ["triple_ron"] * (options.triple_ron.startswith("abort") and self.players == 4)
        aborts = {name: ABORTS[name] for name in (*options.abortive_draws, *triple)}
        return Plan(
            _TOTALS,
            start=options.start_points,
            winds=options.winds,
            winner_deals=options.succession == "winner",
            deposit=options.riichi_deposit if declared else None,
            dues=chips.during_play(options),
            uses={
                "abort": aborts,
                "maneman": "maneman" in options.local_yaku,
                "dealer_declines": options.dealer_may_decline,
                "nagashi": options.nagashi_mangan != "off",
                "wareme": options.wareme_chombo,
                "double_dice": options.wareme_chombo and options.oo_wareme,
                "liable_to": options.pao_chombo == "liability",
            },
            reasons={"abort": aborts},
            descriptions={
                "maneman": f"A player copied the dealer's first {options.maneman_length} discards."
            },
        )

    @property
    def has_chips(self) -> bool:
        return chips.in_use(self.options)

    def wind(self, table: Table) -> Round:
        rounds, winds = self.options.winds, self.options.extension_winds
        if (added := table.round - len(rounds)) < 0 or not self.options.scheduled_rounds:
            return rounds[table.round % len(rounds)]
        if winds == "next":
            return SEATS[(SEATS.index(rounds[-1]) + 1 + added) % 4]
        return _DRAGONS[added % 3] if winds == "dragons" else "east"

    def deal_number(self, table: Table) -> int:
        """Added east rounds go on from the first: East 5 to East 8."""
        added = table.round + 1 - (self.options.scheduled_rounds or table.round + 1)
        earlier = max(added, 0) * (self.options.extension_winds == "east")
        return super().deal_number(table) + earlier * self.players

    def context(self, table: Table) -> dict[str, object]:
        context = super().context(table)
        if HONBA.id in self.variant.accepted_fields:
            context[HONBA.id] = table.repeats
        return context if context["round"] in SEATS else context | {"round": None}

    def value_of(self, table: Table, hand: Hand) -> Value:
        """A request cannot name a dragon round, so that is put in here."""
        return self.variant.best_value(replace(hand, round=self.wind(table)))

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        value, start = self.variant.value_from_totals(hand, totals), self.options.ryanhan_from_honba
        if start != "off" and hand[HONBA] >= start:
            value.reason = below_minimum(totals.get("han", 2), 2, "han")
        return value

    def take_deposits(self, entry: Entry) -> None:
        price = self.options.riichi_deposit
        no_credit = self.options.tobi != "off" or self.options.riichi_needs_points
        for player in entry.event_as(Deposits).get("riichi", ()):
            if no_credit and entry.table.scores[player] < price:
                raise refusal("cannot_afford_riichi.points", "riichi", price=f"{price:,}")
        super().take_deposits(entry)

    def win(self, entry: Entry) -> None:
        made = self.claims(entry)
        while chosen := winners.choose(entry, made, self.variant):
            outcome = self._pay(entry, chosen)
            forbidden = ending.forbidden_win(entry.before, entry.table, outcome, self.options)
            if forbidden is None:
                self.bump(entry, [claim for claim in made if claim not in chosen])
                self._note_riichi(entry, chosen)
                self._note_odd_totals(entry)
                self._close(entry, outcome)
                return
            culprit, why = forbidden  # a chombo, unless another claim is good
            entry.discard_payments()
            entry.note(why)
            entry.wins.append(culprit)
            if not (made := [claim for claim in made if claim is not culprit]):
                self._chombo(entry, culprit.winner)
                return
        entry.wins += made
        entry.note("triple_ron")
        self._abort(entry, "triple_ron", made[0].discarder)

    def _pay(self, entry: Entry, chosen: Sequence[Claim], reason: str = "win") -> Outcome:
        table, options = entry.table, self.options
        players = [claim.winner for claim in chosen]
        self.take_deposits(entry)
        for index, deposits in enumerate(winners.sticks(entry, players, options)):
            claim, paid = winners.settle(chosen, index, self.variant)
            claims.post(entry, claim, replace(paid, deposits=deposits), reason)
            chips.yakuman_gift(entry, claim, self.variant)
        winners.clear_yakitori(entry, chosen, options, ending.in_last_hand(table, options))
        return Outcome("win", winners.keeps_deal(players, table.dealer, options), chosen)

    def _note_riichi(self, entry: Entry, chosen: Sequence[Claim]) -> None:
        for claim in chosen:
            flagged = not claim.hand.flags.isdisjoint(("riichi", "double_riichi"))
            listed = claim.winner in entry.event_as(Deposits).get("riichi", ())
            if claim.hand.tiles and listed and not flagged:
                entry.note("riichi_not_scored")
            elif flagged and not listed and len(chosen) > 1 and self.plan.deposit:
                entry.note("riichi_not_paid")

    def _note_odd_totals(self, entry: Entry) -> None:
        """Likely slips of the finger. They are paid, since a house rule may allow them."""
        for win in entry.event_as(Win)["wins"]:
            totals, self_draw = win.get("totals", {}), win.get("discarder") is None
            han, fu = totals.get("han", 0), totals.get("fu")
            least_han = {20: 2 if self_draw else 5, 25: 3 if self_draw else 2}
            if fu in least_han and 0 < han < least_han[int(fu)]:
                entry.note("odd_totals.fu", han=han, fu=fu)
            elif totals.get("points", 0) % 100:
                entry.note("odd_totals.points", points=totals["points"])

    def _nagashi(self, table: Table, player: int, honba: int) -> Claim:
        hand = Hand(seat=table.seat_of(player), self_draw=True).having(HONBA, honba)
        value = self.variant.limit_value(hand, self.options.nagashi_value)
        awards = [Award("nagashi_mangan", 1, "limit")]
        return Claim(player, None, hand, replace(value, awards=awards))

    def draw(self, entry: Entry) -> None:
        table, options, event = entry.table, self.options, entry.event_as(Draw)
        turns, ready = table.turns_from(table.dealer), event.get("ready", ())
        nagashi = [player for player in turns if player in event.get("nagashi", ())]
        if nagashi and options.nagashi_mangan == "win":
            wins = [self._nagashi(table, player, table.repeats) for player in nagashi]
            self._close(entry, self._pay(entry, wins, "nagashi"))
            return
        self.take_deposits(entry)
        if set(event.get("riichi", ())) - set(ready):
            entry.note("riichi_not_ready")
        for player in nagashi:
            claim = self._nagashi(table, player, 0)
            paid = self.variant.settle(claim.hand, claim.value)
            claims.post(entry, claim, paid, "nagashi")
        if not nagashi and 0 < len(ready) < self.players:
            for sign in (1, -1):
                side = [player for player in turns if (player in ready) == (sign == 1)]
                for player, part in zip(side, split(options.noten_total, len(side)), strict=True):
                    entry.pay(None, player, sign * part, "noten")
        stays = ending.stays_after_draw(table, ready, options)
        self._close(entry, Outcome("draw", stays, dealer_ready=table.dealer in ready))

    def abort(self, entry: Entry) -> None:
        event = entry.event_as(Abort)
        if event["reason"] == "four_riichi" and len(event.get("riichi", ())) < self.players:
            entry.note("riichi_missing")
        self._abort(entry, event["reason"], event.get("player"))

    def _abort(self, entry: Entry, reason: str, by: int | None) -> None:
        returned = self.options.abort_returns_double_riichi
        if reason not in (("nine_terminals", "four_winds") if returned is True else returned or ()):
            self.take_deposits(entry)
        stays = ending.stays_after_abort(entry.table, reason, by, self.options)
        self._close(entry, Outcome("abort", stays))

    def maneman(self, entry: Entry) -> None:
        table, options, player = entry.table, self.options, entry.event_as(Maneman)["player"]
        if player == table.dealer:
            raise refusal("conflict.dealer_copies", "player")
        self.take_deposits(entry)
        hand = Hand(seat=table.seat_of(player), discarder="east")
        value = Value(awards=[Award("maneman", 1, "limit")], points=options.maneman_points)
        claim = Claim(player, table.dealer, hand, value)
        owed = options.maneman_points + table.repeats * options.honba_value
        paid = Settlement([Transfer("east", hand.seat, owed)], table.pot)
        claims.post(entry, claim, paid, "maneman")
        winners.clear_yakitori(entry, [claim], options, last=False)
        self._close(entry, Outcome("win", False, [claim]))

    def chombo(self, entry: Entry) -> None:
        self._chombo(entry, entry.event_as(Chombo)["player"])

    def _chombo(self, entry: Entry, offender: int) -> None:
        table, options = entry.table, self.options
        penalties.pay_chombo(entry, offender, self.variant)
        honour_paid(entry, options.settled_hands_stand)
        if options.chombo.kind == "dead_hand":
            table.barred = tuple(sorted({*table.barred, offender}))
        else:
            self.clear_hand(table)
        if ending.is_over(table, outcome := Outcome("chombo", stays=True), options):
            self._finish(entry, outcome)
        elif options.chombo_deal == "previous_dealer" and not table.barred:
            table.dealer = table.recall(Memory).previous_dealer

    def _close(self, entry: Entry, outcome: Outcome) -> None:
        table, options = entry.table, self.options
        honour_paid(entry, options.settled_hands_stand)
        to_winner = self.plan.winner_deals
        if to_winner and not outcome.wins:
            outcome = outcome._replace(stays=True)
        if entry.event_as(Declines).get("dealer_declines") and outcome.stays:
            if ending.in_last_hand(table, options) and table.ranking()[0] != table.dealer:
                raise refusal("conflict.dealer_declines", "dealer_declines")
            outcome, to_winner = outcome._replace(stays=False), False
        self.clear_hand(table)
        table.hands += 1
        if ending.is_over(table, outcome, options):
            self._finish(entry, outcome)
            return
        table.may_stop = ending.may_stop(table, outcome, options)
        counts = options.count_honba and (outcome.stays or not outcome.wins)
        table.repeats = table.repeats + 1 if counts else 0
        if not outcome.stays:
            self.pass_deal(table, outcome.wins[0].winner if to_winner else None)
        if self.plan.winner_deals:
            table.round = entry.before.round

    def pass_deal(self, table: Table, heir: int | None = None) -> None:
        table.memory = table.recall(Memory)._replace(previous_dealer=table.dealer)
        super().pass_deal(table, heir)

    def finish(self, entry: Entry) -> None:
        self._finish(entry, None)

    def _finish(self, entry: Entry, outcome: Outcome | None) -> None:
        chips.at_the_end(entry, outcome, self.options)
        super().finish(entry)

    def extras(self, table: Table) -> dict[str, object]:
        state: dict[str, object] = {"honba": table.repeats}
        if self.options.yakitori or self.options.chip_count("yakitori"):
            state["yakitori"] = sorted(set(yakitori_players(table)))
        if self.options.dabuken and (sweeper := table.recall(Memory).swept_by) is not None:
            state["dabuken"] = sweeper
        return state

    def results(self, table: Table) -> dict[str, object]:
        return final_results(table, self.options)
