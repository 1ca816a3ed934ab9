"""A course's grade table: whom each class counts for, and each person's score in it and over the term."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pit.classroom.grades import Grades
from pit.classroom.participation import rounded
from pit.classroom.roster import BETWEEN_SECTIONS
from pit.classroom.turnout import Turnout
from pit.course.state import Course, CourseClass, Member

WEEK_SECONDS = 7 * 24 * 3600

Status = Literal["came", "absent", "made_up", "typed", "excused", "not_yet_enrolled", "not_due"]


@dataclass(frozen=True)
class Column:
    """A class. It counts for its `sections`, or for everyone if it has none, unless it is not `graded`."""

    of: CourseClass
    grades: Grades
    kind: Literal["graded", "make_up", "not_graded"]
    sections: frozenset[str] = frozenset()


@dataclass(slots=True)
class Cell:
    """A person in a class. Only the `score` of one that `is_due` counts, and then not if it is `dropped`."""

    status: Status
    came: bool
    score: float | None
    dropped: bool = False
    partner: int | None = None
    """The column that stands in for this one, or that this one stands in for."""

    @property
    def is_due(self) -> bool:
        return self.status in ("came", "absent", "made_up", "typed")


@dataclass(frozen=True)
class Row:
    """`score` is the mean of the cells that count. It is None until one does."""

    member: Member
    cells: Sequence[Cell]
    score: float | None


def sections_of(members: Sequence[Member]) -> list[frozenset[str]]:
    """Each member's. A roster joins the names of two, but a name may have a comma of its own."""
    names = {member.details.section for member in members}
    split = {name: frozenset(name.split(BETWEEN_SECTIONS)) for name in names}
    of_name = {name: parts if parts <= names else frozenset([name]) for name, parts in split.items()}
    return [of_name[member.details.section] for member in members]


def column_of(
    meeting: CourseClass, turnout: Turnout, grades: Grades, sections: Sequence[frozenset[str]]
) -> Column:
    """`sections` has each roster row's, and none for somebody who has dropped."""
    match meeting.counts_for:
        case "everyone":
            return Column(meeting, grades, "graded")
        case "section":
            return Column(meeting, grades, "graded", frozenset([meeting.section]))
        case "make_up":
            return Column(meeting, grades, "make_up")
        case "nobody":
            return Column(meeting, grades, "not_graded")
    if turnout.all_alone:
        return Column(meeting, grades, "make_up")
    came = Counter(
        name for own, row in zip(sections, grades.rows, strict=True) if row.students for name in own
    )
    has_begun = meeting.ended or turnout.dealt_hands or turnout.hosted_hands or turnout.questions
    if not (came and has_begun):
        return Column(meeting, grades, "not_graded")
    # A few visitors from another section must not make all of that one absent.
    sizes = Counter(name for own in sections for name in own)
    ((largest, most),) = came.most_common(1)
    due = frozenset(name for name in came if 2 * came[name] * sizes[largest] > most * sizes[name])
    return Column(meeting, grades, "graded", frozenset() if due == sizes.keys() else due)


def rows_of(course: Course, members: Sequence[Member], columns: Sequence[Column]) -> list[Row]:
    rows = []
    for place, (member, sections) in enumerate(zip(members, sections_of(members), strict=True)):
        cells = list(_cells(member, place, sections, columns, course.marks))
        _stand_in(cells, columns)
        counted = sorted((cell for cell in cells if cell.is_due), key=lambda cell: cell.score or 0)
        for cell in counted[: min(course.settings.drop_lowest, len(counted) - 1)]:
            cell.dropped = True
        hundredths = [round(100 * (cell.score or 0)) for cell in counted if not cell.dropped]
        score = rounded(Fraction(sum(hundredths), 100 * len(hundredths))) if hundredths else None
        rows.append(Row(member, cells, score))
    return rows


def _cells(
    member: Member,
    place: int,
    sections: frozenset[str],
    columns: Sequence[Column],
    marks: Mapping[tuple[str, str], float | None],
) -> Iterable[Cell]:
    has_come = False
    for column in columns:
        grade, key = column.grades.rows[place], (member.id, column.of.code)
        came = bool(grade.students)
        has_come |= came
        score = marks.get(key, grade.score if came else None)
        if column.kind != "graded":
            yield Cell("not_due", came, score)
        elif key in marks:
            yield Cell("excused" if score is None else "typed", came, score)
        elif column.sections and not column.sections & sections:
            yield Cell("not_due", came, score)
        elif not has_come and column.of.opened_at < member.added_at:
            yield Cell("not_yet_enrolled", came, None)
        else:
            yield Cell("came" if came else "absent", came, grade.score)


def _stand_in(cells: list[Cell], columns: Sequence[Column]) -> None:
    """A make-up, or another section's class within a week, takes the place of the nearest that scored 0."""
    spares = [
        place
        for place, cell in enumerate(cells)
        if cell.status == "not_due" and cell.score and columns[place].kind != "not_graded"
    ]
    # Another section's class first, since a make-up will do for any.
    for spare in sorted(spares, key=lambda place: columns[place].kind == "make_up"):
        gaps = [
            (abs(columns[place].of.opened_at - columns[spare].of.opened_at), place)
            for place, cell in enumerate(cells)
            if cell.status in ("came", "absent") and not cell.score
        ]
        gap, missed = min(gaps, default=(0, None))
        if missed is not None and (gap < WEEK_SECONDS or columns[spare].kind == "make_up"):
            cells[missed] = Cell("made_up", cells[missed].came, cells[spare].score, partner=spare)
            cells[spare].partner = missed
