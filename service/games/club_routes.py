"""The routes of a club event: an evening or a tournament, with standings across its games."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from apiflask import APIBlueprint
from flask import Response, url_for

from service.exchange import json_body, json_response
from service.games import schemas
from service.games.access import check_admission, keeper, own_club
from service.games.parameters import CSV, ID, IF_NONE_MATCH, NEEDS_TOKEN, PREVIEW, previewing
from service.games.responses import created, download, if_changed
from service.games.store import Club, Head
from service.json_text import dump_json
from service.openapi import content, documented, parameter
from service.problem import Problem
from service.sheets import archive, inputs
from service.sheets.changes import now, timestamp
from service.sheets.credentials import Credentials, digest, matches
from service.sheets.sheet import Sheet
from service.sheets.spreadsheet import club_csv
from service.sheets.standings import standings

routes = APIBlueprint("clubs", __name__, url_prefix="/v1/clubs")

_CREATED = {200: content(schemas.Club), 201: content(schemas.NewClub)}
_MEMBER = [ID, parameter("game", "path", "A game's id."), PREVIEW]


def _sheets(heads: Sequence[Head]) -> list[Sheet]:
    return [keeper().sheet(head) for head in heads]


def _described(
    club: Club, sheets: Sequence[Sheet], labels: Sequence[Mapping[str, object]]
) -> dict[str, object]:
    return {
        "id": club.id,
        "name": club.name,
        "created_at": timestamp(club.created_at),
        "standings": standings(sheets),
        "games": [
            {**label, **sheet.summary()} for label, sheet in zip(labels, sheets, strict=True)
        ],
    }


def _with_games(club: Club, heads: Sequence[Head]) -> dict[str, object]:
    return _described(club, _sheets(heads), [{"id": head.id} for head in heads])


def _start(
    credentials: Credentials, name: str, began: datetime, sheets: Sequence[Sheet]
) -> Response:
    club = Club(credentials.id, digest(credentials.token), began, name)
    if previewing():
        answer = _described(club, sheets, [{"id": None}] * len(sheets))
        return json_response(answer | {"id": None, "preview": True})
    games = [(Credentials(), sheet) for sheet in sheets]
    keeper().store.add_club(club, games)
    if games:
        answer = _described(club, sheets, [each.to_dict() for each, _ in games])
    else:  # a repeat may find it with games by now
        answer = _with_games(keeper().club(club.id), keeper().store.heads_in(club.id))
    return created(credentials.to_dict() | answer, url_for(".show_club", id=club.id))


@routes.post("")
@documented(_CREATED, schemas.body(schemas.ClubSetup), (503,), [PREVIEW])
def create_club() -> Response:
    """Start a club event. Its `token` adds and removes games, and writes to them.

    Only a repeat with the same `key` shows the token again.
    """
    setup = inputs.fields(json_body(), ("name",), ("key",))
    credentials = Credentials.for_request(inputs.key(setup), setup)
    return _start(credentials, inputs.text(setup["name"], "name"), now(), ())


@routes.post("/import")
@documented(_CREATED, schemas.body(archive.ClubExport), (503,), [PREVIEW])
def import_club() -> Response:
    """Make a new club event from a JSON export. Each of its games gets a new id and token."""
    return _start(Credentials(), *archive.import_club(json_body(archive.IMPORT_BYTES)))


@routes.get("/<id>")
@documented(
    {200: content(schemas.Club), 304: None}, errors=(404, 503), parameters=[ID, IF_NONE_MATCH]
)
def show_club(id: str) -> Response:
    """Read a club event's standings and games. To follow it, poll with `If-None-Match`."""
    club, heads = keeper().club(id), keeper().store.heads_in(id)
    return if_changed(lambda: _with_games(club, heads), id, heads)


def _changed(club: Club, heads: Sequence[Head]) -> Response:
    """`heads` are what a preview shows."""
    if previewing():
        return json_response(_with_games(club, heads) | {"preview": True})
    return json_response(_with_games(club, keeper().store.heads_in(club.id)))


@routes.put("/<id>/games/<game>")
@documented(
    {200: content(schemas.Club)},
    schemas.body(schemas.GameToken),
    (404, 409, 503),
    _MEMBER,
    security=NEEDS_TOKEN,
)
def add_club_game(id: str, game: str) -> Response:
    """Bring a game that has already begun into a club event. It takes the tokens of both."""
    club, head, store = own_club(id), keeper().head(game), keeper().store
    token = inputs.text(inputs.fields(json_body(), ("token",))["token"], "token")
    if not matches(token, head.token_hash):
        raise Problem(401, "wrong_token.body", {"WWW-Authenticate": "Bearer"})
    if head.club_id is None:
        check_admission(club, _sheets([head])[0].players)
        if previewing():
            return _changed(club, [*store.heads_in(id), head])
        store.move_game(game, None, id)
    if keeper().head(game).club_id != id:
        raise Problem(409, "in_another_club")
    return _changed(club, store.heads_in(id))


@routes.delete("/<id>/games/<game>")
@documented({200: content(schemas.Club)}, None, (404, 422, 503), _MEMBER, security=NEEDS_TOKEN)
def remove_club_game(id: str, game: str) -> Response:
    """Take a game out of the standings. The game itself is kept."""
    club, head, store = own_club(id), keeper().head(game), keeper().store
    if not previewing():
        store.move_game(head.id, id, None)
    return _changed(club, [each for each in store.heads_in(id) if each.id != game])


@routes.get("/<id>/access")
@documented({204: None}, errors=(404, 503), parameters=[ID], security=NEEDS_TOKEN)
def check_club_token(id: str) -> Response:
    """Check that the bearer token may change a club event."""
    own_club(id)
    return Response(status=204, headers={"Cache-Control": "no-store"})


@routes.get("/<id>/export.csv")
@documented({200: CSV}, errors=(404, 503), parameters=[ID])
def export_club_csv(id: str) -> Response:
    """Export the standings for a spreadsheet."""
    club = keeper().club(id)
    body = club_csv(_sheets(keeper().store.heads_in(id)))
    return download(body, f"standings-{club.created_at:%Y%m%d}.csv")


@routes.get("/<id>/export.json")
@documented({200: content(archive.ClubExport)}, errors=(404, 422, 503), parameters=[ID])
def export_club_json(id: str) -> Response:
    """Export a club event with all its games, without ids or tokens."""
    club = keeper().club(id)
    sheets = _sheets(keeper().store.heads_in(id))
    body = dump_json(archive.export_club(club.name, club.created_at, sheets))
    if len(body) > archive.IMPORT_BYTES:
        raise Problem(422, "limit_exceeded.club_export")
    return download(body, f"club-{club.created_at:%Y%m%d}.json")
