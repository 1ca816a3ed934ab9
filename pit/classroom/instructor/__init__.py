"""What the instructor can ask of a class."""

from random import Random
from typing import Any

from pit.classroom.instructor import hands, people, setup
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.instructor.grading import GRADING_COMMANDS
from pit.classroom.room import Classroom
from pit.core.commands import CommandSet, Refusal

_ABOUT_THE_HAND = (hands.Deal, hands.Pause, hands.Resume, hands.AddTime, hands.RingBell, hands.Void)

COMMANDS = CommandSet[InstructorCommand](
    [
        *_ABOUT_THE_HAND,
        hands.StrikeHand,
        hands.EndClass,
        people.Rename,
        people.Remove,
        people.IssueCode,
        people.Reshuffle,
        people.Move,
        people.AddBots,
        people.HandSeatToBot,
        setup.Configure,
        setup.ChooseRules,
        *GRADING_COMMANDS,
    ]
)


def carry_out(
    room: Classroom, command: InstructorCommand, rng: Random, *, hand_number: int | None = None
) -> dict[str, Any]:
    """Carry out a command and return the reply, or raise `Refusal`.

    `hand_number` is the latest hand that the sender has seen, if it says.
    """
    latest = room.hand.number if room.hand else 0
    if isinstance(command, _ABOUT_THE_HAND) and hand_number not in (None, latest):
        raise Refusal("stale_hand", "That was meant for another hand.")
    room.log_events(command.decide(room, rng))
    hands.catch_up(room, rng)
    return command.reply(room)
