"""A course's results so far."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from pit.classroom.grades import Grades, Player, graded
from pit.classroom.roster import exact_key
from pit.classroom.turnout import Turnout
from pit.course.grades import column_of, rows_of, sections_of
from pit.course.people import People
from pit.course.season import Season
from pit.course.state import Course, Profile, Visit


class Unmatched(NamedTuple):
    """A browser that counts as nobody: the latest of its players, and in how many `classes` that is so."""

    class_code: str
    player: Player
    person: str
    classes: int


class Term:
    """The grade table and the season, from each class's turnout."""

    def __init__(self, course: Course, turnouts: Mapping[str, Turnout]) -> None:
        self.course, self.turnouts, self.people = course, turnouts, People(course)
        members = self.people.members
        sections = [
            frozenset() if member.dropped else own
            for member, own in zip(members, sections_of(members), strict=True)
        ]
        self.sections = sorted(filter(None, frozenset().union(*sections)))
        self.columns = [
            column_of(each, turnouts[each.code], self._grades_of(each.code), sections)
            for each in course.classes
        ]
        self.rows = rows_of(course, members, self.columns)

        self.persons: dict[str, dict[int, str]] = {}
        """By class and student. A player who counts as nobody on the roster has a pseudonym of their own."""
        self.visits: dict[str, list[Visit]] = defaultdict(list)
        """By person, without those of a player who claims to be somebody that another was first."""
        self._unmatched: dict[tuple[int, str, str], Unmatched] = {}
        for column in self.columns:
            players = {player.student: player for player in column.grades.players}
            persons = self.persons[column.of.code] = {}
            for visit in self.people.visits_to(column.of.code):
                match = (player := players[visit.student]).match
                own = members[match.row or 0].id if match.counts else course.profiles[visit.profile].pseudonym
                persons[visit.student] = own
                if match.verdict != "duplicate":
                    self.visits[own].append(visit)
                if not match.counts:
                    key = visit.profile, exact_key(player.typed), match.verdict
                    before = self._unmatched[key].classes if key in self._unmatched else 0
                    self._unmatched[key] = Unmatched(column.of.code, player, own, before + 1)
        self.season = Season(
            {person: profits for person, own in self.visits.items() if (profits := self.profits_cents(own))}
        )

    def unmatched(self) -> list[Unmatched]:
        return list(self._unmatched.values())

    def profits_cents(self, visits: Iterable[Visit], *, even_if_removed: bool = False) -> list[int]:
        """Of each hand for money. Somebody who was removed from a class is unranked there, and so here."""
        attendees = (self.turnouts[visit.class_code].attendees[visit.student] for visit in visits)
        return [
            seat.profit_cents for each in attendees if each.rank or even_if_removed for seat in each.seats
        ]

    def first_profile(self, person: str) -> Profile:
        """Whose name a person goes by. A later one could be a stranger's, who typed their ID to find them."""
        return self.course.profiles[self.visits[person][0].profile]

    def _grades_of(self, code: str) -> Grades:
        # Somebody who has been erased is still in the class, but has no visit.
        known = {visit.student for visit in self.people.visits_to(code)}
        turnout = self.turnouts[code]
        turnout = replace(turnout, attendees={k: v for k, v in turnout.attendees.items() if k in known})
        details = [member.details for member in self.people.members]
        claims = self.people.claims(code)
        return graded(turnout, self.course.settings.rule, details, claims, has_roster=self.people.has_roster)
