import json
import logging

import pytest

from scorer import engine
from scorer.rules import preset_ids
from service.games import schemas
from service.games.store import Store
from service.sheets import archive, own_rules
from tests.service.games.support import DRAW, END, PLAYERS, Table, bearer, gift, problem, win
from tests.support import conforms


def test_a_new_game_shows_its_token_once(client):
    response = client.post("/v1/games", json={"players": PLAYERS})
    game = response.json
    assert (response.status_code, game["revision"], game["events"]) == (201, 0, [])
    assert game["state"]["scores"] == [25000] * 4
    assert len(game.pop("token")) >= 32
    assert client.get(response.headers["Location"]).json == game


def test_a_win_is_paid_and_explained(table):
    game = table.play(win(1, 3, riichi=[1])).game
    assert game["state"]["scores"] == [25000, 28900, 25000, 21100]
    assert game["state"]["seats"] == ["north", "east", "south", "west"]
    assert game["events"] == [win(1, 3, riichi=[1])]
    assert game["steps"][0]["wins"][0]["score"]["points"] == 3900
    assert table.get().json == game


@pytest.mark.parametrize("rules", preset_ids())
def test_every_preset_keeps_a_sheet(client, rules):
    count = client.get(f"/v1/rules/{rules}").json["players"]
    table = Table(client, rules=rules, players=PLAYERS[:count]).play(END)
    assert len(table.game["state"]["results"]) == count
    assert table.get("/rules").json["request"] == {"rules": rules, "options": {}}
    assert table.get("/export.csv").status_code == 200
    again = client.post("/v1/games/import", data=table.get("/export.json").data)
    assert again.json["state"] == table.game["state"]


def test_a_games_rules_can_be_asked_for_in_a_request(client):
    described = Table(client, options={"kiriage": True}).get("/rules").json
    assert described["request"] == {"rules": "tenhou", "options": {"kiriage": True}}
    hand = {"hand": "234567m234p88s34s+2s", "flags": ["riichi"]}
    assert engine.score(described["request"] | hand).points == 8000
    assert "win" in [event["kind"] for event in described["game"]["events"]]


def test_a_poll_costs_no_replay(table, monkeypatch):
    first = table.get().headers["ETag"]
    written = table.add(DRAW).headers["ETag"]
    monkeypatch.setattr(Store, "load", None)
    assert table.get(**{"If-None-Match": first}).status_code == 200
    assert table.get(**{"If-None-Match": written}).status_code == 304
    assert table.add(DRAW).status_code == 200


def test_each_language_has_its_own_answer(table):
    hand = {"hand": "340m11678p666z678s"}
    table.play({"kind": "win", "wins": [{"winner": 1, "discarder": 0, "hand": hand}]})
    english = table.get()
    japanese = table.get(**{"Accept-Language": "ja", "If-None-Match": english.headers["ETag"]})
    assert japanese.json["state"] == english.json["state"]
    assert japanese.json["steps"] != english.json["steps"]


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/events"), ("PUT", "/events/0"), ("DELETE", "/events/0"), ("PUT", "/players")],
)
def test_writing_needs_the_token(client, table, method, path):
    table.play(DRAW)
    for headers, code in [
        ({}, "token_required"),
        ({"Authorization": table.token}, "token_required"),
        (bearer(Table(client).token), "wrong_token"),
        (bearer("é"), "wrong_token"),
    ]:
        body = {"key": "k", "revision": 1, "event": DRAW}
        response = client.open(table.url + path, method=method, json=body, headers=headers)
        assert problem(response) == (401, code, None)
        assert response.headers["WWW-Authenticate"] == "Bearer"
    assert table.get().json["revision"] == 1


def test_a_repeated_key_counts_once_even_after_later_changes(table):
    table.add(win(1, 3), key="k")
    table.play(DRAW)
    reordered = dict(reversed(win(1, 3).items()))
    assert table.add(reordered, key="k", revision=0).json["events"] == [win(1, 3), DRAW]
    for _ in range(2):
        assert table.send("DELETE", "/events/0", key="d", revision=2).json["events"] == [DRAW]


