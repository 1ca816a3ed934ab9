"""The only place where the running classes learn the time."""

import time
from typing import Protocol

SLEEP_MS = 4000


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


class SleepDetector:
    """Takes a long gap between the writer's steps for a sleep of the computer."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = (clock.ms(), clock.epoch())

    def has_slept(self) -> bool:
        """Since this was last asked."""
        (last_ms, last_epoch), self._last = self._last, (self._clock.ms(), self._clock.epoch())
        ms, epoch = self._last
        # The steady clock runs through a sleep on some systems, and stops for it on others.
        return max(ms - last_ms, (epoch - last_epoch) * 1000) > SLEEP_MS
