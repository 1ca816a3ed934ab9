"""The web server. This is the only module that knows about eventlet, or gevent in its place."""

import gc
import socket
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from importlib import import_module
from typing import Any, Literal

from pit.live.host import Host
from pit.web.app import create_app
from pit.web.sockets import Sockets

ServerName = Literal["eventlet", "gevent"]
WsgiApp = Callable[[dict[str, Any], Any], Iterable[bytes]]

BACKLOG = 2048
# A browser opens up to six connections while its page loads.
MAX_CONNECTIONS = 12_000
IDLE_CONNECTION_SECONDS = 10
GC_THRESHOLDS = (20_000, 20, 1000)


def listen(address: str, port: int) -> socket.socket:
    """Take a port, or raise `OSError`. Unlike `eventlet.listen`, it never shares one with another program."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family, backlog=BACKLOG)
    # Connections inherit this. Without it, a fifth of all answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    host: Host,
    listener: socket.socket,
    server: ServerName,
    on_ready: Callable[[], None],
    stopping: Callable[[], bool],
) -> None:
    """Serve until `stopping` says so. That is asked between steps, so none is ever cut short."""
    _raise_descriptor_limit()
    # Its makers discourage new uses of eventlet, which an instructor can do nothing about.
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    app = create_app(host, import_module(server).sleep)
    sockets = Sockets(app, host, server)
    # Full collections stall every table for a fifth of a second, so they are left to the gaps between hands.
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    start = _start_eventlet if server == "eventlet" else _start_gevent
    start(_without_deflate(app), listener)
    on_ready()
    with closing(app.extensions["debriefs"]) as debriefs:
        while not stopping():
            debriefs.tend()
            was_playing = host.room.active_hand
            sockets.step_when_needed()
            if was_playing and not host.room.active_hand:
                gc.collect()


def _start_eventlet(app: WsgiApp, listener: socket.socket) -> None:
    import eventlet
    import eventlet.greenio
    import eventlet.wsgi

    green = eventlet.greenio.GreenSocket(listener)
    options = {"max_size": MAX_CONNECTIONS, "keepalive": IDLE_CONNECTION_SECONDS}
    # No access log: it would hold sign-in links. `debug` would send tracebacks to browsers.
    eventlet.spawn(eventlet.wsgi.server, green, app, log_output=False, debug=False, **options)


def _start_gevent(app: WsgiApp, listener: socket.socket) -> None:
    import gevent.pywsgi
    import gevent.socket

    green = gevent.socket.socket(fileno=listener.detach())
    gevent.pywsgi.WSGIServer(green, app, log=None, spawn=MAX_CONNECTIONS).start()


def _without_deflate(app: WsgiApp) -> WsgiApp:
    """WebSocket compression costs 100 kB a phone, and saves little on messages this small."""

    def plain(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return plain


def _raise_descriptor_limit() -> None:
    """macOS starts a program with 256 descriptors, and each phone needs one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (MAX_CONNECTIONS + 256, 10_240, hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
