"""What the instructor can ask of a class."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pit.classroom import hand_runner
from pit.classroom.instructor import grading, hands, hosted, lessons, people, setup
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.room import Classroom
from pit.classroom.small_class import HostedClass
from pit.core.commands import CommandSet, Refusal, commands_in

_ABOUT_THE_HAND = (hands.Deal, hands.Pause, hands.Resume, hands.AddTime, hands.RingBell, hands.Void)

COMMANDS = CommandSet[InstructorCommand](commands_in(hands, people, setup, hosted, grading, lessons))


def carry_out(
    room: Classroom, command: InstructorCommand, rng: Random, *, hand_number: int | None = None
) -> dict[str, Any]:
    """Carry out a command and return the reply, or raise `Refusal`.

    `hand_number` is the latest hand that the sender has seen, if it says.
    """
    latest = room.hand.number if room.hand else 0
    if isinstance(command, _ABOUT_THE_HAND) and hand_number not in (None, latest):
        raise Refusal("stale_hand", "That was meant for another hand.")
    hosted_classes = [HostedClass(room, table) for table in room.hosted.in_play()]
    for each in _those_addressed(command, hosted_classes) or [room]:
        each.log_events(command.decide(each, rng))
    for each in (room, *hosted_classes):
        hand_runner.catch_up(each, rng)
    return command.reply(room)


def _those_addressed(command: InstructorCommand, playing: list[HostedClass]) -> Sequence[Classroom]:
    """The hosted tables at which a command is carried out, each as if it were the whole class."""
    match command:
        case hands.Void():
            return playing
        case hands.AddTime() | hands.RingBell():
            return [each for each in playing if each.hand and each.hand.phase == "playing"]
        case people.HandSeatToBot():
            return [
                each for each in playing if command.student in each.table.players and not each.table.alone
            ]
    return []
