"""Where a message becomes a command, and gets its one answer."""

import re
from typing import Any

from pit.classroom import instructor, student_commands
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.names import read_code
from pit.core.commands import CommandSet, Malformed, Refusal
from pit.live.commands import SERVER_COMMANDS
from pit.live.commands.command import ServerCommand
from pit.live.connections import Connection
from pit.live.limits import RateLimit
from pit.live.manager import ClassManager

Answer = dict[str, Any]

CONSOLE_COMMANDS = CommandSet[InstructorCommand | ServerCommand](
    [*instructor.COMMANDS.by_type.values(), *SERVER_COMMANDS]
)
NOT_SAVED = Refusal("not_saved", "Pit could not save that, so it did not happen.")
_COMMAND_ID = re.compile(r"[\x21-\x7e]{1,64}")


def command_id(message: object) -> str | None:
    given = message.get("id") if isinstance(message, dict) else None
    return given if isinstance(given, str) and _COMMAND_ID.fullmatch(given) else None


def command_fields(message: dict[str, Any]) -> dict[str, Any]:
    """What is left of a message without the fields that any command may carry."""
    return {name: value for name, value in message.items() if name not in ("id", "hand", "ms")}


def refused(message: object, refusal: Refusal) -> Answer:
    return {"id": command_id(message), "ok": False, "code": refusal.code, "message": refusal.message}


class CommandDispatcher:
    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._commands = RateLimit(burst=40, refill_ms=50)
        self._wrong_codes = RateLimit(burst=5, refill_ms=15_000)
        # Tokens are free, so this is the limit that counts. A whole hall's slips fit well within it.
        self._wrong_codes_by_address = RateLimit(burst=300, refill_ms=1000)

    def answer(self, connection: Connection, message: Any, now: int) -> Answer:
        """Carry a command out and keep its receipt. A repeat gets the first answer, refusals included.

        A stranger's refusals leave no receipt, so that nobody outside the class can write to the disk.
        """
        store, sender = self._manager.store, connection.sender
        if (given_id := command_id(message)) is None:
            shape = "A command is an object with an id of up to 64 printable ASCII characters, and a type."
            return refused(message, Malformed(shape))
        if not sender:
            return refused(message, Refusal("signed_out", "Only the signed-in instructor can do that."))
        if first := store.receipt(sender, given_id):
            return first
        # A flood is turned away with no receipt, or it would fill the disk.
        if not connection.instructor and not self._commands.take(sender, now):
            return refused(message, Refusal("too_fast", "That was too fast. Wait a moment."))
        try:
            answer = {"id": given_id, "ok": True, **self._carry_out(connection, message, now)}
        except Refusal as refusal:
            answer = refused(message, refusal)
            if refusal.code == "wrong_code":
                self._wrong_codes.use(sender, now)
                self._wrong_codes_by_address.use(connection.address, now)
            if not self._is_known(connection):
                return answer
        store.keep_receipt(self._manager.room.code, sender, given_id, answer)
        return answer

    def answer_unsaved(self, connection: Connection, message: object) -> Answer:
        """When nothing can be saved. A repeat of a command that was saved earlier has still happened."""
        first = self._manager.store.receipt_if_readable(connection.sender, command_id(message) or "")
        return first or refused(message, NOT_SAVED)

    def _carry_out(self, connection: Connection, message: dict[str, Any], now: int) -> dict[str, Any]:
        manager, hand, sent_ms = self._manager, message.get("hand"), message.get("ms")
        fields = command_fields(message)
        if any(value is not None and type(value) is not int for value in (hand, sent_ms)):
            raise Malformed("A command's hand and ms are whole numbers.")
        if not isinstance(fields.get("type"), str):
            raise Malformed("A command needs a type.")
        if connection.instructor:
            command = CONSOLE_COMMANDS.parse(fields)
            if isinstance(command, ServerCommand):
                return command.run(manager) or {}
            reply = instructor.carry_out(manager.room, command, manager.rng, hand_number=hand)
            manager.idle_hours = None
            return reply
        if not connection.belongs_to(manager.room):
            raise Refusal("class_closed", "That class is not running now.")
        if fields["type"] == "rejoin":
            self._limit_guesses(connection, read_code(str(fields.get("code"))), now)
        student_commands.carry_out(
            manager.room, connection.key, fields, manager.rng, hand_number=hand, sent_ms=sent_ms
        )
        return {}

    def _is_known(self, connection: Connection) -> bool:
        room = self._manager.room
        return connection.instructor or (
            connection.belongs_to(room) and connection.key in room.credentials.students
        )

    def _limit_guesses(self, connection: Connection, code: str, now: int) -> None:
        """The instructor's one-time codes are few, so they can stay open when a guesser has shut the rest."""
        if not self._wrong_codes.allows(connection.key, now):
            raise Refusal("too_many_guesses", "Too many wrong codes. Wait 15 seconds, then try again.")
        if (
            not self._wrong_codes_by_address.allows(connection.address, now)
            and code not in self._manager.room.credentials.one_time_codes.values()
        ):
            raise Refusal(
                "too_many_guesses",
                "Too many wrong codes have come from your network. Ask your instructor for a new one.",
            )
