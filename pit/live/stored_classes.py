"""Reading the people and standings of stored classes, a few milliseconds at a time."""

from contextlib import suppress

from pit.classroom.room import Classroom
from pit.core.commands import NotReady
from pit.live.clock import Clock
from pit.store import ClassGone, Store, StoreError

BUDGET_MS = 5
MOST_KEPT = 32


class StoredClasses:
    """A cache of the classes last asked for, without their tables. It reads on as their logs grow."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        # Each with the id of the last event that it has had.
        self._kept: dict[str, tuple[Classroom, int]] = {}
        self._rest_until = 0

    def catch_up(self, code: str) -> bool:
        """Read on, and say whether `get` would now be quick, if only to raise. All share one budget."""
        if code in self._kept and self._kept[code][1] == self._store.latest_class_event(code):
            return True
        if (now := self._clock.ms()) < self._rest_until:
            return False
        with suppress(ClassGone, StoreError):
            while self._read_piece(code):
                if self._clock.ms() >= now + BUDGET_MS:
                    self._rest_until = self._clock.ms() + 1
                    return False
        return True

    def require(self, code: str) -> None:
        """Raise `NotReady` until `get` would be quick."""
        if not self.catch_up(code):
            raise NotReady(lambda: True)

    def get(self, code: str) -> Classroom:
        """A class that others share, so change nothing in it. Raises `ClassGone` or `StoreError`."""
        while self._read_piece(code):
            pass
        return self._kept[code][0]

    def take(self, code: str) -> Classroom:
        """As `get`, but it is the caller's own."""
        self.get(code)
        return self._kept.pop(code)[0]

    def forget(self, code: str) -> None:
        """Call it when a class's events are rewritten or deleted."""
        self._kept.pop(code, None)

    def forget_all(self) -> None:
        """Call it after a rollback, which may have undone events that were read."""
        self._kept.clear()

    def _read_piece(self, code: str) -> bool:
        """Read a few more events, and say whether there were any. If it raises, the class is forgotten."""
        room, last = self._kept.pop(code) if code in self._kept else (Classroom(), 0)
        entries, last = self._store.off_tables_after(code, last)
        room.restore(entries)
        self._kept[code] = room, last
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return bool(entries)
