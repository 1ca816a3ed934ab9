"""The stored queue of classes to erase, or to erase a person from, and the rows that this removes.

Each generator does a few milliseconds' work between its yields, and may be left there for a later
transaction. Any of them can be run again from its start.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from sqlite_utils import Database

from pit.classroom.events import KeyIssued, KeyMoved
from pit.core.events import Event, decode, encode
from pit.store.database import Damaged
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


class Rewriting:
    """Changes to the events of some `kinds`: those at one hand's tables, or with no hand those off them.

    An event for which `without` gives None is deleted.
    """

    def __init__(
        self, db: Database, code: str, kinds: Collection[type[Event]], without: Rewrite, hand: int | None
    ) -> None:
        self._db, self._without, self._kinds = db, without, {each.kind for each in kinds}
        self._place = {"code": code, "hand": hand}
        self._last = 0
        self._changes: dict[int, Event | None] = {}

    def read_some(self) -> bool:
        """Whether there were any more events. Raises `Damaged`."""
        at_tables = self._place["hand"] is not None
        query = f"""SELECT id, table_number, kind, version, body FROM events WHERE class = :code
            AND {"hand = :hand" if at_tables else "table_number = 0"} AND id > :last
            ORDER BY id LIMIT {ROWS_A_PIECE}"""
        rows = self._db.execute(query, self._place | {"last": self._last}).fetchall()
        for row, table, kind, version, body in rows:
            self._last = row
            if kind in self._kinds and bool(table) == at_tables:
                try:
                    old = decode(kind, version, body)
                except (KeyError, ValueError):
                    raise Damaged(f"Its event {row} cannot be read.") from None
                if (new := self._without(old)) != old:
                    self._changes[row] = new
        return bool(rows)

    def write(self) -> None:
        for row, new in self._changes.items():
            if new is None:
                self._db.execute("DELETE FROM events WHERE id = ?", [row])
            else:
                self._db.execute("UPDATE events SET body = ? WHERE id = ?", [encode(new), row])
        self._changes = {}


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
        hands = "SELECT max(hand) FROM events WHERE class = ?"
        for hand in range(1, (self._db.execute(hands, [code]).fetchone()[0] or 0) + 1):
            rewriting = Rewriting(self._db, code, kinds, without, hand)
            while rewriting.read_some():
                rewriting.write()
                yield

    def rewriting_off_tables(self, code: str, kinds: Collection[type[Event]], without: Rewrite) -> Rewriting:
        """The rewriting of a class's events off its tables. Write it in one go: they refer to each other."""
        return Rewriting(self._db, code, kinds, without, None)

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
