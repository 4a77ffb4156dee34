"""The routes of a club as a whole: making one, its games, and its exports."""

from collections.abc import Mapping

from apiflask import APIBlueprint
from flask import Response, url_for

from service.clubs import archive
from service.clubs.book import Book
from service.clubs.digest import digest_of
from service.clubs.ledger import Ledger
from service.clubs.rankings import Ranking, rankings
from service.clubs.standings import Method
from service.clubs.views.files import standings_csv
from service.exchange import json_body, json_response
from service.games import schemas
from service.games.access import EVERY_ROLE, check_admission, clubs, in_club, keeper
from service.games.club_store import Club
from service.games.parameters import CSV, ID, IF_NONE_MATCH, NEEDS_TOKEN, PREVIEW, previewing
from service.games.responses import created, download, if_changed
from service.json_text import dump_json
from service.openapi import content, documented, parameter
from service.problem import Problem
from service.sheets import archive as game_archive
from service.sheets import inputs
from service.sheets.changes import now, timestamp
from service.sheets.credentials import Credentials, digest, matches

routes = APIBlueprint("clubs", __name__, url_prefix="/v1/clubs")

_CREATED = {200: content(schemas.Club), 201: content(schemas.NewClub)}
_MEMBER = [ID, parameter("game", "path", "A game's id."), PREVIEW]
_Labels = Mapping[str, Mapping[str, object]]


def _rankings(ledger: Ledger) -> list[Ranking]:
    return rankings(ledger, None, Method(ties="shared"))


def _in_order(ledger: Ledger) -> list[str]:
    return sorted(ledger.digests, key=lambda g: (ledger.digests[g]["summary"]["created_at"], g))


def _described(club: Club, ledger: Ledger, labels: _Labels | None = None) -> dict[str, object]:
    """`labels` are those of an import, and give its order."""
    tables, book = _rankings(ledger), ledger.book
    kept = (game for game in _in_order(ledger) if not book.marks.get(game, {}).get("removed"))
    labels = labels or {game: {"id": game} for game in kept}
    summaries = ((label, ledger.digests[game]["summary"]) for game, label in labels.items())
    return {
        "id": club.id,
        "name": club.name,
        "created_at": timestamp(club.created_at),
        "standings": tables[0]["standings"] if tables else [],
        "apart": tables[1:],
        "games": [
            {**label, **each, "players": book.shown(each["players"])} for label, each in summaries
        ],
    }


def _as_stored(club_id: str, labels: _Labels | None = None) -> dict[str, object]:
    club = clubs().club(club_id)
    return _described(club, clubs().ledger(club), labels)


def _start(credentials: Credentials, whole: archive.WholeClub) -> Response:
    club = Club(credentials.id, digest(credentials.token), whole.began, whole.name)
    if previewing():
        ledger = Ledger(whole.book, {each.id: digest_of(sheet) for each, sheet in whole.games})
        answer = _described(club, ledger, {game: {"id": None} for game in ledger.digests})
        return json_response(answer | {"id": None, "preview": True})
    clubs().store.add(club, whole.games, whole.book)
    answer = _as_stored(club.id, {each.id: each.to_dict() for each, _ in whole.games})
    return created(credentials.to_dict() | answer, url_for(".show_club", id=club.id))


@routes.post("")
@documented(_CREATED, schemas.body(schemas.ClubSetup), (503,), [PREVIEW])
def create_club() -> Response:
    """Start a club, which may be just one evening. Its `token` is the organiser's.

    Only a repeat with the same `key` shows the token again.
    """
    setup = inputs.fields(json_body(), ("name",), ("key",))
    credentials = Credentials.for_request(inputs.key(setup), setup)
    return _start(
        credentials, archive.WholeClub(inputs.text(setup["name"], "name"), now(), (), Book())
    )


@routes.post("/import")
@documented(_CREATED, schemas.body(archive.ClubExport), (503,), [PREVIEW])
def import_club() -> Response:
    """Make a new club from a JSON export. Each of its games gets a new id and token."""
    return _start(Credentials(), archive.import_club(json_body(game_archive.IMPORT_BYTES)))


