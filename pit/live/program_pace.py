"""The human pace that programs are held to, whatever code they run."""

from random import Random
from typing import Any, NamedTuple

from pit.bots.reaction_delay import reaction_ms
from pit.classroom.room import Classroom
from pit.core.commands import Refusal
from pit.games.registry import MOVES
from pit.live.connections import Connection

Message = dict[str, Any]


class _Waited(Message):
    """A move that has had its wait. No message from a socket has this type."""


class _Held(NamedTuple):
    connection: Connection
    message: _Waited
    due: int


class ProgramPace:
    """The moves that are waiting, at most one for each program. Each waits as long as a built-in bot's.

    A limit on moves a second would not do: a program could still take every quote before a person saw it.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._held: dict[int, _Held] = {}

    def holds(self, room: Classroom, connection: Connection, message: Message, now: int) -> bool:
        """Whether a command is kept for `take_due`. Raises `Refusal` for a move while another waits."""
        student, kind = room.student_with(connection.key), message.get("type")
        if not (student and student.is_program and isinstance(kind, str) and kind in MOVES):
            return False
        if isinstance(message, _Waited):
            return False
        if held := self._held.get(student.id):
            if held.message["id"] != message["id"]:
                raise Refusal(
                    "too_fast", "A program makes one move at a time. Wait for the last one's answer."
                )
            self._held[student.id] = held._replace(connection=connection)
            return True
        wait_ms, waited = reaction_ms(self._rng, room.settings.bot_pace), _Waited(message)
        if type(message.get("ms")) is int:
            # The wait is no part of the time that the move took to arrive.
            waited["ms"] += wait_ms
        self._held[student.id] = _Held(connection, waited, now + wait_ms // room.settings.speed)
        return True

    def take_due(self, now: int) -> list[tuple[Connection, Message]]:
        due = [student for student, held in self._held.items() if held.due <= now]
        return [(held.connection, held.message) for held in map(self._held.pop, due)]

    def forget(self, connection_id: str) -> None:
        """Drop the move of a connection that has gone, or it could leave a quote that nobody watches."""
        self._held = {each: held for each, held in self._held.items() if held.connection.id != connection_id}
