"""The bounds on one client's connection: what it may send, how fast, and how far it may fall behind."""

import json
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engineio.payload import Payload
from pydantic_core import PydanticSerializationError, to_json
from socketio.packet import Packet

from pit.core.commands import Malformed, Refusal

MAX_MESSAGE_BYTES = 16_000
# Up to this size a message is read, so that it can be refused with a reason. Beyond it, the line is cut.
MAX_READ_BYTES = 8 * MAX_MESSAGE_BYTES
MESSAGES_A_STEP, BREATHER_SECONDS = 20, 0.05
MOST_UNSENT = 500
UNNAMED_MS = 10_000

TOO_LARGE = Refusal("too_large", f"A message can have {MAX_MESSAGE_BYTES // 1000} kB at most.")
UNREADABLE = Malformed("A message is a Socket.IO event in JSON, with no binary parts.")
# Socket.IO's packet types for connecting, leaving and an event.
_EXPECTED = ("0", "1", "2")

# Engine.IO answers 200 to a long-polling request with more packets than this, and drops them all.
Payload.max_decode_packets = 1000


class _QuickJson:
    """The standard library's encoder takes several times as long over a view."""

    loads = staticmethod(Packet.json.loads)

    @staticmethod
    def dumps(value: object, **layout: Any) -> str:
        try:
            return to_json(value).decode()
        except PydanticSerializationError:
            # Half of a surrogate pair, quoted back to its sender, has no UTF-8 but can be escaped.
            return json.dumps(value, **layout)


class TextPacket(Packet):  # type: ignore[misc]
    json = _QuickJson
    # Socket.IO would otherwise search every view that it sends for binary parts.
    uses_binary_events = False


class ConnectionGuard:
    """It stands between Engine.IO and Socket.IO. A `line` is the former's id, and a `sid` the latter's."""

    def __init__(self, server: Any, refuse: Callable[[str, object, Refusal], None]) -> None:
        self._server = server
        self._refuse = refuse
        self._pass_on = server.eio.handlers["message"]
        self._heard: Counter[str] = Counter()
        self._unnamed_since: dict[str, int] = {}
        server.eio.on("message", self._hear)
        # Engine.IO's own would wait, perhaps for ever, until the client had read what is queued.
        server.eio.disconnect = self._cut

    def note_step(self) -> None:
        self._heard.clear()

    def drop_stragglers(self, now: int) -> None:
        """Cut the lines that have gone silent, have stopped reading, or have never said who they are."""
        unnamed = {}
        for line, client in list(self._server.eio.sockets.items()):
            if not self._sid(line):
                unnamed[line] = self._unnamed_since.get(line, now)
            gone = client.closed or not client.check_ping_timeout()
            if gone or client.queue.qsize() > MOST_UNSENT or now - unnamed.get(line, now) > UNNAMED_MS:
                self._cut(line)
        self._unnamed_since = unnamed

    def _hear(self, line: str, data: object) -> None:
        self._heard[line] += 1
        if self._heard[line] > MESSAGES_A_STEP:
            # This runs in the line's own reader, which would otherwise never let go during a flood.
            self._server.sleep(BREATHER_SECONDS)
        if line not in self._server.environ:
            return
        # Engine.IO has already decoded any data that looked like JSON.
        text = str(data) if isinstance(data, str | int) else ""
        if len(text.encode(errors="replace")) > MAX_MESSAGE_BYTES:
            self._turn_down(line, text, TOO_LARGE)
        elif not text.startswith(_EXPECTED):
            self._turn_down(line, text, UNREADABLE)
        else:
            try:
                self._pass_on(line, text)
            except (ValueError, TypeError, LookupError, RecursionError):
                self._turn_down(line, text, UNREADABLE)

    def _turn_down(self, line: str, text: str, refusal: Refusal) -> None:
        message = None
        with suppress(ValueError, LookupError, RecursionError):
            message = json.loads(text[text.index("[") :])[1]
        if sid := self._sid(line):
            self._refuse(sid, message, refusal)

    def _sid(self, line: str) -> str | None:
        sid: str | None = self._server.manager.sid_from_eio_sid(line, "/")
        return sid

    def _cut(self, line: str) -> None:
        environ = self._server.environ.get(line, {})
        self._server.eio.sockets.pop(line).close(wait=False, abort=True)
        if websocket := environ.get("pit.websocket"):
            with suppress(OSError):
                websocket.shutdown(socket.SHUT_RDWR)
