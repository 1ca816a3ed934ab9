"""The instructor makes a course, puts classes into it, lets others in, and erases it."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import Field

from pit.classroom.instructor.setup import MAX_TITLE_LENGTH
from pit.classroom.names import new_code, tidy
from pit.core.commands import Refusal
from pit.course.enrolment import enrol_class
from pit.course.state import COURSE_CODE_LENGTH, LEFT_OUT, CountsFor, CourseSettings
from pit.live.commands.classes import AboutStoredClass, stored_course
from pit.live.commands.command import ServerCommand
from pit.live.course_roster import keep_roster, new_roster
from pit.live.course_visits import CourseVisits
from pit.live.manager import ClassManager
from pit.live.session import Session


def read_title(typed: str) -> str:
    if not (title := tidy(typed)):
        raise Refusal("title_missing", "Give the course a name first.")
    return title


class NewCourse(ServerCommand):
    """Make a course, which has no class and no roster yet."""

    type: Literal["new_course"] = "new_course"
    title: str = Field(max_length=MAX_TITLE_LENGTH)

    def run(self, manager: ClassManager, session: Session) -> dict[str, Any]:
        settings, courses = CourseSettings(read_title(self.title)), manager.store.courses
        while (code := new_code(COURSE_CODE_LENGTH, manager.rng)) in courses:
            pass
        courses.add(code, settings, manager.clock.epoch())
        return {"code": code}


class AboutCourse(ServerCommand):
    course: str = Field(max_length=20)

    def stored_course(self, manager: ClassManager) -> str:
        return stored_course(manager, self.course)

    def own_class(self, manager: ClassManager, code: str) -> str:
        if manager.store.courses.course_of(code) != self.stored_course(manager):
            raise Refusal("not_in_course", "That class is not in this course any more.")
        return code


class RenameCourse(AboutCourse):
    """Give a course another title."""

    type: Literal["rename_course"] = "rename_course"
    title: str = Field(max_length=MAX_TITLE_LENGTH)

    def run(self, manager: ClassManager, session: Session) -> None:
        courses, code = manager.store.courses, self.stored_course(manager)
        courses.keep_settings(code, replace(courses.settings(code), title=read_title(self.title)))


class AddToCourse(AboutCourse, AboutStoredClass):
    """Put a stored class into a course, with its roster and the matches made in it."""

    type: Literal["add_to_course"] = "add_to_course"

    def run(self, manager: ClassManager, session: Session) -> None:
        course, code, courses = self.stored_course(manager), self.stored_code(manager), manager.store.courses
        if courses.course_of(code):
            raise Refusal("in_a_course", "That class is in a course already. Take it out of that one first.")
        # If it is open, `keep_roster` needs it in memory.
        manager.find_in_turns(code)
        room, visits = manager.room_in_turns(code), CourseVisits(manager.store, course, manager.rng)
        if room.rehearsal:
            raise Refusal("is_a_rehearsal", "A rehearsal earns no grades, so it has no place in a course.")
        enrol = partial(enrol_class, typed=visits.typed_by_profile(room))
        # A job that was begun for an earlier roster of the class's will not do.
        roster = new_roster(manager, (self, room.grading.edition), course, room.grading.roster.people, enrol)
        courses.add_class(course, code)
        visits.note_everyone(room)
        for visit in courses.profiles.visits_to(code):
            person = room.grading.decided.get(visit.student)
            if person and (row := room.grading.roster.row_of(person)) is not None:
                courses.profiles.keep_visit(replace(visit, decided=roster.ids[row]))
            elif not person and visit.student in room.grading.decided:
                courses.profiles.keep_visit(replace(visit, decided=LEFT_OUT))
        keep_roster(manager, course, roster, uploaded=False)


class TakeFromCourse(AboutCourse, AboutStoredClass):
    """Take a class out of a course, which forgets who came to it. The class is kept."""

    type: Literal["take_from_course"] = "take_from_course"

    def run(self, manager: ClassManager, session: Session) -> None:
        manager.store.courses.remove_class(self.own_class(manager, self.code))
        manager.must_route_again = True


class CountClass(AboutCourse, AboutStoredClass):
    """Say whom a class counts for: `everyone`, a `section`, `nobody`, as a `make_up`, or `automatic`."""

    type: Literal["count_class"] = "count_class"
    counts_for: CountsFor
    section: str = Field("", max_length=500)

    def run(self, manager: ClassManager, session: Session) -> None:
        code = self.own_class(manager, self.code)
        manager.store.courses.count_class_for(code, self.counts_for, tidy(self.section))


class RevokeInvitation(AboutCourse):
    """Cancel a link that is limited to a course, and sign out whoever has used it."""

    type: Literal["revoke_invitation"] = "revoke_invitation"
    invitation: str = Field(max_length=64)

    def run(self, manager: ClassManager, session: Session) -> None:
        manager.store.sign_ins.revoke(self.stored_course(manager), tidy(self.invitation))


class DeleteCourse(AboutCourse):
    """Erase a course, with all its classes and all that is stored about its people."""

    type: Literal["delete_course"] = "delete_course"
    erases = True

    def run(self, manager: ClassManager, session: Session) -> None:
        store, course = manager.store, self.stored_course(manager)
        codes = store.courses.classes_of(course)
        store.courses.delete(course)
        while running := [code for code in codes if code in manager.running or code in manager.open_classes]:
            manager.delete(running[0])
        for code in codes:
            store.delete_class(code)
        store.erasures.owe_scrub()
        manager.must_route_again = True
