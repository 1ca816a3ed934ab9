"""The writer's long jobs, erasing and filing receipts, done in pieces between its steps."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future

from pit.jobs.lane import JobStopped
from pit.live.erasing import erase
from pit.live.manager import ClassManager
from pit.store import StoreError
from pit.store.scrubbing import scrub

log = logging.getLogger(__name__)

BUDGET_MS = 5
RETRY_MS = 5000
MOST_UNFILED = 50_000


class Housekeeper:
    """Once the queue of erasures is empty, it has a child scrub the files. A restart only delays it."""

    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._store = manager.store
        self._pieces: Iterator[None] | None = None
        self._scrub: tuple[str, Future[None]] | None = None
        self._retry_at = 0

    @property
    def has_work_left(self) -> bool:
        return self._pieces is not None

    def work(self, now: int) -> None:
        """Call it outside a transaction."""
        is_due = self._store.erasures.may_have_work or self._store.receipts.unfiled >= MOST_UNFILED
        if not (is_due or self._pieces) or now < self._retry_at:
            return
        try:
            if self._scrub:
                self._end_scrub(*self._scrub)
            elif self._do_some_pieces():
                self._start_scrub()
        except Exception as error:
            self._pieces, self._scrub, self._retry_at = None, None, now + RETRY_MS
            self._store.receipts.forget_index()
            self._report(error)

    def _do_some_pieces(self) -> bool:
        """Returns whether they are all done."""
        clock, pieces = self._manager.clock, self._pieces or self._all_pieces()
        until = clock.ms() + BUDGET_MS
        with self._store.transaction():
            self._pieces = pieces if any(clock.ms() >= until for _ in pieces) else None
        return not self._pieces

    def _all_pieces(self) -> Iterator[None]:
        if self._store.receipts.unfiled >= MOST_UNFILED:
            yield from self._store.receipts.file()
        while queued := self._store.erasures.first():
            yield from erase(self._manager, queued)

    def _start_scrub(self) -> None:
        if (mark := self._store.erasures.owed_scrub()) is None:
            self._store.erasures.may_have_work, self._manager.services.housekeeping_error = False, None
        else:
            self._scrub = mark, self._manager.jobs.scrubbing.submit(scrub, self._store.folder)

    def _end_scrub(self, mark: str, job: Future[None]) -> None:
        if job.done():
            job.result()
            with self._store.transaction():
                self._store.erasures.note_scrub(mark)
            self._scrub = None

    def _report(self, error: Exception) -> None:
        services, expected = self._manager.services, isinstance(error, StoreError | JobStopped)
        work = "erasing" if self._store.erasures.may_have_work else "tidying its database"
        cause = str(error) if expected else "A fault in Pit stopped it."
        message = f"Pit has not finished {work}, and will keep trying. {cause}"
        if message != services.housekeeping_error:
            services.housekeeping_error = message
            log.error("%s", message, exc_info=None if expected else error)
