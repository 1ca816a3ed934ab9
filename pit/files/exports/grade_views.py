"""What the console is told of a class's or a course's grades.

It is fetched and never published, because laptops get mirrored. A summary has counts alone.
"""

from collections import Counter
from collections.abc import Iterable

from pit.analysis.hands import Json
from pit.classroom.grades import WHY_NOT, Grades, Player
from pit.classroom.participation import rounded
from pit.classroom.roster import GradingState
from pit.classroom.roster_matching import UNRESOLVED
from pit.course.grades import Cell, Row
from pit.course.term import Term
from pit.files.exports.gradebook import GRADEBOOKS, Scores
from pit.files.exports.scores import class_scores, course_scores, term_column_name
from pit.files.reading.sheets import MAX_BYTES

SCORE_BANDS = 5


def summary(grading: GradingState, grades: Grades, item: str) -> Json:
    """`item` is the gradebook column's name."""
    scores = [each.score for each in grades.rows if each.students]
    scores += [each.score for each in grades.players if each.match.verdict in ("unknown", "nameless")]
    return _of_scores(class_scores(grades, item), scores) | {
        "edition": grading.edition,
        "enrolled": len(grading.roster.people),
        "absent": sum(not each.students for each in grades.rows) if grades.has_roster else 0,
        "verdicts": Counter(each.match.verdict for each in grades.players),
        "rule": vars(grades.rule) | {"item": item},
        "parts": {
            name: {"points": rounded(part.points), "target": part.target}
            for name, part in grades.parts.items()
        },
    }


def names(grades: Grades) -> Json:
    return {
        "rows": [
            vars(each.person) | vars(each.effort) | {"students": each.students, "score": each.score}
            for each in grades.rows
        ],
        "players": list(map(_player, grades.players)),
        "unwritten": _unwritten(class_scores(grades, "")),
    }


def course_summary(term: Term) -> Json:
    settings, rows = term.course.settings, [row for row in term.rows if not row.member.dropped]
    classes = [
        vars(column.of)
        | {
            "kind": column.kind,
            "sections": sorted(column.sections),
            "came": sum(row.cells[place].came for row in rows),
            "absent": sum(row.cells[place].status == "absent" for row in rows),
        }
        for place, column in enumerate(term.columns)
    ]
    return _of_scores(course_scores(term), (row.score for row in rows if row.score is not None)) | {
        "code": term.course.code,
        "title": settings.title,
        "rule": vars(settings.rule) | {"item": term_column_name(term), "drop_lowest": settings.drop_lowest},
        "people": len(rows),
        "enrolled": len(rows) if term.people.has_roster else 0,
        "to_resolve": sum(each.player.match.verdict in UNRESOLVED for each in term.unmatched()),
        "sections": term.sections,
        "classes": classes,
    }


def course_names(term: Term) -> Json:
    players = [{each.student: each for each in column.grades.players} for column in term.columns]

    def cell(cell: Cell, row: int, place: int) -> list[object]:
        """A list, since a course has tens of thousands."""
        own = (players[place][student] for student in term.columns[place].grades.rows[row].students)
        played_as = [[each.student, each.known_as, each.match.verdict == "chosen"] for each in own]
        return [cell.status, cell.score, cell.dropped, cell.partner, played_as]

    def row(place: int, row: Row) -> Json:
        cells = [cell(each, place, column) for column, each in enumerate(row.cells)]
        member = row.member
        return vars(member.details) | {
            "person": member.id,
            "dropped": member.dropped,
            "score": row.score,
            "cells": cells,
        }

    return {
        "rows": [row(place, each) for place, each in enumerate(term.rows)],
        "players": [
            _player(each.player) | {"code": each.class_code, "person": each.person, "classes": each.classes}
            for each in term.unmatched()
        ],
        "unwritten": _unwritten(course_scores(term)),
    }


def _player(each: Player) -> Json:
    who = {"student": each.student, "name": each.known_as, "typed": each.typed, "score": each.score}
    return who | {"why": WHY_NOT.get(each.match.verdict), **each.match._asdict(), **vars(each.effort)}


def _of_scores(scores: Scores, earned: Iterable[float]) -> Json:
    books = {name: write(scores) for name, write in GRADEBOOKS.items()}
    bands = Counter(min(SCORE_BANDS - 1, int(score * SCORE_BANDS / scores.points)) for score in earned)
    return {
        "max_upload_bytes": MAX_BYTES,
        "warning": scores.warning,
        "bands": [bands[band] for band in range(SCORE_BANDS)],
        "gradebooks": {
            name: {"written": len(book.rows), "unwritten": len(book.unwritten), "match_by": book.match_by}
            for name, book in books.items()
        },
    }


def _unwritten(scores: Scores) -> Json:
    return {name: [each._asdict() for each in write(scores).unwritten] for name, write in GRADEBOOKS.items()}
