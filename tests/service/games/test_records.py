"""Recorded Tenhou games, replayed over the API."""

from tests.service.games.support import PLAYERS, Table
from tests.support import read_jsonl, shared


def test_every_state_and_result_is_exact(start):
    client, records = start("sqlite://"), read_jsonl(shared("games/tenhou-games.jsonl.gz"))
    assert len(records) == 238
    for record in records:
        players = PLAYERS[: len(record["results"])]
        table = Table(client, rules=record["rules"], options=record.get("options"), players=players)
        for entry in record["events"]:
            state = table.play(entry["event"]).game["state"]
            assert {key: state[key] for key in entry["expect"]} == entry["expect"], record["id"]
        assert state["results"] == record["results"], record["id"]
        again = client.post("/v1/games/import?preview=true", data=table.get("/export.json").data)
        assert again.json["state"] == state
