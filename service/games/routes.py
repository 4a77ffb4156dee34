"""The routes of one game."""

from collections.abc import Callable
from dataclasses import replace

from apiflask import APIBlueprint
from flask import Response, url_for

from scorer.game import compare
from service.exchange import catalog, json_body, json_response, language
from service.games import access, schemas
from service.games.access import book_of, check_admission, keeper, writer_of
from service.games.parameters import CSV, ID, IF_NONE_MATCH, NEEDS_TOKEN, PREVIEW, previewing
from service.games.responses import created, download, if_changed, tagged
from service.games.store import Head
from service.json_text import dump_json
from service.openapi import LANGUAGE, Spec, View, content, documented, parameter
from service.problem import Problem
from service.sheets import archive, inputs, own_rules, writing
from service.sheets.changes import Action
from service.sheets.credentials import Credentials, next_id
from service.sheets.sheet import Sheet
from service.sheets.spreadsheet import game_csv

routes = APIBlueprint("games", __name__, url_prefix="/v1/games")

_POSITION = parameter("n", "path", "The event's position, from 0.", type="integer", minimum=0)
_CREATED = {200: content(schemas.Game), 201: content(schemas.NewGame)}


def _writes(body: Spec, *parameters: Spec) -> Callable[[View], View]:
    named = [ID, *parameters, PREVIEW, LANGUAGE]
    return documented(
        {200: content(schemas.Game)}, body, (403, 404, 409, 503), named, security=NEEDS_TOKEN
    )


def _reads(answer: Spec) -> Callable[[View], View]:
    return documented({200: answer}, errors=(404, 503), parameters=[ID, LANGUAGE])


def _sheet(game_id: str) -> Sheet:
    return keeper().sheet(keeper().head(game_id))


def _links(head: Head) -> dict[str, object]:
    following, book = keeper().store.head(next_id(head.id)), book_of(head)
    facts = {
        "next": following and following.id,
        "locked": book.marks.get(head.id, {}).get("locked"),
        "removed": book.marks.get(head.id, {}).get("removed"),
        "table": book.fixtures.get(head.id, (None, None))[1],
    }
    return {"club": head.club_id, **{name: fact for name, fact in facts.items() if fact}}


def _version(head: Head, revision: int) -> tuple[object, ...]:
    return head.id, revision, head.club_revision, _links(head)


def _shown(head: Head, sheet: Sheet) -> schemas.Game:
    players = book_of(head).shown(sheet.players)
    return {"id": head.id, **sheet.to_dict(language()), "players": players, **_links(head)}  # type: ignore[typeddict-item]


def _successor(game_id: str) -> Credentials:
    writer_of(last := keeper().head(game_id))
    return Credentials(next_id(last.id), inherited_hash=last.token_hash)


def _start(sheet: Sheet, credentials: Credentials, club_id: str | None = None) -> Response:
    if previewing():
        shown = sheet.to_dict(language())
        return json_response({"id": None, **shown, "club": club_id, "preview": True})
    keeper().store.add_game(credentials, sheet, club_id)
    head = keeper().head(credentials.id)
    kept = keeper().sheet(head)
    if credentials.inherited_hash:
        writing.check_same_start(kept, sheet, head.id)
    answer = {**credentials.to_dict(), **_shown(head, kept)}
    return created(answer, url_for(".show_game", id=head.id))


@routes.post("")
@documented(_CREATED, schemas.body(schemas.GameSetup), (403, 404, 409, 503), [PREVIEW, LANGUAGE])
def create_game() -> Response:
    """Start a game.

    The answer has its `token`, which only a repeat with the same `key` shows again. To start it in
    a club event, give `club`, and that event's token as the bearer token. A game that `follows`
    another needs that one's token, or its club event's.
    """
    optional = ("rules", "options", "club", "key", "follows")
    setup = inputs.fields(json_body(), ("players",), optional)
    credentials = Credentials.for_request(inputs.key(setup), setup)
    if "follows" in setup:
        credentials = _successor(inputs.text(setup["follows"], "follows"))
    club = None
    if "club" in setup:
        club = access.in_club(inputs.text(setup["club"], "club"), access.EVERY_ROLE).club
    sheet = writing.new_sheet(setup, catalog())
    if club and not keeper().store.head(credentials.id):
        check_admission(club, sheet.players)
    return _start(sheet, credentials, club.id if club else None)


