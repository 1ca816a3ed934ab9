"""The debrief's cache: analysed hands, students' stories and decks of slides."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pit.classroom import events
from pit.classroom.room import Classroom
from pit.debrief.analysis import METHOD
from pit.debrief.hands import AnalysedHand
from pit.debrief.recaps import HandRecap
from pit.store.store import ENTRY_COLUMNS
from pit.store.table_logs import TableLogStore

_CHANGE_THE_DECK = (
    events.ClassOpened,
    events.Configured,
    events.HandFinished,
    events.HandStruck,
    events.Renamed,
    events.StatusChanged,
)
# A hand may be struck while it is being analysed, so what is kept of it is passed over rather than deleted.
_NOT_STRUCK = f"""hand NOT IN (
    SELECT json_extract(body, '$.number') FROM events
    WHERE class = :code AND kind = '{events.HandStruck.kind}'
)"""


class ClassGone(LookupError):
    """The class was deleted while it was being analysed."""


class AnalysisStore(TableLogStore):
    """A connection of its own, whose writes are brief: the server's next commit waits for them."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        # A power cut may lose the last analysis, which is then done again. No write waits for the disk.
        self._db.execute("PRAGMA synchronous = NORMAL")

    def load_without_tables(self, code: str) -> Classroom:
        """A class's people and standings, which is much quicker than `load`. Raises `ClassGone`."""
        query = f"SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND table_number = 0 ORDER BY id"
        room = Classroom.restore(self._entries(query, {"code": code}))
        if not room.code:
            raise ClassGone(code)
        return room

    def latest_class_event(self, code: str) -> int | None:
        """The id of the last event that `load_without_tables` reads. None if there is no such class."""
        query = "SELECT max(id) FROM events WHERE class = ? AND table_number = 0"
        latest: int | None = self._db.execute(query, [code]).fetchone()[0]
        return latest

    def ask_for(self, code: str) -> None:
        with self.transaction():
            self._db.execute(
                "INSERT OR IGNORE INTO analysis_queue SELECT code, 0 FROM classes WHERE code = ?", [code]
            )

    def queue(self) -> dict[str, float]:
        """The classes that are waiting, the last asked for first, and how much of each is done."""
        return dict(self._db.execute("SELECT class, progress FROM analysis_queue ORDER BY rowid DESC"))

    def note_progress(self, code: str, share: float) -> None:
        with self._writing(code):
            self._db.execute("UPDATE analysis_queue SET progress = ? WHERE class = ?", [share, code])

    def analysed_hands(self, code: str) -> set[int]:
        query = f"SELECT hand FROM analysed_hands WHERE class = :code AND method = :method AND {_NOT_STRUCK}"
        return {hand for (hand,) in self._db.execute(query, {"code": code, "method": METHOD})}

    def is_all_analysed(self, code: str) -> bool:
        finished = self._db.execute("SELECT hands FROM classes WHERE code = ?", [code]).fetchone()
        return bool(finished) and finished[0] == len(self.analysed_hands(code))

    def has_table(self, code: str, hand: int, table: int) -> bool:
        query = (
            "SELECT 1 FROM analysed_tables WHERE class = ? AND hand = ? AND table_number = ? AND method = ?"
        )
        return bool(self._db.execute(query, [code, hand, table, METHOD]).fetchone())

    def keep_table(self, code: str, hand: AnalysedHand) -> None:
        number, table = hand.record["hand"], hand.record["table"]
        row = (code, number, table, METHOD, json.dumps(hand.record), json.dumps(hand.analysis))
        with self._writing(code):
            self._db.conn.execute("INSERT OR REPLACE INTO analysed_tables VALUES (?, ?, ?, ?, ?, ?)", row)

    def keep_hand(self, code: str, hand: int, stories: Mapping[int, HandRecap]) -> None:
        """Note that all of a hand's tables have been kept, and keep its stories, which go by student."""
        rows = [(code, student, hand, json.dumps(story)) for student, story in stories.items()]
        with self._writing(code):
            # A table that fails under this method must not leave an older method's stories behind.
            self._db.execute("DELETE FROM stories WHERE class = ? AND hand = ?", [code, hand])
            self._db.conn.executemany("INSERT INTO stories VALUES (?, ?, ?, ?)", rows)
            self._db.execute("INSERT OR REPLACE INTO analysed_hands VALUES (?, ?, ?)", [code, hand, METHOD])

    def tables_of(self, code: str, hands: Iterable[int]) -> Iterator[AnalysedHand]:
        """The analysed tables of some hands, in order and one at a time."""
        query = """SELECT record, analysis FROM analysed_tables WHERE class = ? AND hand = ? AND method = ?
            ORDER BY table_number"""
        for hand in hands:
            for record, analysis in self._db.execute(query, [code, hand, METHOD]).fetchall():
                yield AnalysedHand(json.loads(record), json.loads(analysis))

    def tables(self, room: Classroom) -> list[AnalysedHand]:
        return list(self.tables_of(room.code, room.finished_hands))

    def stories(self, code: str, student: int, hand: int | None) -> list[HandRecap]:
        query = f"""SELECT body FROM stories WHERE class = :code AND student = :student
            AND (:hand IS NULL OR hand = :hand) AND {_NOT_STRUCK} ORDER BY hand"""
        rows = self._db.execute(query, {"code": code, "student": student, "hand": hand})
        return [json.loads(body) for (body,) in rows]

    def edition(self, code: str) -> str | None:
        """A mark that changes whenever a class's slides should. None if there is no such class."""
        kinds = [each.kind for each in _CHANGE_THE_DECK]
        query = f"""SELECT id FROM events WHERE class = ? AND table_number = 0
            AND kind IN ({", ".join("?" * len(kinds))}) ORDER BY id DESC LIMIT 1"""
        latest = self._db.execute(query, [code, *kinds]).fetchone()
        return f"{METHOD}.{latest[0]}" if latest else None

    def current_deck(self, code: str) -> str | None:
        """The JSON of a class's slides, unless the class has changed since. It is `null` after a fault."""
        query = "SELECT body FROM decks WHERE class = ? AND edition = ?"
        row = self._db.execute(query, [code, self.edition(code)]).fetchone()
        return row[0] if row else None

    def forget_faults(self) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM decks WHERE body = 'null'")

    def keep_deck(self, code: str, edition: str, body: str) -> None:
        """This is a class's last step, so it leaves the queue."""
        with self._writing(code):
            self._db.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?)", [code, edition, body])
            self._db.execute("DELETE FROM analysis_queue WHERE class = ?", [code])

    @contextmanager
    def _writing(self, code: str) -> Iterator[None]:
        """A transaction that cannot bring back part of a deleted class. Raises `ClassGone`."""
        with self.transaction():
            if not self._db.execute("SELECT 1 FROM classes WHERE code = ?", [code]).fetchone():
                raise ClassGone(code)
            yield
