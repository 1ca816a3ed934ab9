"""The web server. What is peculiar to eventlet or gevent is in `transport`."""

import socket
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from importlib import import_module
from typing import Literal
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pit.live.manager import ClassManager
from pit.web.app import create_app
from pit.web.garbage import GarbageSchedule
from pit.web.sockets import Sockets
from pit.web.turns import InTurns

ServerName = Literal["eventlet", "gevent"]

BACKLOG = 2048
# A browser opens up to six connections while its page loads.
MAX_CONNECTIONS = 12_000
# For the database, the files being served and the pipes to child processes.
SPARE_DESCRIPTORS = 48
# Pages must still load when the sockets' share is used up, if only to say so.
SOCKETS_SHARE = 0.9
IDLE_CONNECTION_SECONDS = 10


def listen(address: str, port: int) -> socket.socket:
    """Take a port, or raise `OSError`. Unlike `eventlet.listen`, it never shares one with another program."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family, backlog=BACKLOG)
    # Connections inherit this. Without it, a fifth of all answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    manager: ClassManager,
    listeners: list[socket.socket],
    server: ServerName,
    on_ready: Callable[[], None],
    stopping: Callable[[], bool],
) -> None:
    """Serve until `stopping` says so. That is asked between steps, so none is ever cut short."""
    # Its makers discourage new uses of eventlet, which an instructor can do nothing about.
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    engine = import_module(f"pit.web.transport.on_{server}")
    descriptors = (engine.MOST_DESCRIPTORS or _raise_descriptor_limit()) - SPARE_DESCRIPTORS
    connections = min(MAX_CONNECTIONS, descriptors // engine.DESCRIPTORS_EACH)
    app = create_app(manager, engine.sleep)
    sockets = Sockets(app, manager, server, capacity=int(connections * SOCKETS_SHARE))
    sockets.writer.sleep_detector.keep_watch()
    garbage = GarbageSchedule(manager.clock.ms())
    in_turns = InTurns(_without_deflate(app), engine.Lock(), engine.sleep)
    engine.start(in_turns, listeners, connections, IDLE_CONNECTION_SECONDS)
    on_ready()
    with closing(manager.jobs) as jobs:
        while not stopping():
            jobs.debriefs.tend()
            sockets.step_when_needed()
            in_turns.is_playing = manager.is_playing
            garbage.tend(manager.clock.ms(), is_playing=in_turns.is_playing)


def _without_deflate(app: WSGIApplication) -> WSGIApplication:
    """WebSocket compression costs 100 kB a phone, and saves little on messages this small."""

    def plain(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return plain


def _raise_descriptor_limit() -> int:
    """Return how many there may be. macOS starts a program with 256, and each phone needs one."""
    enough = 2 * MAX_CONNECTIONS + SPARE_DESCRIPTORS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (enough, hard, 10_240):
            if 0 <= soft < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return wanted
        if soft >= 0:
            return soft
    return enough