def test_a_key_with_another_request_conflicts(table):
    table.add(DRAW, key="k")
    for response in (
        table.add(END, key="k", revision=0),
        table.add(DRAW, key="k", revision=1),
        table.send("PUT", "/events/0", event=DRAW, key="k", revision=0),
    ):
        assert problem(response) == (409, "key_reused", None)


@pytest.mark.parametrize("seen", [0, 2])
def test_a_stale_revision_conflicts(table, seen):
    assert problem(table.play(DRAW).add(DRAW, revision=seen)) == (409, "stale_revision", None)


@pytest.mark.parametrize(("key", "status"), [("same", 200), ("other", 409)])
def test_a_writer_overtaken_at_the_last_moment(table, monkeypatch, key, status):
    def overtaken(*arguments):
        monkeypatch.undo()
        table.add(DRAW, key=key)
        return Store.append(*arguments)

    monkeypatch.setattr(Store, "append", overtaken)
    assert table.add(DRAW, key="same").status_code == status
    assert table.get().json["events"] == [DRAW]


def test_a_refused_event_spends_neither_key_nor_revision(table):
    assert problem(table.add(win(1, 1), key="k")) == (422, "conflict", "event.wins[0].discarder")
    assert table.add(win(1, 2), key="k").json["revision"] == 1


def test_a_preview_stores_nothing(client, table):
    stored = table.play(DRAW).game
    preview = table.send("POST", "/events?preview=true", event=win(1, 3), key="k").json
    assert (preview["preview"], preview["revision"]) == (True, 1)
    assert table.send("DELETE", "/events/0?preview=true", key=None).json["events"] == []
    assert problem(table.send("POST", "/events?preview=yes", event=END))[2] == "preview"
    assert table.get().json == stored
    assert table.add(win(1, 3), key="k").json["state"] == preview["state"]
    unborn = client.post("/v1/games?preview=true", json={"players": PLAYERS})
    assert (unborn.status_code, unborn.json["id"], "token" in unborn.json) == (200, None, False)


def test_an_edit_flags_the_hands_whose_deal_it_moves(table):
    table.play(win(1, 3), win(2, 0))
    game = table.send("PUT", "/events/0", event=win(0, 3)).json
    assert game["state"]["scores"] == [26600, 25000, 29200, 19200]
    assert game["effect"]["moved"] == [1]
    flags = [step["entered_as"] for step in table.get().json["steps"]]
    assert flags == [None, {"round": "east", "dealer": 1}]
    confirmed = table.send("PUT", "/events/1", event=win(2, 0)).json
    assert [step["entered_as"] for step in confirmed["steps"]] == [None, None]


def test_an_event_stranded_by_an_edit_is_kept(table):
    table.play(DRAW, win(2, 0))
    assert table.send("PUT", "/events/0", event=END).json["state"]["unapplied"] == [1]
    assert "Not counted" in table.get("/export.csv").text
    assert table.send("DELETE", "/events/0").json["effect"]["restored"] == [0]


def test_the_history_keeps_what_was_replaced(table):
    table.play(win(1, 3))
    table.send("PUT", "/events/0", event=DRAW)
    table.send("DELETE", "/events/0")
    assert table.send("PUT", "/players", players=list("ABCD")).json["players"] == list("ABCD")
    history = table.get("/history").json["history"]
    assert [(h["revision"], h["action"], h.get("position"), h.get("event")) for h in history] == [
        (1, "add", None, win(1, 3)),
        (2, "edit", 0, DRAW),
        (3, "delete", 0, None),
        (4, "rename", None, None),
    ]


