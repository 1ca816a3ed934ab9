"""A course's results as tidy tables: its classes' rows one after another, and a row for each person."""

from collections.abc import Iterator, Sequence

from pit.analysis.hands import Json
from pit.classroom.roster import Person
from pit.files.exports.results import CourseResults, Results
from pit.files.exports.scores import ROSTER_COLUMNS, roster_cells
from pit.files.exports.tables import TABLES, Sheet, TidyTable

PERSON = "A pseudonym that is the same in every class, and in every export of this course."
WHEN = {"class": "The class's code.", "date": "The day of the class."}
PEOPLE_COLUMNS = {
    "person": PERSON,
    "name": "The name that they play under.",
    **ROSTER_COLUMNS,
    "dropped": "Whether the latest roster left them out.",
    "classes": "How many classes they came to.",
    "hands": "How many hands they played for money.",
    "profit_cents": "What they won or lost in all.",
    "season_rank": "Their place in the season.",
    "score": "Their score for the term. Empty if no class counts for them, or if they are not on the roster.",
    "out_of": "The highest score.",
}
ATTENDANCE_COLUMNS = WHEN | {
    "person": PERSON,
    "came": "Whether they came.",
    "status": "came, absent, made_up, typed (by hand), excused, not_yet_enrolled or not_due.",
    "score": "Their score for the class.",
    "counts": "Whether it is in their score for the term.",
}


def people_rows(course: CourseResults) -> Iterator[Json]:
    """Everyone on the roster, and then whoever else has played."""
    term = course.term
    rows = {row.member.id: row for row in term.rows}
    for person in rows | dict.fromkeys(term.visits):
        row, visits = rows.get(person), term.visits.get(person, [])
        profile = term.first_profile(person) if visits else None
        profits = term.profits_cents(visits, even_if_removed=True)
        standing = term.season.standings.get(person)
        details = row.member.details if row and term.people.has_roster and not course.anonymous else Person()
        yield {
            "person": person,
            "name": profile and (profile.alias if course.anonymous else profile.name or profile.alias),
            **roster_cells(details),
            "dropped": bool(row and row.member.dropped),
            "classes": len({visit.class_code for visit in visits}),
            "hands": len(profits),
            "profit_cents": sum(profits),
            "season_rank": standing and standing.rank,
            "score": row and row.score,
            "out_of": term.course.settings.rule.points,
        }


def course_sheets(course: CourseResults) -> list[Sheet]:
    people = Sheet("people", PEOPLE_COLUMNS, [list(row.values()) for row in people_rows(course)])
    return [
        people,
        Sheet("attendance", ATTENDANCE_COLUMNS, list(_attendance(course))),
        *joined(course, TABLES),
    ]


def _attendance(course: CourseResults) -> Iterator[list[object]]:
    for place, column in enumerate(course.term.columns):
        day = course.day_of(column.of).isoformat()
        for row in course.term.rows:
            if (cell := row.cells[place]).came or cell.status != "not_due":
                counts = cell.is_due and not cell.dropped
                yield [column.of.code, day, row.member.id, cell.came, cell.status, cell.score, counts]


def joined(course: CourseResults, tables: Sequence[TidyTable]) -> list[Sheet]:
    """Classes are read one at a time. Each game has columns of its own, so the sheets have all of them."""
    by_table = [
        [_in_course(table.sheet(results), results) for table in tables] for results in course.classes()
    ]
    sheets = []
    for place, table in enumerate(tables):
        parts = [each[place] for each in by_table]
        columns = {key: text for part in parts for key, text in part.columns.items()}
        columns = columns or {**WHEN, **table.columns}
        rows = [
            row
            if list(part.columns) == list(columns)
            else list(map(dict(zip(part.columns, row, strict=True)).get, columns))
            for part in parts
            for row in part.rows
        ]
        sheets.append(Sheet(table.name, columns, rows))
    return sheets


def _in_course(sheet: Sheet, results: Results) -> Sheet:
    """With the class and the date first, and a `person` for each column that has a student's number."""
    students = {key: place for place, key in enumerate(sheet.columns) if key.endswith("student")}
    persons = dict.fromkeys((key.removesuffix("student") + "person" for key in students), PERSON)
    when = [results.code, results.opened.date().isoformat()]
    by_number = dict[object, str](results.persons.items())
    rows = [[*when, *(by_number.get(row[place]) for place in students.values()), *row] for row in sheet.rows]
    return Sheet(sheet.name, WHEN | persons | dict(sheet.columns), rows)
