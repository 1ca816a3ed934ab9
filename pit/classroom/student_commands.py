"""What a student's phone can ask for."""

from random import Random
from typing import Any, Literal

from pit.classroom import events, hand_runner, joining, programs
from pit.classroom.events import Outcome
from pit.classroom.final import calls
from pit.classroom.hosted import commands as hosted
from pit.classroom.lessons import answers
from pit.classroom.room import Classroom
from pit.classroom.seating import free_numbers, no_other_table
from pit.classroom.small_class import hosted_class_of
from pit.classroom.student_command import StudentCommand, member
from pit.core.commands import CommandSet, Malformed, Refusal, commands_in

# A move that bad Wi-Fi has held up for longer was made for a market that has gone.
LONGEST_JOURNEY_MS = 5000
MOVE_NAMES = {
    "bid": "bid",
    "offer": "offer",
    "buy": "purchase",
    "buy_at": "purchase",
    "sell": "sale",
    "sell_at": "sale",
    "place": "order",
    "quote": "market",
    "cancel": "cancellation",
}


class MarkReady(StudentCommand):
    """Tell the instructor or your host that you are ready for the deal, or no longer are."""

    type: Literal["ready"] = "ready"
    ready: bool = True

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        yield events.ReadyMarked(member(room, key).id, self.ready)


class SitOut(StudentCommand):
    """Take no seat at the instructor's next deal, and watch that hand. `out` false takes that back."""

    type: Literal["sit_out"] = "sit_out"
    out: bool = True

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = member(room, key)
        if room.settings.dealing != "instructor":
            raise Refusal("students_deal", "Here you play only when you say that you are ready.")
        yield events.SatOut(student.id, self.out)


class ChooseTable(StudentCommand):
    """Sit at `table` from the next deal on, or open a new one with null. At open tables you host it."""

    type: Literal["choose_table"] = "choose_table"
    table: int | None = None

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        student = member(room, key)
        if room.settings.dealing != "instructor":
            yield from hosted.entering(room, student.id, self.table)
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
    """Answer the question that is up, or change the answer. For a poll, `text` is one of its choices."""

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
    [
        *commands_in(joining),
        MarkReady,
        SitOut,
        ChooseTable,
        AnswerQuestion,
        Leave,
        *commands_in(calls, hosted),
    ]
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
        name = MOVE_NAMES.get(str(fields.get("type")), "move")
        raise Refusal("too_late", f"Your {name} took too long to arrive, so it was not made.")
    if student.id not in hand.places:
        raise Refusal("not_seated", "You get a seat at the next deal.")
    number, seat = hand.places[student.id]
    table = hand.tables[number]
    if table.players[seat].played_by_server:
        raise Refusal("not_seated", "A bot has your seat for the rest of this hand.")
    hand_runner.move(room, table, seat, table.engine.game.commands.parse(fields))
