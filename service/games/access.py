"""Who may change a game or a club."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import current_app, request

from scorer import limits
from service.clubs.book import Book
from service.clubs.names import check_distinct, spelling
from service.clubs.records import MOST_GAMES, Role
from service.games.club_keeper import ClubKeeper
from service.games.club_store import Club
from service.games.keeper import Keeper
from service.games.store import Head
from service.problem import Problem
from service.sheets.changes import Writer
from service.sheets.credentials import matches

STAFF: tuple[Role, ...] = ("organiser", "referee")
EVERY_ROLE: tuple[Role, ...] = (*STAFF, "tablet")
_CHALLENGE = {"WWW-Authenticate": "Bearer"}


class Caller(NamedTuple):
    club: Club
    role: Role
    table: int | None = None


def keeper() -> Keeper:
    found: Keeper = current_app.extensions["games"]
    return found


def clubs() -> ClubKeeper:
    found: ClubKeeper = current_app.extensions["clubs"]
    return found


def bearer_token(owner: str) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Problem(401, f"token_required.{owner}", _CHALLENGE)
    return token.strip()


def _caller(club_id: str, owner: str) -> Caller:
    club, token = clubs().club(club_id), bearer_token(owner)
    if matches(token, club.token_hash):
        return Caller(club, "organiser")
    for link in clubs().book(club.id, club.revision).links.values():
        if matches(token, link["token_hash"]):
            return Caller(club, link["role"], link.get("table"))
    raise Problem(401, f"wrong_token.{owner}", _CHALLENGE)


def in_club(club_id: str, roles: Sequence[Role]) -> Caller:
    if (caller := _caller(club_id, "club")).role not in roles:
        raise Problem(403, "not_allowed.role")
    return caller


def book_of(head: Head) -> Book:
    return clubs().book(head.club_id, head.club_revision or 0) if head.club_id else Book()


def writer_of(head: Head) -> Writer:
    """A game's own token opens it, and so does a link of its club."""
    if matches(bearer_token("game"), head.token_hash):
        return "table"
    if head.club_id is None:
        raise Problem(401, "wrong_token.game", _CHALLENGE)
    caller = _caller(head.club_id, "game")
    _, table = book_of(head).fixtures.get(head.id, (None, caller.table))
    if caller.role == "tablet" and caller.table not in (None, table):
        raise Problem(403, "not_allowed.table")
    return caller.role


def check_unlocked(head: Head, writer: Writer) -> None:
    if writer not in STAFF and book_of(head).marks.get(head.id, {}).get("locked"):
        raise Problem(403, "locked")


def check_players(book: Book, players: Sequence[str]) -> None:
    """Two of one member's names cannot sit at one table."""
    check_distinct(players, lambda name: book.by_spelling.get(spelling(name), spelling(name)))


def check_admission(club: Club, players: Sequence[str]) -> None:
    ledger = clubs().ledger(club)
    check_players(ledger.book, players)
    limits.at_most(MOST_GAMES, len(ledger.digests) + 1, "games", "club")