@pytest.mark.parametrize("position", ["1", "-1", "x", "²", "9" * 5000])
def test_an_event_that_is_not_there(table, position):
    response = table.play(DRAW).send("DELETE", f"/events/{position}")
    assert problem(response) == (404, "no_such_event", None)


@pytest.mark.parametrize("name", ["0" * 32, "%00", "é", "x" * 5000])
def test_an_id_that_is_not_there(client, name):
    assert problem(client.get(f"/v1/games/{name}")) == (404, "no_such_game", None)
    assert problem(client.get(f"/v1/clubs/{name}")) == (404, "no_such_club", None)


def test_no_route_lists_games(client):
    assert [client.get(f"/v1/{kind}").status_code for kind in ("games", "clubs")] == [405, 405]


@pytest.mark.parametrize(
    ("setup", "field"),
    [
        ({"players": None}, "players"),
        ({"players": PLAYERS[:3]}, "players"),
        ({"rules": "tenhou-sanma"}, "players"),
        ({"rules": "tenho"}, "rules"),
        ({"player": 1}, "player"),
        ({"club": 7}, "club"),
        *(
            ({"players": [*"ABC", bad]}, "players[3]")
            for bad in (" ", 1, "\0", "\ud800", "x" * 101)
        ),
    ],
)
def test_a_bad_setup_names_its_field(client, setup, field):
    response = client.post("/v1/games", json={"players": PLAYERS} | setup)
    assert problem(response)[::2] == (422, field)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        *(({"key": bad}, "key") for bad in (None, "", 7, "\0", "\udc00", "k" * 201)),
        *(({"revision": bad}, "revision") for bad in (None, "0", False, -1, 0.5, 10**30)),
        *(({"event": bad}, "event") for bad in (None, 3, [], gift(note="\0"), gift(10**400))),
        ({"event": {"kind": "wim"}}, "event.kind"),
        ({"evnt": DRAW}, "evnt"),
    ],
    ids=lambda value: json.dumps(value)[:30],
)
def test_a_bad_envelope_names_its_field(table, body, field):
    assert problem(table.send("POST", "/events", **{"event": DRAW} | body))[::2] == (422, field)


def test_ids_and_tokens_stay_out_of_logs(client, caplog):
    with caplog.at_level(logging.DEBUG, "tilescore"):
        table = Table(client).play(DRAW)
    logged = str([vars(record) for record in caplog.records])
    assert "/v1/games/<id>/events" in logged
    assert table.id not in logged and table.token not in logged


def test_a_qr_code_is_asked_for_in_a_body(client):
    response = client.post("/games/qr", json={"link": "http://192.168.1.2/games/1#token"})
    assert response.json["image"].startswith("data:image/svg+xml")
    assert client.post("/games/qr", json={"link": "🀄" * 400}).status_code == 200
    assert problem(client.post("/games/qr", json={"link": "x" * 9000}))[::2] == (422, "link")


@pytest.mark.parametrize("rules", ["tenhou", "mcr"])
def test_a_played_games_answers_fit_their_schemas(client, rules):
    hand = {"hand": "123456789m23p55s+4p"}
    table = Table(client, rules=rules)
    table.play({"kind": "win", "wins": [{"winner": 1, "hand": hand}]}, {"kind": "draw"})
    table.play({"kind": "adjust", "changes": [100, -100, 0, 0]}, {"kind": "end"})
    assert conforms(schemas.Game, table.send("DELETE", "/events/1").json)["effect"]
    assert conforms(schemas.Game, table.get().json)["state"]["finished"]
    conforms(schemas.History, table.get("/history").json)
    conforms(own_rules.GameRules, table.get("/rules").json)
    conforms(archive.GameExport, table.get("/export.json").json)


def test_the_servers_own_refusals_follow_the_language(client):
    answer = client.get(f"/v1/games/{'0' * 32}", headers={"Accept-Language": "ja"}).json
    assert (answer["code"], answer["detail"]) == ("no_such_game", "このIDの対局はありません。")
