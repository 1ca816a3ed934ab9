"""What a student's phone can ask for."""

from random import Random
from typing import Any, Literal

from pit.classroom import events, hand_runner, programs
from pit.classroom.events import Outcome
from pit.classroom.hosted.commands import HOSTED_COMMANDS, entering
from pit.classroom.identity import identified, identified_later
from pit.classroom.lessons import answers
from pit.classroom.names import REJOIN_CODE_LENGTH, new_alias, new_code, read_code, read_name
from pit.classroom.room import Classroom
from pit.classroom.seating import free_numbers, no_other_table
from pit.classroom.small_class import hosted_class_of
from pit.classroom.student_command import StudentCommand, member
from pit.classroom.students import MAX_STUDENTS, Student
from pit.core.commands import CommandSet, Malformed, Refusal

# A move that bad Wi-Fi has held up for longer was made for a market that has gone.
LONGEST_JOURNEY_MS = 5000


class Join(StudentCommand):
    """Enter the class, or come back after leaving. `name` and `identity` count if the class asks.
    A `program` is labelled, held to a human pace and never graded.
    """

    type: Literal["join"] = "join"
    name: str = ""
    identity: str = ""
    program: bool = False

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = room.student_with(key)
        if student and student.status == "in":
            return
        _refuse_if_banned(student)
        if room.ended:
            raise Refusal("class_ended", "This class has ended.")
        if room.settings.locked:
            raise Refusal("locked", "Joining is locked. Ask your instructor to let you in.")
        is_program = programs.joins_as_program(room, student, asked=self.program)
        taken = room.names_in_use(but=student)
        may_type = room.settings.names == "typed" and not (student and student.named_by_instructor)
        name = read_name(self.name, taken) if may_type and (self.name or not is_program) else None
        if student:
            # A name that the instructor chose is safe to show again. One that the student typed may not be.
            given = student.hidden_name if student.named_by_instructor else ""
            yield events.Renamed(
                student.id, name or (given if given and given not in taken else student.name)
            )
            yield events.StatusChanged(student.id, "in")
            yield from identified(room, student.id, "" if is_program else self.identity)
            return
        if len(room.students) >= MAX_STUDENTS:
            raise Refusal("class_full", f"This class is full: Pit takes {MAX_STUDENTS:,} students.")
        new_id, alias = len(room.students) + 1, new_alias(taken, rng)
        yield events.Joined(new_id, alias, name or alias, bot=events.PROGRAM if is_program else None)
        yield events.KeyIssued(new_id, key)
        yield events.RejoinCodeIssued(new_id, new_code(REJOIN_CODE_LENGTH, rng))
        yield from identified(room, new_id, "" if is_program else self.identity)


class Identify(StudentCommand):
    """Give a student ID or e-mail address after joining, or correct it."""

    type: Literal["identify"] = "identify"
    identity: str

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        programs.refuse_if_program(room.student_with(key))
        return identified_later(room, key, self.identity)


class Rejoin(StudentCommand):
    """Bring a seat to this browser, with its rejoin code or a one-time code from the instructor."""

    type: Literal["rejoin"] = "rejoin"
    code: str

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        code, current = read_code(self.code), room.student_with(key)
        holder = room.credentials.holder_of(code)
        if holder is None:
            raise Refusal(
                "wrong_code", "That is nobody's code. Check it, or ask your instructor for a new one."
            )
        _refuse_if_banned(current)
        _refuse_if_banned(room.students[holder])
        if current and current.id != holder and current.status == "in":
            # One browser is one student, so whoever this browser joined as in the meantime goes.
            yield events.StatusChanged(current.id, "left")
        yield events.KeyMoved(holder, key)
        if room.students[holder].status == "left":
            # Joining may be locked or over by now, and the code proves that they belong.
            yield events.StatusChanged(holder, "in")
        if room.credentials.one_time_codes.get(holder) == code:
            yield events.OneTimeCodeSet(holder, None)


class MarkReady(StudentCommand):
    """Tell the instructor or your host that you are ready for the deal, or no longer are."""

    type: Literal["ready"] = "ready"
    ready: bool = True

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        yield events.ReadyMarked(member(room, key).id, self.ready)


class ChooseTable(StudentCommand):
    """Sit at `table` from the next deal on, or open a new one with null. At open tables you host it."""

    type: Literal["choose_table"] = "choose_table"
    table: int | None = None

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = member(room, key)
        if room.settings.dealing != "instructor":
            yield from entering(room, student.id, self.table)
            return
        tables = room.current_tables()
        if room.settings.seating != "chosen":
            raise Refusal("seating_automatic", "Seating is automatic in this class.")
        if room.is_one_pit:
            raise no_other_table()
        if self.table is None:
            yield events.TableChosen(student.id, next(free_numbers(tables)))
        elif self.table not in tables:
            raise Refusal("no_such_table", "That table has closed. Pick another, or open your own.")
        elif self.table != student.table:
            if len(tables[self.table]) >= room.rules.table_sizes.largest:
                raise Refusal("table_full", f"Table {self.table} has just filled up.")
            yield events.TableChosen(student.id, self.table)


class AnswerQuestion(StudentCommand):
    """Answer the lesson's question, or change the answer. For a poll, `text` is one of its choices."""

    type: Literal["answer_question"] = "answer_question"
    step: int
    text: str

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        programs.refuse_if_program(room.student_with(key))
        return answers.answer(room, member(room, key), self.step, self.text)


class Leave(StudentCommand):
    """Stop trading at once, and take no seat until you `join` again. A hand in play still counts."""

    type: Literal["leave"] = "leave"

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        yield events.StatusChanged(member(room, key).id, "left")


COMMANDS = CommandSet[StudentCommand](
    [Join, Identify, Rejoin, MarkReady, ChooseTable, AnswerQuestion, Leave, *HOSTED_COMMANDS]
)


def carry_out(room: Classroom, key: str, fields: dict[str, Any], rng: Random) -> None:
    """Carry out a phone's command that is no move in the game, or raise `Refusal`."""
    room.log_events(COMMANDS.parse(fields).decide(room, key, rng))
    if small := hosted_class_of(room, room.credentials.students.get(key, 0)):
        hand_runner.catch_up(small, rng)


def move(
    room: Classroom, key: str, fields: dict[str, Any], hand_number: int | None, sent_ms: int | None
) -> None:
    """Carry out a phone's move in the game, or raise `Refusal`.

    `hand_number` and `sent_ms` are the hand and its clock as the phone had them when it sent the command.
    """
    student, hand = member(room, key), room.hand
    if hand_number is None:
        raise Malformed("A move needs the number of its hand.")
    if not hand or hand.number != hand_number:
        raise Refusal("stale_hand", "That was meant for another hand.")
    if sent_ms is not None and hand.ms - sent_ms > LONGEST_JOURNEY_MS * room.settings.speed:
        raise Refusal("too_late", "That took too long to arrive, so it was not made.")
    if student.id not in hand.places:
        raise Refusal("not_seated", "You get a seat at the next deal.")
    number, seat = hand.places[student.id]
    table = hand.tables[number]
    if table.players[seat].played_by_server:
        raise Refusal("not_seated", "A bot has your seat for the rest of this hand.")
    hand_runner.move(room, table, seat, table.engine.game.commands.parse(fields))


def _refuse_if_banned(student: Student | None) -> None:
    if student and student.status == "banned":
        raise Refusal("banned", "The instructor has removed you from this class.")
