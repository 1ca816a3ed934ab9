"""Watchers call a final's goal or sum: taking a call, counting them at the bell, and showing them."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal

from pit.classroom import programs
from pit.classroom.events import Outcome
from pit.classroom.final.state import Called, CallMade, CallsCounted
from pit.classroom.hand import Hand
from pit.classroom.room import Classroom
from pit.classroom.student_command import StudentCommand, member
from pit.core.commands import Refusal
from pit.games.game import Call, View


class MakeCall(StudentCommand):
    """While you watch a final, say which suit is the goal or what the sum is. You may change your mind."""

    type: Literal["call"] = "call"
    call: Call

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student, hand = member(room, key), room.active_hand
        programs.refuse_if_program(student)
        if not hand or hand.final != "leaders" or not (tables := hand.tables_in_play()):
            raise Refusal("no_final", "No final is being played.")
        if student.id in hand.places:
            raise Refusal("in_the_final", "Only those who are watching can call.")
        tables[0].engine.check_call(self.call)
        before = hand.calls.made.get(student.id)
        if not before:
            yield Called(student.id)
        # The same call again keeps its time.
        if not before or before.call != self.call:
            yield CallMade(student.id, self.call)


def count_calls(hand: Hand) -> Iterator[CallsCounted]:
    """Once a final has settled. The best call is the nearest, and of those the earliest."""
    made = hand.calls.made
    for table in hand.tables.values() if made else ():
        if table.engine.settlement and not table.stopped:
            misses = {student: table.engine.call_miss(each.call) for student, each in made.items()}
            ranked = ((miss, made[each].ms, each) for each, miss in misses.items() if miss is not None)
            _, ms, best = min(ranked, default=(None, None, None))
            yield CallsCounted(tuple(Counter(each.call for each in made.values()).most_common()), best, ms)


def counted_view(room: Classroom, hand: Hand) -> View | None:
    """The room's calls, after the bell."""
    if not (counted := hand.calls.counted):
        return None
    best = room.students.get(counted.best or 0)
    return {
        "tallies": [{"call": call, "count": count} for call, count in counted.tallies],
        "best": best and {"student": best.id, "name": best.name, "ms": counted.best_ms},
    }
