"""The routes of a club's book: its events, players and tables, and the steps that change it."""

import json
import secrets
from collections.abc import Callable
from typing import Annotated, Any, NotRequired, TypedDict, TypeVar

from apiflask import APIBlueprint
from flask import Response, request

from scorer import json_reader, limits
from scorer.json_text import parse_json
from service.clubs import steps
from service.clubs.ledger import Ledger
from service.clubs.rankings import rankings
from service.clubs.records import LIMITS, Role
from service.clubs.spreadsheets import FILE_BYTES, Hints, read_results
from service.clubs.steps.edit import About, Edit
from service.clubs.steps.importing import ImportReport, ImportRequest, add_games
from service.clubs.steps.roster import without
from service.clubs.views import files, rounds
from service.clubs.views.page import ClubPage, Roster, club_page, roster
from service.clubs.views.player import PlayerPage, player_page
from service.exchange import catalog, json_body, json_response, language
from service.games import schemas
from service.games.access import EVERY_ROLE, STAFF, Caller, bearer_token, clubs, in_club
from service.games.club_store import Taken
from service.games.parameters import CSV, ID, IF_NONE_MATCH, NEEDS_TOKEN, PREVIEW, previewing
from service.games.responses import download, if_changed
from service.openapi import content, documented, parameter
from service.sheets.changes import timestamp
from service.sheets.credentials import digest
from service.uploads import uploads

T = TypeVar("T")
routes = APIBlueprint("club_books", __name__, url_prefix="/v1/clubs")

_STEPS_SHOWN = 200
_EVENT = parameter("event", "path", "An event's id, or `all` for every game.", examples=["all"])
_READS = (404, 422, 503)
_FILE = {"type": "string", "format": "binary"}
_RESULTS_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": _FILE | {"description": "CSV or .xlsx."},
        "request": {
            "type": "string",
            "description": "As JSON: see docs/clubs.md.",
            "examples": ["{}"],
        },
    },
}


class StepTaken(TypedDict):
    revision: int
    about: Annotated[About, "The ids of what it made or changed."]
    warnings: list[str]
    token: NotRequired[Annotated[str, "Of a link that it issued."]]


class ListedStep(TypedDict):
    revision: int
    at: str
    by: str
    kind: str
    about: About
    undone: bool


class ListedLink(TypedDict):
    id: str
    role: Role
    label: str
    table: NotRequired[int]


class Office(TypedDict):
    role: Role
    table: int | None
    links: Annotated[list[ListedLink], "For the organiser."]
    steps: Annotated[list[ListedStep], "For staff: the latest first."]


def _ledger(club_id: str) -> Ledger:
    return clubs().ledger(clubs().club(club_id))


def _event(event: str) -> str | None:
    return None if event == "all" else event


def _count(text: str, path: str) -> int:
    given = int(text) if text.isascii() and text.isdecimal() and len(text) < 9 else text
    return json_reader.whole_number(given, path, 0, 10**6)


@routes.get("/<id>/events/<event>")
@documented(
    {200: content(ClubPage), 304: None},
    errors=_READS,
    parameters=[
        ID,
        _EVENT,
        parameter("skip", "query", "Of the latest games.", type="integer"),
        IF_NONE_MATCH,
    ],
)
def show_event(id: str, event: str) -> Response:
    """Read an event's standings, games and rounds, with the club's roster and its other events."""
    club, skip = clubs().club(id), _count(request.args.get("skip", "0"), "skip")
    ledger = clubs().ledger(club)
    version = club, event, skip, ledger.today
    return if_changed(
        lambda: club_page(ledger, club.name, _event(event), catalog(), skip), *version
    )


@routes.get("/<id>/events/<event>/player")
@documented(
    {200: content(PlayerPage)},
    errors=_READS,
    parameters=[ID, _EVENT, parameter("player", "query", "As a row of the standings gives it.")],
)
def show_player(id: str, event: str) -> Response:
    """Read a player's results over time, rates, best hands and record against each opponent."""
    return json_response(player_page(_ledger(id), _event(event), request.args.get("player", "")))


@routes.get("/<id>/events/<event>/export.csv")
@documented({200: CSV}, errors=_READS, parameters=[ID, _EVENT])
def export_event_csv(id: str, event: str) -> Response:
    """Export an event's standings for a spreadsheet."""
    return download(files.standings_csv(rankings(_ledger(id), _event(event))), "standings.csv")


