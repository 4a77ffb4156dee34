"""Every route that writes, with every role."""

from typing import get_args

import pytest

from service.clubs import steps
from tests.service.clubs.support import MARCH, SCORES, Club
from tests.service.games.support import DRAW, PLAYERS, Table, bearer, problem

ROLES = ("organiser", "referee", "tablet", "table 2", "table", "other club", "stranger")
STAFF, IN_CLUB = set(ROLES[:2]), set(ROLES[:4])
REFEREES = {"penalty", "revoke_penalty", "paper", "mark", "clock", "extra_time", "absent"}


def tokens(club, table):
    def link(role, **more):
        return club.take("issue_link", role=role, label=role, **more)["token"]

    own = [club.token, link("referee"), link("tablet"), link("tablet", table=2), table.token]
    return dict(zip(ROLES, [*own, Club(club.client).token, ""], strict=True))


def let_in(held, send):
    statuses = {role: send(token).status_code for role, token in held.items()}
    assert max(statuses.values()) < 500
    return {role for role, status in statuses.items() if status not in (401, 403)}


def test_each_route_lets_in_only_its_roles(client, club):
    table, outside = club.table(), Table(client)
    held, event = tokens(club, table), club.tournament(players=8)
    club.take("start_round", event=event, round=1)
    first, second = (each["game"] for each in club.rounds(event)[0]["tables"])
    locked = club.table()
    club.take("mark", game=locked.id, locked=True)
    writers = {
        table.id: IN_CLUB | {"table"},
        first: set(ROLES[:3]),
        second: IN_CLUB,
        locked.id: STAFF,
    }
    change = {"revision": 0, "event": DRAW}
    routes = {
        ("POST", "/v1/games"): ({"players": PLAYERS, "club": club.id}, IN_CLUB),
        ("PUT", f"{club.url}/games/{outside.id}"): ({"token": outside.token}, IN_CLUB),
        ("DELETE", f"{club.url}/games/{table.id}"): (None, {"organiser"}),
        ("POST", f"{club.url}/results"): (None, {"organiser"}),
        ("POST", f"{club.url}/steps"): ({}, STAFF),
        ("GET", f"{club.url}/office"): (None, IN_CLUB),
        ("GET", f"{club.url}/access"): (None, IN_CLUB),
    }
    for game, roles in writers.items():
        routes["POST", f"/v1/games/{game}/events"] = change, roles
        routes["PUT", f"/v1/games/{game}/events/0"] = change, roles
        routes["DELETE", f"/v1/games/{game}/events/0"] = change, roles
        routes["PUT", f"/v1/games/{game}/players"] = {"revision": 0, "players": PLAYERS}, roles
    for (method, path), (body, roles) in routes.items():

        def send(token, method=method, path=path, body=body):
            return client.open(f"{path}?preview=1", method=method, json=body, headers=bearer(token))

        assert let_in(held, send) == roles, (method, path)

    rules = (
        r
        for r in client.application.url_map.iter_rules()
        if r.rule.startswith(("/v1/games", "/v1/clubs"))
    )
    writing = {rule.endpoint for rule in rules if rule.methods - {"GET", "HEAD", "OPTIONS"}}
    match = client.application.url_map.bind("").match
    untried = writing - {match(path, method)[0] for method, path in routes}
    assert untried == {"clubs.create_club", "clubs.import_club", "games.import_game"}


def test_each_step_is_for_its_roles(club):
    held = tokens(club, club.table())
    usual = {"event": "x", "round": 1, "name": "A", "names": [], "member": "x", "into": "B"}
    usual |= {"role": "tablet", "label": "x", "link": "x", "type": "season", "points": 1, **MARCH}
    usual |= {
        "penalty": "x",
        "day": "2026-03-01",
        "players": PLAYERS,
        "scores": SCORES,
        "game": "x",
    }
    usual |= {"entrants": [], "method": "draw", "to": "run", "minutes": 1, "absent": True}
    usual |= {"carry": "keep", "revision": 999}
    for shape in get_args(steps.Step):
        (kind,) = get_args(shape.__annotations__["kind"])
        step = {key: usual[key] for key in shape.__required_keys__ - {"kind"}}
        step |= {"players": 4} if kind == "cut" else {}
        roles = let_in(held, lambda token: club.attempt(kind, token or "-", **step))  # noqa: B023
        assert roles == (STAFF if kind in REFEREES else {"organiser"}), kind


def test_a_lock_refuses_the_table_and_history_names_the_roles(club):
    table = club.table().play(DRAW)
    referee = tokens(club, table)["referee"]
    seen = {"If-None-Match": table.get().headers["ETag"]}
    club.take("mark", game=table.id, locked=True, token=referee)
    assert table.get(**seen).json["locked"] is True
    assert problem(table.add(DRAW))[:2] == (403, "locked")
    club.game(table.id, referee).play(DRAW)
    club.game(table.id).play(DRAW)
    history = table.get("/history").json["history"]
    assert [entry["by"] for entry in history] == ["table", "referee", "organiser"]


def test_a_revoked_link_is_refused_and_no_answer_holds_a_hash(client, club):
    issued = [club.take("issue_link", role="referee", label="Ria", key="k") for _ in range(2)]
    assert issued[0] == issued[1]
    office = client.get(f"{club.url}/office", headers=bearer(club.token)).json
    (link,) = office["links"]
    theirs = client.get(f"{club.url}/office", headers=bearer(issued[0]["token"])).json
    assert (theirs["role"], theirs["links"]) == ("referee", [])
    assert "hash" not in f"{office}{club.page()}{client.get(f'{club.url}/export.json').text}"
    club.take("revoke_link", link=link["id"])
    assert problem(club.attempt("penalty", issued[0]["token"]))[:2] == (401, "wrong_token")


@pytest.mark.parametrize(
    "step", [{"kind": "x"}, {"kind": "merge"}, {"kind": "event", "name": 1}, []]
)
def test_a_malformed_step_is_refused(client, club, step):
    assert (
        client.post(
            f"{club.url}/steps", json={"step": step}, headers=bearer(club.token)
        ).status_code
        == 422
    )
