"""The tables of the debrief's cache. They hold JSON, and `pit.jobs.cache` knows what it means."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from sqlite3 import Cursor

from pit.classroom.events import HandStruck
from pit.store.database import StoreError
from pit.store.store import ClassGone, Store

# A hand may be struck while it is being analysed, so what is kept of it is passed over rather than deleted.
_NOT_STRUCK = f"""hand NOT IN (
    SELECT json_extract(body, '$.number') FROM events WHERE class = :code AND kind = '{HandStruck.kind}'
)"""


class Outdated(StoreError):
    """A person has been erased from the class since a job read it, so what it made is not kept."""


class AnalysisRows:
    """What is cached of one class, by one `method`. Writes are brief, since the server waits for them."""

    def __init__(self, store: Store, code: str, method: int) -> None:
        self._store = store
        self._code = code
        self._keys = {"code": code, "method": method}

    def finished_hands(self) -> int:
        row = self._run("SELECT hands FROM classes WHERE code = :code").fetchone()
        return row[0] if row else 0

    def hands(self) -> set[int]:
        """The hands whose tables and recaps are all here."""
        query = f"SELECT hand FROM analysed_hands WHERE class = :code AND method = :method AND {_NOT_STRUCK}"
        return {hand for (hand,) in self._run(query)}

    def has_hands(self, hands: Collection[int]) -> bool:
        query = f"""SELECT count(*) FROM analysed_hands WHERE class = :code AND method = :method
            AND hand IN (SELECT value FROM json_each(:hands)) AND {_NOT_STRUCK}"""
        return bool(self._run(query, hands=json.dumps(list(hands))).fetchone()[0] == len(hands))

    def has_every_hand(self) -> bool:
        return self.finished_hands() == len(self.hands())

    def has_table(self, hand: int, table: int) -> bool:
        query = """SELECT 1 FROM analysed_tables
            WHERE class = :code AND hand = :hand AND table_number = :table AND method = :method"""
        return bool(self._run(query, hand=hand, table=table).fetchone())

    def tables(self, hand: int) -> list[tuple[str, str]]:
        """Each table's record and analysis."""
        query = """SELECT record, analysis FROM analysed_tables
            WHERE class = :code AND hand = :hand AND method = :method ORDER BY table_number"""
        return self._run(query, hand=hand).fetchall()

    def keep_table(self, hand: int, table: int, record: str, analysis: str) -> None:
        query = "REPLACE INTO analysed_tables VALUES (:code, :hand, :table, :method, :record, :analysis)"
        with self._writing():
            self._run(query, hand=hand, table=table, record=record, analysis=analysis)

    def recaps(self, student: int) -> list[tuple[int, str]]:
        """Each with its hand's number."""
        query = "SELECT hand, body FROM stories WHERE class = :code AND student = :student ORDER BY hand"
        return self._run(query, student=student).fetchall()

    def keep_recaps(self, hand: int, by_student: Mapping[int, str]) -> None:
        """This is a hand's last step, after its tables."""
        query = "INSERT INTO stories VALUES (:code, :student, :hand, :body)"
        with self._writing():
            # A table that fails under this method must not leave an older method's recaps behind.
            self._run("DELETE FROM stories WHERE class = :code AND hand = :hand", hand=hand)
            for student, body in by_student.items():
                self._run(query, student=student, hand=hand, body=body)
            self._run("REPLACE INTO analysed_hands VALUES (:code, :hand, :method)", hand=hand)

    def slides(self, revision: str | None) -> str | None:
        query = "SELECT body FROM decks WHERE class = :code AND edition = :revision"
        row = self._run(query, revision=revision).fetchone()
        return row[0] if row else None

    def keep_slides(self, revision: str, body: str) -> None:
        with self._writing():
            self._run("REPLACE INTO decks VALUES (:code, :revision, :body)", revision=revision, body=body)

    def turnout(self) -> tuple[int, str] | None:
        """The latest that was kept, after its revision."""
        row: tuple[int, str] | None = self._run(
            "SELECT revision, body FROM turnouts WHERE class = :code"
        ).fetchone()
        return row

    def keep_turnout(self, revision: int, body: str) -> None:
        with self._writing():
            self._run("REPLACE INTO turnouts VALUES (:code, :revision, :body)", revision=revision, body=body)

    def _run(self, query: str, **values: object) -> Cursor:
        return self._store.execute(query, self._keys | values)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A transaction that cannot bring back what was erased. Raises `ClassGone` or `Outdated`."""
        with self._store.transaction():
            if not self._store.has_class(self._code):
                raise ClassGone(self._code)
            if self._store.erasures.has_touched(self._code):
                raise Outdated(self._code)
            yield
