"""Pit on gevent, which is an optional extra."""

import socket
from contextlib import suppress
from typing import Any

import gevent
import gevent.lock
import gevent.pool
import gevent.pywsgi
import gevent.socket
import simple_websocket
from engineio.async_drivers import _websocket_wsgi
from engineio.async_drivers import gevent as driver

from pit.web.transport import overriding, replace
from pit.web.turns import InTurns

sleep, Lock = gevent.sleep, gevent.lock.Semaphore
MOST_DESCRIPTORS = None
# simple-websocket works on a copy of the socket.
DESCRIPTORS_EACH = 2
MOST_UNREAD = 100


@overriding
class _PacedWebSocket(simple_websocket.Server):  # type: ignore[misc]
    def _handle_events(self) -> Any:
        """Wait while much is unread. The library's reader takes in all that is sent, and never yields."""
        connected = super()._handle_events()
        while connected and self.connected and len(self.input_buffer) > MOST_UNREAD:
            gevent.sleep(0.05)
        return connected


@overriding
class _WebSocketApp(_websocket_wsgi.SimpleWebSocketWSGI):  # type: ignore[misc]
    """Engine.IO's driver, with the bounds that its eventlet driver has on a message's size and on a wait."""

    def __init__(self, handler: Any, server: Any) -> None:
        super().__init__(handler, server)
        self._most_bytes = server.max_http_buffer_size

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        self.ws = _PacedWebSocket(
            environ,
            max_message_size=self._most_bytes,
            thread_class=driver.Thread,
            event_class=driver.Event,
        )
        # Engine.IO sets a timeout on an attribute of this name.
        self.socket = self.ws.sock
        self._original = environ["pit.socket"]
        try:
            return self.app(self)
        finally:
            self.close()

    def close(self) -> None:
        with suppress(OSError):
            super().close()
        with suppress(OSError):
            self._original.shutdown(socket.SHUT_RDWR)


def start(app: InTurns, listeners: list[socket.socket], most_connections: int, idle_seconds: int) -> None:
    replace(driver._async, "websocket", _WebSocketApp)
    pool = gevent.pool.Pool(most_connections)

    @overriding
    class Server(gevent.pywsgi.WSGIServer):  # type: ignore[misc]
        max_accept = property(lambda _: app.accepts_a_turn)

        def do_read(self) -> Any:
            """Pass over a visitor who left while still in the queue, with no traceback and no pause."""
            with suppress(ConnectionError):
                return super().do_read()

    @overriding
    class Handler(gevent.pywsgi.WSGIHandler):  # type: ignore[misc]
        def read_requestline(self) -> Any:
            """Time out idle and stalled connections, which gevent would keep for ever."""
            self.socket.settimeout(idle_seconds)
            line = super().read_requestline()
            self.socket.settimeout(3 * idle_seconds)
            return line

        def _handle_client_error(self, error: Exception) -> None:
            """Hang up on a request that breaks off, which on bad Wi-Fi is not worth a traceback."""

        def run_application(self) -> None:
            self.environ["pit.socket"] = self.socket
            # When connections are scarce, none is left idle for a browser's next request.
            if pool.free_count() < most_connections / 2:
                self.close_connection = True
            super().run_application()

        def process_result(self) -> None:
            # A WebSocket that has ended leaves no HTTP response to send.
            if not self.status:
                self.close_connection = True
            else:
                super().process_result()

    for listener in listeners:
        green = gevent.socket.socket(fileno=listener.detach())
        # No logs of requests: they would hold sign-in links.
        Server(green, app, log=None, error_log=None, spawn=pool, handler_class=Handler).start()
