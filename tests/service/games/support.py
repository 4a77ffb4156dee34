"""Events, and clients that speak the games' protocol."""

import json
import urllib.error
import urllib.request
from uuid import uuid4

PLAYERS = ["Aiko", "Ben", "陈静", "Dara"]
DRAW = {"kind": "draw", "ready": [0]}
END = {"kind": "end"}


def win(winner, discarder=None, han=3, fu=30, **more):
    claim = {"winner": winner, "discarder": discarder, "totals": {"han": han, "fu": fu}}
    return {"kind": "win", "wins": [claim], **more}


def gift(amount=100, note="a gift"):
    return {"kind": "adjust", "changes": [amount, -amount, 0, 0], "note": note}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def problem(response):
    assert response.mimetype == "application/problem+json", response.text
    return response.status_code, response.json["code"], response.json.get("field")


class Table:
    """One game, over Flask's test client. `game` is the last answer that was stored."""

    def __init__(self, client, game=None, headers=None, **setup):
        if game is None:
            response = client.post("/v1/games", json={"players": PLAYERS} | setup, headers=headers)
            assert response.status_code == 201, response.text
            game = response.json
        self.client, self.game, self.id, self.token = client, game, game["id"], game["token"]
        self.url = f"/v1/games/{self.id}"

    def send(self, method, path, **body):
        body = {"key": uuid4().hex, "revision": self.game["revision"]} | body
        response = self.client.open(
            self.url + path, method=method, json=body, headers=bearer(self.token)
        )
        if response.status_code == 200 and not response.json.get("preview"):
            self.game = response.json
        return response

    def add(self, event, **body):
        return self.send("POST", "/events", event=event, **body)

    def play(self, *events):
        for event in events:
            response = self.add(event)
            assert response.status_code == 200, response.text
        return self

    def get(self, path="", **headers):
        return self.client.get(self.url + path, headers=headers)


def call(url, body=None, token=None):
    """A request to a real server: its status and its JSON."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, bearer(token) if token else {})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        response = direct.open(request, timeout=60)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response)
