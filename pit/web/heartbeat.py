"""Engine.IO's pings, spread evenly.

Left to itself it pings each line on the beat of its arrival, with a new task each time. A hall that came back
from a restart together would then stall every table for a third of a second, on every beat.
"""

import heapq
import time
from functools import partial
from random import Random
from typing import Any

from engineio.packet import PING, Packet

from pit.live.clock import Clock

# With Socket.IO's own settings, a sleeping phone looks present for 45 seconds.
PING_SECONDS, PING_TIMEOUT_SECONDS = 7, 8


class Heartbeat:
    def __init__(self, engine: Any, clock: Clock, rng: Random) -> None:
        self._engine = engine
        self._clock = clock
        self._rng = rng
        self._due: list[tuple[int, str]] = []
        self._pass_on = engine.handlers["connect"]
        engine.on("connect", self._take_over)

    def ping_those_due(self) -> None:
        now = self._clock.ms()
        while self._due and self._due[0][0] <= now:
            client = self._engine.sockets.get(heapq.heappop(self._due)[1])
            if client and not client.closing:
                # Engine.IO closes a line that leaves this unanswered, and goes by the wall clock.
                client.last_ping = time.time()
                client.send(Packet(PING))

    def _take_over(self, line: str, environ: dict[str, Any]) -> Any:
        client = self._engine.sockets[line]
        client.schedule_ping, client.last_ping = partial(self._hear_pong, line), None
        self._ping_after(line, self._rng.randint(1, PING_SECONDS * 1000))
        return self._pass_on(line, environ)

    def _hear_pong(self, line: str) -> None:
        client = self._engine.sockets.get(line)
        if client and client.last_ping:
            client.last_ping = None
            self._ping_after(line, PING_SECONDS * 1000)

    def _ping_after(self, line: str, ms: int) -> None:
        heapq.heappush(self._due, (self._clock.ms() + ms, line))
