"""A data folder's database, and the logs of its classes."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pit.classroom.events import NO_TABLE, Entry, HandAnnounced, HandFinished, TableStopped
from pit.classroom.hand import Hand
from pit.classroom.records import SettledTable, settled_tables
from pit.classroom.room import Classroom
from pit.core.events import Event, decode, encode
from pit.store.courses import Courses
from pit.store.database import FILE_NAME, StoreError, damaged, explained, open_database
from pit.store.documents import Documents
from pit.store.erasures import Erasures
from pit.store.receipts import Receipts
from pit.store.scrubbing import Scrubber
from pit.store.sign_ins import SignIns

ENTRY_COLUMNS = "id, hand, table_number, ms, kind, version, body"
EVENTS_A_READ = 250


class ClassGone(LookupError):
    """The class was deleted while a job was reading it."""


@dataclass(frozen=True)
class ClassSummary:
    """Times are seconds since the epoch. `hands` counts the finished ones."""

    code: str
    opened_at: float
    active_at: float
    title: str
    rehearsal: bool
    ended: bool
    students: int
    hands: int


class Store:
    """One connection to a data folder's database. Other processes may read and write beside it."""

    def __init__(self, folder: Path, *, durable: bool = True, alone: bool = False) -> None:
        """Unless it is `durable`, no write waits for the disk, and a power cut may lose the last."""
        self.folder = folder
        self.path = folder / FILE_NAME
        self._db = open_database(self.path, alone=alone)
        self._to_close = ExitStack()
        if not durable:
            self._db.execute("PRAGMA synchronous = NORMAL")
        self.sign_ins = SignIns(self._db)
        self.receipts = Receipts(self._db)
        self.courses = Courses(self._db)
        self.settings = self.documents("setting")
        with explained(self.path):
            self.erasures = Erasures(self._db, self.settings)

    def close(self) -> None:
        self._db.close()
        self._to_close.close()

    def open_scrubber(self) -> Scrubber:
        """The folder's scrubber, which only its server may open. It closes with the store."""
        return self._to_close.enter_context(closing(Scrubber(self.path)))

    def documents(self, kind: str) -> Documents:
        return Documents(self._db, kind)

    def execute(self, query: str, values: Mapping[str, object]) -> sqlite3.Cursor:
        """For this package's own use. Raises `StoreError`."""
        with explained(self.path):
            return self._db.conn.execute(query, values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit all of it, or none of it and raise `StoreError`. Never yield to another task inside."""
        connection = self._db.conn
        with explained(self.path):
            # IMMEDIATE waits for another process's write, where a read that turned into a write would fail.
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    @property
    def in_transaction(self) -> bool:
        """SQLite gives a transaction up by itself after some errors, such as a full disk."""
        return self._db.conn.in_transaction

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A part of a transaction that an error undoes on its own. Raises `StoreError`."""
        connection = self._db.conn
        with explained(self.path):
            connection.execute("SAVEPOINT part")
            try:
                yield
            except Exception:
                if self.in_transaction:
                    connection.execute("ROLLBACK TO part")
                raise
            finally:
                if self.in_transaction:
                    connection.execute("RELEASE part")

    def append(self, code: str, entries: Sequence[Entry]) -> None:
        self._db.conn.executemany(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            [(code, hand, table, ms, e.kind, e.version, encode(e)) for hand, table, ms, e in entries],
        )

    def save(self, room: Classroom, entries: Sequence[Entry], now: float, *, active: bool = True) -> None:
        """Append to a class's log, and note its clock and summary. `active` is false when nobody acted.

        A class may wait empty for days, so it counts as opened when its first player joins.
        """
        self.append(room.code, entries)
        self._db.conn.execute(
            """INSERT INTO classes
            VALUES (:code, :now, :now, :ms, :title, :rehearsal, :ended, :students, :hands, :clocks)
            ON CONFLICT (code) DO UPDATE SET active_at = CASE WHEN :active THEN :now ELSE active_at END,
                opened_at = CASE WHEN :students AND NOT students THEN :now ELSE opened_at END,
                clock_ms = :ms, title = :title, ended = :ended, students = :students, hands = :hands,
                hosted_clocks = :clocks""",
            {
                "code": room.code,
                "now": now,
                "active": active,
                "ms": room.clock_ms,
                "title": room.settings.title,
                "rehearsal": room.rehearsal,
                "ended": room.ended,
                "students": len(room.students),
                "hands": len(room.finished_hands),
                "clocks": json.dumps(room.hosted.clocks()),
            },
        )

    def load(self, code: str) -> Classroom:
        """A class as it was at its last commit. Raises `ClassGone`."""
        room = self.load_without_tables(code)
        for _ in self.add_tables(room):
            pass
        return room

    def add_tables(self, room: Classroom) -> Iterator[None]:
        """Set a class's clocks, and give an iterator that reads the tables on show, a little at each turn."""
        code = room.code
        query = "SELECT clock_ms, hosted_clocks FROM classes WHERE code = :code"
        clock_ms, hosted_clocks = self.execute(query, {"code": code}).fetchone()
        hands = list(filter(None, [room.hand, *(table.hand for table in room.hosted.tables.values())]))
        clocks = json.loads(hosted_clocks)
        query = "SELECT ms FROM events WHERE class = :code AND hand = :hand ORDER BY id DESC LIMIT 1"
        for hand in hands:
            (logged_ms,) = self.execute(query, {"code": code, "hand": hand.number}).fetchone()
            hand.ms = max(hand.ms, logged_ms, clocks.get(str(hand.number), clock_ms))
        return (piece for hand in hands for piece in hand.restore_tables(self._at_tables(code, hand)))

    def load_without_tables(self, code: str) -> Classroom:
        """A class's people and standings, which is much quicker than `load`. Raises `ClassGone`."""
        query = f"SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number = 0 ORDER BY id"
        room = Classroom()
        room.restore(self._entries(query, {"code": code}))
        return room

    def off_tables_after(self, code: str, after: int) -> tuple[list[Entry], int]:
        """A few more of what `load_without_tables` reads, and the id to go on from. Raises `ClassGone`."""
        query = f"""SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number = 0
            AND id > :after ORDER BY id LIMIT {EVENTS_A_READ}"""
        rows = self._rows(query, {"code": code, "after": after})
        return list(self._decoded(rows)), rows[-1][0] if rows else after

    def latest_class_event(self, code: str, kinds: Iterable[type[Event]] = ()) -> int | None:
        """The id of the last event away from the tables, of one of `kinds` if any are given."""
        query = """SELECT id FROM events WHERE class = :code AND table_number = 0
            AND EXISTS (SELECT 1 FROM classes WHERE code = :code)
            AND (:kinds = '[]' OR kind IN (SELECT value FROM json_each(:kinds))) ORDER BY id DESC LIMIT 1"""
        row = self.execute(
            query, {"code": code, "kinds": json.dumps([each.kind for each in kinds])}
        ).fetchone()
        return row[0] if row else None

    def course_revision(self, code: str) -> tuple[int, int]:
        """A mark that rises with any change to a course, or to its classes away from their tables."""
        query = """SELECT max((SELECT max(id) FROM events WHERE class = own.class AND table_number = 0))
            FROM course_classes AS own WHERE course = :code"""
        return self.courses.revision(code), self.execute(query, {"code": code}).fetchone()[0] or 0

    def table_logs(self, code: str, hand: int) -> dict[int, Iterator[Entry]]:
        """For each table that no fault stopped, the hand's log as if it had no other, read lazily."""
        query = f"""SELECT table_number, json_group_array(id) FROM events WHERE class = ? AND hand = ?
            AND (table_number != {NO_TABLE} OR kind IN (?, ?))
            GROUP BY table_number HAVING NOT max(kind = ?) ORDER BY table_number"""
        kinds = [each.kind for each in (HandAnnounced, HandFinished, TableStopped)]
        ids = dict(self._db.execute(query, [code, hand, *kinds]))
        shared = ids.pop(NO_TABLE, "[]")
        query = f"""SELECT {ENTRY_COLUMNS} FROM events NOT INDEXED WHERE class = :code
            AND id IN (SELECT value FROM json_each(:shared) UNION SELECT value FROM json_each(:own))
            ORDER BY id"""
        return {
            table: self._entries(query, {"code": code, "shared": shared, "own": own})
            for table, own in ids.items()
        }

    def settled_tables(self, code: str, hands: Iterable[int]) -> Iterator[SettledTable]:
        """The tables of some finished hands, in order and one at a time."""
        logs = (log for hand in hands for log in self.table_logs(code, hand).values())
        return (table for log in logs for table in settled_tables(log))

    def classes(self) -> list[ClassSummary]:
        """The most recently used first."""
        return self._summaries("ORDER BY active_at DESC, rowid DESC")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read everything as it was at one moment, while another process writes."""
        with explained(self.path):
            self._db.conn.execute("BEGIN")
            try:
                yield
            finally:
                self._db.conn.rollback()

    def summary_of(self, code: str) -> ClassSummary | None:
        return next(iter(self._summaries("WHERE code = ?", code)), None)

    def has_class(self, code: str) -> bool:
        return bool(self.execute("SELECT 1 FROM classes WHERE code = :code", {"code": code}).fetchone())

    def delete_class(self, code: str) -> None:
        """Take a class out of sight at once. Its rows are left in the queue of `erasures`."""
        if self._db.execute("DELETE FROM classes WHERE code = ?", [code]).rowcount:
            self.erasures.add(code)

    def receipt_if_readable(self, sender: str, command_id: str) -> dict[str, Any] | None:
        """For use outside a transaction, while the disk is failing."""
        with suppress(StoreError), explained(self.path):
            return self.receipts.get(sender, command_id)
        return None

    def _summaries(self, clause: str, *values: str) -> list[ClassSummary]:
        columns = "code, opened_at, active_at, title, rehearsal, ended, students, hands"
        with explained(self.path):
            rows = self._db.execute(f"SELECT {columns} FROM classes {clause}", values).fetchall()
        return [
            ClassSummary(code, opened_at, active_at, title, bool(rehearsal), bool(ended), students, hands)
            for code, opened_at, active_at, title, rehearsal, ended, students, hands in rows
        ]

    def _at_tables(self, code: str, hand: Hand) -> Iterator[Entry]:
        """No query stays open between two entries, so a commit may come there."""
        query = f"""SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND hand = :hand AND id > :after
            AND table_number != {NO_TABLE} ORDER BY id LIMIT {EVENTS_A_READ}"""
        after = 0
        while rows := self._rows(query, {"code": code, "hand": hand.number, "after": after}):
            yield from self._decoded(rows)
            after = rows[-1][0]

    def _entries(self, query: str, parameters: dict[str, Any]) -> Iterator[Entry]:
        yield from self._decoded(self._rows(query, parameters))

    def _rows(self, query: str, parameters: dict[str, Any]) -> list[Any]:
        with explained(self.path):
            rows = self._db.execute(query, parameters).fetchall()
        # A deleted class's log goes a little at a time, and part of one would mislead.
        if not self.has_class(parameters["code"]):
            raise ClassGone(parameters["code"])
        return rows

    def _decoded(self, rows: list[Any]) -> Iterator[Entry]:
        for row_id, hand, table, ms, kind, version, body in rows:
            try:
                event = decode(kind, version, body)
            except KeyError:
                raise StoreError(
                    f"{self.path} holds an event that this Pit does not know ({kind!r}, version {version}), "
                    "so a newer version wrote it. Upgrade Pit, or choose another folder with --data."
                ) from None
            except ValueError:
                raise damaged(self.path, f"event {row_id} cannot be read") from None
            yield Entry(hand, table, ms, event)
