"""What the console's Roster tab is told. It is fetched and never published, because laptops get mirrored."""

from collections import Counter
from typing import Any

from pit.classroom.grades import WHY_NOT, Grades
from pit.classroom.participation import rounded
from pit.classroom.roster import GradingState
from pit.files.exports.gradebook import GRADEBOOKS, warning_of_zeros

SCORE_BANDS = 5


def summary(grading: GradingState, grades: Grades, item: str) -> dict[str, Any]:
    """Counts alone: nothing in it says who anybody is. `item` is the gradebook column's name."""
    books = {name: write(grades, item) for name, write in GRADEBOOKS.items()}
    scores = [each.score for each in grades.rows if each.students]
    scores += [each.score for each in grades.players if each.match.verdict in ("unknown", "nameless")]
    bands = Counter(min(SCORE_BANDS - 1, int(score * SCORE_BANDS / grades.rule.points)) for score in scores)
    return {
        "edition": grading.edition,
        "enrolled": len(grading.roster.people),
        "absent": sum(not each.students for each in grades.rows) if grades.has_roster else 0,
        "verdicts": Counter(each.match.verdict for each in grades.players),
        "rule": vars(grades.rule) | {"item": item},
        "warning": warning_of_zeros(grades),
        "parts": {
            name: {"points": rounded(part.points), "target": part.target}
            for name, part in grades.parts.items()
        },
        "bands": [bands[band] for band in range(SCORE_BANDS)],
        "gradebooks": {
            name: {"written": len(book.rows), "unwritten": len(book.unwritten), "match_by": book.match_by}
            for name, book in books.items()
        },
    }


def names(grades: Grades) -> dict[str, Any]:
    return {
        "rows": [
            vars(each.person) | vars(each.effort) | {"students": each.students, "score": each.score}
            for each in grades.rows
        ],
        "players": [
            {"student": each.student, "name": each.known_as, "typed": each.typed, "score": each.score}
            | {"why": WHY_NOT.get(each.match.verdict), **each.match._asdict(), **vars(each.effort)}
            for each in grades.players
        ],
        "unwritten": {
            name: [each._asdict() for each in write(grades, grades.rule.item).unwritten]
            for name, write in GRADEBOOKS.items()
        },
    }
