"""Requests take turns with orders, since one thread serves both."""

import time
from collections.abc import Iterable
from contextlib import AbstractContextManager
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pit.jobs.lane import Pause

TURN_SECONDS = 0.003
# Or a whole hall's connections would be taken, and their requests parsed, before any order.
ACCEPTS_IN_PLAY, ACCEPTS_BETWEEN_HANDS = 4, 100


class InTurns:
    """WSGI middleware. After a turn's worth of requests, the next waits while the sockets and the writer run.

    That costs a commit for nearly each arrival, so nobody waits unless some hand `is_playing`.
    `queue` is a lock of the server's own kind, which serves those who wait in order.
    """

    def __init__(self, app: WSGIApplication, queue: AbstractContextManager[object], pause: Pause) -> None:
        self._app = app
        self._queue = queue
        self._pause = pause
        self._turn_ends = 0.0
        self.is_playing = False

    @property
    def accepts_a_turn(self) -> int:
        return ACCEPTS_IN_PLAY if self.is_playing else ACCEPTS_BETWEEN_HANDS

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self.is_playing and not _carries_orders(environ):
            with self._queue:
                if time.monotonic() >= self._turn_ends:
                    # Any time at all, since gevent looks at no socket in a sleep of none.
                    self._pause(1e-6)
                    self._turn_ends = time.monotonic() + TURN_SECONDS
        return self._app(environ, start_response)


def _carries_orders(environ: WSGIEnvironment) -> bool:
    """Whether it is the long polling of a phone that has connected."""
    return environ["PATH_INFO"].startswith("/socket.io") and "sid=" in environ.get("QUERY_STRING", "")
