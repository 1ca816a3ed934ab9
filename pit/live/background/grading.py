"""The server's side of rosters and grades. Reading files and old hands is left to child processes."""

import multiprocessing
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import ParamSpec, TypeVar

from pit.classroom.grades import Grades, grades_of
from pit.classroom.participation import Participation, participations_in
from pit.classroom.records import hand_record, settled_tables
from pit.classroom.room import Classroom
from pit.files.reading.sheets import MAX_BYTES
from pit.files.reading.text import ZIP, FileError
from pit.files.rosters.file import Choices, RosterFile, preview_roster
from pit.live.background.children import start_as_child
from pit.live.clock import Clock
from pit.store.analyses import AnalysisStore

POLL_SECONDS = 0.02
PATIENCE_MS = 60_000
QUICK_BYTES, QUICK_LINES = 32_000, 500

P = ParamSpec("P")
T = TypeVar("T")


class Grading:
    """`pause` sleeps without holding up the server's other tasks."""

    def __init__(self, folder: Path, clock: Clock, pause: Callable[[float], object]) -> None:
        self._folder = folder
        self._clock = clock
        self._pause = pause
        self._code = ""
        self._participations: dict[int, list[Participation]] = {}

    def read(self, data: bytes, file: str, choices: Choices) -> RosterFile:
        """Raises `FileError`."""
        if _is_quick(data):
            return preview_roster(data, file, choices)
        try:
            return self._in_child(preview_roster, data, file, choices)
        except TimeoutError:
            raise FileError(file, "It takes too long to read. Save the students as CSV.") from None

    def grades(self, room: Classroom) -> Grades:
        """A finished hand never changes, so each is read once. Raises `TimeoutError` or `ClassGone`."""
        if room.code != self._code:
            self._code, self._participations = room.code, {}
        known = self._participations
        while missing := [hand for hand in room.finished_hands if hand not in known]:
            known |= self._in_child(_stored_participations, self._folder, room.code, missing)
        return grades_of(room, [each for hand in room.finished_hands for each in known[hand]])

    def _in_child(self, work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        give_up_at = self._clock.ms() + PATIENCE_MS
        with multiprocessing.get_context("spawn").Pool(1, start_as_child) as child:
            result = child.apply_async(work, arguments, options)
            while not result.ready():
                if self._clock.ms() > give_up_at:
                    raise TimeoutError
                self._pause(POLL_SECONDS)
            return result.get()


def _is_quick(data: bytes) -> bool:
    """A short text takes far less time to read than a child takes to start. One too large is not read."""
    lines = max(data.count(b"\n", 0, QUICK_BYTES), data.count(b"\r", 0, QUICK_BYTES))
    short = len(data) <= QUICK_BYTES and lines <= QUICK_LINES and not data.startswith(ZIP)
    return short or len(data) > MAX_BYTES


def _stored_participations(folder: Path, code: str, hands: list[int]) -> dict[int, list[Participation]]:
    with closing(AnalysisStore(folder)) as store:
        room = store.load_without_tables(code)
        return {
            hand: [
                participation
                for table in settled_tables(store.hand_log(code, hand))
                for participation in participations_in(hand_record(room, table))
            ]
            for hand in hands
        }
