"""Socket.IO: the way in for commands, and the only way out for views and answers."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Flask
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError
from werkzeug.http import parse_cookie

from pit.live.connections import Connection
from pit.live.host import Host
from pit.live.writer import Writer
from pit.store.sign_ins import key_of
from pit.web.context import PLAYER_COOKIE, is_instructor

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 16_000
SHORTEST_TOKEN = 16
# With Socket.IO's own settings, a sleeping phone looks present for 45 seconds.
PING_SECONDS, PING_TIMEOUT_SECONDS = 5, 10
TICK_SECONDS = 0.05

Environ = dict[str, Any]


class Sockets:
    """Handlers are put on the bare server, since Flask's context would double the cost of an order."""

    def __init__(self, app: Flask, host: Host, async_mode: str) -> None:
        self._host = host
        options: dict[str, Any] = {
            "async_mode": async_mode,
            # Otherwise one client's commands can overtake each other.
            "async_handlers": False,
            "http_compression": False,
            "max_http_buffer_size": MAX_MESSAGE_BYTES,
            "ping_interval": PING_SECONDS,
            "ping_timeout": PING_TIMEOUT_SECONDS,
            "cors_allowed_origins": self._is_own_origin,
        }
        extension: Any = SocketIO(app, **options)
        self._server = extension.server
        self._news = self._server.eio.create_queue()
        self.writer = Writer(host, self)
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("command", self._command)
        self._server.on("resync", self._resync)

    def send(self, connections: Sequence[str], name: str, message: dict[str, Any]) -> None:
        # To Socket.IO, nobody in particular means everybody.
        if connections:
            self._server.emit(name, message, to=connections)

    def step_when_needed(self) -> None:
        """Wait for news or the next tick, then take one step for all that has arrived."""
        with suppress(self._server.eio.get_queue_empty_exception()):
            self._news.get(timeout=TICK_SECONDS)
        try:
            self.writer.step()
        except Exception:
            log.exception("Views could not be sent.")

    def _wake(self) -> None:
        if self._news.empty():
            self._news.put(None)

    def _is_own_origin(self, origin: str | None, environ: Environ) -> bool:
        return origin in (f"http://{environ.get('HTTP_HOST')}", self._host.network.public_url)

    def _connect(self, sid: str, environ: Environ, auth: object = None) -> None:
        given = auth if isinstance(auth, dict) else {}
        role, code, cookies = given.get("role"), str(given.get("code", "")), parse_cookie(environ)
        if role == "phone":
            token = given.get("token") or cookies.get(PLAYER_COOKIE)
            if not isinstance(token, str) or len(token) < SHORTEST_TOKEN:
                raise ConnectionRefusedError("Pit needs cookies. Allow them in your browser, then reload.")
            proxied = "HTTP_X_FORWARDED_FOR" in environ and not is_instructor(self._host, cookies)
            self._host.network.note_visit(environ.get("REMOTE_ADDR", ""), through_proxy=proxied)
            connection = Connection(sid, role, key_of(token), code)
        elif role in ("projector", "console"):
            connection = Connection(sid, role, code=code, instructor=is_instructor(self._host, cookies))
            if role == "console" and not connection.instructor:
                raise ConnectionRefusedError(
                    "You are signed out. Run `pit link` for a new link to the console."
                )
        else:
            raise ConnectionRefusedError("A connection needs a role: phone, projector or console.")
        self.writer.connect(connection)
        self._wake()

    def _disconnect(self, sid: str, reason: object = None) -> None:
        self.writer.disconnect(sid)

    def _command(self, sid: str, message: object = None, *ignored: object) -> None:
        self.writer.receive(sid, message)
        self._wake()

    def _resync(self, sid: str, *ignored: object) -> None:
        self.writer.resync(sid)
        self._wake()
