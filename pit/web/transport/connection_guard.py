"""The bounds on one client's connection: what it may send, how fast, and how far it may fall behind."""

import json
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pit.core.commands import Malformed, Refusal
from pit.web.transport import replace
from pit.web.transport.socketio_server import EngineSocket

MAX_MESSAGE_BYTES = 16_000
MESSAGES_A_STEP, THROTTLE_SECONDS = 20, 0.05
MOST_UNSENT = 500
UNIDENTIFIED_MS = 10_000

TOO_LARGE = Refusal("too_large", f"A message can have {MAX_MESSAGE_BYTES // 1000} kB at most.")
UNREADABLE = Malformed("A message is a Socket.IO event in JSON, with no binary parts.")
# Socket.IO's packet types for connecting, leaving and an event.
_EXPECTED = ("0", "1", "2")


class ConnectionGuard:
    """A filter between Engine.IO, whose id for a connection is `engine_sid`, and Socket.IO, with `sid`."""

    def __init__(self, server: Any, refuse: Callable[[str, object, Refusal], None]) -> None:
        self._server = server
        self._refuse = refuse
        self._forward = server.eio.handlers["message"]
        self._received: Counter[str] = Counter()
        server.eio.on("message", self._receive)
        # Engine.IO's own would wait, perhaps for ever, until the client had read what is queued.
        replace(server.eio, "disconnect", self._disconnect)

    def engine_socket(self, sid: str) -> EngineSocket:
        client: EngineSocket = self._server.eio.sockets[self._server.manager.eio_sid_from_sid(sid, "/")]
        return client

    def note_step(self) -> None:
        self._received.clear()

    def drop_unresponsive(self, now: int) -> None:
        """Disconnect the clients that have gone silent, have stopped reading, or do not say who they are."""
        for engine_sid, client in list(self._server.eio.sockets.items()):
            if client.identified_at is None or self._sid(engine_sid):
                client.identified_at = now
            gone = client.closed or not client.check_ping_timeout()
            if gone or client.queue.qsize() > MOST_UNSENT or now - client.identified_at > UNIDENTIFIED_MS:
                self._disconnect(engine_sid)

    def _receive(self, engine_sid: str, data: object) -> None:
        self._received[engine_sid] += 1
        if self._received[engine_sid] > MESSAGES_A_STEP:
            # This runs in the connection's own reader, which would otherwise never yield during a flood.
            self._server.sleep(THROTTLE_SECONDS)
        if engine_sid not in self._server.environ:
            return
        # Engine.IO has already decoded any data that looked like JSON.
        text = str(data) if isinstance(data, str | int) else ""
        if len(text.encode(errors="replace")) > MAX_MESSAGE_BYTES:
            self._reject(engine_sid, text, TOO_LARGE)
        elif not text.startswith(_EXPECTED):
            self._reject(engine_sid, text, UNREADABLE)
        else:
            try:
                self._forward(engine_sid, text)
            except (ValueError, TypeError, LookupError, RecursionError):
                self._reject(engine_sid, text, UNREADABLE)

    def _reject(self, engine_sid: str, text: str, refusal: Refusal) -> None:
        message = None
        with suppress(ValueError, LookupError, RecursionError):
            message = json.loads(text[text.index("[") :])[1]
        if sid := self._sid(engine_sid):
            self._refuse(sid, message, refusal)

    def _sid(self, engine_sid: str) -> str | None:
        sid: str | None = self._server.manager.sid_from_eio_sid(engine_sid, "/")
        return sid

    def _disconnect(self, engine_sid: str) -> None:
        client = self._server.eio.sockets.pop(engine_sid)
        client.close(wait=False, abort=True)
        if client.websocket:
            with suppress(OSError):
                client.websocket.shutdown(socket.SHUT_RDWR)
