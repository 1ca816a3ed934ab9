"""Socket.IO: the way in for commands, and the only way out for views and answers."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Flask
from socketio.exceptions import ConnectionRefusedError
from werkzeug.http import parse_cookie

from pit.classroom.names import read_code
from pit.core.commands import Malformed, Refusal
from pit.files.bundled import browser_bundle
from pit.live.access_limits import AccessLimits
from pit.live.connections import Connection
from pit.live.dispatcher import refused
from pit.live.limits import RateLimit
from pit.live.manager import ClassManager
from pit.live.writer import Writer
from pit.network.addresses import Visitor
from pit.store.sign_ins import key_of
from pit.web.context import PLAYER_COOKIE, access_of, is_own_origin, reaches
from pit.web.transport.connection_guard import ConnectionGuard
from pit.web.transport.socketio_server import EngineSocket, create_server

log = logging.getLogger(__name__)

SHORTEST_TOKEN = 16
TICK_SECONDS = 0.05
SWEEP_MS = 1000

_WORTH_RETRYING = ("server_full", "too_fast", "too_many_guesses")

Environ = dict[str, Any]


class Sockets:
    """Handlers are put on the bare server, since Flask's context would double the cost of an order."""

    def __init__(self, app: Flask, manager: ClassManager, async_mode: str, *, capacity: int) -> None:
        """`capacity` is how many connections the sockets may hold between them."""
        self._manager = manager
        self._limits: AccessLimits = app.extensions["limits"]
        self._capacity = capacity
        self._admitted: dict[str, EngineSocket] = {}
        self._tunnelled: set[str] = set()
        self._instructors: dict[str, Mapping[str, str]] = {}
        self._resyncs = RateLimit(burst=5, refill_ms=1000)
        self._late_resyncs: set[str] = set()
        self._sweep_at = 0
        self._server = create_server(app, async_mode, partial(is_own_origin, manager))
        self._wakeups = self._server.eio.create_queue()
        self._outbox = manager.services.outbox
        self._guard = ConnectionGuard(self._server, self._refuse)
        self.writer = Writer(manager)
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("command", self._command)
        self._server.on("resync", self._resync)

    def step_when_needed(self) -> None:
        """Wait for a message or the next tick, then take one step for all that has arrived."""
        with suppress(self._server.eio.get_queue_empty_exception()):
            self._wakeups.get(timeout=TICK_SECONDS)
        self._guard.note_step()
        try:
            self.writer.step()
            for connections, news in self._outbox.empty():
                self._server.emit("news", news, to=connections)
            if (now := self._manager.clock.ms()) >= self._sweep_at:
                self._sweep_at = now + SWEEP_MS
                self._sweep(now)
        except Exception:
            log.exception("Views could not be sent.")
        else:
            if self.writer.has_work_left():
                self._server.sleep(0)
                self._wake()

    def _wake(self) -> None:
        if self._wakeups.empty():
            self._wakeups.put(None)

    def _sweep(self, now: int) -> None:
        self._guard.drop_unresponsive(now)
        if tunnel := self._manager.network.tunnel:
            tunnel.connections = len(self._tunnelled)
        late, self._late_resyncs = self._late_resyncs, set()
        for sid in late & self._admitted.keys():
            self._resync(sid)
        for sid in list(self._instructors):
            self._disconnect_if_signed_out(sid)

    def _disconnect_if_signed_out(self, sid: str) -> None:
        """The database is asked each time, since `pit link --revoke` is another process."""
        if not access_of(self._manager, self._instructors[sid]):
            self._server.disconnect(sid)

    def _refuse(self, sid: str, message: object, refusal: Refusal) -> None:
        self._outbox.send([sid], "answer", refused(message, refusal))
        self._wake()

    def _connect(self, sid: str, environ: Environ, auth: object = None) -> None:
        cookies, visitor = parse_cookie(environ), self._manager.network.visitor(environ)
        try:
            connection = self._identify(sid, visitor, cookies, auth if isinstance(auth, dict) else {})
            self._limits.admit(connection)
            if not connection.instructor:
                self._refuse_if_full()
        except Refusal as refusal:
            details = {"code": refusal.code, "retry": refusal.code in _WORTH_RETRYING}
            raise ConnectionRefusedError(refusal.message, details) from None
        self._admitted[sid] = self._guard.engine_socket(sid)
        if visitor.way == "tunnel":
            self._tunnelled.add(sid)
        if connection.instructor:
            self._instructors[sid] = cookies
        self.writer.connect(connection)
        self._wake()

    def _identify(self, sid: str, visitor: Visitor, cookies: Mapping[str, str], auth: Environ) -> Connection:
        # Only Pit's own pages name their bundle.
        if auth.get("bundle") not in (None, browser_bundle().version):
            raise Refusal("outdated", "Pit has been updated. This page is about to reload.")
        role, code, address = auth.get("role"), auth.get("code"), visitor.address
        code = read_code(code) if isinstance(code, str) else ""
        access = access_of(self._manager, cookies)
        if role == "phone":
            token = auth.get("token") or cookies.get(PLAYER_COOKIE)
            if not isinstance(token, str) or len(token) < SHORTEST_TOKEN:
                raise Refusal("no_token", "Pit needs cookies. Allow them in your browser, then reload.")
            self._manager.network.note_visit(visitor, instructor=access is not None)
            return Connection(sid, role, key_of(token), code, address=address)
        if role not in ("projector", "console"):
            raise Malformed("A connection needs a role: phone, projector or console.")
        if role == "console" and not access:
            raise Refusal(
                "signed_out", "You are signed out. Double-click Start Pit again, or run `pit link`."
            )
        if not access or not (role == "console" or reaches(self._manager, access, code)):
            return Connection(sid, role, code=code, address=address)
        return Connection(sid, role, code=code, instructor=True, address=address, course=access.course)

    def _refuse_if_full(self) -> None:
        # Long polling listens on one connection and talks on another.
        held = (1 if client.upgraded else 2 for client in self._admitted.values())
        if 2 * len(self._admitted) < self._capacity or sum(held) < self._capacity:
            return
        self._manager.services.warn(
            f"Pit has turned a device away, because this computer lets it hold only {self._capacity:,} "
            "connections. The manual's page on limits says how to raise that."
        )
        raise Refusal("server_full", "Pit has no room for another device. This page will keep trying.")

    def _disconnect(self, sid: str, reason: object = None) -> None:
        self._admitted.pop(sid, None)
        self._tunnelled.discard(sid)
        self._instructors.pop(sid, None)
        self.writer.disconnect(sid)

    def _command(self, sid: str, message: object = None, *ignored: object) -> None:
        if sid in self._instructors:
            self._disconnect_if_signed_out(sid)
        self.writer.receive(sid, message)
        self._wake()

    def _resync(self, sid: str, *ignored: object) -> None:
        """One too many is put off and not refused, since the page shows nothing new until it is answered."""
        if self._resyncs.take(sid, self._manager.clock.ms()):
            self.writer.resync(sid)
            self._wake()
        else:
            self._late_resyncs.add(sid)
