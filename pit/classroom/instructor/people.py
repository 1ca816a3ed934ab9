"""The instructor looks after the students, their tables and the bots."""

from random import Random
from typing import Any, Literal

from pydantic import Field

from pit.classroom import events, seating
from pit.classroom.events import AtTable, BotLevel, Outcome
from pit.classroom.instructor.command import InstructorCommand, dealt_hand, still_open, student_by_id
from pit.classroom.names import REJOIN_CODE_LENGTH, new_alias, new_code, read_name
from pit.classroom.opening import seated
from pit.classroom.room import Classroom
from pit.classroom.students import MAX_STUDENTS
from pit.core.commands import Refusal

MAX_BOTS = 300


class Rename(InstructorCommand):
    """Give a student another name. An empty one gives them their alias back."""

    type: Literal["rename"] = "rename"
    student: int
    name: str = ""

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        student = student_by_id(room, self.student)
        name = read_name(self.name.strip() or student.alias, room.names_in_use(but=student))
        yield events.Renamed(student.id, name, imposed=True)


class Remove(InstructorCommand):
    """Take a student out. They may join again unless `ban` is set, and removing them again lifts a ban."""

    type: Literal["remove"] = "remove"
    student: int
    ban: bool = False

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        student = student_by_id(room, self.student)
        yield events.StatusChanged(student.id, "banned" if self.ban else "removed")
        # Their seat stays on show until the bell, and the name may be why they had to go.
        yield events.Renamed(student.id, student.alias)


class IssueCode(InstructorCommand):
    """Make a one-time code that brings a student's seat to another phone."""

    type: Literal["issue_code"] = "issue_code"
    student: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        student = student_by_id(room, self.student)
        if student.bot:
            raise Refusal("is_a_bot", f"{student.name} is a bot, and has no phone.")
        yield events.OneTimeCodeSet(student.id, new_code(REJOIN_CODE_LENGTH, rng))

    def reply(self, room: Classroom) -> dict[str, Any]:
        return {"one_time_code": room.credentials.one_time_codes[self.student]}


class Reshuffle(InstructorCommand):
    """Seat everyone afresh, at random, from the next deal on."""

    type: Literal["reshuffle"] = "reshuffle"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        still_open(room)
        students = [student.id for student in room.students.values() if student.gets_a_seat]
        rng.shuffle(students)
        yield seated(room, seating.rebalance({}, students, room.rules.table_sizes), arranged=False)


class Move(InstructorCommand):
    """From the next deal on, seat a student at `table` (null opens one), or in the place of `swap_with`."""

    type: Literal["move"] = "move"
    student: int
    table: int | None = None
    swap_with: int | None = None

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        still_open(room)
        if room.is_one_pit:
            raise seating.no_other_table()
        tables = room.next_tables()
        here = self._table_of(room, tables, self.student)
        if self.swap_with is not None:
            there = self._table_of(room, tables, self.swap_with)
            there.remove(self.swap_with)
            here.append(self.swap_with)
        elif self.table is None:
            there = tables[next(seating.free_numbers(tables))] = []
        elif self.table not in tables:
            raise Refusal("no_such_table", f"There is no table {self.table}.")
        else:
            there = tables[self.table]
            if there is not here and len(there) >= room.rules.table_sizes.largest:
                raise Refusal("table_full", f"Table {self.table} is full. Swap with someone at it instead.")
        here.remove(self.student)
        there.append(self.student)
        yield seated(room, tables, arranged=True)

    @staticmethod
    def _table_of(room: Classroom, tables: seating.Tables, student_id: int) -> list[int]:
        student = student_by_id(room, student_id)
        if not student.gets_a_seat:
            raise Refusal("not_here", f"{student.name} is not here, and gets no seat at the next deal.")
        return next(students for students in tables.values() if student.id in students)


class AddBots(InstructorCommand):
    """Add bots who are seated, banked and ranked like students. They play at the class's level by default."""

    type: Literal["add_bots"] = "add_bots"
    count: int = Field(1, ge=1, le=MAX_BOTS)
    level: BotLevel | None = None

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        still_open(room)
        bots = sum(
            1 for student in room.students.values() if student.played_by_server and student.status == "in"
        )
        if bots + self.count > MAX_BOTS or len(room.students) + self.count > MAX_STUDENTS:
            limits = f"A class takes {MAX_BOTS} bots, and {MAX_STUDENTS:,} players in all."
            raise Refusal("class_full", limits)
        yield from bots_joining(room, [self.level or room.settings.bot_level] * self.count, rng)


class HandSeatToBot(InstructorCommand):
    """Let a bot finish this hand for a student who is away. The hand then does not count for the student."""

    type: Literal["hand_to_bot"] = "hand_to_bot"
    student: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        hand, student = dealt_hand(room), student_by_id(room, self.student)
        if student.is_program:
            raise Refusal("is_a_bot", f"{student.name} is a program, so its seat waits for it.")
        number, seat = hand.places.get(student.id, (0, 0))
        table = hand.tables.get(number)
        if not table or not table.in_play or table.players[seat].bot:
            raise Refusal("not_seated", f"{student.name} is not playing in this hand.")
        if student.present:
            raise Refusal("still_here", f"{student.name} is connected, so the seat stays theirs.")
        yield AtTable(number, [events.SeatHandedOver(seat, room.settings.bot_level)])


def bots_joining(room: Classroom, levels: list[str], rng: Random) -> Outcome:
    taken = room.names_in_use()
    for new_id, level in enumerate(levels, start=len(room.students) + 1):
        alias = new_alias(taken, rng)
        yield events.Joined(new_id, alias, alias, bot=level)
