"""The one writer. Each step decides, commits and only then tells."""

import logging
from collections import deque
from random import Random
from typing import Any

from pit.bots.runner import BotRunner
from pit.classroom.events import Entry
from pit.live.clock import Stopwatch
from pit.live.connections import Connection, Connections
from pit.live.dispatcher import Answer, CommandDispatcher
from pit.live.manager import ClassManager
from pit.live.practice import Practice, is_for_practice
from pit.live.publisher import Outbox, Publisher
from pit.live.view_catalog import ViewCatalog
from pit.store import StoreError

log = logging.getLogger(__name__)

RETRY_MS = 1000

Letter = tuple[Connection, Any]


class Writer:
    """Sockets only queue what they hear, and `step` does all the work, without ever yielding."""

    def __init__(self, manager: ClassManager, outbox: Outbox) -> None:
        self.manager = manager
        self._outbox = outbox
        self._dispatcher = CommandDispatcher(manager)
        self._screens = ViewCatalog(manager)
        self._publisher = Publisher(outbox, self._screens)
        self._connections = Connections()
        self._practice = Practice(manager, self._connections, outbox)
        self._bots = BotRunner(Random(manager.rng.getrandbits(64)))
        self._stopwatch = Stopwatch(manager.clock)
        self._inbox: list[Letter] = []
        self._wanting_views: deque[str] = deque()
        self._published = manager.room
        self._retry_at = 0
        self._must_reload = False
        self._connections.check_everyone(manager.room)

    def connect(self, connection: Connection) -> None:
        self._connections.add(connection, self.manager.clock.ms())
        self._wanting_views.append(connection.id)

    def disconnect(self, connection_id: str) -> None:
        self._connections.remove(connection_id, self.manager.room, self.manager.clock.ms())
        self._wanting_views.append(connection_id)

    def resync(self, connection_id: str) -> None:
        self._wanting_views.append(connection_id)

    def receive(self, connection_id: str, message: object) -> None:
        if connection := self._connections.by_id.get(connection_id):
            if is_for_practice(message):
                self._practice.receive(connection, message)
            else:
                self._inbox.append((connection, message))

    def step(self) -> None:
        """Let time pass, judge every waiting command, commit once for all of it, and tell everyone."""
        now, lap = self.manager.clock.ms(), self._stopwatch.lap()
        letters, self._inbox = self._inbox, []
        entries: list[Entry] = []
        answers: list[Answer] | None = None
        if now >= self._retry_at:
            try:
                entries, answers = self._commit(letters, now, lap)
            except Exception as error:
                self._roll_back(error, now)
        if answers is None:
            answers = [self._dispatcher.answer_unsaved(*letter) for letter in letters]
        if not self._must_reload:
            self._publish(entries, [connection for connection, _ in letters], now)
        for (connection, _), answer in zip(letters, answers, strict=True):
            self._outbox.send([connection.id], "answer", answer)
        if not self._must_reload:
            for tab in self._practice.step():
                self._show(tab.id, again=True)

    def _commit(self, letters: list[Letter], now: int, lap: int | None) -> tuple[list[Entry], list[Answer]]:
        manager = self.manager
        if self._must_reload:
            self._reload()
        with manager.store.transaction():
            room = manager.room
            if lap is None:
                manager.wake()
            manager.address_change.update(room, now)
            self._connections.update_class(room, now)
            if room.hand and lap is not None:
                self._bots.advance(room, room.hand.ms + lap * room.settings.speed, manager.rng)
            answers = [self._dispatcher.answer(connection, message, now) for connection, message in letters]
            if manager.room is not room:
                self._connections.check_everyone(manager.room)
            self._connections.check_newcomers_and_leavers(manager.room)
            self._connections.update_class(manager.room, now)
            entries = manager.save()
        if entries or letters:
            manager.trouble = None
        return entries, answers

    def _roll_back(self, error: Exception, now: int) -> None:
        """Memory may be ahead of the disk, so the disk's version of the class takes its place."""
        trouble = str(error) if isinstance(error, StoreError) else "A fault in Pit undid the last action."
        if trouble != self.manager.trouble:
            log.error(
                "Nothing of the last step was saved. %s", trouble, exc_info=not isinstance(error, StoreError)
            )
        self.manager.trouble, self._must_reload, self._retry_at = trouble, True, now + RETRY_MS
        try:
            self._reload()
        except StoreError:
            log.debug("The class cannot be read back yet.", exc_info=True)

    def _reload(self) -> None:
        self.manager.reload("storage")
        self._connections.check_everyone(self.manager.room)
        self._must_reload = False

    def _publish(self, entries: list[Entry], senders: list[Connection], now: int) -> None:
        room, publisher = self.manager.room, self._publisher
        ms = room.hand.ms if room.hand else 0
        changed = dict.fromkeys(self._screens.changed_by(entry) for entry in entries)
        for topic in filter(None, changed):
            publisher.touch(topic)
        # A setting of the server's changes no class, and the console must show it by the time it is answered.
        instructed = any(sender.instructor for sender in senders)
        if None in changed or instructed or room is not self._published:
            self._published = room
            publisher.touch_all()
            moved = list(self._connections.by_id.values())
            # Before the flush, which would send the next class's views to the pages of the last one.
            for stranger in (each for each in moved if not each.belongs_to(room)):
                self._show(stranger.id)
        else:
            # Joining changes what each of that browser's tabs should see.
            tabs = (tab for sender in senders for tab in self._connections.with_key(sender.key))
            moved = list(tabs) if any(topic and topic.name == "me" for topic in changed) else []
        publisher.flush(now, ms)
        while self._wanting_views:
            self._show(self._wanting_views.popleft(), again=True)
        for connection in moved:
            self._show(connection.id)

    def _show(self, connection_id: str, *, again: bool = False) -> None:
        """A phone that is practising sees its own hand in place of the class."""
        connection, hand = self._connections.by_id.get(connection_id), self.manager.room.hand
        practising = connection is not None and self._practice.has(connection)
        topics = self._screens.topics(connection) if connection and not practising else []
        self._publisher.show(connection_id, topics, hand.ms if hand else 0, again=again)
        if connection and practising and again:
            self._practice.show_again(connection)
