"""The instructor keeps a course's roster and grades, and erases one of its people."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from pit.classroom.instructor.grading import GradeRuleChange
from pit.classroom.names import tidy
from pit.classroom.roster import exact_key
from pit.core.commands import Refusal
from pit.course.erasing import ErasedPerson, Erasure
from pit.course.people import People
from pit.course.state import LEFT_OUT
from pit.live.commands.command import ServerCommand
from pit.live.commands.courses import AboutCourse
from pit.live.course_roster import ask_for_ids, enrol
from pit.live.course_visits import CourseVisits
from pit.live.manager import ClassManager
from pit.live.session import Session

MOST_DROPPED = 100
MAX_SECTION_LENGTH = 60
_GONE = Refusal("no_such_person", "That person is not in this course any more.")


class UseCourseRoster(AboutCourse):
    """Put an upload in the place of a course's roster. With `keep_others`, nobody is dropped.
    A `section` is given to those who have none.
    """

    type: Literal["use_course_roster"] = "use_course_roster"
    upload: str
    keep_others: bool = False
    section: str = Field("", max_length=MAX_SECTION_LENGTH)

    def run(self, manager: ClassManager, session: Session) -> None:
        course = self.stored_course(manager)
        if (people := manager.jobs.rosters.take(course, self.upload)) is None:
            raise Refusal("upload_gone", "Pit no longer has that file. Upload it again.")
        placed = [replace(each, section=each.section or tidy(self.section)) for each in people]
        enrol(manager, course, placed, keep_others=self.keep_others)
        ask_for_ids(manager, course)


class SetCourseRule(AboutCourse, GradeRuleChange):
    """Change the parts of a course's grade rule that are given, and keep the others."""

    type: Literal["set_course_rule"] = "set_course_rule"
    drop_lowest: int | None = Field(None, ge=0, le=MOST_DROPPED)

    def run(self, manager: ClassManager, session: Session) -> None:
        courses, course = manager.store.courses, self.stored_course(manager)
        before = courses.settings(course)
        drop_lowest = before.drop_lowest if self.drop_lowest is None else self.drop_lowest
        rule = self.applied_to(before.rule)
        courses.keep_settings(course, replace(before, rule=rule, drop_lowest=drop_lowest))
        courses.scale_marks(course, rule.points / before.rule.points)


class AboutPerson(AboutCourse):
    person: str = Field(max_length=20)


class MarkPerson(AboutPerson):
    """Give a person a `score` for a class, or have them `excused`. With neither, Pit scores them again."""

    type: Literal["mark_person"] = "mark_person"
    code: str = Field(max_length=20)
    score: float | None = Field(None, ge=0, allow_inf_nan=False)
    excused: bool = False

    def run(self, manager: ClassManager, session: Session) -> None:
        courses, code = manager.store.courses, self.own_class(manager, self.code)
        if not courses.has_person(self.course, self.person):
            raise _GONE
        if self.excused:
            courses.mark(self.person, code, None)
        elif self.score is None:
            courses.unmark(self.person, [code])
        elif self.score > (points := courses.settings(self.course).rule.points):
            raise Refusal("score_too_high", f"A class is out of {points}.")
        else:
            courses.mark(self.person, code, round(self.score, 2))


class MatchPlayer(AboutCourse):
    """Say that a class's player is a `person`, or is to be `left_out`. With neither, go by what they typed.
    It holds for that browser in the course's other classes too.
    """

    type: Literal["match_player"] = "match_player"
    code: str = Field(max_length=20)
    student: int
    person: str | None = Field(None, max_length=20)
    left_out: bool = False

    def run(self, manager: ClassManager, session: Session) -> None:
        courses, code = manager.store.courses, self.own_class(manager, self.code)
        profile = courses.profiles.of_student(code, self.student) if 0 < self.student < 2**31 else None
        if not profile or (self.person is not None and not courses.has_person(self.course, self.person)):
            raise _GONE
        visits = courses.profiles.visits_of(profile)
        (chosen,) = (each for each in visits if (each.class_code, each.student) == (code, self.student))
        for visit in visits if not self.left_out else ():
            if exact_key(visit.typed or profile.typed) == exact_key(chosen.typed or profile.typed):
                courses.profiles.keep_visit(replace(visit, decided=None))
        courses.profiles.keep_visit(replace(chosen, decided=LEFT_OUT if self.left_out else self.person))
        if self.person and self.person != profile.pseudonym and not self.left_out:
            CourseVisits(manager.store, self.course, manager.rng).hand_over(profile.pseudonym, self.person)


class IssuePrivateCode(AboutPerson):
    """Give a person a new private code for all their results. Their old codes and browsers lose them."""

    type: Literal["issue_private_code"] = "issue_private_code"

    def run(self, manager: ClassManager, session: Session) -> dict[str, Any]:
        profiles, course = (
            manager.store.courses.profiles,
            manager.store.courses.load(self.stored_course(manager)),
        )
        people = People(course)
        if not (visits := people.visits_of(self.person)):
            raise Refusal("no_results", "They have not been to a class yet, so they have no results to see.")
        for visit in visits:
            # Spelt out, since each would otherwise go by the ID and the matches of its new profile.
            profiles.keep_visit(replace(visit, typed=people.typed(visit), decided=people.decision(visit)))
        code = CourseVisits(manager.store, course.code, manager.rng).new_private_code()
        first = course.profiles[visits[0].profile]
        profiles.move_visits(visits, profiles.successor_of(first, code, manager.rng))
        return {"private_code": code}


class ErasePerson(AboutPerson):
    """Erase a person from a course and its classes. Their trades stay, under no name."""

    type: Literal["erase_person"] = "erase_person"
    erases = True

    def run(self, manager: ClassManager, session: Session) -> None:
        store, course = manager.store, manager.store.courses.load(self.stored_course(manager))
        if not store.courses.has_person(course.code, self.person):
            raise _GONE
        people, codes = People(course), store.courses.classes_of(course.code)
        if any(any(manager.running[code].room.active_hands) for code in codes if code in manager.running):
            raise Refusal("hand_in_play", "A hand is being played in this course. Wait for its bell.")
        details = next((each.details for each in people.members if each.id == self.person), None)
        person, visits = (
            ErasedPerson(course=course.code, details=details, students=[]),
            people.visits_of(self.person),
        )
        others = [each for each in course.roster if each.id != self.person]
        # Classes in memory come first, since each is read again afterwards, which would pause a new hand.
        for code in sorted(codes, key=lambda code: code not in manager.running):
            person.students = [visit.student for visit in visits if visit.class_code == code]
            store.erasures.add(code, person.model_dump_json())
        for visit in visits:
            store.courses.profiles.delete_visit(visit)
        store.courses.profiles.forget_typed(
            course.code, Erasure(person, [each.details for each in others]).is_their_id
        )
        store.courses.unmark(self.person, codes)
        store.courses.keep_roster(course.code, others)
        store.erasures.owe_scrub()


COURSE_PEOPLE_COMMANDS: list[type[ServerCommand]] = [
    UseCourseRoster,
    SetCourseRule,
    MarkPerson,
    MatchPlayer,
    IssuePrivateCode,
    ErasePerson,
]
