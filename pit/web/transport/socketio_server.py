"""The Socket.IO server, with Pit's settings and its changes to packets, pings and upgrades."""

import json
import random
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio.packet
import engineio.payload
import engineio.socket
import socketio.packet
from flask import Flask
from flask_socketio import SocketIO
from pydantic_core import PydanticSerializationError, to_json

from pit.web.transport import overriding, replace

# Up to this size a message is read, so that it can be refused with a reason.
MAX_READ_BYTES = 128_000
# With Socket.IO's own settings, a sleeping phone looks present for 45 seconds.
PING_SECONDS, PING_TIMEOUT_SECONDS = 7, 8


def create_server(app: Flask, async_mode: str, allows_origin: Callable[[str, WSGIEnvironment], bool]) -> Any:
    """Put Socket.IO in front of `app`, and return its `socketio.Server`."""
    replace(engineio.socket, "Socket", EngineSocket)
    # Engine.IO answers 200 to a long-polling request with more packets than this, and drops them all.
    replace(engineio.payload.Payload, "max_decode_packets", 1000)
    options: dict[str, Any] = {
        "async_mode": async_mode,
        # Otherwise one client's commands can overtake each other.
        "async_handlers": False,
        "http_compression": False,
        "serializer": _TextPacket,
        "max_http_buffer_size": MAX_READ_BYTES,
        "ping_interval": PING_SECONDS,
        "ping_timeout": PING_TIMEOUT_SECONDS,
        # `ConnectionGuard` looks for silent connections once a second. Engine.IO would wake for each.
        "monitor_clients": False,
        "cors_allowed_origins": allows_origin,
    }
    extension: Any = SocketIO(app, **options)
    return extension.server


class _QuickJson:
    """An encoder that takes a quarter of the standard library's time over a view."""

    loads = staticmethod(socketio.packet.Packet.json.loads)

    @staticmethod
    def dumps(value: object, **layout: Any) -> str:
        try:
            return to_json(value).decode()
        except PydanticSerializationError:
            # Half of a surrogate pair, quoted back to its sender, has no UTF-8 but can be escaped.
            return json.dumps(value, **layout)


@overriding
class _TextPacket(socketio.packet.Packet):  # type: ignore[misc]
    json = _QuickJson
    # Socket.IO would otherwise search every view that it sends for binary parts.
    uses_binary_events = False


@overriding
class EngineSocket(engineio.socket.Socket):  # type: ignore[misc]
    """Engine.IO's side of one connection."""

    def __init__(self, server: Any, engine_sid: str) -> None:
        super().__init__(server, engine_sid)
        self.websocket: socket.socket | None = None
        self.identified_at: int | None = None
        self._pinged = False

    def poll(self) -> Any:
        """Spare a WebSocket's writer a timer for every packet. `ConnectionGuard` closes a silent one."""
        packets = [self.queue.get()] if self.upgraded else super().poll()
        if any(packets):
            return packets
        # The end is passed on, since a request for a poll may have taken it from the writer.
        self.queue.put(None)
        return []

    def _send_ping(self) -> None:
        """Send the first ping at a random time, or a hall that connects together stalls at every ping."""
        self.server.sleep(PING_SECONDS if self._pinged else random.uniform(0, PING_SECONDS))
        if not self.closing:
            self._pinged, self.last_ping = True, time.time()
            self.send(engineio.packet.Packet(engineio.packet.PING))

    def _upgrade_websocket(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        """Keep the TCP socket, which is the only way to hang up on a client that has stopped reading."""
        self.websocket = environ["pit.socket"]
        return super()._upgrade_websocket(environ, start_response)

    def _websocket_handler(self, websocket: Any) -> Any:
        """Go on answering polls until the browser's probe arrives, and again if the upgrade breaks.

        Engine.IO stops at the request. If a proxy swallows the reply, the phone hears nothing either way.
        """
        if not self.connected:
            return super()._websocket_handler(websocket)
        wait = websocket.wait
        with suppress(OSError):
            if probe := wait():
                unread = [probe]
                websocket.wait = lambda: unread.pop() if unread else wait()
                super()._websocket_handler(websocket)
        self.upgrading = False
        return []
