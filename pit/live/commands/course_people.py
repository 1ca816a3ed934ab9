"""The instructor keeps a course's roster and grades, and erases one of its people."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import Field

from pit.classroom.instructor.grading import GradeRuleChange
from pit.classroom.names import tidy
from pit.classroom.roster import exact_key
from pit.core.commands import Refusal
from pit.course.enrolment import enrol_upload
from pit.course.erasing import Traces, traces_of
from pit.course.people import resolved_visits
from pit.course.state import LEFT_OUT, Course
from pit.live.commands.courses import AboutCourse
from pit.live.course_roster import keep_roster, new_roster
from pit.live.course_visits import CourseVisits
from pit.live.manager import ClassManager
from pit.live.session import Session
from pit.store.courses import PackedRoster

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
        course, rosters = self.stored_course(manager), manager.jobs.rosters
        enrol = partial(enrol_upload, section=tidy(self.section), keep_others=self.keep_others)
        roster = new_roster(manager, self, course, rosters.held(course, self.upload), enrol)
        keep_roster(manager, course, roster, uploaded=True)
        rosters.drop(self.upload)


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
        profiles, course = manager.store.courses.profiles, self.stored_course(manager)
        visits = manager.jobs.course_work.result(self, course, partial(resolved_visits, self.person))
        if not visits:
            raise Refusal("no_results", "They have not been to a class yet, so they have no results to see.")
        for visit in visits:
            profiles.keep_visit(visit)
        code = CourseVisits(manager.store, course, manager.rng).new_private_code()
        first = profiles.of_student(visits[0].class_code, visits[0].student)
        assert first
        profiles.move_visits(visits, profiles.successor_of(first, code, manager.rng))
        return {"private_code": code}


class ErasePerson(AboutPerson):
    """Erase a person from a course and its classes. Their trades stay, under no name."""

    type: Literal["erase_person"] = "erase_person"
    erases = True

    def run(self, manager: ClassManager, session: Session) -> None:
        store, course = manager.store, self.stored_course(manager)
        profiles, codes = store.courses.profiles, store.courses.classes_of(course)
        if not store.courses.has_person(course, self.person):
            raise _GONE
        if any(any(manager.running[code].room.active_hands) for code in codes if code in manager.running):
            raise Refusal("hand_in_play", "A hand is being played in this course. Wait for its bell.")
        found, others = manager.jobs.course_work.result(
            self, course, partial(_traces_and_roster_without, self.person)
        )
        # Classes in memory come first, since each is read again afterwards, which would pause a new hand.
        for code in sorted(codes, key=lambda code: code not in manager.running):
            store.erasures.add(code, found.in_class(code).model_dump_json())
        for visit in found.visits_with_their_id:
            profiles.retype(visit.class_code, visit.student, "")
        for profile in found.profiles_with_their_id:
            profiles.update(replace(profile, typed=""))
        for visit in found.visits:
            profiles.delete_visit(visit)
        store.courses.unmark(self.person, codes)
        store.courses.keep_roster(course, others)
        store.erasures.owe_scrub()


def _traces_and_roster_without(person: str, course: Course) -> tuple[Traces, PackedRoster]:
    return traces_of(person, course), PackedRoster.of([each for each in course.roster if each.id != person])
