import pytest

from service.games import access
from service.sheets import archive
from tests.service.games.support import END, PLAYERS, Table, bearer, problem, win


class Evening:
    def __init__(self, client):
        club = client.post("/v1/clubs", json={"name": "金曜 <b>"}).json
        self.client, self.id, self.headers = client, club["id"], bearer(club["token"])
        self.url = f"/v1/clubs/{self.id}"

    def table(self, players=PLAYERS):
        return Table(self.client, headers=self.headers, club=self.id, players=players)

    def get(self, path="", **headers):
        return self.client.get(self.url + path, headers=headers)

    def bring(self, table, token=None, query=""):
        url, body = f"{self.url}/games/{table.id}{query}", {"token": token or table.token}
        return self.client.put(url, json=body, headers=self.headers)

    def game_ids(self):
        return [game["id"] for game in self.get().json["games"]]


@pytest.fixture
def evening(client):
    return Evening(client)


def test_standings_add_up_finished_games_across_tables(evening):
    evening.table().play(win(1, 3), END)
    evening.table(["=1+1", "ＢＥＮ ", "Eve", "Finn"]).play(win(1, 3), END)
    evening.table(["Gus", *PLAYERS[1:]]).play(win(0))
    rows = [(r["rank"], r["name"], r["games"], r["total"]) for r in evening.get().json["standings"]]
    assert rows == [
        (1, "Ben", 2, 77.8),
        (2, "Aiko", 1, 5),
        (2, "=1+1", 1, 5),
        (4, "陈静", 1, -15),
        (4, "Eve", 1, -15),
        (6, "Dara", 1, -28.9),
        (6, "Finn", 1, -28.9),
        (None, "Gus", 0, 0),
    ]
    lines = evening.get("/export.csv").data.decode("utf-8-sig").splitlines()
    assert (lines[1], lines[3]) == ('1,"Ben",2,77.8,0,2,0,0,0', '2,"\'=1+1",1,5,0,0,1,0,0')


def test_a_poll_sees_a_change_at_any_table(evening):
    table = evening.table()
    seen = {"If-None-Match": evening.get().headers["ETag"]}
    assert evening.get(**seen).status_code == 304
    table.play(END)
    assert evening.get(**seen).json["games"][0]["state"]["finished"]


def test_adding_and_removing_games_needs_the_events_token(client, evening):
    table, setup = evening.table(), {"players": PLAYERS, "club": evening.id}
    assert problem(client.post("/v1/games", json=setup))[:2] == (401, "token_required")
    member = f"{evening.url}/games/{table.id}"
    assert problem(client.delete(member, headers=bearer(table.token)))[:2] == (401, "wrong_token")
    assert client.delete(f"{member}?preview=true", headers=evening.headers).json["games"] == []
    assert (evening.game_ids(), table.get().json["club"]) == ([table.id], evening.id)
    assert client.delete(member, headers=evening.headers).json["games"] == []
    assert table.get().json["club"] is None


def test_a_game_joins_one_event_with_its_own_token(client, evening, table):
    assert problem(evening.bring(table, "guess"))[:2] == (401, "wrong_token")
    assert len(evening.bring(table, query="?preview=true").json["games"]) == 1
    assert evening.game_ids() == []
    assert [len(evening.bring(table).json["games"]) for _ in range(2)] == [1, 1]
    other = Evening(client)
    assert problem(other.bring(table))[:2] == (409, "in_another_club")
    client.delete(f"{other.url}/games/{table.id}", headers=other.headers)
    assert evening.game_ids() == [table.id]


def test_two_players_of_one_name_cannot_share_a_table(client, evening):
    twins = ["Li", "Ben", "li", "Dara"]
    refusal = (422, "duplicate_name", "players[2]")
    assert problem(evening.bring(Table(client, players=twins))) == refusal
    assert problem(evening.table().send("PUT", "/players", players=twins)) == refusal


def test_an_event_has_a_limit_on_games(evening, table, monkeypatch):
    monkeypatch.setattr(access, "MOST_GAMES", 1)
    evening.table()
    assert problem(evening.bring(table)) == (422, "limit_exceeded", "club")


def test_an_evening_exports_and_imports_whole(client, evening, monkeypatch):
    evening.table().play(win(1, 3), END)
    evening.table().play(win(0))
    file = evening.get("/export.json").json
    copy = client.post("/v1/clubs/import", json=file).json
    assert client.get(f"/v1/clubs/{copy['id']}/export.json").json == file
    assert Table(client, copy["games"][1]).play(END).game["club"] == copy["id"]
    assert problem(client.post("/v1/games/import", json=file))[1] == "unknown_format"
    file["games"][1]["players"] = []
    assert problem(client.post("/v1/clubs/import", json=file))[2] == "games[1].players"
    monkeypatch.setattr(archive, "IMPORT_BYTES", 1000)
    assert problem(evening.get("/export.json"))[1] == "limit_exceeded"
