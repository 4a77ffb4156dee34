"""A game's own copy of its rules, described for a score sheet."""

from typing import Annotated, Any, TypedDict

from scorer import describe
from scorer.game import describe_game, freeze_rules
from scorer.game.describe import GameDescription
from scorer.rules import Catalog, Rules, merged
from service.sheets.changes import same


class RulesRequest(TypedDict):
    rules: str
    options: dict[str, Any]


class GameRules(describe.RulesDetailsJson):
    game: GameDescription
    request: Annotated[RulesRequest, "How to ask this server for the same rules."]


def described(rules: Rules, catalog: Catalog, language: str) -> GameRules:
    details = describe.details(rules, language)
    return {**details, "game": describe_game(rules), "request": as_request(rules, catalog)}


def as_request(rules: Rules, catalog: Catalog) -> RulesRequest:
    """The same rules in this catalog's terms, even if it lacks those that the game began with."""
    own = freeze_rules(rules)["options"]

    def changes(base: Rules) -> dict[str, object]:
        usual = freeze_rules(base)["options"]
        return {name: value for name, value in own.items() if not same(value, usual[name])}

    def misfit(base: Rules) -> tuple[bool, bool, int]:
        # A request cannot take an entry out of its base's price list.
        leaks = not same(merged(freeze_rules(base)["options"], own), own)
        return leaks, base.id != rules.id, len(changes(base))

    offered = map(catalog.get, catalog.ids())
    base = min((each for each in offered if each.family == rules.family), key=misfit)
    return {"rules": base.id, "options": changes(base)}
