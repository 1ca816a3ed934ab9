"""The writer's long jobs, done in pieces between its steps: erasing, filing receipts and scrubbing."""

import logging
from collections.abc import Iterator

from pit.live.erasing import erase
from pit.live.manager import ClassManager
from pit.store import StoreError

log = logging.getLogger(__name__)

BUDGET_MS = 5
RETRY_MS = 5000
MOST_UNFILED = 50_000
# Pages, or 40 MB. More are scrubbed while no hand is being played, so that no deletion has to wait for them.
MOST_BACKLOG = 10_000


class Housekeeper:
    """Once the queue of erasures is empty, it scrubs the files. A restart only delays it."""

    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._store = manager.store
        self._scrubber = manager.store.open_scrubber()
        self._pieces: Iterator[None] | None = None
        self._scrub: Iterator[bool] | None = None
        self._retry_at = 0
        self.has_work_left = False

    def work(self, now: int) -> None:
        """Call it outside a transaction."""
        if now < self._retry_at:
            return
        try:
            self._scrubber.checkpoint_if_due()
            self.has_work_left = self._do_some()
        except Exception as error:
            self._pieces, self._scrub, self.has_work_left, self._retry_at = None, None, False, now + RETRY_MS
            self._store.receipts.forget_index()
            self._manager.stored.forget_all()
            self._report(error)

    def _do_some(self) -> bool:
        """Returns whether there may be more to do at once."""
        erasures, is_filing_due = self._store.erasures, self._store.receipts.unfiled >= MOST_UNFILED
        if self._pieces or is_filing_due or (erasures.may_have_work and erasures.first()):
            self._do_some_pieces()
            return True
        erasures.may_have_work = erasures.may_have_work and erasures.owed_scrub() is not None
        if erasures.may_have_work or self._may_scrub_ahead():
            self._scrub = self._scrub or self._whole_scrub()
            return next(self._scrub)
        self._manager.services.housekeeping_error = None
        return False

    def _do_some_pieces(self) -> None:
        clock, pieces = self._manager.clock, self._pieces or self._all_pieces()
        until = clock.ms() + BUDGET_MS
        with self._store.transaction():
            self._pieces = pieces if any(clock.ms() >= until for _ in pieces) else None

    def _all_pieces(self) -> Iterator[None]:
        if self._store.receipts.unfiled >= MOST_UNFILED:
            yield from self._store.receipts.file()
        while queued := self._store.erasures.first():
            yield from erase(self._manager, queued)

    def _may_scrub_ahead(self) -> bool:
        """Whether to scrub although nothing has been deleted. A damaged file is left as it is."""
        manager, is_behind = self._manager, self._scrubber.backlog > MOST_BACKLOG
        return is_behind and manager.services.file_is_sound() and not manager.is_playing

    def _whole_scrub(self) -> Iterator[bool]:
        mark = self._store.erasures.owed_scrub()
        yield from self._scrubber.scrub()
        with self._store.transaction():
            self._store.erasures.note_scrub(mark)
        self._scrub = None
        yield True

    def _report(self, error: Exception) -> None:
        services, expected = self._manager.services, isinstance(error, StoreError)
        work = "erasing" if self._store.erasures.may_have_work else "tidying its database"
        cause = str(error) if expected else "A fault in Pit stopped it."
        message = f"Pit has not finished {work}, and will keep trying. {cause}"
        if message != services.housekeeping_error:
            services.housekeeping_error = message
            log.error("%s", message, exc_info=None if expected else error)
