"""A class and the small classes within it, and which of them each connection sees."""

from collections import OrderedDict
from collections.abc import Iterable

from pit.classroom import hand_runner
from pit.classroom.events import Entry
from pit.classroom.hosted.state import HostedTable
from pit.classroom.hosted.upkeep import Upkeep, check_deadline
from pit.classroom.room import Classroom
from pit.classroom.small_class import HostedClass, PracticeClass
from pit.live.connections import Connection, Connections
from pit.live.live_class import LiveClass
from pit.live.practice import Practice
from pit.live.publisher import Topic
from pit.live.services import Services

# How often a small class moves on when no command comes. There can be hundreds.
TICK_MS = 200
# A hosted hand's bell moves everyone's rank. Telling a whole hall at once would hold up the other tables.
RANKS_A_TICK = 20

Small = PracticeClass | HostedTable


class LiveClasses:
    """A student who is in a small class sees it in the place of the `main` one."""

    def __init__(self, room: Classroom, connections: Connections, services: Services) -> None:
        self.main = LiveClass(room, services)
        self.practice = Practice(services.clock)
        self._upkeep = Upkeep()
        self._connections = connections
        self._services = services
        # The one that has waited longest to move on comes first.
        self._small: OrderedDict[Small, LiveClass] = OrderedDict()
        self._to_flush: dict[LiveClass, None] = {}
        self._shown_by: dict[str, LiveClass] = {}
        self._ranks_told: dict[int, int] = {}
        self._to_tell_rank: list[int] = []
        self._tell_ranks_at = 0

    def seen_by(self, connection: Connection) -> LiveClass:
        small = self._small_class_of(self.main.room.credentials.students.get(connection.key))
        return self._live(small) if small else self.main

    def room_for_move(self, connection: Connection) -> Classroom:
        """The class in which a phone's move is made, brought up to the present."""
        small = self._small_class_of(self.main.room.credentials.students.get(connection.key))
        return (self._advance(small, self._services.clock.ms()) if small else self.main).room

    def tell_tables_who_is_here(self, students: list[int]) -> None:
        hand_runner.tell_tables_who_is_here(self.main.room, students)
        for student in students:
            if small := self._small_class_of(student):
                hand_runner.tell_tables_who_is_here(self._live(small).room, [student])

    def advance_main(self, now: int) -> None:
        self.main.advance(now)
        room, services = self.main.room, self._services
        check_deadline(room, services.clock.epoch())
        # A console may look at a class that is put away, and that must deal no hand in it.
        if self._upkeep.is_due(room, now) and room.code in services.open_classes:
            self._upkeep.run(room, now, services.rng, is_watched=bool(self._connections.by_id))

    def forget_absences(self) -> None:
        """After a gap in which nobody could have been here."""
        self._upkeep = Upkeep()

    def next_due(self, now: int) -> Small | None:
        """The small class that has waited longest, if its tick has come."""
        first = next(iter(self._small), None)
        return first if first and now - self._small[first].advanced_at >= TICK_MS else None

    def advance_small_classes(self, budget_ms: int) -> None:
        clock, tables = self._services.clock, self.main.room.hosted.tables
        self.practice.stop_those_that_must(self.main.room)
        # A hosted hand runs whether or not anybody is looking.
        for table in [each for each in tables.values() if each not in self._small]:
            self._live(table)
        until = clock.ms() + budget_ms
        while (now := clock.ms()) < until and (small := self.next_due(now)):
            if (
                tables.get(small.number) is small
                if isinstance(small, HostedTable)
                else small in self.practice
            ):
                self._advance(small, now)
            else:
                del self._small[small]

    def send_changes(self, entries: list[Entry], now: int, *, in_any_view: bool) -> None:
        """Send what the class's `entries` have changed, and what has happened in its practice hands."""
        for entry in entries:
            if (table := self.main.room.hosted.by_hand.get(entry.hand)) and (live := self._small.get(table)):
                self._changing(live).touch([entry])
        moved = self._touch_main(entries, in_any_view=in_any_view)
        for connection in moved:
            # Before the flush, which would send a phone the news of a class that it has just left.
            if (live := self.seen_by(connection)) is not self._shown_by.get(connection.id):
                self.hide(connection.id)
            if live is not self.main:
                self._changing(live).publisher.touch_all()
        for connection in self._next_to_tell_rank(now):
            self._changing(self.seen_by(connection)).publisher.touch(Topic("me", connection.key))
        for live in self._to_flush:
            if isinstance(live.room, PracticeClass):
                live.touch(live.room.take_unsaved())
            live.flush(now)
        self._to_flush.clear()
        self.main.flush(now)
        for connection in moved:
            self.show(connection)

    def show(self, connection: Connection, *, again: bool = False) -> None:
        self._shown_by[connection.id] = live = self.seen_by(connection)
        live.show(connection, again=again)

    def hide(self, connection_id: str) -> None:
        if live := self._shown_by.pop(connection_id, None):
            live.hide(connection_id)

    def _changing(self, live: LiveClass) -> LiveClass:
        """Note that a small class has news to send. The main one is looked at in every step."""
        if live is not self.main:
            self._to_flush[live] = None
        return live

    def _touch_main(self, entries: list[Entry], *, in_any_view: bool) -> list[Connection]:
        """Returns the connections that may need other views, as after joining or going to another table."""
        room, topics = self.main.room, self.main.touch(entries)
        students = self.practice.take_switched() | room.hosted.take_changed_students()
        if in_any_view or None in topics:
            self.main.publisher.touch_all()
            return list(self._connections.by_id.values())
        keys = [str(topic.which) for topic in topics if topic and topic.name == "me"]
        return [tab for key in keys for tab in self._connections.with_key(key)] + self._tabs_of(students)

    def _tabs_of(self, students: Iterable[int]) -> list[Connection]:
        keys = (self.main.room.credentials.keys.get(student, "") for student in students)
        return [tab for key in keys for tab in self._connections.with_key(key)]

    def _next_to_tell_rank(self, now: int) -> list[Connection]:
        """A phone shows no rank while it trades, and gets its own at the bell."""
        room = self.main.room
        if now < self._tell_ranks_at or not room.hosted.by_hand:
            return []
        self._tell_ranks_at = now + TICK_MS
        if not self._to_tell_rank and room.ranks is not self._ranks_told:
            playing = {student for table in room.hosted.in_play() for student in table.players}
            self._ranks_told, self._to_tell_rank = room.ranks, list(room.students.keys() - playing)
        students, self._to_tell_rank = self._to_tell_rank[:RANKS_A_TICK], self._to_tell_rank[RANKS_A_TICK:]
        return self._tabs_of(students)

    def _small_class_of(self, student: int | None) -> Small | None:
        return self.main.room.hosted.table_of.get(student or 0) or self.practice.classes.get(student or 0)

    def _live(self, small: Small) -> LiveClass:
        if small not in self._small:
            room = HostedClass(self.main.room, small) if isinstance(small, HostedTable) else small
            self._small[small] = LiveClass(room, self._services)
        return self._small[small]

    def _advance(self, small: Small, now: int) -> LiveClass:
        live = self._live(small)
        live.advance(now)
        self._small.move_to_end(small)
        return self._changing(live)
