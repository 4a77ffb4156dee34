"""What the site's worker runs, in plain Python."""

import json
from pathlib import Path

import tilescore
from service.device import engine, games
from service.sheets import archive
from tests.service.games.support import DRAW, PLAYERS, win

FORMAT_1 = Path(__file__).parent / "format-1.json"  # a record from the browser's storage


def ask(name, given, language="en"):
    games._latest.clear()  # as after a reload
    return json.loads(engine.call(name, json.dumps(given), language))


def add(record, event, key, **more):
    body = {"key": key, "revision": record["summary"]["revision"], "event": event}
    return ask("change_game", {"record": record, "body": body, **more})


def test_a_score_and_a_refusal_are_the_servers():
    request = {"hand": "340m11678p666z678s"}
    expected = tilescore.score(request, language="ko").to_dict()
    assert ask("score", request, "ko-KR") == {"value": json.loads(json.dumps(expected))}
    problem = ask("score", {"hand": "11111m234567p789s"})["problem"]
    assert (problem["status"], problem["code"]) == (422, "too_many_copies")


def test_an_entry_counts_once_and_a_preview_stores_nothing():
    new = ask("create_game", {"setup": {"players": PLAYERS}})["value"]["record"]
    assert "record" not in add(new, win(1, 3), "a", preview=True)["value"]
    played = add(new, win(1, 3), "a")["value"]["record"]
    behind = played | {"summary": new["summary"]}
    again = add(behind, win(1, 3), "a")["value"]
    assert again["record"] is None
    assert again["game"]["state"]["scores"] == [25000, 28900, 25000, 21100]
    assert add(behind, DRAW, "b")["problem"]["code"] == "stale_revision"


def test_the_first_stored_format_opens_goes_on_and_exports_for_the_server():
    record = json.loads(FORMAT_1.read_text("utf-8"))
    shown = ask("game", {"record": record})["value"]
    assert (shown["players"], shown["state"]["scores"]) == (PLAYERS, [25000, 28900, 25000, 21100])
    record = add(record, DRAW, "later")["value"]["record"]
    file = ask("export_game", {"record": record, "type": "json"})["value"]["text"]
    imported = archive.import_game(json.loads(file), lambda: None)
    assert imported.to_dict("en")["state"]["scores"] == [28000, 27900, 24000, 20100]


def test_a_record_from_a_later_release_is_refused():
    record = json.loads(FORMAT_1.read_text("utf-8")) | {"version": games.VERSION + 1}
    assert ask("game", {"record": record})["problem"]["code"] == "unknown_format"
