"""What the students' commands share."""

from abc import abstractmethod
from random import Random

from pit.classroom.events import Outcome
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.commands import Command, Refusal


class StudentCommand(Command):
    @abstractmethod
    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        """What happens when the browser with this key sends the command. Raises `Refusal`."""


def member(room: Classroom, key: str, *, even_if_ended: bool = False) -> Student:
    student = room.student_with(key)
    if not student or student.status != "in":
        raise Refusal("not_joined", "Join the class first.")
    if room.ended and not even_if_ended:
        raise Refusal("class_ended", "This class has ended.")
    return student
