"""The only place where the running class learns the time."""

import time
from typing import Protocol

SLEEP_MS = 4000
LONGEST_LAP_MS = 1000


class Clock(Protocol):
    def ms(self) -> int:
        """Milliseconds that never run backwards, from any starting point."""

    def epoch(self) -> float:
        """Seconds since 1970."""


class SystemClock:
    def ms(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def epoch(self) -> float:
        return time.time()


class Stopwatch:
    """Measures the time between the writer's steps, and notices when the computer has slept."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = (clock.ms(), clock.epoch())

    def lap(self) -> int | None:
        """Milliseconds of play since the last lap, or None after a sleep."""
        (last_ms, last_epoch), self._last = self._last, (self._clock.ms(), self._clock.epoch())
        ms, epoch = self._last
        # The steady clock runs through a sleep on some systems, and stops for it on others.
        if max(ms - last_ms, (epoch - last_epoch) * 1000) > SLEEP_MS:
            return None
        # Nobody could trade during a stall, so it costs them little of the hand.
        return min(ms - last_ms, LONGEST_LAP_MS)
