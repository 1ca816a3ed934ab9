"""A check of the whole database when Pit starts, which a large file cannot slow down."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

from pit.store.database import FILE_NAME, check_every_page

WAIT_SECONDS = 0.25


class IntegrityCheck:
    """It reads on a thread of its own, since SQLite lets the others run meanwhile."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._was_empty = self._path.exists() and not self._path.stat().st_size
        self._verdict: Future[None] = Future()
        threading.Thread(target=self._check, args=[self._path], daemon=True).start()

    def refuse_if_damaged(self) -> None:
        """Raise `StoreError` for any damage that is found soon."""
        if wait([self._verdict], WAIT_SECONDS).done:
            self._verdict.result()

    def has_passed(self) -> bool:
        return self._verdict.done() and not self._verdict.exception()

    def report_later(self, tell: Callable[[str], object]) -> None:
        def report(verdict: Future[None]) -> None:
            if error := verdict.exception():
                tell(str(error).replace(" It has not been changed.", ""))

        if self._was_empty:
            tell(f"{self._path} was empty, so Pit has started afresh. If it held classes, restore a backup.")
        self._verdict.add_done_callback(report)

    def _check(self, path: Path) -> None:
        try:
            if path.exists():
                check_every_page(path)
            self._verdict.set_result(None)
        except Exception as error:
            self._verdict.set_exception(error)
