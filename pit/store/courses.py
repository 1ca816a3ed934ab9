"""The stored courses: their settings, rosters, classes and marks. Write to them inside a transaction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from pydantic import TypeAdapter
from sqlite_utils import Database

from pit.classroom.roster import Roster
from pit.course.state import CountsFor, Course, CourseClass, CourseSettings, Member
from pit.store.profiles import Profiles

_SETTINGS, _ROSTER = TypeAdapter(CourseSettings), TypeAdapter(list[Member])
_ROSTER_TEXT = "(SELECT body FROM rosters WHERE course = code)"


@dataclass(frozen=True)
class CourseSummary:
    """`opened_at` is in seconds since the epoch. `classes` has the codes, and leaves out rehearsals."""

    code: str
    title: str
    opened_at: float
    enrolled: int
    classes: list[str]


class PackedRoster(NamedTuple):
    """A roster as it is stored, which a child can get ready."""

    text: str
    enrolled: int

    @classmethod
    def of(cls, roster: Sequence[Member]) -> Self:
        return cls(_ROSTER.dump_json(list(roster)).decode(), sum(not member.dropped for member in roster))


@lru_cache(maxsize=4)
def _indexed(text: str) -> Roster:
    return Roster(member.details for member in _ROSTER.validate_json(text))


class Courses:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.profiles = Profiles(db)

    def __contains__(self, code: str) -> bool:
        return bool(self._db.table("courses").count_where("code = ?", [code]))

    def all(self) -> list[CourseSummary]:
        """The newest first."""
        query = """SELECT code, json_extract(settings, '$.title'), opened_at, enrolled, (
            SELECT json_group_array(class) FROM (
                SELECT class FROM course_classes JOIN classes ON classes.code = class
                WHERE course = courses.code AND NOT rehearsal ORDER BY classes.opened_at, classes.rowid
            )
        ) FROM courses ORDER BY opened_at DESC, rowid DESC"""
        return [
            CourseSummary(code, title, opened_at, enrolled, json.loads(classes))
            for code, title, opened_at, enrolled, classes in self._db.execute(query)
        ]

    def add(self, code: str, settings: CourseSettings, now: float) -> None:
        row = [code, now, _SETTINGS.dump_json(settings).decode()]
        self._db.execute("INSERT INTO courses (code, opened_at, settings) VALUES (?, ?, ?)", row)
        self._db.execute("INSERT INTO rosters VALUES (?, '[]')", [code])

    def delete(self, code: str) -> None:
        """With its roster and sign-ins. The rest goes with its classes, which the caller deletes."""
        self._db.execute("DELETE FROM sign_ins WHERE course = ?", [code])
        self._db.execute("DELETE FROM rosters WHERE course = ?", [code])
        self._db.execute("DELETE FROM courses WHERE code = ?", [code])

    def load(self, code: str) -> Course:
        """Raises `KeyError`."""
        query = """SELECT code, title, opened_at, ended, counts_for, section
            FROM course_classes JOIN classes ON code = class
            WHERE course = ? AND NOT rehearsal AND students ORDER BY opened_at, classes.rowid"""
        classes = [CourseClass(*row) for row in self._db.execute(query, [code])]
        query = "SELECT person, class, score FROM marks JOIN course_classes USING (class) WHERE course = ?"
        return Course(
            code,
            self.settings(code),
            self.roster(code),
            bool(self._read(code, "uploaded")),
            classes,
            self.profiles.of_course(code),
            [visit for each in classes for visit in self.profiles.visits_to(each.code)],
            {(person, meeting): score for person, meeting, score in self._db.execute(query, [code])},
        )

    def size(self, code: str) -> tuple[int, int]:
        """About how many visits its classes have had, and how many are on its roster."""
        query = "SELECT total(students) FROM course_classes JOIN classes ON code = class WHERE course = ?"
        return int(self._db.execute(query, [code]).fetchone()[0]), int(self._read(code, "enrolled"))

    def revision(self, code: str) -> int:
        """It rises with every change to what is stored here. Raises `KeyError`."""
        return int(self._read(code, "revision"))

    def settings(self, code: str) -> CourseSettings:
        return _SETTINGS.validate_json(self._read(code, "settings"))

    def keep_settings(self, code: str, settings: CourseSettings) -> None:
        query = "UPDATE courses SET settings = ?, revision = revision + 1 WHERE code = ?"
        self._db.execute(query, [_SETTINGS.dump_json(settings).decode(), code])

    def roster(self, code: str) -> list[Member]:
        return _ROSTER.validate_json(self._read(code, _ROSTER_TEXT))

    def has_roster(self, code: str) -> bool:
        return bool(self._read(code, "enrolled"))

    def row_of_typed(self, code: str, typed: str) -> int | None:
        """The row of its roster that an ID fits."""
        return _indexed(self._read(code, _ROSTER_TEXT)).row_of_typed(typed)

    def keep_roster(self, code: str, roster: PackedRoster, *, uploaded: bool = False) -> None:
        self._db.execute("UPDATE rosters SET body = ? WHERE course = ?", [roster.text, code])
        query = """UPDATE courses SET enrolled = ?, uploaded = uploaded OR ?, revision = revision + 1
            WHERE code = ?"""
        self._db.execute(query, [roster.enrolled, uploaded, code])

    def course_of(self, class_code: str) -> str | None:
        query = "SELECT course FROM course_classes JOIN courses ON code = course WHERE class = ?"
        row = self._db.execute(query, [class_code]).fetchone()
        return row[0] if row else None

    def classes_of(self, code: str) -> list[str]:
        """All of them, rehearsals and empty ones too, and the newest last."""
        query = """SELECT class FROM course_classes JOIN classes ON code = class
            WHERE course = ? ORDER BY opened_at, classes.rowid"""
        return [each for (each,) in self._db.execute(query, [code])]

    def add_class(self, code: str, class_code: str) -> None:
        self._db.execute("INSERT INTO course_classes (class, course) VALUES (?, ?)", [class_code, code])

    def remove_class(self, class_code: str) -> None:
        """Its visits and marks go too, and any profile that has no other visit."""
        self._db.execute("DELETE FROM course_classes WHERE class = ?", [class_code])

    def count_class_for(self, class_code: str, counts_for: CountsFor, section: str) -> None:
        query = "UPDATE course_classes SET counts_for = ?, section = ? WHERE class = ?"
        self._db.execute(query, [counts_for, section, class_code])

    def mark(self, person: str, class_code: str, score: float | None) -> None:
        self._db.execute("REPLACE INTO marks VALUES (?, ?, ?)", [class_code, person, score])

    def unmark(self, person: str, class_codes: Sequence[str]) -> None:
        query = "DELETE FROM marks WHERE person = ? AND class IN (SELECT value FROM json_each(?))"
        self._db.execute(query, [person, json.dumps(class_codes)])

    def move_marks(self, person: str, to: str) -> None:
        """Where both have a mark, the second's stands."""
        self._db.execute("UPDATE OR IGNORE marks SET person = ? WHERE person = ?", [to, person])

    def scale_marks(self, code: str, by: float) -> None:
        query = """UPDATE marks SET score = round(score * ?, 2)
            WHERE class IN (SELECT class FROM course_classes WHERE course = ?)"""
        self._db.execute(query, [by, code])

    def has_person(self, code: str, person: str) -> bool:
        """Whether somebody on its roster, or some profile, has this pseudonym."""
        query = """SELECT 1 FROM profiles WHERE course = :code AND pseudonym = :person UNION ALL
            SELECT 1 FROM rosters, json_each(body)
            WHERE course = :code AND json_extract(value, '$.id') = :person"""
        return bool(self._db.execute(query, {"code": code, "person": person}).fetchone())

    def _read(self, code: str, column: str) -> str:
        if not (row := self._db.execute(f"SELECT {column} FROM courses WHERE code = ?", [code]).fetchone()):
            raise KeyError(code)
        value: str = row[0]
        return value
