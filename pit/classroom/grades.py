"""A class's grades: each roster row's score, and the players who could not be given one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from pit.classroom.participation import NO_EFFORT, Effort, Part, Participation, Scorer
from pit.classroom.room import Classroom
from pit.classroom.roster import GradeRule, GradingState, Person
from pit.classroom.roster_matching import Claims, Match, Verdict, match_players, roster_of_typed
from pit.classroom.turnout import Turnout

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


def grades_of(
    room: Classroom,
    participations: Sequence[Participation],
    rule: GradeRule | None = None,
    *,
    anonymous: bool = False,
) -> Grades:
    """A rehearsal has nobody in it. With `anonymous`, it is as if nobody had said who they were."""
    rule = rule or room.grading.rule
    if room.rehearsal:
        return Grades(rule, Scorer(rule, 0, 0, []).parts, bool(room.grading.roster.people), [], [])
    grading = GradingState() if anonymous else room.grading
    has_roster = bool(grading.roster.people)
    roster = grading.roster if has_roster or anonymous else roster_of_typed(room)
    turnout = Turnout.of(room, participations, anonymous=anonymous)
    return graded(turnout, rule, roster.people, Claims.of(grading, roster), has_roster=has_roster)


def graded(
    turnout: Turnout, rule: GradeRule, people: Sequence[Person], claims: Claims, *, has_roster: bool
) -> Grades:
    """One class's grades, for its own roster or its course's."""
    efforts = {student: turnout.effort_of([student]) for student in turnout.attendees}
    matches = match_players(
        turnout, claims, {each for each, effort in efforts.items() if effort != NO_EFFORT}
    )
    profits = [effort.profit_cents for effort in efforts.values() if effort.hands]
    with_a_grade = [student for student, match in matches.items() if match.counts] or list(matches)
    played = [efforts[student].hands for student in with_a_grade if efforts[student].hands]
    scorer = Scorer(rule, turnout.hands_asked or median_low(played or [0]), turnout.questions, profits)

    players, counted = [], defaultdict(list)
    for student, match in matches.items():
        who, typed, effort = turnout.attendees[student], claims.typed.get(student, ""), efforts[student]
        players.append(Player(student, who.name, who.hidden_name, typed, match, effort, scorer.score(effort)))
        if match.counts:
            counted[match.row].append(student)

    def grade_of(person: Person, students: Sequence[int]) -> Grade:
        if not students:
            return Grade(person, (), NO_EFFORT, 0)
        effort = efforts[students[0]] if len(students) == 1 else turnout.effort_of(students)
        return Grade(person, tuple(students), effort, scorer.score(effort))

    rows = [grade_of(person, counted.get(row, ())) for row, person in enumerate(people)]
    return Grades(rule, scorer.parts, has_roster, players, rows)
