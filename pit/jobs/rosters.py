"""Uploaded rosters: reading them within limits, and holding them until the instructor says yes."""

from pit.classroom.roster import Person
from pit.files.reading.sheets import MAX_BYTES
from pit.files.reading.text import ZIP, FileError
from pit.files.rosters.file import Choices, RosterFile, preview_roster
from pit.jobs.lane import Lane, OverLimit, Pause, result_of
from pit.store.sign_ins import new_token

QUICK_BYTES, QUICK_LINES = 32_000, 500


def roster_lane() -> Lane:
    """A small workbook can unpack to gigabytes of empty cells."""
    return Lane(seconds=60, megabytes=250, idle_seconds=60)


class Rosters:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._pending: dict[str, tuple[str, tuple[Person, ...]]] = {}

    def read(self, data: bytes, file: str, choices: Choices, pause: Pause) -> RosterFile:
        """Raises `FileError`."""
        if _is_quick(data):
            return preview_roster(data, file, choices)
        try:
            return result_of(self._lane.submit(preview_roster, data, file, choices), pause)
        except OverLimit as limit:
            raise FileError(file, f"It is too much to read. {limit} Save the students as CSV.") from None

    def hold(self, code: str, people: tuple[Person, ...]) -> str:
        """Keep a class's latest upload, in memory only, and return the token that `take` needs."""
        self._pending[code] = (token := new_token()), people
        return token

    def take(self, code: str, token: str) -> tuple[Person, ...] | None:
        held, _ = self._pending.get(code, (None, ()))
        return self._pending.pop(code)[1] if held == token else None


def _is_quick(data: bytes) -> bool:
    """A short text takes far less time to read than a child takes to start. One too large is not read."""
    lines = max(data.count(b"\n", 0, QUICK_BYTES), data.count(b"\r", 0, QUICK_BYTES))
    short = len(data) <= QUICK_BYTES and lines <= QUICK_LINES and not data.startswith(ZIP)
    return short or len(data) > MAX_BYTES
