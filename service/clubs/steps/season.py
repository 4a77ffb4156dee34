"""Events, penalties, paper games, and what staff say of a game."""

import time
from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from scorer.errors import wrong_type
from scorer.language import Message
from scorer.rules import Rules
from service.clubs.book import impossible
from service.clubs.records import Day, EventSettings, Figure, Name, Paper
from service.clubs.results import Outcome, exact, outcome_of_scores, start_total, total
from service.clubs.steps.edit import Edit, WithRules, new_id
from service.clubs.steps.roster import without
from service.problem import Problem


class SetEvent(EventSettings, WithRules):
    """Make an event, or replace one. With no `rules` it keeps those that it has."""

    kind: Literal["event"]
    event: NotRequired[str]
    name: Name
    type: Literal["evening", "season", "tournament"]
    first_day: Day
    last_day: NotRequired[Day]


class DeleteEvent(TypedDict):
    """Its games stay in the club."""

    kind: Literal["delete_event"]
    event: str


class Penalise(TypedDict):
    """Take points from a player's total in one event. No game's places or uma change."""

    kind: Literal["penalty"]
    event: NotRequired[Annotated[str, "Left out, it counts in the table of all games."]]
    name: Name
    points: Annotated[Figure, "In the unit of results. Below 0, it is a bonus."]
    table_points: NotRequired[Figure]
    reason: NotRequired[Name]


class RevokePenalty(TypedDict):
    kind: Literal["revoke_penalty"]
    penalty: str


class EnterPaper(WithRules):
    """A game by its final scores, in seat order from East."""

    kind: Literal["paper"]
    game: NotRequired[Annotated[str, "The game that it corrects or stands for, with its rules."]]
    day: Day
    players: list[Name]
    scores: list[Figure]


class MarkGame(TypedDict):
    kind: Literal["mark"]
    game: str
    locked: NotRequired[Annotated[bool, "A locked game refuses its table."]]
    removed: NotRequired[Annotated[bool, "A removed game counts for nothing until restored."]]
    day: NotRequired[Day]


def set_event(edit: Edit, given: SetEvent) -> None:
    key = edit.about["event"] = given.get("event") or new_id()
    old = edit.book.one("events", key) if "event" in given else {}
    event = {"last_day": given["first_day"]} | without(given, "event", "rules", "options")
    if "rules" in given or "options" in given:
        event["rules"] = edit.keep_rules(edit.rules(given))
    elif "rules" in old:
        event["rules"] = old["rules"]
    if event["last_day"] < event["first_day"]:
        raise impossible("ends_before_it_begins", "last_day")
    if given["type"] == "tournament" and "rules" not in event:
        raise impossible("tournament_needs_rules", "rules")
    if edit.book.rounds_of(key) and any(event.get(n) != old[n] for n in ("rules", "type")):
        raise impossible("already_seated", "rules")
    edit.book.events[key] = event


def delete_event(edit: Edit, given: DeleteEvent) -> None:
    book, key = edit.book, given["event"]
    book.one("events", key)
    del book.events[key]
    book.entrants.pop(key, None)
    for shelf in map(book.shelf, ("rounds", "cuts", "penalties")):
        for each in [each for each in shelf if shelf[each]["event"] == key]:
            del shelf[each]


def penalise(edit: Edit, given: Penalise) -> None:
    if event := given.get("event"):
        edit.book.one("events", event)
        edit.about["event"] = event
    edit.about["member"] = edit.member(given["name"])
    edit.book.penalties[new_id()] = {
        "event": event or None,
        "member": edit.about["member"],
        "points": given["points"],
        "table_points": given.get("table_points", 0),
        "reason": given.get("reason", ""),
        "day": edit.ledger.today,
        "revoked": False,
    }


def revoke_penalty(edit: Edit, given: RevokePenalty) -> None:
    penalty = edit.book.one("penalties", given["penalty"])
    edit.book.penalties[given["penalty"]] = penalty | {"revoked": True}
    edit.about["member"] = penalty["member"]


def paper_of(
    day: str, rules: str, members: list[str], scores: Sequence[float] | None, outcome: Outcome
) -> Paper:
    return {
        "day": day,
        "order": time.time_ns() // 1000,
        "rules": rules,
        "members": members,
        "scores": list(scores) if scores else None,
        "results": outcome.results,
        "places": outcome.places,
        "table_points": outcome.table_points,
    }


def _check_game(edit: Edit, game: str) -> None:
    if game not in edit.book.papers and game not in edit.ledger.digests:
        raise Problem(404, "no_such_game")


def _rules_for(edit: Edit, given: EnterPaper) -> Rules:
    book, game = edit.book, given.get("game", "")
    if game in book.fixtures:
        return book.rules_of(book.events[book.fixtures[game][0]["event"]]["rules"])
    if game in book.papers and "rules" not in given:
        return book.rules_of(book.papers[game]["rules"])
    if "rules" not in given:
        raise impossible("paper_needs_rules", "rules")
    return edit.rules(given)


def enter_paper(edit: Edit, given: EnterPaper) -> None:
    book, game, scores = edit.book, given.get("game"), given["scores"]
    if game:
        _check_game(edit, game)
    rules = _rules_for(edit, given)
    for path, listed, what in (
        ("players", given["players"], "names"),
        ("scores", scores, "amounts"),
    ):
        if len(listed) != rules.people:
            raise wrong_type(Message(f"expected.{what}", count=rules.people), listed, path)
    members = edit.distinct_members(given["players"], "players")
    outcome = outcome_of_scores(rules, scores)
    paper = paper_of(given["day"], edit.keep_rules(rules), members, scores, outcome)
    key = game if game in book.papers else f"for-{game}" if game else new_id()
    if key in book.papers:
        paper["order"] = book.papers[key]["order"]
    if replaced := book.papers[key].get("replaces") if key in book.papers else game:
        paper["replaces"] = replaced
    book.papers[key], edit.about["game"] = paper, key
    book.marks.pop(key, None)
    if (added := total(scores)) != (due := exact(start_total(rules))):
        edit.warnings.append(Message("note.does_not_add_up", added=added, due=due))


def mark_game(edit: Edit, given: MarkGame) -> None:
    _check_game(edit, game := given["game"])
    edit.book.marks[game] = edit.book.marks.get(game, {}) | without(given, "game")
    edit.about["game"] = game
