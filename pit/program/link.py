"""A program's Socket.IO connection to a class."""

import re
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

import socketio

from pit.classroom.names import read_code
from pit.program.views import Json
from pit.web.transport.client import InOrderClient

CONNECT_SECONDS = 10
_JOIN_LINK = re.compile(r"(https?://[^/?#\s]+)/join/([^/?#]+)/?([?#].*)?", re.IGNORECASE)


class Address(NamedTuple):
    origin: str
    code: str

    @classmethod
    def read(cls, join_link: str) -> Self | None:
        found = _JOIN_LINK.fullmatch(join_link.strip())
        return cls(found[1], read_code(found[2])) if found else None


class Heard(NamedTuple):
    """A message and when it came, which may have been while the bot was thinking."""

    news: Json
    at: int


def steady_ms() -> int:
    return round(time.monotonic() * 1000)


class Disconnected(Exception):
    """A connection that has broken, or could not be made. `refusal` is the server's reason, if any."""

    def __init__(self, refusal: str = "") -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Link:
    """One connection. The library's threads only queue what they hear, so a bot runs in the caller's."""

    def __init__(self, address: Address, token: str) -> None:
        self._address = address
        self._token = token
        self._news = SimpleQueue[Heard | None]()
        self._refusal = ""
        self._client = InOrderClient(reconnection=False, handle_sigint=False)
        self._client.on("news", lambda news: self._news.put(Heard(news, steady_ms())))
        self._client.on("disconnect", lambda *reason: self._news.put(None))
        self._client.on("connect_error", self._note_refusal)

    def connect(self) -> None:
        auth = {"role": "phone", "code": self._address.code, "token": self._token}
        try:
            self._client.connect(self._address.origin, auth=auth, wait_timeout=CONNECT_SECONDS)
        # A server that is not Pit can fail the library's parsing of its reply.
        except (socketio.exceptions.ConnectionError, ValueError, LookupError, TypeError):
            raise Disconnected(self._refusal) from None

    def receive(self, seconds: float) -> list[Heard]:
        """All the news that has come, after waiting up to `seconds` for the first."""
        heard = []
        with suppress(Empty):
            heard.append(self._news.get(timeout=seconds))
            while True:
                heard.append(self._news.get_nowait())
        if heard and heard[0] is None:
            raise Disconnected
        if None in heard:
            # The last news may be that the class has ended, so the break is told next time.
            self._news.put(None)
        return list(filter(None, heard))

    def send(self, command: Json) -> None:
        try:
            self._client.emit("command", command)
        except socketio.exceptions.BadNamespaceError:
            raise Disconnected from None

    def close(self) -> None:
        self._client.abort()

    def _note_refusal(self, error: object = None) -> None:
        if isinstance(error, dict) and "data" in error:
            self._refusal = str(error.get("message"))
