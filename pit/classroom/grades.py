"""A class's grades: each roster row's score, and the players who could not be given one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from pit.classroom.participation import Effort, Part, Participation, Scorer
from pit.classroom.room import Classroom
from pit.classroom.roster import GradeRule, GradingState, Person
from pit.classroom.roster_matching import Match, Verdict, match_players, roster_of_typed

WHY_NOT: dict[Verdict, str] = {
    "duplicate": "Another player counts as that student.",
    "unknown": "What they typed fits nobody on the roster, or more than one.",
    "nameless": "They gave no ID or e-mail address.",
    "left_out": "You left them out.",
    "banned": "You banned them.",
}


@dataclass(frozen=True)
class Player:
    """One browser. `score` is what it would earn alone, and `hidden_name` its name until removed."""

    student: int
    name: str
    hidden_name: str
    typed: str
    match: Match
    effort: Effort
    score: float

    @property
    def known_as(self) -> str:
        return f"{self.name} (was {self.hidden_name})" if self.hidden_name else self.name


@dataclass(frozen=True)
class Grade:
    """One row of the roster, and the players who count as it. With none, the person was absent."""

    person: Person
    students: tuple[int, ...]
    effort: Effort
    score: float


@dataclass(frozen=True)
class Grades:
    """`rows` follows the roster, or without one what the players typed."""

    rule: GradeRule
    parts: dict[str, Part]
    has_roster: bool
    players: list[Player]
    rows: list[Grade]


def grades_of(room: Classroom, participations: Sequence[Participation], *, anonymous: bool = False) -> Grades:
    """A rehearsal has nobody in it. With `anonymous`, it is as if nobody had said who they were."""
    rule = room.grading.rule
    if room.rehearsal:
        return Grades(rule, Scorer(rule, 0, 0, []).parts, bool(room.grading.roster.people), [], [])
    grading = GradingState() if anonymous else room.grading
    roster = grading.roster if grading.roster.people or anonymous else roster_of_typed(room)
    answered, asked = room.lessons.questions_answered(), room.lessons.questions_asked()
    by_student = defaultdict(list)
    for participation in participations:
        by_student[participation.student].append(participation)

    def effort_of(students: Sequence[int]) -> Effort:
        seats = (participation for student in students for participation in by_student[student])
        return Effort.of(seats, len({each for student in students for each in answered[student]}))

    efforts = {student: effort_of([student]) for student in room.students}
    took_part = {student for student, effort in efforts.items() if effort != Effort()}
    matches = match_players(room, grading, roster, took_part)
    profits = [effort.profit_cents for effort in efforts.values() if effort.hands]
    graded = [student for student, match in matches.items() if match.counts] or list(matches)
    played = [efforts[student].hands for student in graded if efforts[student].hands]
    scorer = Scorer(rule, _hands_expected(room, participations, played), asked, profits)

    players, counted = [], defaultdict(list)
    for student, match in matches.items():
        who, typed, effort = room.students[student], grading.typed.get(student, ""), efforts[student]
        name, hidden_name = (who.alias, "") if anonymous else (who.name, who.hidden_name)
        players.append(Player(student, name, hidden_name, typed, match, effort, scorer.score(effort)))
        if match.counts:
            counted[match.row].append(student)

    def grade_of(person: Person, students: Sequence[int]) -> Grade:
        if not students:
            return Grade(person, (), Effort(), 0)
        return Grade(person, tuple(students), effort := effort_of(students), scorer.score(effort))

    rows = [grade_of(person, counted.get(row, ())) for row, person in enumerate(roster.people)]
    return Grades(rule, scorer.parts, bool(grading.roster.people), players, rows)


def _hands_expected(room: Classroom, participations: Sequence[Participation], played: Sequence[int]) -> int:
    """The fewer of those that the instructor dealt, and those that they set to be played alone.

    If they asked for neither, it is the median of what those who get a grade `played`.
    """
    hosted = room.hosted
    dealt = len({each.hand for each in participations} - hosted.by_hand.keys())
    played_alone = any(table.alone for table in hosted.by_hand.values())
    asked = [hands for hands in (dealt, played_alone and hosted.hands_set) if hands]
    return min(asked) if asked else median_low(played or [0])
