"""The calls that need no storage and no photo: JSON in, JSON out.

The server's routes and the engine on a device are both this, so their answers cannot differ.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from scorer import describe, engine, json_reader, limits
from scorer.examples import examples
from scorer.explain import explain
from scorer.json_reader import Within
from scorer.request import parse_hand
from scorer.rule_files import changes_to_toml, rules_from_toml
from scorer.rules import Catalog

Call = Callable[[Any, Catalog, str], object]


class RulesList(TypedDict):
    rules: list[describe.RulesSummaryJson]


class ChosenRules(TypedDict, total=False):
    rules: str
    options: Annotated[dict[str, object], Within()]


class NamedRules(TypedDict):
    """What a rules file says."""

    name: Annotated[str, Within(characters=limits.TEXT_LENGTH)]
    rules: Annotated[str, "The rules that it extends."]
    options: dict[str, object]


class RulesFile(TypedDict):
    toml: Annotated[str, Within(characters=limits.JSON_BYTES)]
    file_name: NotRequired[str]


def _list_rules(_: object, catalog: Catalog, language: str) -> RulesList:
    return {"rules": [describe.summary(catalog.get(name), language) for name in catalog.ids()]}


def _write_file(body: object, catalog: Catalog, _: str) -> RulesFile:
    named = json_reader.read(NamedRules, body)
    rules = catalog.get(named["rules"])
    rules.with_options(named["options"])  # so that no file is written that would be refused
    return {"toml": changes_to_toml(named["name"], rules.id, named["options"])}


def _read_file(body: object, catalog: Catalog, _: str) -> NamedRules:
    file = json_reader.read(RulesFile, body)
    data = file["toml"].encode(errors="replace")
    name, extends, options = rules_from_toml(data, file.get("file_name", "rules.toml"), catalog)
    return {"name": name, "rules": extends, "options": dict(options)}


CALLS: Mapping[str, Call] = {
    "score": lambda *given: engine.score(*given).to_dict(),
    "waits": lambda *given: engine.waits(*given).to_dict(),
    "explain": lambda *given: explain(*given).to_dict(),
    "parse": lambda body, catalog, _: parse_hand(body, catalog.for_request(body)).to_dict(),
    "list_rules": _list_rules,
    "examples": lambda body, catalog, language: examples(
        catalog.for_request(json_reader.read(ChosenRules, body)), language
    ),
    "write_rules_file": _write_file,
    "read_rules_file": _read_file,
}
