"""The stored queue of classes to erase, or to erase a person from, and the rows that this removes.

Each generator does a few milliseconds' work between its yields, and may be left there for a later
transaction. Any of them can be run again from its start.
"""

import json
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from sqlite_utils import Database

from pit.classroom.events import KeyIssued, KeyMoved
from pit.core.events import Event, decode, encode
from pit.store.documents import Documents

ROWS_A_PIECE = 500
_SCRUB_OWED = "erasure_owed"
# With how many rows make a piece. Hands come first, since their rows vouch for the rest.
_CACHES = {"analysed_hands": ROWS_A_PIECE, "decks": 1, "turnouts": 1, "stories": 100, "analysed_tables": 2}

Rewrite = Callable[[Event], Event | None]


class QueuedErasure(NamedTuple):
    """`person` is JSON that says whom to take out of the class. Without it, the whole class goes."""

    id: int
    code: str
    person: str | None


class Erasures:
    """Write to it inside a transaction."""

    def __init__(self, db: Database, settings: Documents) -> None:
        self._db = db
        self._settings = settings
        self._last_done = db.execute("SELECT coalesce(max(id), 0) FROM erasures WHERE done").fetchone()[0]
        self.may_have_work = self.first() is not None or self.owed_scrub() is not None
        """Whether the queue is worth a look, which spares each of the writer's steps a query."""

    def add(self, code: str, person: str | None = None) -> None:
        self._db.execute("INSERT INTO erasures (class, person) VALUES (?, ?)", [code, person])
        self.may_have_work = True

    def first(self) -> QueuedErasure | None:
        row = self._db.execute("SELECT id, class, person FROM erasures WHERE NOT done ORDER BY id").fetchone()
        return QueuedErasure(*row) if row else None

    def finish(self, erasure: QueuedErasure) -> None:
        if erasure.person:
            self._db.execute("UPDATE erasures SET done = 1, person = '' WHERE id = ?", [erasure.id])
        else:
            self._db.execute("DELETE FROM erasures WHERE class = ?", [erasure.code])
        self._last_done = erasure.id

    def has_touched(self, code: str) -> bool:
        """Whether an erasure is changing a class, or another process's has since this store was opened."""
        query = "SELECT 1 FROM erasures WHERE class = ? AND (id > ? OR NOT done)"
        return bool(self._db.execute(query, [code, self._last_done]).fetchone())

    def owe_scrub(self) -> None:
        """Note that the files will hold traces of personal data, even once its rows have gone."""
        self._settings.put(_SCRUB_OWED, str(int(self.owed_scrub() or 0) + 1))
        self.may_have_work = True

    def owed_scrub(self) -> str | None:
        """A mark that changes with each `owe_scrub`."""
        return self._settings.get(_SCRUB_OWED)

    def note_scrub(self, mark: str | None) -> None:
        """A scrub that began at `mark` has ended. It does not cover what was deleted since."""
        if self.owed_scrub() == mark:
            self._settings.delete(_SCRUB_OWED)

    def delete_log(self, code: str) -> Iterator[None]:
        yield from self._delete_rows("events", code, ROWS_A_PIECE)

    def delete_caches(self, code: str) -> Iterator[None]:
        for table, rows in _CACHES.items():
            yield from self._delete_rows(table, code, rows)

    def delete_receipts(self, code: str, *, keep_bare: bool = False) -> Iterator[None]:
        """Those that are filed. Only a bare "ok" is sure to hold no player's name or code."""
        query = """DELETE FROM receipts WHERE sender = ? AND class = ?
            AND (NOT ? OR (SELECT count(*) FROM json_each(answer)) > 2)"""
        for sender in self._senders(code):
            self._db.execute(query, [sender, code, keep_bare])
            yield

    def delete_receipts_of(self, sender: str, code: str) -> None:
        for table in ("receipts", "new_receipts"):
            self._db.execute(f"DELETE FROM {table} WHERE sender = ? AND class = ?", [sender, code])

    def rewrite_at_tables(
        self, code: str, kinds: Collection[type[Event]], without: Rewrite
    ) -> Iterator[None]:
        """Rewrite the events of these kinds, or delete those for which `without` gives None."""
        query = """SELECT id, table_number, kind FROM events WHERE class = ? AND hand = ? AND id > ?
            ORDER BY id LIMIT ?"""
        wanted, hands = {each.kind for each in kinds}, "SELECT max(hand) FROM events WHERE class = ?"
        for hand in range(1, (self._db.execute(hands, [code]).fetchone()[0] or 0) + 1):
            last = 0
            while rows := self._db.execute(query, [code, hand, last, ROWS_A_PIECE]).fetchall():
                self._rewrite([row for row, table, kind in rows if table and kind in wanted], without)
                last = rows[-1][0]
                yield

    def rewrite_off_tables(self, code: str, kinds: Collection[type[Event]], without: Rewrite) -> None:
        """All in one go, since these events refer to each other."""
        query = """SELECT id FROM events WHERE class = ? AND table_number = 0
            AND kind IN (SELECT value FROM json_each(?)) ORDER BY id"""
        rows = self._db.execute(query, [code, json.dumps([each.kind for each in kinds])])
        self._rewrite([row for (row,) in rows], without)

    def _rewrite(self, ids: list[int], without: Rewrite) -> None:
        query = """SELECT id, kind, version, body FROM events WHERE id IN (SELECT value FROM json_each(?))
            ORDER BY id"""
        for row, kind, version, body in self._db.execute(query, [json.dumps(ids)]).fetchall():
            if (new := without(old := decode(kind, version, body))) is None:
                self._db.execute("DELETE FROM events WHERE id = ?", [row])
            elif new != old:
                self._db.execute("UPDATE events SET body = ? WHERE id = ?", [encode(new), row])

    def _delete_rows(self, table: str, code: str, rows: int) -> Iterator[None]:
        query = f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE class = ? LIMIT ?)"
        while self._db.execute(query, [code, rows]).rowcount:
            yield

    def _senders(self, code: str) -> list[str]:
        """Whoever may have a receipt in a class. An index by class would slow every order."""
        query = """SELECT json_extract(body, '$.key') FROM events
            WHERE class = ? AND table_number = 0 AND kind IN (?, ?) AND json_valid(body)
            UNION SELECT sender FROM receipts WHERE sender GLOB 'instructor*' AND class = ?"""
        return [each for (each,) in self._db.execute(query, [code, KeyIssued.kind, KeyMoved.kind, code])]
