"""What students ask of hosted tables."""

from abc import abstractmethod
from random import Random
from typing import Literal

from pydantic import Field

from pit.classroom.events import AtHostedTable, Outcome, ReadyMarked, Resumed
from pit.classroom.hosted import dealing, events
from pit.classroom.hosted.state import HostedTable
from pit.classroom.room import Classroom
from pit.classroom.seating import free_numbers
from pit.classroom.student_command import StudentCommand, member
from pit.core.commands import Refusal

MOST_STEPS = 1_000_000


class StartHand(StudentCommand):
    """Deal at the table that you host, or alone. If Pit itself has paused your hand, carry on with it."""

    type: Literal["start_hand"] = "start_hand"

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = member(room, key).id
        if student not in room.hosted.table_of and room.settings.dealing != "tables":
            if refusal := dealing.why_no_hands(room) or dealing.why_not_this_student(room, student):
                raise refusal
            number = next(free_numbers(room.hosted.tables))
            yield events.Opened(number, student, alone=True)
            yield ReadyMarked(student, True)
            yield dealing.announcement(room, number, room.next_variants[0])
            return
        table = _hosted_by(room, student)
        if table.active_hand and table.active_hand.paused not in (None, "instructor"):
            yield AtHostedTable(table.number, [Resumed()])
            return
        _between_hands(table)
        if refusal := dealing.why_no_hands(room, table):
            raise refusal
        if awaited := dealing.awaited(room, table):
            raise Refusal("not_ready", f"Waiting for {', '.join(each.name for each in awaited)}.")
        refusal = dealing.why_not_this_student(room, student)
        if refusal and not dealing.ready_players(room, table):
            raise refusal
        dealing.check_room_for(table, variant := dealing.rules_at(room, table))
        yield ReadyMarked(student, True)
        yield dealing.announcement(room, table.number, variant)


class WatchTable(StudentCommand):
    """Watch an open table, which shows you no hidden card."""

    type: Literal["watch_table"] = "watch_table"
    table: int

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        return entering(room, member(room, key).id, self.table, watching=True)


class LeaveTable(StudentCommand):
    """Go back to the list of open tables. A player stays until the bell."""

    type: Literal["leave_table"] = "leave_table"

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = member(room, key).id
        if table := room.hosted.table_of.get(student):
            _not_in_the_hand(table, student)
            yield from leaving(room, table, [student])


class HostCommand(StudentCommand):
    """What only a table's host may ask, and only between its hands."""

    @abstractmethod
    def at(self, room: Classroom, table: HostedTable) -> Outcome: ...

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        table = _hosted_by(room, member(room, key).id)
        _between_hands(table)
        return self.at(room, table)


class PickRules(HostCommand):
    """As host, pick from the rules that the instructor allows. Everyone says again that they are ready."""

    type: Literal["pick_rules"] = "pick_rules"
    name: str

    def at(self, room: Classroom, table: HostedTable) -> Outcome:
        picked = next((each for each in dealing.choices(room) if each.name == self.name), None)
        if not picked or table.alone:
            raise Refusal("not_allowed", "Your instructor does not offer those rules.")
        dealing.check_room_for(table, picked)
        if picked != dealing.rules_at(room, table):
            yield events.RulesPicked(table.number, picked.name)
            yield from (ReadyMarked(each, False) for each in table.players if room.students[each].ready)


class RemovePlayer(HostCommand):
    """As host, send somebody away from your table for good."""

    type: Literal["remove_player"] = "remove_player"
    student: int

    def at(self, room: Classroom, table: HostedTable) -> Outcome:
        if self.student not in table.members or self.student == table.host:
            raise Refusal("not_here", "That player is not at your table any more.")
        yield events.Left(table.number, self.student, barred=True)


class ShowReplay(HostCommand):
    """As host, put a step of the last hand's replay on every phone at your table, or with null end it."""

    type: Literal["show_replay"] = "show_replay"
    step: int | None = Field(ge=0, le=MOST_STEPS)

    def at(self, room: Classroom, table: HostedTable) -> Outcome:
        if not table.hand or table.hand.phase != "finished":
            raise Refusal("no_hand", "This table has no hand to replay yet.")
        if self.step != table.replay_step:
            yield events.ReplayShown(table.number, self.step)


class CloseTable(HostCommand):
    """As host, close your table."""

    type: Literal["close_table"] = "close_table"

    def at(self, room: Classroom, table: HostedTable) -> Outcome:
        yield events.Closed(table.number)


def entering(room: Classroom, student: int, number: int | None, *, watching: bool = False) -> Outcome:
    """A student goes to an open table, or with None opens one."""
    if room.settings.dealing != "tables":
        raise Refusal("no_open_tables", "This class has no open tables.")
    here, there = room.hosted.table_of.get(student), room.hosted.tables.get(number or 0)
    if number is not None:
        if not there or there.alone:
            raise Refusal("no_such_table", "That table has closed. Pick another, or open your own.")
        if student in (there.watchers if watching else there.players):
            return
        _check_welcome(room, there, student, watching=watching)
    elif refusal := dealing.why_no_hands(room):
        raise refusal
    if here:
        _not_in_the_hand(here, student)
        if here is not there or watching:
            yield from leaving(room, here, [student])
    if there:
        yield events.Entered(there.number, student, watching)
    else:
        yield events.Opened(next(free_numbers(room.hosted.tables)), student, alone=False)
    yield ReadyMarked(student, False)


def leaving(room: Classroom, table: HostedTable, students: list[int]) -> Outcome:
    """Students leave a table. Its host hands over, and with no player left it closes."""
    staying = [room.students[each] for each in table.players if each not in students]
    if not staying:
        yield events.Closed(table.number)
        return
    yield from (events.Left(table.number, student) for student in students)
    if table.host in students:
        new_host = max(staying, key=lambda each: (not each.bot, each.present))
        yield events.HostChanged(table.number, new_host.id)


def _check_welcome(room: Classroom, table: HostedTable, student: int, *, watching: bool) -> None:
    if student in table.barred:
        raise Refusal("removed_by_host", "That table's host has removed you. Pick another, or open your own.")
    if watching and table.players == [student]:
        raise Refusal("last_player", "You are this table's only player, so there would be nothing to watch.")
    if not watching and len(table.players) >= dealing.rules_at(room, table).rules.table_sizes.largest:
        raise Refusal("table_full", f"Table {table.number} has just filled up.")


def _not_in_the_hand(table: HostedTable, student: int) -> None:
    hand = table.active_hand
    if hand and (student in hand.places or (hand.phase == "countdown" and student in table.players)):
        raise Refusal("hand_in_play", "You are in this hand until its bell.")


def _hosted_by(room: Classroom, student: int) -> HostedTable:
    table = room.hosted.table_of.get(student)
    if not table or table.host != student:
        raise Refusal("not_the_host", "Only a table's host can do that.")
    return table


def _between_hands(table: HostedTable) -> None:
    if table.active_hand:
        raise Refusal("hand_in_play", "A hand is being played. Wait for the bell.")
