"""The instructor runs the hands."""

from random import Random
from typing import Literal

from pydantic import Field

from pit.classroom import events
from pit.classroom.events import AtHostedTable, AtTable, FinalSeating, Outcome
from pit.classroom.final.seating import check_final
from pit.classroom.hosted.events import AllPaused, AllResumed
from pit.classroom.instructor.command import (
    InstructorCommand,
    active_hand,
    between_hands,
    dealt_hand,
    has_hosted_tables,
    may_deal,
    no_hand_in_play,
    no_hosted_hand_in_play,
)
from pit.classroom.room import Classroom
from pit.core.commands import Refusal
from pit.games.table import BellMoved, BellRung


class Deal(InstructorCommand):
    """Start the countdown to the next hand. Who is seated is settled when it ends.
    A `final` seats the `leaders` at one table while the rest watch, or everyone by `rank`.
    """

    type: Literal["deal"] = "deal"
    practice: bool = False
    final: FinalSeating | None = None

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        yield announcement(room, practice=self.practice, final=self.final)


class Pause(InstructorCommand):
    """Stop the clock and all trading."""

    type: Literal["pause"] = "pause"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        if has_hosted_tables(room):
            yield AllPaused("instructor")
        elif not active_hand(room).paused:
            yield events.Paused("instructor")


class Resume(InstructorCommand):
    """Carry on after a pause, whatever caused it."""

    type: Literal["resume"] = "resume"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        if has_hosted_tables(room):
            yield AllResumed()
        elif active_hand(room).paused:
            yield events.Resumed()


class AddTime(InstructorCommand):
    """Put the bell off at every table."""

    type: Literal["add_time"] = "add_time"
    seconds: int = Field(30, ge=1, le=3600)

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        for table in dealt_hand(room).tables_in_play():
            yield AtTable(table.number, [BellMoved(table.engine.bell_ms + self.seconds * 1000)])


class RingBell(InstructorCommand):
    """Settle every table now, paused or not."""

    type: Literal["bell"] = "bell"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        hand = dealt_hand(room)
        for table in hand.tables_in_play():
            yield AtTable(table.number, [BellRung()])
        if hand.paused:
            yield events.Resumed()


class Void(InstructorCommand):
    """Call the hand off. No money moves, and no cards are shown."""

    type: Literal["void"] = "void"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        active_hand(room)
        yield events.HandVoided()


class StrikeHand(InstructorCommand):
    """Take the latest finished hand, which is `number`, out of the banks, the grades and the results."""

    type: Literal["strike_hand"] = "strike_hand"
    number: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        # A hand in play began with the banks that the finished one left.
        no_hand_in_play(room)
        no_hosted_hand_in_play(room)
        if [self.number] != room.finished_hands[-1:]:
            raise Refusal("not_the_latest", "Only the latest finished hand can be struck.")
        yield events.HandStruck(self.number)


class EndClass(InstructorCommand):
    """Take no more hands, for good. Any that students have dealt and not finished are called off."""

    type: Literal["end_class"] = "end_class"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        between_hands(room)
        yield from (AtHostedTable(table.number, [events.HandVoided()]) for table in room.hosted.in_play())
        yield events.ClassEnded()


def announcement(
    room: Classroom, *, practice: bool, extra: bool = False, final: FinalSeating | None = None
) -> events.HandAnnounced:
    """The event that starts the next hand's countdown. Raises `Refusal`."""
    may_deal(room)
    if not room.has_players:
        raise Refusal("nobody_here", "Nobody is here to deal to. Scan the QR code to try a hand yourself.")
    if final:
        check_final(room)
    number, rules = room.hands_announced + 1, room.rules.stored()
    # Tables that are seated by rank differ already, so splitting them would compare nothing.
    split = None if final else room.split
    return events.HandAnnounced(
        number, practice, room.rules_name, rules, events.COUNTDOWN_MS, split, extra, final=final
    )
