"""Reads clubs without reading again what has not changed, and takes each step exactly once."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from threading import RLock
from typing import TypeVar

from scorer import limits
from scorer.rules import Catalog
from service.clubs import digest
from service.clubs.book import Book, Image, impossible
from service.clubs.ledger import Ledger
from service.clubs.records import MOST_GAMES
from service.clubs.steps.edit import Edit
from service.games.club_store import Club, ClubStore, Taken
from service.games.keeper import Keeper
from service.games.outages import Outage
from service.problem import Problem
from service.sheets.changes import now
from service.sheets.credentials import digest as hashed

T = TypeVar("T")
_CLUBS_HELD = 16
_TRIES = 10


@dataclass
class _Held:
    lock: RLock = field(default_factory=RLock)  # so that a crowd reads it once
    revision: int = -1
    pulse: int = -1
    ledger: Ledger = field(default_factory=lambda: Ledger(Book(), {}))


class ClubKeeper:
    def __init__(self, games: Keeper) -> None:
        self.store, self._games = ClubStore(games.store), games
        self._held: Callable[[str], _Held] = lru_cache(_CLUBS_HELD)(lambda _: _Held())

    def club(self, club_id: str) -> Club:
        for club in self.store.clubs(club_id):
            return club
        raise Problem(404, "no_such_club")

    def book(self, club_id: str, revision: int) -> Book:
        """At that revision, or a later one."""
        held = self._held(club_id)
        if held.revision < revision:
            with held.lock:
                if held.revision < revision:
                    held.ledger = Ledger(self.store.book(club_id), held.ledger.digests)
                    held.revision = revision
        return held.ledger.book

    def ledger(self, club: Club) -> Ledger:
        held = self._held(club.id)
        with held.lock:
            book = self.book(club.id, club.revision)
            if held.pulse < club.pulse:
                changed, count = self._digests(club.id, held.pulse)
                digests = {**held.ledger.digests, **changed}
                if len(digests) != count:  # one has left the club
                    digests, _ = self._digests(club.id, -1)
                held.ledger, held.pulse = Ledger(book, digests), club.pulse
            return held.ledger

    def _digests(self, club_id: str, since: int) -> tuple[dict[str, digest.Digest], int]:
        rows, count = self.store.digests(club_id, since)
        found = {}
        for game_id, pulse, kept in rows:
            if kept is None or kept["version"] != digest.VERSION:
                kept = digest.digest_of(self._games.sheet(self._games.head(game_id)))
                with suppress(Outage):  # a database that cannot be written can still be read
                    self.store.keep_digest(game_id, pulse, kept)
            found[game_id] = kept
        return found, count

    def take(
        self,
        club_id: str,
        step: tuple[str, str, str],
        work: Callable[[Edit], T],
        catalog: Catalog,
        preview: bool,
    ) -> tuple[Taken, T | None]:
        """`step` is its kind, the caller's role, and a secret that a repeat has too.

        Gives what `work` returns, or None on a repeat.
        """
        kind, role, secret = step
        key_hash = hashed(f"step {secret}")

        def images_of(revision: int) -> Sequence[Image]:
            if (images := self.store.images(club_id, revision)) is None:
                raise impossible("cannot_be_undone", "revision")
            return images

        for _ in range(_TRIES):
            club = self.club(club_id)
            for earlier in self.store.steps(club_id, 1, key_hash):
                return earlier, None
            edit = Edit(self.ledger(club), catalog, secret, images_of)
            outcome = work(edit)
            edit.book.check()
            limits.at_most(MOST_GAMES, len(edit.ledger.digests) + len(edit.games), "games", "club")
            taken = Taken(club.revision + 1, key_hash, now(), role, kind, edit.about)
            if preview or self.store.take(club_id, taken, edit):
                return taken, outcome
        raise Outage("locked")
