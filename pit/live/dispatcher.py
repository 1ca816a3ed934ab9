"""Where a message becomes a command, and gets its one answer."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pit.classroom import instructor, student_commands
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.names import read_code
from pit.classroom.room import Classroom
from pit.classroom.student_command import member
from pit.core.commands import CommandSet, Malformed, NotReady, Refusal
from pit.games.registry import MOVES
from pit.live.commands import SERVER_COMMANDS
from pit.live.commands.command import ServerCommand
from pit.live.commands.courses import AboutCourse
from pit.live.connections import Connection
from pit.live.course_limit import limited
from pit.live.course_visits import CourseVisits
from pit.live.limits import RateLimit
from pit.live.manager import ClassManager
from pit.live.session import QueuedCommand, Session
from pit.store.receipts import Answer

CONSOLE_COMMANDS = CommandSet[InstructorCommand | ServerCommand](
    [*instructor.COMMANDS.by_type.values(), *SERVER_COMMANDS]
)
_ERASING = [each.model_fields["type"].default for each in SERVER_COMMANDS if each.erases]
_COMMAND_ID = re.compile(r"[\x21-\x7e]{1,64}")

IsReady = Callable[[], bool]


def command_id(message: object) -> str | None:
    given = message.get("id") if isinstance(message, dict) else None
    return given if isinstance(given, str) and _COMMAND_ID.fullmatch(given) else None


def refused(message: object, refusal: Refusal) -> Answer:
    return {"id": command_id(message), "ok": False, "code": refusal.code, "message": refusal.message}


class CommandDispatcher:
    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._commands = RateLimit(burst=40, refill_ms=50)
        self._wrong_codes = RateLimit(burst=5, refill_ms=15_000)
        # Tokens are free, so this is the limit that counts. A whole hall's slips fit well within it.
        self._wrong_codes_by_address = RateLimit(burst=300, refill_ms=1000)
        self._waiting: dict[tuple[str, object], tuple[QueuedCommand, IsReady]] = {}
        # By connection, what its first slow command waits for. Those about a course keep their order.
        self._first_wait: dict[str, IsReady] = {}

    def answer(self, session: Session, queued: QueuedCommand) -> Answer | None:
        """None if the command has to wait, and will be queued again: a program's move, or slow work."""
        try:
            return self._once_erased(queued, self._first_answer(session, queued))
        except NotReady as wait:
            self._hold(queued, wait.is_ready)
            self._first_wait.setdefault(queued.connection.id, wait.is_ready)
            return None

    def take_ready(self) -> list[QueuedCommand]:
        """The commands whose wait is over. Queued again, one that waited for an erasure finds its receipt."""
        if not self._waiting:
            return []
        # Each is asked once, so that those who wait for the same thing go together.
        not_over = {each for each in {is_ready for _, is_ready in self._waiting.values()} if not each()}
        self._first_wait = {key: each for key, each in self._first_wait.items() if each in not_over}
        ready = [key for key, (_, is_ready) in self._waiting.items() if is_ready not in not_over]
        return [self._waiting.pop(key)[0] for key in ready]

    def _hold(self, queued: QueuedCommand, is_ready: IsReady) -> None:
        self._waiting[queued.connection.id, command_id(queued.message)] = queued, is_ready

    def _once_erased(self, queued: QueuedCommand, answer: Answer | None) -> Answer | None:
        erasures = self._manager.store.erasures
        if erasures.may_have_work and answer and answer["ok"] and queued.message.get("type") in _ERASING:
            self._hold(queued, lambda: not erasures.may_have_work)
            return None
        return answer

    def _first_answer(self, session: Session, queued: QueuedCommand) -> Answer | None:
        """Carry a command out and keep its receipt. A repeat gets the first answer, refusals included.

        A stranger's commands leave no receipt, so that nobody outside the class can write to the disk.
        """
        manager, (connection, message) = self._manager, queued
        sender, given_id, now = connection.sender, command_id(message), manager.clock.ms()
        if not (sender and given_id):
            return self.turn_down(queued, Refusal("signed_out", "Only the signed-in instructor can do that."))
        if first := manager.store.receipts.get(sender, given_id):
            return first
        # A flood is turned away with no receipt, or it would fill the disk.
        if not connection.instructor and not self._commands.take(sender, now):
            return refused(message, Refusal("too_fast", "That was too fast. Wait a moment."))
        try:
            if session.program_pace.holds(session.room, connection, message, now):
                return None
        except Refusal as refusal:
            return refused(message, refusal)
        try:
            answer = {"id": given_id, "ok": True, **self._carry_out(session, connection, message)}
        except Refusal as refusal:
            answer = refused(message, refusal)
            if refusal.code == "wrong_code":
                self._wrong_codes.use(sender, now)
                self._wrong_codes_by_address.use(session.code + connection.address, now)
        if not (connection.instructor or connection.key in session.room.credentials.students):
            return answer
        # A receipt goes when its class does, and a class that is put away may have been deleted.
        owner = manager.default if session.is_put_away else session
        manager.store.receipts.keep(owner.code, sender, given_id, answer)
        return answer

    def turn_down(self, queued: QueuedCommand, refusal: Refusal) -> Answer | None:
        """The answer to a command that cannot be tried now. A repeat of a saved one has still happened."""
        connection, message = queued
        if (given_id := command_id(message)) is None:
            shape = "A command is an object with an id of up to 64 printable ASCII characters, and a type."
            return refused(message, Malformed(shape))
        first = self._manager.store.receipt_if_readable(connection.sender, given_id)
        return self._once_erased(queued, first or refused(message, refusal))

    def _carry_out(self, session: Session, connection: Connection, message: dict[str, Any]) -> dict[str, Any]:
        room, key, rng = session.room, connection.key, self._manager.rng
        fields = dict(message)
        _, hand, sent_ms = (fields.pop(name, None) for name in ("id", "hand", "ms"))
        if any(value is not None and type(value) is not int for value in (hand, sent_ms)):
            raise Malformed("A command's hand and ms are whole numbers.")
        if not isinstance(kind := fields.get("type"), str):
            raise Malformed("A command needs a type.")
        if connection.instructor:
            command = CONSOLE_COMMANDS.parse(fields)
            if connection.course:
                command = limited(command, connection.course, room.code, self._manager.store.courses)
            if isinstance(command, AboutCourse) and connection.id in self._first_wait:
                raise NotReady(self._first_wait[connection.id])
            if isinstance(command, ServerCommand):
                return command.run(self._manager, session) or {}
            with self._noting_visits(room):
                reply = instructor.carry_out(room, command, rng, hand_number=hand)
            session.views.idle_hours = None
            return reply
        if kind in MOVES:
            student_commands.move(session.live.room_for_move(connection), key, fields, hand, sent_ms)
        elif kind == "start_practice":
            session.live.practice.start(room, member(room, key).id, rng)
        elif kind == "stop_practice":
            session.live.practice.stop(room.credentials.students.get(key, 0))
        else:
            if kind == "rejoin":
                self._limit_guesses(session, connection, read_code(str(fields.get("code"))))
            with self._noting_visits(room) as visits:
                if visits and kind in ("join", "rejoin"):
                    visits.carry_out(room, key, student_commands.COMMANDS.parse(fields))
                else:
                    student_commands.carry_out(room, key, fields, rng)
        return {}

    @contextmanager
    def _noting_visits(self, room: Classroom) -> Iterator[CourseVisits | None]:
        """Have the class's course, if it has one, follow what a command does to names and IDs."""
        manager, logged = self._manager, len(room.unsaved)
        course = None if room.rehearsal else manager.store.courses.course_of(room.code)
        visits = CourseVisits(manager.store, course, manager.rng) if course else None
        yield visits
        if visits:
            visits.note(room, room.unsaved[logged:])

    def _limit_guesses(self, session: Session, connection: Connection, code: str) -> None:
        """The instructor's one-time codes are few, so they can stay open when a guesser has shut the rest."""
        now = self._manager.clock.ms()
        if not self._wrong_codes.allows(connection.key, now):
            raise Refusal("too_many_guesses", "Too many wrong codes. Wait 15 seconds, then try again.")
        if (
            not self._wrong_codes_by_address.allows(session.code + connection.address, now)
            and code not in session.room.credentials.one_time_codes.values()
        ):
            raise Refusal(
                "too_many_guesses",
                "Too many wrong codes have come from your network. Ask your instructor for a new one.",
            )
