"""Work that goes over a whole course, for a command or a page that waits for it. A child does it."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from pit.core.commands import NotReady, Refusal
from pit.course.state import Course
from pit.jobs.lane import JobStopped, Lane
from pit.store import Store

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
        self._jobs: dict[object, Future[Any]] = {}

    def result(self, asker: object, code: str, work: Callable[[Course], T]) -> T:
        """What `work` makes of the course as it now is. Raises `NotReady`, and then `asker` asks again."""
        if asker not in self._jobs:
            # One that has ended may have lost its asker.
            ended = [each for each, job in self._jobs.items() if job.done()]
            self._jobs = {each: job for each, job in self._jobs.items() if each not in ended[:-MOST_KEPT]}
            self._jobs[asker] = self._lane.submit(on_stored_course, self._store.folder, code, work)
        if not (job := self._jobs[asker]).done():
            raise NotReady(job.done)
        try:
            made: tuple[int, T] | None = self._jobs.pop(asker).result()
        except JobStopped:
            raise Refusal("not_read", "Pit could not read this course just now. Try again.") from None
        if not made or made[0] != self._store.courses.revision(code):
            raise NotReady(lambda: True)
        return made[1]
