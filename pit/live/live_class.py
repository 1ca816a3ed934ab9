"""A class in play: a lecture, or a small class within one."""

from collections.abc import Iterable
from random import Random

from pit.bots.runner import BotRunner
from pit.catalog import levels_of
from pit.classroom.events import Entry
from pit.classroom.room import Classroom
from pit.live.connections import Connection
from pit.live.publisher import Publisher, Topic
from pit.live.services import Services
from pit.live.view_catalog import ViewCatalog

# Nobody could trade during a stall, so it costs them little of the hand.
LONGEST_ADVANCE_MS = 1000


class LiveClass:
    """A classroom, with its own clock, bots and views."""

    def __init__(self, room: Classroom, services: Services) -> None:
        self.views = ViewCatalog(room, services)
        self.advanced_at = services.clock.ms()
        self._dealer = services.rng
        self._bots = BotRunner(Random(services.rng.getrandbits(64)), levels_of)
        self.publisher = Publisher(services.outbox, self.views)

    @property
    def room(self) -> Classroom:
        return self.views.room

    def advance(self, now: int) -> None:
        """Let the time since the last call pass, with its deadlines and the bots' moves."""
        room, elapsed = self.room, max(0, min(now - self.advanced_at, LONGEST_ADVANCE_MS))
        self.advanced_at = max(now, self.advanced_at)
        self._bots.advance(room, room.clock_ms + elapsed * room.settings.speed, self._dealer)

    def touch(self, entries: Iterable[Entry]) -> list[Topic | None]:
        """Mark the views that these entries may have changed, and return them. None stands for all."""
        topics = list(dict.fromkeys(map(self.views.changed_by, entries)))
        for topic in filter(None, topics):
            self.publisher.touch(topic)
        if None in topics:
            self.publisher.touch_all()
        return topics

    def flush(self, now: int) -> None:
        """Send the changes in the views that have been touched."""
        self.publisher.flush(now, self.room.clock_ms)

    def show(self, connection: Connection, *, again: bool = False) -> None:
        """Send a connection the whole of each view that is new to it, or all of them `again`."""
        self.publisher.show(connection.id, self.views.topics(connection), self.room.clock_ms, again=again)

    def hide(self, connection_id: str) -> None:
        self.publisher.show(connection_id, [], self.room.clock_ms)
