"""What a club needs of a tablet's game. It is stored with each change, so nothing is replayed."""

from dataclasses import astuple
from typing import Any, NotRequired, TypedDict

from scorer.hand import HandJson
from scorer.options import to_json
from service.clubs.results import ruleset_of
from service.sheets.sheet import Sheet, Summary

VERSION = 1  # it is only a cache: raise this, and each is made again when it is next read


class BestHand(TypedDict):
    points: float
    totals: dict[str, float]
    limit: str | None
    hand: NotRequired[HandJson]


class Tally(TypedDict):
    """One player's hands in one game."""

    wins: int
    self_draws: int
    deal_ins: int
    riichi: int
    won: float
    best: NotRequired[BestHand]


class Digest(TypedDict):
    version: int
    summary: Summary
    ruleset: list[Any]
    names: list[str]  # all that the game has ever had
    tallies: list[Tally]


def digest_of(sheet: Sheet) -> Digest:
    tallies = [Tally(wins=0, self_draws=0, deal_ins=0, riichi=0, won=0) for _ in sheet.players]
    for step in sheet.game.steps:
        wins = step.receipt["wins"]
        for discarder in {win["discarder"] for win in wins}:  # a double ron is one deal-in
            if discarder is not None:
                tallies[discarder]["deal_ins"] += 1
        for paid in step.receipt["payments"]:
            if paid["reason"] == "riichi" and paid["from"] is not None:
                tallies[paid["from"]]["riichi"] += 1
        hands = {claim.winner: claim.hand for claim in step.wins}
        for win in wins:
            own, hand = tallies[win["winner"]], hands.get(win["winner"])
            own["wins"] += 1
            own["self_draws"] += win["discarder"] is None
            own["won"] += step.changes[win["winner"]]
            if "best" not in own or win["points"] > own["best"]["points"]:
                own["best"] = {
                    "points": win["points"],
                    "totals": win["totals"],
                    "limit": win["limit"],
                }
                if hand and hand.concealed:
                    own["best"]["hand"] = hand.to_dict()
    renamed = (name for change in sheet.changes for name in change.details.get("players", ()))
    return {
        "version": VERSION,
        "summary": sheet.summary(),
        "ruleset": to_json(astuple(ruleset_of(sheet.game.rules))),
        "names": sorted({*sheet.first_players, *renamed}),
        "tallies": tallies,
    }
