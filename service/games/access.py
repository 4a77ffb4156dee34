"""Who may change a game or a club event."""

from collections.abc import Sequence

from flask import current_app, request

from scorer import limits
from service.games.keeper import Keeper
from service.games.store import Club
from service.problem import Problem
from service.sheets.credentials import matches
from service.sheets.standings import MOST_GAMES, check_distinct


def keeper() -> Keeper:
    found: Keeper = current_app.extensions["games"]
    return found


def authorize(owner: str, token_hash: str, club_id: str | None = None) -> None:
    """The token of the club event that a game is in opens it too."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    challenge = {"WWW-Authenticate": "Bearer"}
    if scheme.lower() != "bearer" or not token.strip():
        raise Problem(401, f"token_required.{owner}", challenge)
    if matches(token.strip(), token_hash):
        return
    if not (club_id and matches(token.strip(), keeper().club(club_id).token_hash)):
        raise Problem(401, f"wrong_token.{owner}", challenge)


def own_club(club_id: str) -> Club:
    club = keeper().club(club_id)
    authorize("club", club.token_hash)
    return club


def check_admission(club: Club, players: Sequence[str]) -> None:
    check_distinct(players)
    limits.at_most(MOST_GAMES, len(keeper().store.heads_in(club.id)) + 1, "games", "club")
