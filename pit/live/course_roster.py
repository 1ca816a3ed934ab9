"""Putting people on a course's roster."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pit.classroom.events import Configured
from pit.classroom.roster import Person
from pit.course.enrolment import Enrolment
from pit.course.state import Course
from pit.live.manager import ClassManager
from pit.store.courses import PackedRoster


class NewRoster(NamedTuple):
    """An `Enrolment`, ready to store. `ids` has its members', of whom the people given come first."""

    packed: PackedRoster
    ids: list[str]
    pseudonyms: dict[int, str]


def new_roster(
    manager: ClassManager,
    asker: object,
    course: str,
    people: Sequence[Person],
    enrol: Callable[..., Enrolment],
) -> NewRoster:
    """A course's roster with `people` on it. Raises `NotReady`.

    `enrol` is `enrol_upload` or `enrol_class`, with just the arguments that are its own.
    """
    for code in manager.store.courses.classes_of(course):
        # `keep_roster` needs those that are open.
        manager.find_in_turns(code)
    enrol = partial(enrol, people=people, now=manager.clock.epoch(), seed=manager.rng.getrandbits(128))
    return manager.jobs.course_work.result(asker, course, partial(_packed, enrol), rows=len(people))


def _packed(enrol: Callable[[Course], Enrolment], course: Course) -> NewRoster:
    roster, pseudonyms = enrol(course)
    return NewRoster(PackedRoster.of(roster), [each.id for each in roster], pseudonyms)


def keep_roster(manager: ClassManager, course: str, roster: NewRoster, *, uploaded: bool) -> None:
    """Store a course's roster. Once it has one, its open classes ask each student who they are."""
    courses = manager.store.courses
    courses.keep_roster(course, roster.packed, uploaded=uploaded)
    courses.profiles.give_pseudonyms(roster.pseudonyms)
    if not courses.has_roster(course):
        return
    for session in filter(None, map(manager.find, courses.classes_of(course))):
        if not (session.room.ended or session.room.settings.ask_identity):
            session.room.log_events([Configured(replace(session.room.settings, ask_identity=True))])
            session.save()
