"""After a hand: whether the dealer stays, and whether the game is over."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from scorer.errors import refusal
from scorer.game.table import Claim, Table
from scorer.house.rules import Length
from scorer.variants.riichi.options import RiichiOptions


class Outcome(NamedTuple):
    kind: Literal["win", "draw", "abort", "chombo"]
    stays: bool
    wins: Sequence[Claim] = ()
    dealer_ready: bool = False

    @property
    def winners(self) -> list[int]:
        return [claim.winner for claim in self.wins]

    @property
    def yakuman_winners(self) -> list[int]:
        return [claim.winner for claim in self.wins if is_yakuman(claim)]


def is_yakuman(claim: Claim) -> bool:
    return claim.value.limit == "yakuman" or bool(claim.value.totals.get("yakuman"))


def in_last_round(table: Table, options: RiichiOptions) -> bool:
    """The last scheduled round, or any added one."""
    rounds = options.scheduled_rounds
    return options.succession == "rotate" and rounds is not None and table.round >= rounds - 1


def in_last_hand(table: Table, options: RiichiOptions) -> bool:
    return in_last_round(table, options) and table.dealer == table.order[-1]


def stays_after_draw(table: Table, ready: Collection[int], options: RiichiOptions) -> bool:
    if not ready and options.all_noten == "stay":
        return True
    if options.renchan != "tenpai":
        return options.renchan == "always"
    as_noten = len(ready) == len(table.scores) and options.all_tenpai == "as_noten"
    return (table.dealer in ready and not as_noten) or _unready_dealer_stays(table, options)


def _unready_dealer_stays(table: Table, options: RiichiOptions) -> bool:
    if options.renchan != "tenpai" or options.noten_dealer_stays == "never":
        return options.renchan == "always"
    where = in_last_round if options.noten_dealer_stays == "last_round" else in_last_hand
    return where(table, options)


def stays_after_abort(table: Table, reason: str, by: int | None, options: RiichiOptions) -> bool:
    """`by` declared the nine terminals, or discarded into the triple ron."""
    given = options.abort_renchan
    rules: Mapping[Any, str] = {reason: given} if isinstance(given, str) else given
    usual = rules.get(reason, "stay")
    dealer, other = (rules.get(f"{reason}_{who}", usual) for who in ("dealer", "non_dealer"))
    if usual == "as_noten_if_dealer_discarded":
        dealer, other = "as_noten" if reason == "triple_ron" else "stay", "stay"
    if by is None and dealer != other:
        raise refusal("missing_field.abort_player", "player")
    rule = dealer if by == table.dealer else other
    if rule == "as_noten":
        return _unready_dealer_stays(table, options)
    return rule == "stay" or (rule == "pass_unless_last" and in_last_hand(table, options))


def busted(table: Table, options: RiichiOptions) -> list[int]:
    return [
        player
        for player, score in enumerate(table.scores)
        if options.tobi != "off" and (score < 0 or (score == 0 and options.tobi == "zero"))
    ]


def sunk(table: Table, options: RiichiOptions) -> list[int]:
    return [player for player, score in enumerate(table.scores) if score < options.start_points]


def ends_early(table: Table, outcome: Outcome, options: RiichiOptions) -> bool:
    if outcome.yakuman_winners and (options.buu or options.yakuman_ends_game is True):
        return True
    doubled = options.buu and max(table.scores) >= 2 * options.start_points
    return doubled or bool(busted(table, options))


def is_over(table: Table, outcome: Outcome, options: RiichiOptions) -> bool:
    """`table` has this hand's payments, and still this hand's dealer and counters."""
    if ends_early(table, outcome, options):
        return True
    if isinstance(options.length, Length) and table.hands == options.length.hands:
        return True
    if outcome.kind == "chombo" or not in_last_round(table, options):
        return False
    added = table.round + 1 - len(options.winds)
    leads = table.ranking()[0] == table.dealer
    sudden = added and options.extension == "sudden_death"
    if sudden and _has_target(table, options) and (leads or not outcome.stays):
        return True
    if not in_last_hand(table, options):
        return False
    if outcome.stays:
        automatic = options.agari_yame.startswith("automatic")
        return automatic and leads and table.dealer in _could_stop(table, outcome, options)
    limit = options.extension_limit
    return _has_target(table, options) or (limit != "unlimited" and added >= limit)


def _has_target(table: Table, options: RiichiOptions) -> bool:
    return options.extension == "off" or max(table.scores) >= options.target


def may_stop(table: Table, outcome: Outcome, options: RiichiOptions) -> tuple[int, ...]:
    """Who may choose to end a game that is not over."""
    players = outcome.yakuman_winners if options.yakuman_ends_game == "winner_chooses" else []
    if options.agari_yame in ("win", "win_or_tenpai"):
        players += _could_stop(table, outcome, options)
    return tuple(sorted(set(players)))


def _could_stop(table: Table, outcome: Outcome, options: RiichiOptions) -> list[int]:
    earned = table.dealer in outcome.winners or (
        outcome.dealer_ready and options.agari_yame in ("win_or_tenpai", "automatic")
    )
    if not (earned and outcome.stays and in_last_hand(table, options)):
        return []
    needs = options.agari_yame_needs

    def qualifies(player: int) -> bool:
        if isinstance(needs, int):
            return table.scores[player] >= needs
        return {"first": table.ranking()[0] == player, "one_honba": table.repeats > 0}.get(
            needs, True
        )

    players = table.order if options.agari_yame_who == "anyone" else [table.dealer]
    return [player for player in players if qualifies(player) and _has_target(table, options)]


def forbidden_win(
    before: Table, table: Table, outcome: Outcome, options: RiichiOptions
) -> tuple[Claim, str] | None:
    """A win that the rules do not allow, given where it leaves the scores, and a note's key."""
    for claim in outcome.wins if options.last_hand_restriction else ():
        was, now = before.ranking().index(claim.winner), table.ranking().index(claim.winner)
        restricted = not claim.hand.closed and claim.winner != table.dealer
        if restricted and in_last_hand(table, options) and 0 < was == now:
            return claim, "forbidden_win.same_place"
    if not options.buu or outcome.yakuman_winners or not is_over(table, outcome, options):
        return None
    claim = outcome.wins[0]
    rescued = claim.winner in sunk(before, options) and claim.winner not in sunk(table, options)
    top = table.ranking()[0] in outcome.winners
    if not top and not (options.tsurekomi and rescued and busted(table, options)):
        return claim, "forbidden_win.not_top"
    one_sunk = len(sunk(table, options)) == 1
    if one_sunk and not options.c_top_ends and ends_early(table, outcome, options):
        return claim, "forbidden_win.one_sunk"
    return None
