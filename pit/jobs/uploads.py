"""Reading what an instructor sends: at once if it is small, or else in a child, within limits."""

from collections.abc import Callable
from typing import TypeVar

from pit.files.reading.text import ZIP, FileError
from pit.jobs.lane import JobStopped, Lane, Pause, result_of

QUICK_BYTES, QUICK_COST = 32_000, 1200
# Reading takes its time over the rows, cells, keys, steps and Markdown that these start.
_COSTS = {bytes([mark]): 1 for mark in b"\n\r\t,;|<=*_`"} | {b"{": 5, b"[": 3, b"![": 20}

T = TypeVar("T")


def upload_lane() -> Lane:
    """The largest roster that Pit takes, of 10,000 rows and 100 columns, needs about 400 MB."""
    return Lane(seconds=60, megabytes=500, idle_seconds=300)


class Uploads:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane

    def read(self, reader: Callable[..., T], data: bytes, file: str, *more: object, pause: Pause) -> T:
        """What `reader(data, file, *more)` gives. Raises `FileError`."""
        if _is_quick(data):
            return reader(data, file, *more)
        try:
            return result_of(self._lane.submit(reader, data, file, *more), pause)
        except JobStopped as stop:
            fix = "Save the students as CSV." if data.startswith(ZIP) else "Leave out what is not needed."
            raise FileError(file, f"It is too much to read. {stop} {fix}") from None


def _is_quick(data: bytes) -> bool:
    """A short text takes far less time to read than a child takes to start."""
    if len(data) > QUICK_BYTES or data.startswith(ZIP):
        return False
    return sum(data.count(mark) * cost for mark, cost in _COSTS.items()) <= QUICK_COST
