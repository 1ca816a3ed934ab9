"""Grades as Canvas and Moodle import them, and who had to be left out of each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from pit.analysis.wording import count
from pit.classroom.grades import WHY_NOT, Grade, Grades
from pit.classroom.roster import GradeRule, Person
from pit.classroom.roster_matching import UNRESOLVED
from pit.files.exports.csv_text import csv_text

MOODLE_EMAIL, MOODLE_ID = "Email address", "ID number"
GRADE_COLUMNS = {
    "student": "The player's number in the class, the same in every table of this file.",
    "name": "The player's name.",
    "typed": "The ID or e-mail address that they gave.",
    "match": "matched, chosen (by the instructor), duplicate, unknown, nameless, left_out or banned.",
    "roster_name": "Their name in the roster.",
    "roster_id": "Their student ID in the roster.",
    "roster_email": "Their e-mail address in the roster.",
    "section": "Their section in the roster.",
    "hands": "The hands for money in which they did something of their own.",
    "actions": "Their quotes, takes and passes in those hands.",
    "answers": "The questions that they answered.",
    "profit_cents": "What they won or lost in those hands.",
    "score": "Their score for taking part. Players who count as one student all have that student's.",
    "out_of": "The highest score.",
}


class Unwritten(NamedTuple):
    """A player whom a gradebook leaves out. `who` is a real name or what they typed, if there is one."""

    player: str
    who: str
    score: float
    reason: str


@dataclass(frozen=True)
class Gradebook:
    """A file to import. `match_by` is the column that the site should find students by, if it asks."""

    top: list[list[object]]
    rows: list[list[object]]
    unwritten: list[Unwritten]
    match_by: str | None = None

    def as_bytes(self) -> bytes:
        return csv_text([*self.top, *self.rows]).encode()


def column_name(rule: GradeRule, code: str, day: date) -> str:
    """The grade column's name. By default each class has its own, since Canvas overwrites a known one."""
    return rule.own_item or f"{rule.item} {day:%Y-%m-%d} {code}"


def warning_of_zeros(grades: Grades) -> str | None:
    """What to say before a file is written in which students who came may get the 0 of the absent."""
    unresolved = sum(player.match.verdict in UNRESOLVED for player in grades.players)
    zeros = sum(not each.students for each in _due(grades))
    if not (unresolved and zeros):
        return None
    return (
        f"{count(zeros, 'student')} will be marked as absent, with {count(unresolved, 'player')} still "
        "to resolve. So a student who came may get 0."
    )


def for_canvas(grades: Grades, item: str) -> Gradebook:
    top: list[list[object]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", item],
        ["Points Possible", "", "", "", "", grades.rule.points],
    ]
    rows: list[list[object]] = [
        [who.name, who.canvas_id, who.id, who.login or who.email, who.section, f"{score:g}"]
        for who, score in ((each.person, each.score) for each in _due(grades))
    ]
    return Gradebook(top, rows, list(_unmatched(grades)))


def for_moodle(grades: Grades, item: str) -> Gradebook:
    """Moodle's file. Every row fills the same column, since one unknown student fails the whole import."""
    due = _due(grades)
    keys: dict[str, Callable[[Person], str]] = {MOODLE_EMAIL: _email, MOODLE_ID: lambda person: person.id}
    column = max(keys, key=lambda each: sum(bool(keys[each](grade.person)) for grade in due))
    rows: list[list[object]] = []
    unwritten = list(_unmatched(grades))
    for grade in due:
        if grades.has_roster and keys[column](grade.person):
            rows.append([_email(grade.person), grade.person.id, f"{grade.score:g}"])
            continue
        why = f"The roster has no {column} for them." if grades.has_roster else "Moodle needs a roster."
        names = ", ".join(each.known_as for each in grades.players if each.student in grade.students)
        who = grade.person.name if grades.has_roster else ""
        unwritten.append(Unwritten(names, who or grade.person.identifiers[0], grade.score, why))
    return Gradebook([[MOODLE_EMAIL, MOODLE_ID, item]], rows, unwritten, column)


GRADEBOOKS = {"canvas": for_canvas, "moodle": for_moodle}


def participation_rows(grades: Grades) -> Iterator[dict[str, Any]]:
    """A row of `GRADE_COLUMNS` for each player."""
    for player in grades.players:
        grade = grades.rows[player.match.row or 0] if player.match.counts else None
        person = grade.person if grade and grades.has_roster else Person()
        yield {
            "student": player.student,
            "name": player.name,
            "typed": player.typed or None,
            "match": player.match.verdict,
            "roster_name": person.name or None,
            "roster_id": person.id or None,
            "roster_email": _email(person) or None,
            "section": person.section or None,
            **vars(player.effort),
            "score": (grade or player).score,
            "out_of": grades.rule.points,
        }


def _due(grades: Grades) -> Sequence[Grade]:
    zeros = grades.rule.zero_for_absent and grades.has_roster
    return [each for each in grades.rows if each.students or zeros]


def _unmatched(grades: Grades) -> Iterator[Unwritten]:
    for player in grades.players:
        if not player.match.counts:
            yield Unwritten(player.known_as, player.typed, player.score, WHY_NOT[player.match.verdict])


def _email(person: Person) -> str:
    return person.email or (person.login if "@" in person.login else "")
