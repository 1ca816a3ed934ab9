"""Solo practice: private hands against bots, for students who are waiting for the deal."""

from random import Random

from pit.classroom import hand_runner
from pit.classroom.room import Classroom
from pit.classroom.small_class import PracticeClass
from pit.core.commands import Refusal
from pit.live.clock import Clock

MOST_BOTS = 2000
ABANDONED_MS = 30_000
CHECK_MS = 250


class Practice:
    """The practice hands of one class, by student. None is stored, or runs beside a question or a seat."""

    def __init__(self, clock: Clock) -> None:
        self.classes: dict[int, PracticeClass] = {}
        self._clock = clock
        self._seen_at: dict[int, int] = {}
        self._switched: set[int] = set()
        self._dealt = self._check_at = 0

    def __contains__(self, room: Classroom) -> bool:
        return isinstance(room, PracticeClass) and self.classes.get(room.student) is room

    def start(self, room: Classroom, student: int, rng: Random) -> None:
        if reason := _why_not(room):
            raise Refusal("no_practice", reason)
        if _has_a_seat(room, student):
            raise Refusal("no_practice", "Practice waits until this hand is over.")
        if student in room.hosted.table_of:
            raise Refusal("no_practice", "Leave your table first.")
        if student in self.classes and self.classes[student].active_hand:
            return
        self.stop(student)
        if (len(self.classes) + 1) * (room.rules.table_sizes.smallest - 1) > MOST_BOTS:
            raise Refusal("practice_full", "Every practice table is taken. Try again in a minute.")
        self._dealt += 1
        # No real hand has a number below zero, so a late move can never land in one.
        self.classes[student] = PracticeClass(room, student, hand_number=-self._dealt)
        hand_runner.advance(self.classes[student], 0, rng)
        self._seen_at[student] = self._clock.ms()
        self._switched.add(student)

    def stop(self, student: int) -> None:
        if self.classes.pop(student, None):
            self._switched.add(student)

    def stop_all(self) -> None:
        self._switched |= self.classes.keys()
        self.classes.clear()

    def stop_those_that_must(self, room: Classroom) -> None:
        """A hand stops when its student has gone, or the class needs them, or its rules have changed."""
        if self.classes and _why_not(room):
            self.stop_all()
        if (now := self._clock.ms()) < self._check_at:
            return
        self._check_at = now + CHECK_MS
        for small in list(self.classes.values()):
            student = room.students[small.student]
            if student.connected:
                self._seen_at[student.id] = now
            gone = student.status != "in" or now - self._seen_at[student.id] >= ABANDONED_MS
            seated = student.id in room.hosted.table_of or _has_a_seat(room, student.id)
            if gone or seated or small.practised_rules is not room.rules:
                self.stop(student.id)

    def take_switched(self) -> set[int]:
        """The students who have begun or stopped practising since this was last asked."""
        switched, self._switched = self._switched, set()
        return switched


def _has_a_seat(room: Classroom, student: int) -> bool:
    return room.active_hand is not None and student in room.active_hand.places


def _why_not(room: Classroom) -> str | None:
    if room.ended or not room.settings.solo_practice:
        return "Your instructor has not opened practice."
    if room.active_hand and room.active_hand.phase == "countdown":
        return "Practice waits, since a hand is being dealt."
    return "Practice waits until this question is over." if room.lessons.asking else None
