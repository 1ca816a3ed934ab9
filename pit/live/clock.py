"""The only place where the running classes learn the time."""

import threading
import time
from typing import Protocol

SLEEP_MS = 4000
WATCH_SECONDS = 0.5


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
    """Takes a long gap in which no part of Pit ran for a sleep of the computer."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._last = (clock.ms(), clock.epoch())
        self._has_slept = False

    def note_awake(self) -> None:
        with self._lock:
            (last_ms, last_epoch), self._last = self._last, (self._clock.ms(), self._clock.epoch())
            ms, epoch = self._last
            # The steady clock runs through a sleep on some systems, and stops for it on others.
            self._has_slept |= max(ms - last_ms, (epoch - last_epoch) * 1000) > SLEEP_MS

    def has_slept(self) -> bool:
        """Since this was last asked."""
        self.note_awake()
        with self._lock:
            has_slept, self._has_slept = self._has_slept, False
        return has_slept

    def keep_watch(self) -> None:
        """Start a thread, which goes on while the writer is only busy or waits for the disk."""

        def watch() -> None:
            while True:
                time.sleep(WATCH_SECONDS)
                self.note_awake()

        threading.Thread(target=watch, daemon=True).start()
