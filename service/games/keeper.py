"""Reads games without refolding them, and writes each change exactly once."""

from collections import OrderedDict
from threading import Lock

from service.games.store import Head, Store
from service.problem import Problem
from service.sheets.sheet import Sheet
from service.sheets.writing import Asked, applied

_CACHE_BYTES = 8_000_000  # as stored: about 800 ordinary games


class Keeper:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._sheets: OrderedDict[str, Sheet] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()
        self._loading = [Lock() for _ in range(64)]  # by game, so that a crowd folds it once

    def head(self, game_id: str) -> Head:
        if head := self.store.head(game_id):
            return head
        raise Problem(404, "no_such_game")

    def sheet(self, head: Head) -> Sheet:
        """A revision never changes, so the cache is right whatever other processes write."""
        with self._loading[hash(head.id) % len(self._loading)]:
            sheet = self._sheets.get(head.id)
            if sheet is None or sheet.revision != head.revision:
                sheet = self.store.load(head)
            self._remember(head.id, sheet)
        return sheet

    def write(self, head: Head, asked: Asked, preview: bool) -> tuple[Sheet, Sheet]:
        """The sheet before and after a change. A repeat changes nothing."""
        sheet = self.sheet(head)
        changed = applied(sheet, asked)
        if preview or changed is sheet:
            return sheet, changed
        if self.store.append(head.id, changed):
            self._remember(head.id, changed)
            return sheet, changed
        # The writer who got in first may be this same request, sent twice.
        sheet = self.sheet(self.head(head.id))
        return sheet, applied(sheet, asked)

    def _remember(self, game_id: str, sheet: Sheet) -> None:
        with self._lock:
            if old := self._sheets.pop(game_id, None):
                self._bytes -= old.size
            self._sheets[game_id] = sheet
            self._bytes += sheet.size
            while self._bytes > _CACHE_BYTES:
                self._bytes -= self._sheets.popitem(last=False)[1].size
