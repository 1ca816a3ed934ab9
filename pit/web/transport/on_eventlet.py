"""Pit on eventlet, the default server."""

import logging
import os
import socket
import sys
from itertools import count
from typing import Any

# Pit looks up no names through eventlet, whose resolver would add 15 MB and a slow import.
os.environ["EVENTLET_NO_GREENDNS"] = "yes"

import eventlet
import eventlet.greenio
import eventlet.websocket
import eventlet.wsgi

from pit.web.transport import overriding, replace
from pit.web.turns import InTurns

log = logging.getLogger(__name__)

sleep, Lock = eventlet.sleep, eventlet.Semaphore
# On Windows it waits with `select`, which takes 512 sockets and then fails.
MOST_DESCRIPTORS = 512 if sys.platform == "win32" else None
DESCRIPTORS_EACH = 1
ACCEPT_AGAIN_SECONDS = 0.1


def _unmask(data: bytes, mask: bytes, length: int | None = None, offset: int = 0) -> bytes:
    """Unmask a frame in one go. eventlet goes byte by byte, for a fourteenth of a busy server's time."""
    data = data[:length]
    key = (bytes(mask) * (len(data) // 4 + 2))[offset % 4 :][: len(data)]
    return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(len(data))


def start(app: InTurns, listeners: list[socket.socket], most_connections: int, idle_seconds: int) -> None:
    replace(eventlet.websocket.RFC6455WebSocket, "_apply_mask", staticmethod(_unmask))
    pool, accepts = eventlet.GreenPool(most_connections), count()

    @overriding
    class Listener(eventlet.greenio.GreenSocket):  # type: ignore[misc]
        def accept(self) -> Any:
            """Try until it works: eventlet's server stops listening for good at the first error."""
            reported = False
            if next(accepts) % app.accepts_a_turn == 0:
                sleep(1e-6)
            while True:
                try:
                    return super().accept()
                except ConnectionError:
                    # Windows and macOS report a visitor who left while still in the queue.
                    sleep(0)
                except OSError as error:
                    if not reported:
                        log.warning("Pit could not take a new connection, and will keep trying: %s", error)
                    reported = True
                    sleep(ACCEPT_AGAIN_SECONDS)

    @overriding
    class Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]
        def get_environ(self) -> Any:
            environ = super().get_environ()
            environ["pit.socket"] = self.connection
            # When connections are scarce, none is left idle for a browser's next request.
            if pool.free() < most_connections / 2:
                del self.headers["Connection"]
                self.headers["Connection"] = "close"
            return environ

    for listener in listeners:
        eventlet.spawn(
            eventlet.wsgi.server,
            Listener(listener),
            app,
            custom_pool=pool,
            protocol=Protocol,
            keepalive=idle_seconds,
            socket_timeout=3 * idle_seconds,
            # No access log: it would hold sign-in links. `debug` would send tracebacks to browsers.
            log_output=False,
            debug=False,
        )
