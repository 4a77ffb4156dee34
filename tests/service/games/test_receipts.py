"""What was paid stays paid, whatever a later release makes of the same hands."""

from dataclasses import replace

import pytest

from scorer.variants.riichi.variant import Riichi
from service.sheets import archive
from tests.service.games.support import DRAW, END, PLAYERS, Table, bearer, problem, win


@pytest.fixture
def correct(monkeypatch):
    """Call it to become a release that pays a win of 3 han 100 more."""
    settle = Riichi.settle

    def corrected(self, hand, value):
        paid = settle(self, hand, value)
        more = 100 * (value.totals.get("han") == 3 and not self.as_released)
        return replace(paid, payments=[p._replace(amount=p.amount + more) for p in paid.payments])

    return lambda: monkeypatch.setattr(Riichi, "settle", corrected)


@pytest.fixture
def later(database, start, correct):
    """A finished game, as it was, and the same game opened by the corrected release."""
    table = Table(start(database)).play(win(1, 3), win(2, 0, han=2), END)
    correct()
    return table.game, Table(start(database), table.game | {"token": table.token})


def test_a_correction_keeps_what_was_paid_and_says_so(later):
    was, table = later
    game = table.get().json
    assert game["state"] == was["state"] | {"rescored": [0]}
    first = game["steps"][0]
    assert (first["changes"][1], first["rescored"]["changes"][1]) == (3900, 4000)
    assert [note["code"] for note in first["notes"]] == ["kept_as_paid"]


def test_the_new_figure_can_be_accepted(later):
    was, table = later
    state = table.send("PUT", "/events/0", event=was["events"][0]).json["state"]
    assert "rescored" not in state
    assert state["scores"][1] == was["state"]["scores"][1] + 100
    assert state["results"] != was["state"]["results"]


def test_an_edit_elsewhere_leaves_a_kept_payment(later, database, start):
    _, table = later
    edited = table.send("PUT", "/events/1", event=win(2, 0, han=1)).json
    assert [step["changes"][1:3] for step in edited["steps"][:2]] == [[3900, 0], [0, 1000]]
    assert start(database).get(table.url).json["state"] == edited["state"]


@pytest.mark.parametrize("without", [(), ("has_receipts", "history")])
def test_an_export_keeps_its_figures(start, correct, without):
    client = start("sqlite://")
    table = Table(client).play(win(1, 3), DRAW)
    file = {key: part for key, part in table.get("/export.json").json.items() if key not in without}
    correct()
    state = client.post("/v1/games/import", json=file).json["state"]
    assert state == table.game["state"] | {"rescored": [0]}


def test_a_receipt_must_fit_its_game(start):
    client = start("sqlite://")
    file = Table(client).play(win(1, 3)).get("/export.json").json
    receipts = file["history"][0]["receipts"]
    receipts["1"] = receipts["0"]
    assert problem(client.post("/v1/games/import", json=file))[:2] == (422, "no_such_event")
    receipts.pop("1")["payments"][0]["to"] = 4
    assert problem(client.post("/v1/games/import", json=file))[:2] == (422, "wrong_type")


def test_an_import_past_its_budget_is_refused(start, monkeypatch):
    client = start("sqlite://")
    file = Table(client).play(DRAW).get("/export.json").json
    monkeypatch.setattr(archive, "FIRST_SECONDS", -1)
    assert problem(client.post("/v1/games/import", json=file))[:2] == (422, "limit_exceeded")


def test_a_start_that_is_repeated_makes_one_game_and_one_event(database, start):
    client, setup = start(database), {"key": "k1", "name": "Friday"}
    club = client.post("/v1/clubs", json=setup).json
    own = {"headers": bearer(club["token"]), "club": club["id"], "key": "k2"}
    first = Table(client, **own).play(DRAW)
    again = Table(start(database), **own)
    assert (again.id, again.play(DRAW).game["revision"]) == (first.id, 2)
    repeated = client.post("/v1/clubs", json=setup).json
    assert (repeated["id"], repeated["token"]) == (club["id"], club["token"])
    assert [game["id"] for game in repeated["games"]] == [first.id]
    assert Table(client, **own, players=PLAYERS[::-1]).id != first.id


def test_a_club_events_token_writes_to_its_games_alone(start):
    client = start("sqlite://")
    club = client.post("/v1/clubs", json={"name": "Friday"}).json
    inside, outside = Table(client, headers=bearer(club["token"]), club=club["id"]), Table(client)
    inside.token = outside.token = club["token"]
    assert inside.play(DRAW).game["revision"] == 1
    assert problem(outside.send("POST", "/events", event=DRAW))[:2] == (401, "wrong_token")
