"""Which row of the roster each player is."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from pit.classroom.room import Classroom
from pit.classroom.roster import GradingState, Person, Roster, exact_key
from pit.classroom.students import Student

Verdict = Literal["matched", "chosen", "duplicate", "unknown", "nameless", "left_out", "banned"]
UNRESOLVED: tuple[Verdict, ...] = ("duplicate", "unknown", "nameless")


class Match(NamedTuple):
    """A `duplicate` has the row that it claims, though it does not count towards it."""

    verdict: Verdict
    row: int | None = None

    @property
    def counts(self) -> bool:
        return self.verdict in ("matched", "chosen")


def roster_of_typed(room: Classroom) -> Roster:
    """For a class with no roster: everyone is taken at their word."""
    people: dict[str, Person] = {}
    for student, typed in room.grading.typed.items():
        name, given = room.students[student].name, "".join(typed.split())
        people.setdefault(
            exact_key(typed), Person(name, email=given) if "@" in given else Person(name, given)
        )
    return Roster(people.values())


def match_players(
    room: Classroom, grading: GradingState, roster: Roster, took_part: Container[int]
) -> dict[int, Match]:
    """One row is one student. Until the instructor decides, it is the first who gave its ID and took part.

    So typing somebody else's ID after them changes nothing for them, and nor does a browser left unused.
    """
    order = {student: place for place, student in enumerate(grading.typed)}
    players = [student for student in room.students.values() if not student.bot]
    players.sort(key=lambda student: (student.id not in took_part, order.get(student.id, 0)))
    claims = {student.id: _claim(student, grading, roster) for student in players}
    return dict(sorted(_one_to_a_row(claims, grading, roster)))


def _claim(student: Student, grading: GradingState, roster: Roster) -> Match:
    if student.id in grading.decided:
        if (person := grading.decided[student.id]) is None:
            return Match("left_out")
        if (row := roster.row_of(person)) is not None:
            return Match("chosen", row)
    if student.status == "banned":
        return Match("banned")
    if student.id not in grading.typed:
        return Match("nameless")
    row = roster.row_of_typed(grading.typed[student.id])
    return Match("unknown" if row is None else "matched", row)


def _one_to_a_row(
    claims: dict[int, Match], grading: GradingState, roster: Roster
) -> Iterator[tuple[int, Match]]:
    taken: set[int | None] = set()
    for student, claim in claims.items():
        # Matching a second phone to a row joins the two. Whoever types the row's ID afterwards is a stranger.
        earlier = grading.decided_before.get(student, ())
        chosen_first = any(claims.get(other) == Match("chosen", claim.row) for other in earlier)
        if claim.verdict == "matched" and (claim.row in taken or chosen_first):
            claim = Match("duplicate", claim.row)
        yield student, claim
        # Confirming the first of two must not let the second in.
        if claim.counts and roster.row_of_typed(grading.typed.get(student, "")) == claim.row:
            taken.add(claim.row)
