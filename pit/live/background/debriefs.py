"""The server's side of the debrief. It reads the cache, and leaves all slow work to child processes."""

import logging
import os
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, lru_cache
from pathlib import Path
from typing import IO

import pit
from pit.classroom.room import Classroom
from pit.debrief.recaps import Recap, recap
from pit.live.clock import Clock
from pit.store import StoreError
from pit.store.analyses import AnalysisStore

log = logging.getLogger(__name__)

FIRST_RESTART_MS, SLOWEST_RESTART_MS = 1000, 30_000
EXPORT_POLL_SECONDS = 0.02
MOST_EXPORTS_AT_ONCE = 2
STORED_CLASSES_KEPT = 8


class ExportFailed(Exception):
    """The child process has put the cause in the server's terminal."""


class Debriefs:
    """`pause` sleeps without holding up the server's other tasks.

    Reading never writes, so it is safe inside the writer's transaction. What is missing is asked for at the
    next `tend`.
    """

    def __init__(self, folder: Path, clock: Clock, pause: Callable[[float], object]) -> None:
        self._folder = folder
        self._clock = clock
        self._pause = pause
        self._wanted: set[str] = set()
        self.worker: subprocess.Popen[bytes] | None = None
        self._exports: set[subprocess.Popen[bytes]] = set()
        self._started_ms: int | None = None
        self._restart_ms = FIRST_RESTART_MS
        self._load = lru_cache(STORED_CLASSES_KEPT)(lambda code, _: self._store.load_without_tables(code))

    @cached_property
    def _store(self) -> AnalysisStore:
        return AnalysisStore(self._folder)

    def stored_class(self, code: str) -> Classroom | None:
        """A class's people and standings, or None if it is not stored. It is read once for each change."""
        latest = self._store.latest_class_event(code)
        return self._load(code, latest) if latest else None

    def recap(self, code: str, student: int, hand: int | None = None) -> Recap | None:
        """A student's analysis of one finished hand, or of the whole class. None means not ready yet.

        It costs a few indexed reads. Its `hands` is empty if the student had no seat.
        """
        store = self._store
        if not (store.is_all_analysed(code) if hand is None else hand in store.analysed_hands(code)):
            self._want(code)
            return None
        return recap(store.stories(code, student, hand))

    def deck(self, code: str) -> str | None:
        """The JSON of a class's slides, which is `null` after a fault. None means not ready yet."""
        if not (deck := self._store.current_deck(code)):
            self._want(code)
        return deck

    def edition(self, code: str) -> str | None:
        """A mark that changes when a class's slides do. None until the worker is through with the class."""
        return edition_of(self.deck(code))

    def progress(self, code: str) -> float:
        """How much of the analysis that is under way is done, from 0 to 1."""
        return self._store.queue().get(code, 0.0)

    def export(self, code: str, format_name: str, *, anonymous: bool) -> IO[bytes]:
        """A file of a class's results, which goes when it is closed. Raises `ExportFailed`."""
        while len(self._exports) >= MOST_EXPORTS_AT_ONCE:
            self._pause(EXPORT_POLL_SECONDS)
        with ExitStack() as on_failure:
            file = on_failure.enter_context(tempfile.TemporaryFile())
            child = self._start(code, format_name, *(["anonymous"] if anonymous else []), output=file)
            self._exports.add(child)
            try:
                while child.poll() is None:
                    self._pause(EXPORT_POLL_SECONDS)
            finally:
                self._exports.remove(child)
                _stop(child)
            if child.returncode:
                raise ExportFailed
            on_failure.pop_all()
        file.seek(0)
        return file

    def tend(self) -> None:
        """Keep the worker alive, and pass on what has been asked for. Call it outside any transaction."""
        try:
            if not self.worker or self.worker.poll() is not None:
                self._restart()
            while self._wanted:
                self._store.ask_for(self._wanted.pop())
        except (OSError, StoreError) as error:
            log.error("The debrief has to wait. %s", error)

    def close(self) -> None:
        for child in filter(None, (self.worker, *self._exports)):
            _stop(child)
        self._store.close()

    def _want(self, code: str) -> None:
        if code not in self._store.queue() and not self._store.current_deck(code):
            self._wanted.add(code)

    def _restart(self) -> None:
        """A worker that keeps dying is started less and less often, and one that chose to end at once."""
        now = self._clock.ms()
        if self._started_ms is not None and not (self.worker and self.worker.returncode == 0):
            if (lived_ms := now - self._started_ms) < self._restart_ms:
                return
            slower = min(2 * self._restart_ms, SLOWEST_RESTART_MS)
            self._restart_ms = FIRST_RESTART_MS if lived_ms > 2 * SLOWEST_RESTART_MS else slower
        if self.worker:
            _stop(self.worker)
        self._started_ms = now
        self.worker = self._start(output=subprocess.DEVNULL)

    def _start(self, *arguments: str, output: IO[bytes] | int) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-m", "pit.live.background.worker", str(self._folder.resolve()), *arguments],
            stdin=subprocess.PIPE,
            stdout=output,
            # From here Python finds this very copy of Pit, installed or not.
            cwd=Path(pit.__file__).parent.parent,
            # numpy would otherwise take every core, the server's included.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )


def edition_of(deck: str | None) -> str | None:
    """It follows the content, so that a change to the class that alters no slide reloads no page."""
    return deck and str(zlib.crc32(deck.encode()))


def _stop(child: subprocess.Popen[bytes]) -> None:
    """SQLite undoes a write that is cut short, so there is nothing for a child to finish."""
    with child:
        child.kill()
