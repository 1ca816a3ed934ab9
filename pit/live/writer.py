"""The one writer."""

from contextlib import suppress
from dataclasses import replace

from pit.core.commands import NotReady, Refusal
from pit.live.clock import SleepDetector
from pit.live.connections import Connection
from pit.live.dispatcher import CommandDispatcher
from pit.live.housekeeper import Housekeeper
from pit.live.manager import ClassManager
from pit.live.session import QueuedCommand, Session
from pit.store import StoreError

CLOSED_VIEW = {"name": "class", "n": 0, "ms": 0, "whole": {"phase": "closed"}}
CLASS_CLOSED = Refusal("class_closed", "That class is not running now.")
NOT_SAVED = Refusal("not_saved", "Pit could not save that, so it did not happen.")


class Writer:
    """Routes each connection to its class, and steps all the classes with one commit.

    Commands are only queued as they come, and `step` carries them out, without ever yielding.
    """

    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._outbox = manager.services.outbox
        self._dispatcher = CommandDispatcher(manager)
        self._housekeeper = Housekeeper(manager)
        self.sleep_detector = SleepDetector(manager.clock)
        self._routes: dict[str, tuple[Connection, Session | None]] = {}
        self._routed_among = dict(manager.running)
        # The connections whose class is still being read, with what each has sent meanwhile.
        self._unrouted: dict[str, tuple[Connection, list[object]]] = {}

    def has_work_left(self) -> bool:
        now = self._manager.clock.ms()
        sessions = self._manager.running.values()
        has_own = bool(self._unrouted) or self._housekeeper.has_work_left
        return has_own or any(session.has_work_left(now) for session in sessions)

    def connect(self, connection: Connection) -> None:
        self._unrouted[connection.id] = connection, []
        self._try_to_route(connection)

    def disconnect(self, connection_id: str) -> None:
        self._unrouted.pop(connection_id, None)
        _, session = self._routes.pop(connection_id, (None, None))
        if session:
            session.detach(connection_id)

    def resync(self, connection_id: str) -> None:
        connection, session = self._routes.get(connection_id, (None, None))
        if session:
            session.resync(connection_id)
        elif connection:
            self._outbox.send([connection_id], "view", CLOSED_VIEW)

    def receive(self, connection_id: str, message: object) -> None:
        connection, session = self._routes.get(connection_id, (None, None))
        if connection and session:
            session.inbox.append(QueuedCommand(connection, message))
        elif connection:
            self._turn_down([QueuedCommand(connection, message)], CLASS_CLOSED)
        elif connection_id in self._unrouted:
            self._unrouted[connection_id][1].append(message)

    def step(self) -> None:
        """Let time pass, judge the waiting commands, commit once for all of it, and tell everyone."""
        manager, now, slept = self._manager, self._manager.clock.ms(), self.sleep_detector.has_slept()
        for connection, _ in list(self._unrouted.values()):
            self._try_to_route(connection)
        manager.services.connections = len(self._routes)
        due = [each for each in manager.running.values() if slept or each.is_due(now)]
        for session, error in self._commit(due, now, slept=slept).items():
            session.recover(error, now)
        failing = [each for each in manager.running.values() if now < each.retry_at]
        for session in failing:
            self._turn_down(session.inbox, NOT_SAVED)
        for session in dict.fromkeys([*due, *failing, *self._route_again()]):
            session.publish(now)
        self._housekeeper.work(now)
        for queued in self._dispatcher.take_ready():
            self._queue_again(queued)

    def _queue_again(self, queued: QueuedCommand) -> None:
        """A command that had to wait is carried out even if its page has been closed meanwhile."""
        connection, message = queued
        if connection.id in self._routes:
            self.receive(connection.id, message)
        elif session := self._session_for(connection):
            session.inbox.append(queued)

    def _try_to_route(self, connection: Connection) -> None:
        _, messages = waiting = self._unrouted.pop(connection.id)
        try:
            self._route(
                self._load_for_limited(connection) if connection.course else self._load_for(connection)
            )
        except NotReady:
            self._unrouted[connection.id] = waiting
        else:
            for message in messages:
                self.receive(connection.id, message)

    def _load_for(self, connection: Connection) -> Connection:
        """Bring a connection's class into memory, and return the connection to route. Raises `NotReady`."""
        manager = self._manager
        found = manager.find_in_turns(connection.code, even_if_put_away=connection.role == "console")
        if not found and connection.role == "projector" and connection.instructor:
            # With only one class open, the instructor's projector cannot be meant for another.
            default, *others = manager.open_classes.codes()
            return connection if others else replace(connection, code=default)
        return connection

    def _load_for_limited(self, connection: Connection) -> Connection:
        """As `_load_for`, but never following the default class, which may soon be another course's."""
        manager, course = self._manager, connection.course
        if connection.role == "console" and not connection.code:
            if not (session := manager.class_for(course)):
                with suppress(StoreError), manager.undone_on_error(), manager.store.transaction():
                    session = manager.open_first_class(course)
            connection = replace(connection, code=session.code if session else course)
        if manager.store.courses.course_of(connection.code) == course:
            manager.find_in_turns(connection.code, even_if_put_away=connection.role == "console")
        return connection

    def _commit(self, due: list[Session], now: int, *, slept: bool) -> dict[Session, Exception]:
        """Returns the classes whose step has been rolled back, and why. A fault in one spares the others."""
        manager, failures = self._manager, dict[Session, Exception]()
        try:
            with manager.undone_on_error(), manager.store.transaction():
                manager.services.address_change.update(now)
                for session in (each for each in due if not each.is_put_away):
                    if len(due) == 1:
                        # With no other class to spare, a savepoint would only slow every order.
                        self._work(session, now, slept=slept)
                        continue
                    try:
                        with manager.undone_on_error(), manager.store.savepoint():
                            self._work(session, now, slept=slept)
                    except Exception as error:
                        if not manager.store.in_transaction:
                            raise
                        failures[session] = error
                manager.unload_idle(now)
        except Exception as error:
            return dict.fromkeys(due, error)
        return failures

    def _work(self, session: Session, now: int, *, slept: bool) -> None:
        if slept:
            session.interrupt("sleep")
        session.work(now, self._dispatcher.answer)

    def _session_for(self, connection: Connection) -> Session | None:
        follows_default = connection.role == "console" and not connection.code
        session = self._manager.default if follows_default else self._manager.running.get(connection.code)
        return session if session and self._reaches(connection, session) else None

    def _route(self, connection: Connection) -> Session | None:
        session = self._session_for(connection)
        self._routes[connection.id] = connection, session
        if session:
            session.attach(connection)
        else:
            self.resync(connection.id)
        return session

    def _route_again(self) -> list[Session]:
        """Follow the classes that have been opened or put away, and return those that gain connections.

        The instructor's screens follow a class to its successor.
        """
        running, successors, gaining = self._manager.running, self._manager.successors, []
        if running == self._routed_among and not self._manager.must_route_again:
            return []
        self._manager.must_route_again = False
        for connection, session in list(self._routes.values()):
            if session and not session.is_put_away and not self._reaches(connection, session):
                session.detach(connection.id)
                self._route(connection)
            elif session.is_put_away if session else connection.code in running:
                successor = successors.get(connection.code) if connection.instructor else None
                gaining.append(self._route(replace(connection, code=successor or connection.code)))
        for session in (each for each in self._routed_among.values() if each.is_put_away):
            for connection, message in session.inbox:
                self.receive(connection.id, message)
        successors.clear()
        self._routed_among = dict(running)
        return list(filter(None, gaining))

    def _reaches(self, connection: Connection, session: Session) -> bool:
        return not connection.course or connection.course == self._manager.store.courses.course_of(
            session.code
        )

    def _turn_down(self, commands: list[QueuedCommand], refusal: Refusal) -> None:
        for queued in commands:
            if answer := self._dispatcher.turn_down(queued, refusal):
                self._outbox.send([queued.connection.id], "answer", answer)
        commands.clear()
