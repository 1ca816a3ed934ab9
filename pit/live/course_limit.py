"""What a sign-in that is limited to one course may command. Whatever is not listed here is the owner's."""

from typing import TypeVar

from pit.classroom.instructor.command import InstructorCommand
from pit.core.commands import Command, Refusal
from pit.live.commands import classes, course_people, courses
from pit.live.commands.lessons import LessonCommand
from pit.store.courses import Courses

OWNER_ONLY = Refusal("owner_only", "Your link is for one course. Only this Pit's owner can do that.")

C = TypeVar("C", bound=Command)


def limited(command: C, course: str, own_class: str, stored: Courses) -> C:
    """The command as this sender may give it, from the console of `own_class`. Raises `Refusal`."""
    match command:
        case InstructorCommand() | LessonCommand() | classes.LeaveRehearsal():
            allowed = True
        case classes.NewClass():
            allowed = command.course in (None, course)
        case classes.OpenClass() | classes.PutAway():
            allowed = stored.course_of(command.code) == course
        case (
            courses.RenameCourse()
            | courses.CountClass()
            | course_people.UseCourseRoster()
            | course_people.SetCourseRule()
            | course_people.MarkPerson()
            | course_people.MatchPlayer()
            | course_people.IssuePrivateCode()
        ):
            allowed = command.course == course
        case _:
            allowed = False
    if not allowed or stored.course_of(own_class) != course:
        raise OWNER_ONLY
    return command.model_copy(update={"course": course}) if isinstance(command, classes.NewClass) else command