@routes.get("/<id>")
@documented(
    {200: content(schemas.Club), 304: None}, errors=(404, 503), parameters=[ID, IF_NONE_MATCH]
)
def show_club(id: str) -> Response:
    """Read a club's standings and its tablets' games. To follow it, poll with `If-None-Match`."""
    club = clubs().club(id)
    return if_changed(lambda: _described(club, clubs().ledger(club)), club)


def _previewed(club: Club, game: str, joins: bool) -> Response:
    ledger = clubs().ledger(club)
    digests = {key: each for key, each in ledger.digests.items() if key != game}
    digests |= {game: digest_of(keeper().sheet(keeper().head(game)))} if joins else {}
    return json_response(_described(club, Ledger(ledger.book, digests)) | {"preview": True})


@routes.put("/<id>/games/<game>")
@documented(
    {200: content(schemas.Club)},
    schemas.body(schemas.GameToken),
    (404, 409, 503),
    _MEMBER,
    security=NEEDS_TOKEN,
)
def add_club_game(id: str, game: str) -> Response:
    """Bring a game that has already begun into a club. It takes the tokens of both."""
    club, head = in_club(id, EVERY_ROLE).club, keeper().head(game)
    token = inputs.text(inputs.fields(json_body(), ("token",))["token"], "token")
    if not matches(token, head.token_hash):
        raise Problem(401, "wrong_token.body", {"WWW-Authenticate": "Bearer"})
    if head.club_id is None:
        check_admission(club, keeper().sheet(head).players)
        if not previewing():
            keeper().store.move_game(game, None, id)
    if keeper().head(game).club_id not in (id, None):
        raise Problem(409, "in_another_club")
    return _previewed(club, game, True) if previewing() else json_response(_as_stored(id))


@routes.delete("/<id>/games/<game>")
@documented({200: content(schemas.Club)}, None, (403, 404, 422, 503), _MEMBER, security=NEEDS_TOKEN)
def remove_club_game(id: str, game: str) -> Response:
    """Take a game out of the club for good. The game itself is kept.

    To be able to restore it, take a `mark` step instead.
    """
    club, head = in_club(id, ("organiser",)).club, keeper().head(game)
    if previewing():
        return _previewed(club, game, False)
    keeper().store.move_game(head.id, id, None)
    return json_response(_as_stored(id))


@routes.get("/<id>/access")
@documented({204: None}, errors=(404, 503), parameters=[ID], security=NEEDS_TOKEN)
def check_club_token(id: str) -> Response:
    """Check that the bearer token is one of a club's."""
    in_club(id, EVERY_ROLE)
    return Response(status=204, headers={"Cache-Control": "no-store"})


@routes.get("/<id>/export.csv")
@documented({200: CSV}, errors=(404, 503), parameters=[ID])
def export_club_csv(id: str) -> Response:
    """Export the standings over all games, for a spreadsheet."""
    club = clubs().club(id)
    body = standings_csv(_rankings(clubs().ledger(club)))
    return download(body, f"standings-{club.created_at:%Y%m%d}.csv")


@routes.get("/<id>/export.json")
@documented({200: content(archive.ClubExport)}, errors=(404, 422, 503), parameters=[ID])
def export_club_json(id: str) -> Response:
    """Export a club with its games, members and events, without games' ids, tokens or links."""
    ledger, sheets, size = clubs().ledger(club := clubs().club(id)), {}, 0
    for game in _in_order(ledger):
        sheets[game] = keeper().sheet(keeper().head(game))
        if (size := size + sheets[game].size) > game_archive.IMPORT_BYTES:
            raise Problem(422, "limit_exceeded.club_export")
    standings = next((table["standings"] for table in _rankings(ledger)), [])
    body = dump_json(
        archive.export_club(club.name, club.created_at, sheets, ledger.book, standings)
    )
    if len(body) > game_archive.IMPORT_BYTES:
        raise Problem(422, "limit_exceeded.club_export")
    return download(body, f"club-{club.created_at:%Y%m%d}.json")