@routes.post("/import")
@documented(_CREATED, schemas.body(archive.GameExport), (503,), [PREVIEW, LANGUAGE])
def import_game() -> Response:
    """Make a new game from a JSON export, with its rules and its history."""
    return _start(archive.import_game(json_body(archive.IMPORT_BYTES)), Credentials())


@routes.get("/<id>")
@documented(
    {200: content(schemas.Game), 304: None},
    errors=(404, 503),
    parameters=[ID, IF_NONE_MATCH, LANGUAGE],
)
def show_game(id: str) -> Response:
    """Read a game. To follow it, poll with `If-None-Match`."""
    head = keeper().head(id)
    return if_changed(lambda: _shown(head, keeper().sheet(head)), *_version(head, head.revision))


@routes.get("/<id>/access")
@documented({204: None}, errors=(403, 404, 503), parameters=[ID], security=NEEDS_TOKEN)
def check_game_token(id: str) -> Response:
    """Check that the bearer token may write to a game."""
    writer_of(keeper().head(id))
    return Response(status=204, headers={"Cache-Control": "no-store"})


def _write(game_id: str, action: Action, position: str | None = None) -> Response:
    head, preview = keeper().head(game_id), previewing()
    writer, at = writer_of(head), _index(position)
    asked = writing.read_change(json_body(), action, at, keeper().sheet(head), preview)
    asked = asked._replace(change=replace(asked.change, by=writer))
    if not writing.is_repeat(keeper().sheet(head), asked):  # it may have got in before the lock
        access.check_unlocked(head, writer)
    if action == "rename" and head.club_id:
        access.check_players(book_of(head), asked.change.details["players"])
    old, new = keeper().write(head, asked, preview)
    answer = _shown(head, new)
    if at is not None and new is not old:
        answer["effect"] = compare(old.game, new.game, at, language())
    if preview:
        return json_response(answer | {"revision": old.revision, "preview": True})
    return tagged(json_response(answer), *_version(head, new.revision))


def _index(position: str | None) -> int | None:
    if position is None:
        return None
    if not (position.isascii() and position.isdecimal() and len(position) < 10):
        raise Problem(404, "no_such_event.number")
    return int(position)


@routes.post("/<id>/events")
@_writes(schemas.body(schemas.EventChange))
def add_event(id: str) -> Response:
    """Add an event.

    A repeat of the same `key` and body changes nothing and succeeds. A `key` with another body is
    a 409 `key_reused`, and a `revision` that is not the latest is a 409 `stale_revision`.
    """
    return _write(id, "add")


@routes.put("/<id>/events/<n>")
@_writes(schemas.body(schemas.EventChange), _POSITION)
def edit_event(id: str, n: str) -> Response:
    """Replace an event, and replay those after it. `effect` says what that changes.

    To accept the new figure of an event in `state.rescored`, replace it with itself.
    """
    return _write(id, "edit", n)


@routes.delete("/<id>/events/<n>")
@_writes(schemas.body(schemas.Envelope), _POSITION)
def delete_event(id: str, n: str) -> Response:
    """Delete an event, and replay those after it. To undo, delete the last."""
    return _write(id, "delete", n)


@routes.put("/<id>/players")
@_writes(schemas.body(schemas.NamesChange))
def rename_players(id: str) -> Response:
    """Correct the players' names."""
    return _write(id, "rename")


@routes.get("/<id>/history")
@_reads(content(schemas.History))
def show_history(id: str) -> Response:
    """List every change made to a game, oldest first."""
    return json_response({"history": _sheet(id).history()})


@routes.get("/<id>/rules")
@_reads(content(own_rules.GameRules))
def show_game_rules(id: str) -> Response:
    """Describe a game's own copy of its rules, and the events that it takes."""
    return json_response(own_rules.described(_sheet(id).game.rules, catalog(), language()))


@routes.get("/<id>/export.csv")
@_reads(CSV)
def export_game_csv(id: str) -> Response:
    """Export a game for a spreadsheet: a row for each event."""
    sheet = _sheet(id)
    return download(game_csv(sheet), f"{sheet.file_name}.csv")


@routes.get("/<id>/export.json")
@_reads(content(archive.GameExport))
def export_game_json(id: str) -> Response:
    """Export a whole game, without its id or its token."""
    sheet = _sheet(id)
    body = dump_json(archive.export_game(sheet))
    return download(body, f"{sheet.file_name}.json")
