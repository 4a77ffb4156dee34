import csv
import io
import json

import pytest

from scorer import limits
from service.sheets import archive, sheet
from tests.service.games.support import DRAW, END, PLAYERS, Table, gift, problem, win


def rows_of(response):
    assert response.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"), newline="")))


def imported(client, file):
    return client.post("/v1/games/import", data=json.dumps(file))


@pytest.fixture
def edited(client):
    table = Table(client, options={"uma": "5-10"}).play(win(1, 3), DRAW, win(2), gift(), DRAW)
    table.send("PUT", "/events/0", event=win(0, 3))
    table.send("DELETE", "/events/1")
    table.send("PUT", "/events/2", event=END)
    table.send("PUT", "/players", players=["<b>", *PLAYERS[1:]])
    assert table.game["state"]["unapplied"] == [3]
    return table


def test_the_csv_has_a_row_for_each_event_and_the_results(table):
    first, _, result, place = rows_of(table.play(win(2, 3), END).get("/export.csv"))
    assert (first["Winner"], first["Discarder"], first["Dealer"]) == ("陈静", "Dara", "Aiko")
    assert (first["Dara change"], first["Dara score"]) == ("-3900", "21100")
    assert "3 han" in first["Value"] and "30 fu" in first["Value"]
    assert (result["Event"], result["陈静 score"], place["陈静 score"]) == ("result", "38.9", "1")


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-A1", "@SUM(A1)", " =1", "\t=1", "＝1", "007", "3/4", "Mar 3", "$100"]
)
def test_text_that_excel_would_interpret_stays_text(client, name):
    table = Table(client, players=[name, *"BCD"]).play(win(0, 1, note=name))
    [row] = rows_of(table.get("/export.csv"))
    assert row["Winner"] == row["Note"] == f"'{name}"
    assert not any(heading.strip().startswith(tuple("=+-@＝")) for heading in row)


@pytest.mark.parametrize("name", ["<b>", 'say "hi",\nok', "山田 太郎", "محمد", "🀄", "7 Dragons"])
def test_other_names_are_exported_as_they_are(client, name):
    table = Table(client, players=[name, *"BCD"]).play(win(0, 1))
    assert rows_of(table.get("/export.csv"))[0]["Winner"] == name
    assert table.get("/export.json").json["players"][0] == name


def test_the_csv_says_who_was_in_riichi_and_who_was_ready(table):
    table.play({"kind": "draw", "riichi": [1], "ready": [1, 3]})
    [row] = rows_of(table.get("/export.csv"))
    assert (row["Riichi"], row["Ready"]) == ("Ben", "Ben / Dara")


def test_an_export_imports_again_whole(client, edited):
    export = edited.get("/export.json")
    assert edited.id not in export.text and edited.token not in export.text
    copy = Table(client, imported(client, export.json).json)
    assert copy.get("/export.json").json == export.json
    assert copy.get().json | {"id": edited.id} == edited.get().json
    assert copy.id != edited.id
    assert copy.send("DELETE", "/events/2").json["state"]["finished"] is False


def test_a_file_without_history_gives_its_events(client, table):
    file = table.play(DRAW).get("/export.json").json | {"events": [win(1, 3), END]}
    assert problem(imported(client, file)) == (422, "conflict", "events")
    del file["history"]
    game = imported(client, file).json
    assert (game["revision"], game["state"]["scores"][1]) == (2, 28900)
    assert problem(imported(client, file | {"events": [END, END]}))[1:] == (
        "game_over",
        "events[1]",
    )


def test_rules_that_this_server_lacks_come_with_the_file(client, table):
    file = table.get("/export.json").json
    file["rules"] |= {"id": "riverside", "options": file["rules"]["options"] | {"kiriage": True}}
    copy = Table(client, imported(client, file).json).play(win(1, 3, han=4))
    assert copy.game["state"]["scores"][1] == 33000
    again = Table(client, **copy.get("/rules").json["request"])
    assert again.get("/export.json").json["rules"]["options"] == file["rules"]["options"]


def damaged(value):
    """Every copy of a JSON value with one part replaced by junk."""
    yield from (None, True, -1, 10**30, "\0\ud800", [[]], {"kind": {}})
    if isinstance(value, dict):
        for key in value.keys() - {"options", "state"}:
            yield from (value | {key: junk} for junk in damaged(value[key]))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], junk, *value[index + 1 :]] for junk in damaged(item))


def test_a_damaged_file_is_refused_or_stays_readable(client, table):
    table.play(win(1, 3)).send("PUT", "/events/0", event=gift())
    table.send("PUT", "/players", players=list("ABCD"))
    statuses = set()
    for file in damaged(table.get("/export.json").json):
        statuses.add((response := imported(client, file)).status_code)
        if response.status_code == 201:
            for path in ("/rules", "/export.csv", "/export.json"):
                assert Table(client, response.json).get(path).status_code == 200
    assert statuses == {201, 422}


def test_a_malformed_event_cannot_hide_in_a_history(client, table):
    file = table.play(DRAW).get("/export.json").json
    file["events"][0]["ready"] = file["history"][0]["event"]["ready"] = "all"
    assert problem(imported(client, file)) == (422, "wrong_type", "events[0].ready")


def test_the_largest_game_exports_and_imports(client, table):
    file = table.get("/export.json").json
    room = sheet.MOST_BYTES - 10_000 - 100 * sheet.MOST_CHANGES
    event, deal = gift(0, "é" * (room // limits.EVENTS // 6 - 10)), {"round": "east", "dealer": 0}
    edit = {"action": "edit", "position": 0, "event": gift(0), "deal": deal}
    file["history"] = [
        {"action": "add", "event": gift(0), "deal": deal},
        *[edit] * (sheet.MOST_CHANGES - limits.EVENTS),
        *[{"action": "add", "event": event, "deal": deal}] * (limits.EVENTS - 1),
    ]
    file["events"] = [gift(0), *[event] * (limits.EVENTS - 1)]
    largest = Table(client, imported(client, file).json)
    assert problem(largest.send("DELETE", "/events/0")) == (422, "limit_exceeded", "history")
    export = largest.get("/export.json").data
    assert limits.JSON_BYTES < len(export) < archive.IMPORT_BYTES
    assert client.post("/v1/games/import?preview=true", data=export).status_code == 200


def test_a_game_stops_growing_at_its_limit_in_bytes(table, monkeypatch):
    monkeypatch.setattr(sheet, "MOST_BYTES", 100)
    assert problem(table.add(DRAW)) == (422, "limit_exceeded", "history")
