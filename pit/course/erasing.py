"""Taking one person out of a class's log. Their trades stay, since each is somebody else's too."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from pydantic import BaseModel

from pit.classroom import events, roster
from pit.classroom.lessons.events import AnswerGiven, AnswersPicked
from pit.classroom.room import Classroom
from pit.classroom.roster import Person, Roster
from pit.core.events import Event
from pit.course.enrolment import paired
from pit.course.people import People
from pit.course.state import Course, Profile, Visit

PERSONAL_EVENTS: Collection[type[Event]] = (
    events.Joined,
    events.Renamed,
    events.KeyIssued,
    events.KeyMoved,
    events.RejoinCodeIssued,
    events.OneTimeCodeSet,
    events.TableOpened,
    roster.RosterSet,
    roster.Identified,
    roster.MatchDecided,
    AnswerGiven,
    AnswersPicked,
)
"""The kinds that hold a name, an ID, a secret or a student's own words."""
# Every student has a code, and this is one that nobody can type.
_NO_CODE = "-"


class ErasedPerson(BaseModel):
    """Somebody in a course, as one of its classes knows them. It is stored until they have gone from that."""

    details: Person | None
    students: list[int] = []
    lookalikes: list[Person] = []
    """The others on the roster whom a typed ID that fits this person might fit better."""


@dataclass(frozen=True)
class Traces:
    """What a course holds of one person, apart from its roster, marks and logs."""

    person: ErasedPerson
    visits: list[Visit]
    visits_with_their_id: list[Visit]
    profiles_with_their_id: list[Profile]

    def in_class(self, code: str) -> ErasedPerson:
        students = [visit.student for visit in self.visits if visit.class_code == code]
        return self.person.model_copy(update={"students": students})


def traces_of(pseudonym: str, course: Course) -> Traces:
    people = People(course)
    details = next((each.details for each in people.members if each.id == pseudonym), None)
    others = (each.details for each in course.roster if each.id != pseudonym)
    lookalikes = [each for each in others if details and details.may_be_taken_for(each)]
    person = ErasedPerson(details=details, lookalikes=lookalikes)
    is_theirs = cache(Erasure(person).is_their_id)
    return Traces(
        person,
        people.visits_of(pseudonym),
        [each for each in course.visits if is_theirs(each.typed)],
        [each for each in course.profiles.values() if is_theirs(each.typed)],
    )


class Erasure:
    """One person's, in one class. Give it the events in their order."""

    def __init__(self, person: ErasedPerson) -> None:
        self.students, self.details = person.students, person.details
        self._roster = Roster([person.details, *person.lookalikes] if person.details else [])
        self._answers: set[str] = set()

    def is_their_id(self, typed: str) -> bool:
        return self._roster.row_of_typed(typed) == 0

    def farewell(self, room: Classroom) -> list[Event]:
        """What to log first. It also tells every cache that the class has changed."""
        renamed = [events.Renamed(student, erased_name(student)) for student in self.students]
        left = [
            events.StatusChanged(each, "left") for each in self.students if room.students[each].status == "in"
        ]
        return [*renamed, *left, roster.GradeRuleSet(room.grading.rule)]

    def without(self, event: Event) -> Event | None:
        """One of the `PERSONAL_EVENTS` with nothing of theirs in it, or None if that is all it has."""
        match event:
            case events.TableOpened():
                return replace(event, players=tuple(map(self._player, event.players)))
            case roster.RosterSet():
                return replace(event, people=self._others_among(event.people))
            case AnswersPicked():
                return replace(event, texts=tuple(each for each in event.texts if each not in self._answers))
            case roster.Identified() if self.is_their_id(event.typed):
                return None
            case roster.MatchDecided(person=Person() as person) if not self._others_among((person,)):
                return None
        if getattr(event, "student", None) not in self.students:
            return event
        match event:
            case events.Joined():
                return replace(event, alias=erased_name(event.student), name=erased_name(event.student))
            case events.Renamed():
                return replace(event, name=erased_name(event.student))
            case events.RejoinCodeIssued():
                return replace(event, code=_NO_CODE)
            case AnswerGiven():
                self._answers.add(event.text)
        return None

    def _player(self, player: events.Player) -> events.Player:
        is_theirs = player.student is not None and player.student in self.students
        return replace(player, name=erased_name(player.student or 0)) if is_theirs else player

    def _others_among(self, people: tuple[Person, ...]) -> tuple[Person, ...]:
        theirs = paired([self.details], people) if self.details else {}
        return tuple(person for row, person in enumerate(people) if row not in theirs)


def erased_name(student: int) -> str:
    return f"Erased player {student}"
