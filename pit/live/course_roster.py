"""Putting people on a course's roster."""

from collections.abc import Sequence
from dataclasses import replace

from pit.classroom.events import Configured
from pit.classroom.roster import Person, Roster
from pit.course.enrolment import enrolled, paired
from pit.course.state import Member, Profile, new_pseudonym
from pit.live.manager import ClassManager


def enrol(
    manager: ClassManager,
    course: str,
    people: Sequence[Person],
    *,
    keep_others: bool = False,
    from_class: bool = False,
) -> list[Member]:
    """Store the roster that has `people`, and return it. They come first, in their order.

    An old class's roster adds to the course's, but changes nobody. Against a file, its extras have dropped.
    """
    courses = manager.store.courses
    before, now = courses.roster(course), manager.clock.epoch()
    visitors = _visitors(people, list(courses.profiles.of_course(course).values()))

    def new_id(person: Person) -> str:
        """Somebody who played before they were on the roster keeps their pseudonym, and so their marks."""
        if not (profile := visitors.pop(person, None)):
            return new_pseudonym(manager.rng)
        courses.profiles.update(replace(profile, pseudonym=new_pseudonym(manager.rng)))
        return profile.pseudonym

    roster = enrolled(before, people, new_id, now, keep_others=keep_others or from_class)
    if from_class:
        known, has_dropped = paired([each.details for each in before], people), courses.was_uploaded(course)
        roster[: len(people)] = [
            before[known[row]] if row in known else replace(member, dropped=has_dropped, added_at=0)
            for row, member in enumerate(roster[: len(people)])
        ]
    courses.keep_roster(course, roster, uploaded=not from_class)
    return roster


def ask_for_ids(manager: ClassManager, course: str) -> None:
    """Once a course has a roster, its open classes ask each student who they are."""
    if not manager.store.courses.has_roster(course):
        return
    for session in filter(None, map(manager.find, manager.store.courses.classes_of(course))):
        if not (session.room.ended or session.room.settings.ask_identity):
            session.room.log_events([Configured(replace(session.room.settings, ask_identity=True))])
            session.save()


def _visitors(people: Sequence[Person], profiles: Sequence[Profile]) -> dict[Person, Profile]:
    """For each person, the first profile that gave their ID."""
    roster, found = Roster(people), dict[Person, Profile]()
    for profile in sorted(profiles, key=lambda each: each.id):
        if (row := roster.row_of_typed(profile.typed)) is not None:
            found.setdefault(people[row], profile)
    return found
