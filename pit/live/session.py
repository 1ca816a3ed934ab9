"""A stored class while it is in memory."""

import logging
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Self

from pit.classroom import events
from pit.classroom.events import Entry, PauseReason
from pit.classroom.hosted.events import AllPaused, DeadlineChecked
from pit.classroom.room import Classroom
from pit.live.connections import Connection, Connections
from pit.live.live_classes import LiveClasses
from pit.live.program_pace import ProgramPace
from pit.live.services import Services
from pit.store import StoreError
from pit.store.database import Damaged
from pit.store.receipts import Answer

log = logging.getLogger(__name__)

# How stale the stored clock may be, and so how much of a hand a crash can give back.
CLOCK_SAVE_MS = 500
RETRY_MS = 1000
IDLE_HOURS = 3
# How often a class moves on while only other classes get commands.
TICK_MS = 25
# What a class may take of one step, for its students' commands and again for its small classes.
BUDGET_MS = 15

_NOBODY_ACTED = (events.ConnectionChanged, events.Paused, AllPaused, DeadlineChecked)


class QueuedCommand(NamedTuple):
    connection: Connection
    message: Any


class Session:
    """A class's connections, its waiting commands and its live classes: the unit of saving and of failure.

    `work` runs inside the writer's transaction. Then `publish` tells of it, unless `recover` has undone it.
    """

    def __init__(self, room: Classroom, services: Services) -> None:
        self.code = room.code
        self.connections = Connections()
        self.live = LiveClasses(room, self.connections, services)
        self.views = self.live.main.views
        self.inbox: list[QueuedCommand] = []
        self.program_pace = ProgramPace(services.rng)
        self.is_put_away = self.must_reload = False
        self.active_at = self.watched_at = services.clock.ms()
        self.retry_at = 0
        self._services = services
        self._wanting_views: dict[str, None] = {}
        self._answered: list[tuple[QueuedCommand, Answer]] = []
        self._saved: list[Entry] = []
        self._saved_at = 0
        self._any_view_changed = False
        self._unread: Iterator[None] | None = None
        self.connections.check_everyone(room)

    @classmethod
    def of_stored(cls, code: str, services: Services) -> Self:
        """A long hand is read over many steps, while its screens and commands wait. Raises `StoreError`."""
        room = services.stored.take(code)
        unread = services.store.add_tables(room)
        session = cls(room, services)
        session._read_some(unread)
        return session

    @property
    def room(self) -> Classroom:
        return self.live.main.room

    def attach(self, connection: Connection) -> None:
        self.connections.add(connection, self._services.clock.ms())
        self.resync(connection.id)

    def detach(self, connection_id: str) -> None:
        self.watched_at = self._services.clock.ms()
        self.connections.remove(connection_id, self.room, self.watched_at)
        self.live.hide(connection_id)
        self.program_pace.forget(connection_id)

    def resync(self, connection_id: str) -> None:
        self._wanting_views[connection_id] = None

    def interrupt(self, reason: PauseReason) -> None:
        """Pause after a gap. If it has lasted hours, the console asks before the class goes on."""
        self.room.pause(reason)
        self.live.forget_absences()
        summary = self._services.store.summary_of(self.code)
        if summary and summary.students and not summary.ended and self.room.settings.dealing != "alone":
            hours = int((self._services.clock.epoch() - summary.active_at) / 3600)
            self.views.idle_hours = hours if hours >= IDLE_HOURS else None

    def has_work_left(self, now: int) -> bool:
        """Whether the last step's budget ran out, or more has come since."""
        is_reading = self.must_reload or self._unread
        waiting = self.inbox or self._wanting_views or is_reading or self.live.next_due(now)
        return now >= self.retry_at and bool(waiting)

    def is_due(self, now: int) -> bool:
        return self.has_work_left(now) or now >= max(self.retry_at, self.live.main.advanced_at + TICK_MS)

    def work(self, now: int, answer: Callable[["Session", QueuedCommand], Answer | None]) -> None:
        """Let time pass, carry out the commands that the budget allows, and save."""
        if self.must_reload:
            if not self._services.stored.catch_up(self.code):
                return
            self._reload()
        elif self._unread:
            self._go_on_reading(self._unread)
        if self._unread:
            self.save()
            return
        self._note_presence(now)
        self.live.advance_main(now)
        self.inbox += [QueuedCommand(*due) for due in self.program_pace.take_due(now)]
        self._answer_some(answer)
        if not self.is_put_away:
            self._note_presence(now)
            self.live.advance_small_classes(BUDGET_MS)
            self.save()

    def save(self) -> None:
        room, store, clock = self.room, self._services.store, self._services.clock
        entries = room.take_unsaved()
        self._saved += entries
        clock_is_stale = clock.ms() - self._saved_at >= CLOCK_SAVE_MS and room.is_running
        if clock_is_stale or any(not entry.table for entry in entries):
            active = not all(isinstance(entry.event, _NOBODY_ACTED) for entry in entries)
            store.save(room, entries, clock.epoch(), active=active)
            self._saved_at = clock.ms()
            if active or room.is_running:
                self.active_at = clock.ms()
            if room.is_running:
                # A console may deal in a class that it only looked at, and then phones need to get in.
                self._services.open_classes.add(self.code)
        elif entries:
            # Most steps hold nothing but trading, and are a page of the database lighter for this.
            store.append(self.code, entries)

    def publish(self, now: int) -> None:
        """Send the views that have changed, and the answers. Call it after the commit."""
        entries, answered, self._saved, self._answered = self._saved, self._answered, [], []
        if entries or answered:
            self.views.save_error = None
        if not (self.is_put_away or self.must_reload or self._unread):
            self.live.send_changes(entries, now, in_any_view=self._any_view_changed)
            wanting, self._wanting_views, self._any_view_changed = self._wanting_views, {}, False
            for connection in filter(None, map(self.connections.by_id.get, wanting)):
                self.live.show(connection, again=True)
        for (connection, _), answer in answered:
            self._services.outbox.send([connection.id], "answer", answer)

    def recover(self, error: Exception, now: int) -> None:
        """Take the class from the disk again, paused. The failed step's commands go back to the inbox."""
        expected = isinstance(error, StoreError)
        cause = str(error) if expected else "A fault in Pit undid the last action."
        if cause != self.views.save_error:
            log.error("Nothing of the last step was saved. %s", cause, exc_info=None if expected else error)
        self.inbox[:0] = [queued for queued, _ in self._answered]
        self._saved, self._answered = [], []
        self.views.save_error, self.must_reload, self.retry_at = cause, True, now + RETRY_MS
        try:
            self._reload()
        except StoreError:
            log.debug("The class cannot be read back yet.", exc_info=True)

    def _reload(self) -> None:
        room = self._services.stored.take(self.code)
        self._read_some(self._services.store.add_tables(room))
        self.views.room = room
        self.live.practice.stop_all()
        self.room.pause("storage")
        self.connections.check_everyone(self.room)
        self.must_reload, self._any_view_changed = False, True

    def _read_some(self, unread: Iterator[None]) -> None:
        clock = self._services.clock
        until = clock.ms() + BUDGET_MS
        self._unread = unread if any(clock.ms() >= until for _ in unread) else None

    def _go_on_reading(self, unread: Iterator[None]) -> None:
        """A damaged hand stays without its tables, so that the console can still leave the class."""
        try:
            self._read_some(unread)
        except Damaged as error:
            self._services.warn(str(error))
            self._unread = None

    def _note_presence(self, now: int) -> None:
        if students := self.connections.update_class(self.room, now):
            self.live.tell_tables_who_is_here(students)

    def _answer_some(self, answer: Callable[["Session", QueuedCommand], Answer | None]) -> None:
        """The instructor's commands never wait for a crowd's."""
        clock, put_off, seen = self._services.clock, [], 0
        until = clock.ms() + BUDGET_MS
        try:
            for queued in self.inbox:
                if self.is_put_away or (clock.ms() >= until and not queued.connection.instructor):
                    put_off.append(queued)
                elif given := answer(self, queued):
                    self._answered.append((queued, given))
                    # A setting of the server's changes no class, and must still show with its answer.
                    self._any_view_changed |= queued.connection.instructor
                seen += 1
        finally:
            self.inbox[:seen] = put_off
        self.connections.check_newcomers_and_leavers(self.room)
