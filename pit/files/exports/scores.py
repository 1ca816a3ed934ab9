"""A class's or a course's scores, ready for any gradebook.

A site replaces the scores in a column whose name it knows. So until the instructor types a name, each holds a
date and a code, and a later file makes a new column.
"""

from collections.abc import Iterator
from datetime import date
from typing import Any

from pit.analysis.wording import count
from pit.classroom.grades import WHY_NOT, Grades
from pit.classroom.roster import GradeRule, Person
from pit.classroom.roster_matching import UNRESOLVED
from pit.course.grades import Cell
from pit.course.term import Term
from pit.files.exports.gradebook import EXCUSED, Line, Score, Scores, Unwritten, email_of

ROSTER_COLUMNS = {
    "roster_name": "Their name in the roster.",
    "roster_id": "Their student ID in the roster.",
    "roster_email": "Their e-mail address in the roster.",
    "section": "Their section in the roster.",
}
GRADE_COLUMNS = {
    "student": "The player's number in the class, the same in every table of this file.",
    "name": "The player's name.",
    "typed": "The ID or e-mail address that they gave.",
    "match": "matched, chosen (by the instructor), duplicate, unknown, nameless, left_out or banned.",
    **ROSTER_COLUMNS,
    "hands": "The hands for money in which they did something of their own.",
    "actions": "Their quotes, takes and passes in those hands.",
    "answers": "The questions that they answered.",
    "profit_cents": "What they won or lost in those hands.",
    "score": "Their score for taking part. Players who count as one student all have that student's.",
    "out_of": "The highest score.",
}


def column_name(rule: GradeRule, code: str, day: date) -> str:
    return rule.own_item or f"{rule.item} {day:%Y-%m-%d} {code}"


def class_scores(grades: Grades, item: str) -> Scores:
    zeros = grades.rule.zero_for_absent and grades.has_roster
    names = {player.student: player.known_as for player in grades.players}
    due = [each for each in grades.rows if each.students or zeros]
    lines = [Line(each.person, [each.score], ", ".join(names[one] for one in each.students)) for each in due]
    unmatched = [
        Unwritten(player.known_as, player.typed, player.score, WHY_NOT[player.match.verdict])
        for player in grades.players
        if not player.match.counts
    ]
    unresolved = sum(player.match.verdict in UNRESOLVED for player in grades.players)
    warning = _warning(sum(not each.students for each in due), unresolved)
    return Scores([item], grades.rule.points, lines, grades.has_roster, unmatched, warning)


def term_column_name(term: Term) -> str:
    rule, graded = term.course.settings.rule, [each.of for each in term.columns if each.kind == "graded"]
    if rule.own_item or not graded:
        return rule.own_item or rule.item
    return f"{rule.item} to {date.fromtimestamp(graded[-1].opened_at):%Y-%m-%d} {graded[-1].code}"


def course_scores(term: Term, *, each_class: bool = False, only: str | None = None) -> Scores:
    """One column for the term, or one for `each_class` that is graded, or `only` that of one class."""
    rule, rows = term.course.settings.rule, [row for row in term.rows if not row.member.dropped]
    places = [
        place
        for place, column in enumerate(term.columns)
        if (column.of.code == only if only else column.kind == "graded")
    ]
    if each_class or only:
        meetings = (term.columns[place].of for place in places)
        columns = [
            f"{rule.item} {date.fromtimestamp(each.opened_at):%Y-%m-%d} {each.code}" for each in meetings
        ]
        scores = [[_score(row.cells[place], alone=bool(only)) for place in places] for row in rows]
    else:
        columns, scores = [term_column_name(term)], [[row.score] for row in rows]
    lines = [
        Line(row.member.details, own)
        for row, own in zip(rows, scores, strict=True)
        if any(each is not None for each in own)
    ]
    # A club's member who gave no ID has a row, but no gradebook knows them.
    named = [line for line in lines if term.people.has_roster or line.person.id or line.person.email]
    players = [each.player for each in term.unmatched()]
    unmatched = [Unwritten(each.known_as, each.typed, None, WHY_NOT[each.match.verdict]) for each in players]
    if not term.people.has_roster:
        nameless = (person for person, *_ in lines if not (person.id or person.email))
        unmatched += [Unwritten(person.name, "", None, WHY_NOT["nameless"]) for person in nameless]
    absent = sum(any(row.cells[place].status == "absent" for place in places) for row in rows)
    warning = _warning(absent, sum(each.match.verdict in UNRESOLVED for each in players))
    return Scores(columns, rule.points, named, term.people.has_roster, unmatched, warning)


def roster_cells(person: Person) -> dict[str, str | None]:
    """Their part of a row, under `ROSTER_COLUMNS`."""
    cells = (person.name, person.id, email_of(person), person.section)
    return {key: cell or None for key, cell in zip(ROSTER_COLUMNS, cells, strict=True)}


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
            **roster_cells(person),
            **vars(player.effort),
            "score": (grade or player).score,
            "out_of": grades.rule.points,
        }


def _score(cell: Cell, *, alone: bool) -> Score:
    """Among other columns, a class that was not theirs is empty, since it counts where it stands in."""
    if cell.status in ("excused", "not_yet_enrolled"):
        return EXCUSED
    return cell.score if cell.is_due or (alone and cell.partner is None) else None


def _warning(absent: int, unresolved: int) -> str | None:
    if not (absent and unresolved):
        return None
    return (
        f"{count(absent, 'student')} will be marked as absent, with {count(unresolved, 'player')} still "
        "to resolve. So a student who came may get 0."
    )
