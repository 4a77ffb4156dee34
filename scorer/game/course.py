"""The course of play that every family shares. A family's subclass says where its own differs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple

from scorer.errors import InvalidRequest, unknown, wrong_type
from scorer.game import claims
from scorer.game.claims import Claim
from scorer.game.events import Key, conflict, missing, read_object, within
from scorer.game.table import Entry, Json, Ledger, Table, differences, places
from scorer.hand import Hand
from scorer.options import Number, to_json
from scorer.outcome import Settlement, Value
from scorer.rules import Rules
from scorer.tiles import SEATS
from scorer.variant import OptionsT

RIICHI = Key("riichi", "players", "The players whose riichi deposit was paid in this hand.")
OFFENDER = Key("player", "player", "The offender.", required=True)
_PAID = Key("paid", "amounts", "Each player's change as it was really paid, if that was wrong.")
_NOTE = Key("note", "text", "A remark to keep with the event.")
_KAN_NAMES = {"open_kan": "open_kong", "added_kan": "added_kong", "closed_kan": "concealed_kong"}


class Kind(NamedTuple):
    about: str
    keys: Sequence[Key]
    apply: Callable[[Entry], None]


class Due(NamedTuple):
    """A payment made during play. `one` is the player in `from`; `table` means a fine."""

    about: str
    amount: Number
    payers: Literal["each", "one", "each_or_one", "table"] = "each"
    ledger: Ledger = "scores"


@dataclass(frozen=True)
class Plan:
    """What most families' games differ by. The defaults are the usual four rounds."""

    totals: Mapping[str, str]  # what a win may give in place of its tiles, with descriptions
    start: Number = 0
    rounds: int | None = 4
    hands: int | None = None
    winds: Sequence[str] = SEATS  # of the rounds, over and over
    winner_deals: bool = False
    stays_on_win: bool = True
    stays_on_draw: bool = True
    several_winners: bool = False
    false_win: Number = 0  # to each opponent
    after_false_win: Literal["redeal", "pass", "play_on"] = "redeal"
    deposit: Number = 0  # the price of riichi
    dues: Mapping[str, Due] | None = None


class Course(Generic[OptionsT]):
    """Built once for each set of rules. It keeps no state: that is all in the `Table`."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.variant, self.players = rules, rules.variant, rules.variant.players
        self.options: OptionsT = rules.variant.options
        self.plan = self.make_plan(self.options)

    def make_plan(self, options: OptionsT) -> Plan:
        raise NotImplementedError

    def value_from_totals(self, hand: Hand, totals: Mapping[str, Number]) -> Value:
        raise NotImplementedError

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
            name: kind._replace(keys=(*kind.keys, _NOTE)) for name, kind in self.events().items()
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
        riichi = [RIICHI] if "riichi" in self.variant.flags else []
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
            kinds["payment"] = Kind("A payment during play.", keys, self.payment)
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
        with within(source := "totals" if "totals" in win else "hand"):
            if source == "totals":
                value = self.value_from_totals(hand, win["totals"])
            else:
                value = self.value_of(table, hand)
            if value.reason:
                message = f"{value.reason.message} If it was declared, enter a chombo."
                raise InvalidRequest(value.reason.code, message)
        return Claim(winner, win.get("discarder"), hand, value)

    def value_of(self, table: Table, hand: Hand) -> Value:
        return self.variant.best_value(hand)

    def settle(self, entry: Entry, claim: Claim) -> Settlement:
        return self.variant.settle(claim.hand, claim.value)

    def take_deposits(self, entry: Entry) -> None:
        for player in entry.event.get("riichi", ()):
            entry.deposit(player, self.plan.deposit, "riichi")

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
        table.dealer_wins = table.dealer_wins + 1 if table.dealer in winners else 0
        stays = table.dealer in winners and self.plan.stays_on_win
        self.close_hand(entry, stays, winners[0] if self.plan.winner_deals else None)

    def draw(self, entry: Entry) -> None:
        self.take_deposits(entry)
        entry.table.dealer_wins = 0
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
        else:
            self.clear_hand(table)

    def pay_false_win(self, entry: Entry, offender: int) -> None:
        entry.pay_each(offender, self.plan.false_win, "chombo")

    def payment(self, entry: Entry) -> None:
        table, reason = entry.table, entry.event["reason"]
        player, payer = entry.event["player"], entry.event.get("from")
        due = (self.plan.dues or {})[reason]
        opponents = table.opponents(player)
        if player in table.out:
            raise conflict("That player has already won this hand.", "player")
        if payer is None and due.payers == "one":
            raise missing("from", f"One player pays for {reason}: say who, in from.")
        if payer is not None and due.payers in ("each", "table"):
            raise conflict(f"No one opponent pays for {reason}: leave from out.", "from")
        if payer is not None and payer not in opponents:
            raise conflict("from must be another player who is still in the hand.", "from")
        if due.payers == "table":
            entry.deposit(player, due.amount, reason)
            return
        for opponent in [payer] if due.payers == "one" else opponents:
            entry.pay(opponent if payer is None else payer, player, due.amount, reason, due.ledger)
        table.in_play += (tuple(entry.lines),)

    def adjust(self, entry: Entry) -> None:
        table, event = entry.table, entry.event
        if not event:
            raise missing("changes")
        ledgers: dict[str, Ledger] = {"changes": "scores", "chips": "chips"}
        for key, ledger in ledgers.items():
            for player, gain in enumerate(event.get(key, ())):
                entry.pay(None, player, gain, "adjust", ledger)
            if excess := sum(event.get(key, ())):
                entry.note("unbalanced", f"The {key} add up to {to_json(excess)}, not to 0.")
        table.dealer = event.get("dealer", table.dealer)
        table.repeats = event.get("repeats", table.repeats)
        table.may_stop = entry.before.may_stop
        if event.get("round", self.wind(table)) != self.wind(table):
            rounds = [n for n, wind in enumerate(self.plan.winds) if wind == event["round"]]
            self.begin_round(table, min(rounds, key=lambda n: abs(n - table.round)))

    def honour_paid(self, entry: Entry, stands: bool = True) -> None:
        """Where the event records what was really paid, that replaces what was owed."""
        if (paid := entry.event.get("paid")) is None:
            return
        errors = differences(paid, differences(entry.table.scores, entry.before.scores))
        if excess := sum(errors):
            raise conflict(f"paid does not balance: it is out by {to_json(excess)}.", "paid")
        if any(errors):
            outcome = "stands" if stands else "is put right"
            entry.note("mispaid", f"What was paid differs from what was owed, and {outcome}.")
        for player, error in enumerate(errors if stands else ()):
            entry.pay(None, player, error, "mispaid")

    def clear_hand(self, table: Table) -> None:
        table.out, table.barred, table.heir, table.in_play = (), (), None, ()

    def close_hand(self, entry: Entry, stays: bool, heir: int | None = None) -> None:
        """The deal stays, or goes to `heir`, or passes. Then the game may be over."""
        table, plan = entry.table, self.plan
        self.honour_paid(entry)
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
        state |= self.extras(table) | (self.results(table) if table.finished else {})
        return dict(to_json(state))

    def extras(self, table: Table) -> Json:
        """The family's own part of the state."""
        return {"dealer_streak": table.repeats} if "dealer_streak" in self.variant.fields else {}

    def results(self, table: Table) -> Json:
        gains = [score - self.plan.start for score in table.scores]
        return {"results": gains, "places": places(table.scores, shared=True)}
