"""Reading what an instructor sends: at once if it is small, or else in a child, within limits."""

from collections.abc import Callable
from typing import TypeVar

from pit.classroom.roster import Person
from pit.core.commands import Refusal
from pit.files.reading.text import ZIP, FileError
from pit.jobs.lane import JobStopped, Lane, Pause, result_of
from pit.store.sign_ins import new_token

QUICK_BYTES, QUICK_COST = 32_000, 1200
# Reading takes its time over the rows, cells, keys, steps and Markdown that these start.
_COSTS = {bytes([mark]): 1 for mark in b"\n\r\t,;|<=*_`"} | {b"{": 5, b"[": 3, b"![": 20}

T = TypeVar("T")


class Uploads:
    def __init__(self, lane: Lane, picture_lane: Lane) -> None:
        self._lane, self._picture_lane = lane, picture_lane

    def read(self, reader: Callable[..., T], data: bytes, file: str, *more: object, pause: Pause) -> T:
        """What `reader(data, file, *more)` gives. Raises `FileError`."""
        if _is_quick(data):
            return reader(data, file, *more)
        try:
            return result_of(self._lane.submit(reader, data, file, *more), pause)
        except JobStopped as stop:
            fix = "Save the students as CSV." if data.startswith(ZIP) else "Leave out what is not needed."
            raise FileError(file, f"It is too much to read. {stop} {fix}") from None

    def read_pictures(self, reader: Callable[[bytes, str], T], data: bytes, file: str, *, pause: Pause) -> T:
        """As `read`, for a picture or a zipped plan. Even a small file may hold a vast picture."""
        try:
            return result_of(self._picture_lane.submit(reader, data, file), pause)
        except JobStopped as stop:
            raise FileError(file, f"Pit could not finish reading it. {stop} Try a smaller picture.") from None


class HeldRosters:
    """The latest roster that was uploaded for each class or course, until the instructor says yes to it."""

    def __init__(self) -> None:
        self._pending: dict[str, tuple[str, tuple[Person, ...]]] = {}

    def hold(self, code: str, people: tuple[Person, ...]) -> str:
        """Keep it, in memory only, and return the token that `held` needs."""
        self._pending[code] = (token := new_token()), people
        return token

    def held(self, code: str, token: str) -> tuple[Person, ...]:
        """The people of the upload with this token. Raises `Refusal` if it has gone."""
        latest, people = self._pending.get(code, (None, ()))
        if latest != token:
            raise Refusal("upload_gone", "Pit no longer has that file. Upload it again.")
        return people

    def drop(self, token: str | None) -> None:
        self._pending = {code: each for code, each in self._pending.items() if each[0] != token}


def _is_quick(data: bytes) -> bool:
    """A short text takes far less time to read than a child takes to start."""
    if len(data) > QUICK_BYTES or data.startswith(ZIP):
        return False
    return sum(data.count(mark) * cost for mark, cost in _COSTS.items()) <= QUICK_COST
