"""Who each visit to a course's classes was. This serves grades, and gives nobody a sight of results."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import inf

from pit.classroom.roster import Roster, exact_key
from pit.classroom.roster_matching import Claims, person_of_typed
from pit.course.state import LEFT_OUT, Course, Member, Visit


class People:
    """`members` is the roster. Without one, it is everyone who came, and the same typed ID is one person."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self.has_roster = bool(course.roster)
        self.members = list(course.roster)
        self._visits: dict[str, list[Visit]] = defaultdict(list)
        self._rows_of_profiles: dict[int, int] = {}
        self._by_browser: dict[tuple[int, str], str] = {}
        self._by_text: dict[str, str] = {}
        for visit in course.visits:
            self._visits[visit.class_code].append(visit)
            if visit.decided is not None:
                key = exact_key(self.typed(visit))
                self._by_browser[visit.profile, key] = visit.decided
                if key and visit.decided != LEFT_OUT:
                    self._by_text[key] = visit.decided
        self._row_of_typed = cache(
            Roster(each.details for each in self.members).row_of_typed if self.has_roster else self._gather()
        )
        self._rows = {member.id: row for row, member in enumerate(self.members)}

    def visits_to(self, class_code: str) -> list[Visit]:
        return self._visits[class_code]

    def typed(self, visit: Visit) -> str:
        """An ID that a browser gave in another class covers one in which it gave none."""
        return visit.typed or self._course.profiles[visit.profile].typed

    def claims(self, class_code: str) -> Claims:
        typed, decided = {}, dict[int, int | None]()
        for visit in self._visits[class_code]:
            if text := self.typed(visit):
                typed[visit.student] = text
            if (person := self.decision(visit)) is not None:
                decided[visit.student] = self._rows.get(person)
            elif not text and visit.profile in self._rows_of_profiles:
                decided[visit.student] = self._rows_of_profiles[visit.profile]
        return Claims(typed, self._row_of_typed, decided)

    def person_of(self, visit: Visit) -> str:
        """Whom a visit claims to be, even if another did so first. Failing that, its own pseudonym."""
        if person := self.decision(visit):
            return person
        row = self._row_of_typed(self.typed(visit))
        row = self._rows_of_profiles.get(visit.profile) if row is None else row
        return self._course.profiles[visit.profile].pseudonym if row is None else self.members[row].id

    def visits_of(self, person: str) -> list[Visit]:
        return [visit for visit in self._course.visits if self.person_of(visit) == person]

    def decision(self, visit: Visit) -> str | None:
        """The instructor's word on a visit, or else on the same browser or the same slip in another class."""
        text = self.typed(visit)
        person = visit.decided
        if person is None and self._by_browser:
            fits_nobody = self._row_of_typed(text) is None
            person = self._by_browser.get((visit.profile, exact_key(text)))
            # A second phone that was left out once may be its owner's only one next week.
            if person == LEFT_OUT and not fits_nobody:
                return None
            if person is None and fits_nobody:
                person = self._by_text.get(exact_key(text))
        return person if person == LEFT_OUT or person in self._rows else None

    def _gather(self) -> Callable[[str], int | None]:
        """Make a member of each visitor, unless the instructor has said that they are somebody else."""
        rows_of_typed: dict[str, int] = {}
        pseudonyms = {profile.pseudonym for profile in self._course.profiles.values()}
        for visit in self._course.visits:
            profile, key = self._course.profiles[visit.profile], exact_key(self.typed(visit))
            said_to_be = self._by_browser.get((profile.id, key))
            if said_to_be in pseudonyms and said_to_be != profile.pseudonym:
                continue
            row = rows_of_typed.get(key, self._rows_of_profiles.get(profile.id))
            if row is None:
                details = person_of_typed(profile.name or profile.alias, profile.typed)
                self.members.append(Member(profile.pseudonym, details, added_at=inf))
                row = len(self.members) - 1
            self._rows_of_profiles.setdefault(profile.id, row)
            if key:
                rows_of_typed[key] = row
        return lambda text: rows_of_typed.get(exact_key(text))


def resolved_visits(person: str, course: Course) -> list[Visit]:
    """A person's visits, each with the ID and the match that it would otherwise take from its profile."""
    people = People(course)
    return [
        replace(visit, typed=people.typed(visit), decided=people.decision(visit))
        for visit in people.visits_of(person)
    ]
