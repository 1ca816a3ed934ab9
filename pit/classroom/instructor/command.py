"""What the instructor's commands share."""

from abc import abstractmethod
from random import Random
from typing import Any

from pit.classroom.events import Outcome
from pit.classroom.hand import Hand
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.commands import Command, Refusal


class InstructorCommand(Command):
    @abstractmethod
    def decide(self, room: Classroom, rng: Random) -> Outcome:
        """What the command brings about. Raises `Refusal`."""

    def reply(self, room: Classroom) -> dict[str, Any]:
        """What only the sender is told, once the outcome has been recorded."""
        return {}


def active_hand(room: Classroom) -> Hand:
    if not room.active_hand:
        raise Refusal("no_hand", "No hand is being played.")
    return room.active_hand


def dealt_hand(room: Classroom) -> Hand:
    hand = active_hand(room)
    if hand.phase == "countdown":
        raise Refusal("not_dealt", "The cards have not been dealt yet.")
    return hand


def between_hands(room: Classroom) -> None:
    still_open(room)
    no_hand_in_play(room)


def no_hand_in_play(room: Classroom) -> None:
    if room.active_hand:
        raise Refusal("hand_in_play", "A hand is being played. Wait for the bell, or ring it.")


def no_hosted_hand_in_play(room: Classroom) -> None:
    if playing := len(room.hosted.in_play()):
        tables = "A table is" if playing == 1 else f"{playing:,} tables are"
        raise Refusal("hand_in_play", f"{tables} still playing. Wait for the bell, or close the tables.")


def has_hosted_tables(room: Classroom) -> bool:
    """Whether students deal, or some of their hands are still being played."""
    return room.settings.dealing != "instructor" or bool(room.hosted.in_play())


def may_deal(room: Classroom) -> None:
    between_hands(room)
    if room.settings.dealing != "instructor":
        raise Refusal("students_deal", "Students are dealing their own hands. Go back to dealing first.")
    no_hosted_hand_in_play(room)


def still_open(room: Classroom) -> None:
    if room.ended:
        raise Refusal("class_ended", "This class has ended. Start a new one to play on.")


def student_by_id(room: Classroom, student: int) -> Student:
    if student not in room.students:
        raise Refusal("no_such_student", "There is no such student in this class.")
    return room.students[student]
