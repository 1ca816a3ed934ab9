"""Work that goes over a whole course, for a command or a page: at once if it is small, or else in a child."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from pit.core.commands import NotReady, Refusal
from pit.course.state import Course
from pit.jobs.lane import JobStopped, Lane
from pit.store import Store

# About 30 ms of work. A row of a roster costs as much as six visits.
QUICK_VISITS, VISITS_A_ROW = 6000, 6
MOST_TRIES = 3
MOST_KEPT = 16

T = TypeVar("T")


def on_stored_course(folder: Path, code: str, work: Callable[[Course], T]) -> tuple[int, T] | None:
    """The course's revision, and what `work` makes of it. None if there is no such course."""
    with closing(Store(folder)) as store, store.snapshot():
        if code not in store.courses:
            return None
        revision, course = store.courses.revision(code), store.courses.load(code)
    return revision, work(course)


class CourseWork:
    def __init__(self, store: Store, lane: Lane) -> None:
        self._store, self._lane = store, lane
        # Each with the number of its try.
        self._jobs: dict[object, tuple[Future[Any], int]] = {}

    def result(self, asker: object, code: str, work: Callable[[Course], T], *, rows: int = 0) -> T:
        """What `work` makes of the course as it now is, and of so many `rows` of its own.

        Raises `NotReady`, and then an equal `asker` gets the same job. Raises `Refusal` if that fails.
        """
        if asker not in self._jobs:
            visits, enrolled = self._store.courses.size(code)
            if visits + VISITS_A_ROW * (enrolled + rows) <= QUICK_VISITS:
                return work(self._store.courses.load(code))
            raise self._start(asker, code, work, 1)
        job, tries = self._jobs[asker]
        if not job.done():
            raise NotReady(job.done)
        del self._jobs[asker]
        try:
            made: tuple[int, T] | None = job.result()
        except JobStopped:
            raise Refusal("not_read", "Pit could not read this course just now. Try again.") from None
        if made and made[0] == self._store.courses.revision(code):
            return made[1]
        if tries == MOST_TRIES:
            raise Refusal("course_busy", "Students are joining this course. Try again once they are in.")
        raise self._start(asker, code, work, tries + 1)

    def _start(self, asker: object, code: str, work: Callable[[Course], object], tries: int) -> NotReady:
        # One that has ended may have lost its asker.
        for each in [each for each, (job, _) in self._jobs.items() if job.done()][:-MOST_KEPT]:
            del self._jobs[each]
        job = self._lane.submit(on_stored_course, self._store.folder, code, work)
        self._jobs[asker] = job, tries
        return NotReady(job.done)