@routes.get("/<id>/events/<event>/ema.xlsx")
@documented(
    {200: {"application/octet-stream": {"schema": _FILE}}}, errors=_READS, parameters=[ID, _EVENT]
)
def export_event_for_ema(id: str, event: str) -> Response:
    """Export an event's results in the columns of the European Mahjong Association."""
    return download(files.workbook(files.ema_rows(_ledger(id), event)), "ema-results.xlsx")


@routes.get("/<id>/roster")
@documented({200: content(Roster)}, errors=(404, 503), parameters=[ID])
def show_roster(id: str) -> Response:
    """List a club's members, for a table to pick from."""
    return json_response(roster(_ledger(id)))


@routes.get("/<id>/tables/<n>")
@documented(
    {200: content(rounds.TableNow)},
    errors=_READS,
    parameters=[
        ID,
        parameter("n", "path", "A table's number, or 0 for the room.", type="integer", minimum=0),
        parameter("event", "query", "By default, the tournament whose round started last."),
    ],
)
def show_table(id: str, n: str) -> Response:
    """Read a numbered table's game and clock, in the round that is being played."""
    book = clubs().book(id, clubs().club(id).revision)
    latest = rounds.latest_round(book, request.args.get("event"))
    return _unstored(rounds.table_now(book, latest, _count(n, "n")))


def _unstored(answer: object) -> Response:
    response = json_response(answer)
    response.headers["Cache-Control"] = "no-store"
    return response


@routes.get("/<id>/office")
@documented({200: content(Office)}, errors=(404, 503), parameters=[ID], security=NEEDS_TOKEN)
def show_office(id: str) -> Response:
    """Read the bearer token's role, and the links and history that it may see."""
    club, role, table = in_club(id, EVERY_ROLE)
    links = clubs().book(id, club.revision).links if role == "organiser" else {}
    undone, listed = set(), []
    for step in clubs().store.steps(id, _STEPS_SHOWN) if role in STAFF else ():
        is_undone = step.revision in undone
        if not is_undone:
            undone.add(step.about.get("undoes"))
        facts = {"at": timestamp(step.created_at), "by": step.role, "undone": is_undone}
        listed.append({"revision": step.revision, "kind": step.kind, "about": step.about, **facts})
    shown = [{"id": key} | without(link, "token_hash") for key, link in links.items()]
    return _unstored({"role": role, "table": table, "links": shown, "steps": listed})


def _take(
    caller: Caller, kind: str, secret: str, work: Callable[[Edit], T]
) -> tuple[Taken, T | None]:
    return clubs().take(caller.club.id, (kind, caller.role, secret), work, catalog(), previewing())


@routes.post("/<id>/steps")
@documented(
    {200: content(StepTaken)},
    schemas.body(steps.StepRequest),
    (403, 404, 503),
    [ID, PREVIEW],
    security=NEEDS_TOKEN,
)
def take_step(id: str) -> Response:
    """Change a club's roster, events, penalties, seating or clock."""
    in_club(id, STAFF)
    sent = json_body()
    body = json_reader.read(steps.StepRequest, sent, within=LIMITS)
    step: Any = body["step"]
    caller = in_club(id, steps.roles_for(step["kind"]))
    asked = [body.get("key") or secrets.token_hex(), bearer_token("club"), sent]
    secret = digest(json.dumps(asked, sort_keys=True))[:32]

    def work(edit: Edit) -> list[str]:
        steps.TAKERS[step["kind"]](edit, step)
        return [warning.worded(language()) for warning in edit.warnings]

    taken, warnings = _take(caller, step["kind"], secret, work)
    answer = StepTaken(revision=taken.revision, about=taken.about, warnings=warnings or [])
    if step["kind"] == "issue_link":
        answer["token"] = secret
    return _unstored(answer)


@routes.post("/<id>/results")
@documented(
    {200: content(ImportReport)},
    {"multipart/form-data": {"schema": _RESULTS_FORM}},
    (403, 404, 503),
    [ID, PREVIEW],
    security=NEEDS_TOKEN,
)
def import_results(id: str) -> Response:
    """Add a spreadsheet's games. Those that the club already has are not added again."""
    caller = in_club(id, ("organiser",))
    request.max_content_length = FILE_BYTES + limits.JSON_BYTES
    with uploads(("file", "request")) as sent:
        data, asked = sent.read("file"), parse_json(sent.read("request") or "{}", "request")
    given = json_reader.read(ImportRequest, asked, within=LIMITS)
    rules = catalog().for_request(given)
    imported = read_results(data, rules, Hints(**without(given, "rules", "options", "day")))

    def work(edit: Edit) -> ImportReport:
        return add_games(edit, imported, given.get("day"))

    return _unstored(_take(caller, "import", secrets.token_hex(), work)[1])
