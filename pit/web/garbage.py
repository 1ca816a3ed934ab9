"""When garbage is collected. In a full hall any collection stalls trading for a tenth of a second or more."""

import gc
import sys

# Trading makes no cycles, and far fewer new objects than this in a second. A flood of requests makes both.
NEWEST_OBJECTS = 25_000
FREEZE_MS = 1000
IDLE_COLLECTION_MS, BUSY_COLLECTION_MS = 60_000, 30 * 60_000
# About 500 MB.
MOST_NEW_BLOCKS = 8_000_000


class GarbageSchedule:
    """During a hand, what is a second old is frozen, so it sets off no collection and slows none.

    The full collection waits for a gap between hands, unless none comes or memory grows too far.
    """

    def __init__(self, now: int) -> None:
        gc.set_threshold(NEWEST_OBJECTS, 10**9)
        self._has_played = False
        self._frozen_at = self._collected_at = now
        self._blocks = sys.getallocatedblocks()

    def tend(self, now: int, *, is_playing: bool) -> None:
        wait_ms = BUSY_COLLECTION_MS if is_playing else 0 if self._has_played else IDLE_COLLECTION_MS
        self._has_played = is_playing
        if now - self._collected_at >= wait_ms:
            self._collect(now)
        elif is_playing and now - self._frozen_at >= FREEZE_MS:
            gc.freeze()
            self._frozen_at = now
            if sys.getallocatedblocks() - self._blocks > MOST_NEW_BLOCKS:
                self._collect(now)

    def _collect(self, now: int) -> None:
        gc.unfreeze()
        gc.collect()
        self._collected_at, self._blocks = now, sys.getallocatedblocks()
