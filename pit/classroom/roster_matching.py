"""Which row of the roster each player is."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from pit.classroom.room import Classroom
from pit.classroom.roster import GradingState, Person, Roster, exact_key
from pit.classroom.turnout import Turnout

Verdict = Literal["matched", "chosen", "duplicate", "unknown", "nameless", "left_out", "banned"]
UNRESOLVED: tuple[Verdict, ...] = ("duplicate", "unknown", "nameless")


class Match(NamedTuple):
    """A `duplicate` has the row that it claims, though it does not count towards it."""

    verdict: Verdict
    row: int | None = None

    @property
    def counts(self) -> bool:
        return self.verdict in ("matched", "chosen")


@dataclass(frozen=True)
class Claims:
    """Who the players say they are, and who the instructor says they are. A row of None leaves one out."""

    typed: Mapping[int, str]
    row_of_typed: Callable[[str], int | None]
    decided: Mapping[int, int | None]
    decided_before: Mapping[int, Collection[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, grading: GradingState, roster: Roster) -> Self:
        """A class's own. A match to somebody who is no longer on the roster lapses."""
        rows = {student: roster.row_of(person) for student, person in grading.decided.items() if person}
        left_out = {student: None for student, person in grading.decided.items() if not person}
        decided = left_out | {student: row for student, row in rows.items() if row is not None}
        return cls(grading.typed, roster.row_of_typed, decided, grading.decided_before)


def person_of_typed(name: str, typed: str) -> Person:
    """For want of a roster, somebody is taken at their word."""
    given = "".join(typed.split())
    return Person(name, email=given) if "@" in given else Person(name, given)


def roster_of_typed(room: Classroom) -> Roster:
    people: dict[str, Person] = {}
    for student, typed in room.grading.typed.items():
        people.setdefault(exact_key(typed), person_of_typed(room.students[student].name, typed))
    return Roster(people.values())


def match_players(turnout: Turnout, claims: Claims, took_part: Container[int]) -> dict[int, Match]:
    """One row is one student. Until the instructor decides, it is the first who gave its ID and took part.

    So typing somebody else's ID after them changes nothing for them, and nor does a browser left unused.
    """
    order = {student: place for place, student in enumerate(turnout.typed_order)}
    students = sorted(turnout.attendees, key=lambda each: (each not in took_part, order.get(each, 0)))
    claimed = {each: _claim(each, turnout.attendees[each].status == "banned", claims) for each in students}
    return dict(sorted(_one_to_a_row(claimed, claims)))


def _claim(student: int, is_banned: bool, claims: Claims) -> Match:
    if student in claims.decided:
        row = claims.decided[student]
        return Match("left_out" if row is None else "chosen", row)
    if is_banned:
        return Match("banned")
    if student not in claims.typed:
        return Match("nameless")
    row = claims.row_of_typed(claims.typed[student])
    return Match("unknown" if row is None else "matched", row)


def _one_to_a_row(claimed: dict[int, Match], claims: Claims) -> Iterator[tuple[int, Match]]:
    taken: set[int | None] = set()
    for student, claim in claimed.items():
        # Matching a second phone to a row joins the two. Whoever types the row's ID afterwards is a stranger.
        earlier = claims.decided_before.get(student, ())
        chosen_first = any(claimed.get(other) == Match("chosen", claim.row) for other in earlier)
        if claim.verdict == "matched" and (claim.row in taken or chosen_first):
            claim = Match("duplicate", claim.row)
        yield student, claim
        # Confirming the first of two must not let the second in.
        if claim.counts and claims.row_of_typed(claims.typed.get(student, "")) == claim.row:
            taken.add(claim.row)
