"""The classes in a data folder: their logs, and the receipts of the commands sent to them."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pit.classroom.events import NO_TABLE, Entry, HandAnnounced, HandFinished, TableStopped
from pit.classroom.room import Classroom
from pit.core.events import Event, decode, encode
from pit.store.courses import Courses
from pit.store.database import FILE_NAME, StoreError, damaged, explained, open_database
from pit.store.documents import Documents
from pit.store.erasing import Eraser
from pit.store.sign_ins import SignIns

ENTRY_COLUMNS = "id, hand, table_number, ms, kind, version, body"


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

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        """Unless it is `durable`, no write waits for the disk, and a power cut may lose the last."""
        self.folder = folder
        self.path = folder / FILE_NAME
        self._db = open_database(self.path)
        if not durable:
            self._db.execute("PRAGMA synchronous = NORMAL")
        self.sign_ins = SignIns(self._db)
        self.courses = Courses(self._db)
        self.settings = self.documents("setting")
        self._eraser = Eraser(self._db.conn, self.settings)

    def close(self) -> None:
        self._db.close()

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
        self._eraser.erase_if_scheduled()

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
        """A class as it was at its last commit. Raises `KeyError` if there is none with this code."""
        with explained(self.path):
            query = "SELECT clock_ms, hosted_clocks FROM classes WHERE code = ?"
            row = self._db.execute(query, [code]).fetchone()
        if not row:
            raise KeyError(code)
        clock_ms, hosted_clocks = row
        room = Classroom.restore(
            self._entries(
                f"""SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number = 0
                UNION ALL
                SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number > 0 AND hand IN (
                    SELECT CAST(key AS INTEGER) FROM json_each(:hosted_clocks) UNION
                    SELECT max(hand) FROM events WHERE class = :code AND table_number = 0
                        AND kind = :announced AND json_extract(body, '$.hosted_at') IS NULL
                ) ORDER BY id""",
                {"code": code, "hosted_clocks": hosted_clocks, "announced": HandAnnounced.kind},
            )
        )
        clocks = {int(number): ms for number, ms in json.loads(hosted_clocks).items()}
        for hand in filter(None, [room.hand, *(table.hand for table in room.hosted.tables.values())]):
            hand.ms = max(hand.ms, clocks.get(hand.number, clock_ms))
        return room

    def load_without_tables(self, code: str) -> Classroom:
        """A class's people and standings, which is much quicker than `load`. Raises `ClassGone`."""
        query = f"SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number = 0 ORDER BY id"
        room = Classroom.restore(self._entries(query, {"code": code}))
        if not room.code:
            raise ClassGone(code)
        return room

    def latest_class_event(self, code: str, kinds: Iterable[type[Event]] = ()) -> int | None:
        """The id of the last event away from the tables, of one of `kinds` if any are given."""
        query = """SELECT id FROM events WHERE class = :code AND table_number = 0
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

    def hand_log(self, code: str, hand: int) -> Iterator[Entry]:
        """A hand's entries. One that the instructor dealt has all the class's, up to the next such hand."""
        query = f"SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND hand = :hand ORDER BY id"
        return self._entries(query, {"code": code, "hand": hand})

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
        return bool(self._db.table("classes").count_where("code = ?", [code]))

    def delete_class(self, code: str, *, is_empty: bool = False) -> None:
        """Unless it `is_empty` of people, the whole file is written afresh after the commit."""
        for table, column in (("events", "class"), ("receipts", "class"), ("classes", "code")):
            self._db.table(table).delete_where(f"{column} = ?", [code])
        if not is_empty:
            self.erase_after_commit()

    def redact(
        self,
        code: str,
        kinds: Iterable[type[Event]],
        without: Callable[[Event], Event | None],
        *,
        senders: Sequence[str],
    ) -> None:
        """Rewrite or delete a class's events of these kinds, and drop all that was made from the old ones.

        It is the one change to a log's past. The receipts of `senders` go too.
        """
        query = f"""SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code
            AND kind IN (SELECT value FROM json_each(:kinds)) ORDER BY id"""
        values = {"code": code, "kinds": json.dumps([each.kind for each in kinds])}
        for row_id, *_, kind, version, body in self.execute(query, values).fetchall():
            if (new := without(old := decode(kind, version, body))) is None:
                self._db.execute("DELETE FROM events WHERE id = ?", [row_id])
            elif new != old:
                self._db.execute("UPDATE events SET body = ? WHERE id = ?", [encode(new), row_id])
        for cache in ("analysed_tables", "analysed_hands", "stories", "decks", "turnouts"):
            self._db.table(cache).delete_where("class = ?", [code])
        # A refusal can name a player, and an answer can hold their code. A bare "ok" still stops a repeat.
        query = """DELETE FROM receipts WHERE class = :code AND (
            sender IN (SELECT value FROM json_each(:senders)) OR (SELECT count(*) FROM json_each(answer)) > 2
        )"""
        self.execute(query, {"code": code, "senders": json.dumps(senders)})

    def erase_after_commit(self) -> None:
        """Have the whole file written afresh, so that no byte of what was deleted stays in it."""
        self._eraser.schedule_erasure()

    def receipt(self, sender: str, command_id: str) -> dict[str, Any] | None:
        query = "SELECT answer FROM receipts WHERE sender = ? AND command = ?"
        row = self._db.conn.execute(query, (sender, command_id)).fetchone()
        return json.loads(row[0]) if row else None

    def receipt_if_readable(self, sender: str, command_id: str) -> dict[str, Any] | None:
        """For use outside a transaction, while the disk is failing."""
        with suppress(StoreError), explained(self.path):
            return self.receipt(sender, command_id)
        return None

    def keep_receipt(self, code: str, sender: str, command_id: str, answer: dict[str, Any]) -> None:
        row = (sender, command_id, code, json.dumps(answer))
        self._db.conn.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", row)

    def _summaries(self, clause: str, *values: str) -> list[ClassSummary]:
        columns = "code, opened_at, active_at, title, rehearsal, ended, students, hands"
        with explained(self.path):
            return [
                ClassSummary(**{**row, "rehearsal": bool(row["rehearsal"]), "ended": bool(row["ended"])})
                for row in self._db.query(f"SELECT {columns} FROM classes {clause}", values)
            ]

    def _entries(self, query: str, parameters: dict[str, Any]) -> Iterator[Entry]:
        with explained(self.path):
            rows = self._db.execute(query, parameters).fetchall()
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
