"""Who is connected, and what that means for the class."""

from dataclasses import dataclass
from typing import Literal

from pit.classroom import events
from pit.classroom.room import Classroom

Role = Literal["phone", "projector", "console"]

# How long a phone may be gone before it is away. A quote that nobody is watching should not stand for long,
# but a turn can wait for a reload on a crowded network.
GRACE_MS = 2000
TURN_GRACE_MS = 8000
# Dead connections are noticed one by one, as their pings time out.
OUTAGE_WINDOW_MS = 20_000
FEWEST_IN_AN_OUTAGE = 3


@dataclass(frozen=True)
class Connection:
    """One socket. `key` is the hash of a phone's token, and `code` the class that its page was opened for.

    An `instructor` with a `course` has a sign-in that is limited to it.
    """

    id: str
    role: Role
    key: str = ""
    code: str = ""
    instructor: bool = False
    address: str = ""
    course: str = ""

    @property
    def sender(self) -> str:
        """Whose receipts its commands get. It is empty for a screen that may only watch."""
        return f"instructor{self.course}" if self.instructor else self.key


class Connections:
    """The connections to one class. A student is connected while any socket of their browser is."""

    def __init__(self) -> None:
        self.by_id: dict[str, Connection] = {}
        self._by_key: dict[str, dict[str, Connection]] = {}
        self._check_at: dict[str, int] = {}
        self._changed: list[int] = []
        self._dropped_at: dict[int, int] = {}

    def add(self, connection: Connection, now: int) -> None:
        self.by_id[connection.id] = connection
        if connection.key:
            self._by_key.setdefault(connection.key, {})[connection.id] = connection
            self._check_at[connection.key] = now

    def remove(self, connection_id: str, room: Classroom, now: int) -> None:
        connection = self.by_id.pop(connection_id, None)
        if connection and connection.key:
            del self._by_key[connection.key][connection_id]
            if not self._by_key[connection.key]:
                del self._by_key[connection.key]
            self._check_at[connection.key] = now + _grace_ms(room, connection.key)

    def with_key(self, key: str) -> list[Connection]:
        return list(self._by_key.get(key, {}).values())

    def check_newcomers_and_leavers(self, room: Classroom) -> None:
        for entry in room.unsaved:
            if isinstance(entry.event, events.KeyIssued | events.StatusChanged):
                self._changed.append(entry.event.student)

    def check_everyone(self, room: Classroom) -> None:
        self._check_at.update(dict.fromkeys(room.credentials.students, 0))
        self._dropped_at.clear()

    def update_class(self, room: Classroom, now: int) -> list[int]:
        """Record and return who may have come or gone. If most phones went at once, pause the hand."""
        students, self._changed = self._changed, []
        for key in [key for key, at in self._check_at.items() if at <= now]:
            del self._check_at[key]
            if key in room.credentials.students:
                students.append(room.credentials.students[key])
        dropped = False
        for student in (room.students[each] for each in students):
            connected = room.credentials.keys.get(student.id) in self._by_key
            if connected != student.connected:
                room.log_events([events.ConnectionChanged(student.id, connected)])
                if not connected and room.is_running and room.settings.dealing != "alone":
                    self._dropped_at[student.id], dropped = now, True
        if dropped and self._is_outage(room, now):
            room.pause("phones_dropped")
            self._dropped_at.clear()
        return students

    def _is_outage(self, room: Classroom, now: int) -> bool:
        self._dropped_at = {each: at for each, at in self._dropped_at.items() if now - at < OUTAGE_WINDOW_MS}
        # Phones lock once their own table has nothing for them to do.
        tables = [table for hand in room.active_hands for table in hand.tables_in_play()]
        players = (each for table in tables if not table.engine.holds.waiting for each in table.players)
        seated = [room.students[player.student] for player in players if player.student and not player.bot]
        connected = sum(student.connected for student in seated)
        dropped = sum(not each.connected and each.id in self._dropped_at for each in seated)
        return dropped >= FEWEST_IN_AN_OUTAGE and dropped > connected


def _grace_ms(room: Classroom, key: str) -> int:
    student = room.credentials.students.get(key, 0)
    if not (hand := room.hosted.table_of.get(student, room).active_hand):
        return GRACE_MS
    # Nobody has a table until the countdown is over.
    rules = hand.tables[hand.places[student][0]].engine.rules if student in hand.places else hand.rules
    return TURN_GRACE_MS if rules.takes_turns else GRACE_MS
