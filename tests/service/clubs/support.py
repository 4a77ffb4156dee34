import io
import json

from tests.service.games.support import END, PLAYERS, Table, bearer

MARCH = {"first_day": "2026-03-01", "last_day": "2026-03-31"}
SCORES = [40000, 30000, 20000, 10000]  # under Tenhou: +50, +10, -20, -40


class Club:
    def __init__(self, client, made=None):
        made = made or client.post("/v1/clubs", json={"name": "Riverside"}).json
        self.client, self.id, self.token = client, made["id"], made["token"]
        self.url = f"/v1/clubs/{self.id}"

    def attempt(self, kind, token=None, key=None, **step):
        body = {"step": {"kind": kind, **step}, "key": key}
        return self.client.post(f"{self.url}/steps", json=body, headers=bearer(token or self.token))

    def take(self, kind, **step):
        response = self.attempt(kind, **step)
        assert response.status_code == 200, response.text
        return response.json

    def refusal(self, kind, **step):
        return self.attempt(kind, **step).json["detail"]

    def undo(self, taken):
        return self.take("undo", revision=taken["revision"])

    def event(self, type="season", **facts):
        return self.take("event", **{"name": "Spring", "type": type, **MARCH} | facts)["about"][
            "event"
        ]

    def paper(self, players=PLAYERS, scores=SCORES, day="2026-03-05", rules="tenhou", **more):
        return self.take("paper", players=players, scores=scores, day=day, rules=rules, **more)

    def table(self, players=PLAYERS, **setup):
        return Table(
            self.client, headers=bearer(self.token), club=self.id, players=players, **setup
        )

    def game(self, game_id, token=None):
        game = self.client.get(f"/v1/games/{game_id}").json
        return Table(self.client, game | {"token": token or self.token})

    def page(self, event="all"):
        return self.client.get(f"{self.url}/events/{event}").json

    def rows(self, event="all", keys=("name", "total"), ranking=0):
        rows = self.page(event)["rankings"][ranking]["standings"]
        return [tuple(row.get(key) for key in keys) for row in rows]

    def upload(self, data, query="", token=None, **request):
        form = {"file": (io.BytesIO(data), "results"), "request": json.dumps(request)}
        headers = bearer(token or self.token)
        return self.client.post(f"{self.url}/results{query}", data=form, headers=headers)

    def tournament(self, players=16, rounds=4, rules="ema", **facts):
        event = self.event("tournament", rules=rules, **facts)
        entrants = [{"name": f"P{n:02}", "team": f"T{n % 4}"} for n in range(players)]
        self.take("entrants", event=event, entrants=entrants)
        self.take("seat", event=event, method="draw", rounds=rounds)
        return event

    def rounds(self, event):
        return self.page(event)["tournament"]["rounds"]

    def play_round(self, event, number):
        """The lower a player's number, the better they do."""
        self.take("start_round", event=event, round=number)
        for table in self.rounds(event)[number - 1]["tables"]:
            skill = [100 * int(name[1:]) ** 2 for name in table["players"]]
            changes = [sum(skill) - 4 * each for each in skill]
            self.game(table["game"]).play({"kind": "adjust", "changes": changes}, END)
