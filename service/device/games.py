"""Games on one device. The page stores each `Record`; this only turns one into the next."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from scorer.errors import quoted, refusal
from scorer.game import compare
from scorer.json_text import parse_json
from scorer.rules import PRESETS
from service.sheets import archive, inputs, own_rules, writing
from service.sheets.changes import Action
from service.sheets.credentials import Credentials, next_id
from service.sheets.sheet import Sheet, Summary
from service.sheets.spreadsheet import game_csv

VERSION = 1
Given = Mapping[str, Any]


class Record(TypedDict):
    """A stored format: every later release must read it."""

    version: int
    id: str
    next: str  # the id that the table's next game has, once it is started
    summary: Summary  # so that games can be listed before the engine has started
    file: str  # the server's own export
    keys: list[str | None]  # the hash of each change's key, which an export leaves out


_latest: dict[tuple[str, tuple[str | None, ...]], Sheet] = {}  # the game in play is not refolded


def _record(game_id: str, sheet: Sheet) -> Record:
    file, keys = json.dumps(archive.export_game(sheet)), [c.key_hash for c in sheet.changes]
    _latest.clear()
    _latest[file, tuple(keys)] = sheet
    return Record(
        version=VERSION,
        id=game_id,
        next=next_id(game_id),
        summary=sheet.summary(),
        file=file,
        keys=keys,
    )


@lru_cache(maxsize=2)
def _folded(file: str, keys: tuple[str | None, ...]) -> Sheet:
    sheet = archive.import_game(json.loads(file), lambda: None)
    keyed = (replace(change, key_hash=key) for change, key in zip(sheet.changes, keys, strict=True))
    return replace(sheet, changes=tuple(keyed))


def _sheet(given: Given) -> Sheet:
    record: Record = given["record"]
    if record["version"] > VERSION:
        found = quoted(record["version"])
        raise refusal("unknown_format.file", "version", known=VERSION, found=found)
    stored = record["file"], tuple(record["keys"])
    return _latest.get(stored) or _folded(*stored)


def _shown(game_id: str, sheet: Sheet, language: str) -> dict[str, object]:
    return {"id": game_id, **sheet.to_dict(language), "club": None}


def _started(game_id: str, sheet: Sheet, language: str) -> object:
    return {"record": _record(game_id, sheet), "game": _shown(game_id, sheet, language)}


def _create(given: Given, language: str) -> object:
    """With a `record`, the game was started already, by another tab or an earlier tap."""
    setup = inputs.fields(given["setup"], ("players",), ("rules", "options", "key", "follows"))
    game_id = Credentials.for_request(inputs.key(setup), setup).id
    game_id = next_id(setup["follows"]) if "follows" in setup else game_id
    sheet = writing.new_sheet(setup, PRESETS)
    if given.get("record"):
        writing.check_same_start(_sheet(given), sheet, game_id)
        sheet = _sheet(given)
    return _started(game_id, sheet, language)


def _import(given: Given, language: str) -> object:
    file = parse_json(given["file"], limit=archive.IMPORT_BYTES)
    budget = archive.Budget(lambda: time.monotonic() / 4)  # a phone is slower than a server
    return _started(Credentials().id, archive.import_game(file, budget), language)


def _change(given: Given, language: str) -> object:
    old, body, game_id = _sheet(given), given["body"], given["record"]["id"]
    at, preview = given.get("position"), given.get("preview", False)
    action: Action = "add" if at is None else "edit" if "event" in body else "delete"
    action = "rename" if "players" in body else action
    new = writing.applied(old, writing.read_change(body, action, at, old, preview))
    game = _shown(game_id, new, language)
    if at is not None and new is not old:
        game["effect"] = compare(old.game, new.game, at, language)
    if preview:
        return {"game": game | {"revision": old.revision, "preview": True}}
    return {"game": game, "record": None if new is old else _record(game_id, new)}


def _export(given: Given, _: str) -> object:
    sheet, kind = _sheet(given), given["type"]
    text = game_csv(sheet).decode() if kind == "csv" else json.dumps(archive.export_game(sheet))
    return {"name": f"{sheet.file_name}.{kind}", "text": text}


CALLS: Mapping[str, Callable[[Given, str], object]] = {
    "create_game": _create,
    "import_game": _import,
    "change_game": _change,
    "export_game": _export,
    "game": lambda given, language: _shown(given["record"]["id"], _sheet(given), language),
    "history": lambda given, _: {"history": _sheet(given).history()},
    "game_rules": lambda given, language: own_rules.described(
        _sheet(given).game.rules, PRESETS, language
    ),
}
