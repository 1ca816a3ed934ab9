"""The server's side of the debrief: it reads the cache, and has a child fill in what is missing."""

import logging
import time
from collections import Counter
from concurrent.futures import Future

from pit.classroom.room import Classroom
from pit.debrief.recaps import Recap
from pit.jobs.analysis import Turn, take_turn
from pit.jobs.cache import AnalysisCache, revision_of
from pit.jobs.lane import JobStopped, Lane
from pit.store import ClassGone, Store, StoreError
from pit.store.analyses import Outdated

log = logging.getLogger(__name__)

FAILED = "null"
MOST_TRIES = 3
DISK_RETRY_SECONDS = 10
SLIDES_KEPT = 32


class Debriefs:
    """Classes take turns in the lane, so that a large one holds up no other. Only `tend` starts work."""

    def __init__(self, store: Store, lane: Lane) -> None:
        self._store = store
        self._lane = lane
        # The classes that wait, in the order of their turns, and how much of each is done.
        self._queue: dict[str, float] = {}
        self._slides_wanted: set[str] = set()
        self._turn: tuple[str, str | None, Future[Turn]] | None = None
        self.runs_ended: Counter[str] = Counter()
        """By class. Whoever waits for recaps or slides should ask again when it rises."""
        self._stops: Counter[str] = Counter()
        self._failed_revisions: dict[str, str | None] = {}
        self._retry_at = 0.0
        self.disk_error: str | None = None
        self._slides: dict[tuple[str, str | None], str] = {}

    def request(self, code: str, *, slides: bool = True) -> None:
        """Have a class's recaps brought up to date, and then its slides."""
        self._queue.setdefault(code, 0)
        if slides:
            self._slides_wanted.add(code)

    def recap(self, room: Classroom, student: int, hand: int | None = None) -> Recap | None:
        """A student's analysis of one finished hand, or of them all. If it is not ready, it is requested."""
        hands = room.finished_hands_of(student) if hand is None else [hand]
        if not (recap := AnalysisCache(self._store, room.code).recap(student, hands)):
            # Hosted hands end all the time, and slides made after each would hold up the next recap.
            self.request(room.code, slides=not room.hosted.by_hand)
        return recap

    def has_failed(self, code: str) -> bool:
        """Whether a fault stopped the analysis of the class as it stands."""
        failed = self._failed_revisions
        return code in failed and failed[code] == revision_of(self._store, code)

    def slides(self, code: str) -> str | None:
        """The JSON of a class's slides, or `FAILED`. If they are not ready, they are requested."""
        if not (slides := self._current_slides(code)):
            self.request(code)
        return slides

    def progress(self, code: str) -> float:
        """How much of the analysis that is under way is done, from 0 to 1."""
        return self._queue.get(code, 0)

    def tend(self) -> None:
        """Take in the turn that has ended, and start the next. The server calls it between steps."""
        if self._turn and self._turn[2].done():
            ended, self._turn = self._turn, None
            self._end_turn(*ended)
        try:
            while self._queue and not self._turn and time.monotonic() >= self._retry_at:
                code = next(iter(self._queue))
                if (revision := revision_of(self._store, code)) and not self._is_up_to_date(code):
                    self._turn = code, revision, self._lane.submit(take_turn, self._store.folder, code)
                else:
                    del self._queue[code]
                    self._slides_wanted.discard(code)
                    self.disk_error = None
        except StoreError as error:
            self._wait_for_disk(error)

    def _is_up_to_date(self, code: str) -> bool:
        if code in self._slides_wanted:
            return bool(self._current_slides(code))
        return AnalysisCache(self._store, code).rows.has_every_hand() or self.has_failed(code)

    def _current_slides(self, code: str) -> str | None:
        cache = AnalysisCache(self._store, code)
        if not cache.rows.finished_hands():
            return "[]"
        if self.has_failed(code):
            return FAILED
        # A hall asks for the same ones, and they can be a megabyte.
        key = code, revision_of(self._store, code)
        if slides := self._slides.pop(key, None) or cache.slides():
            self._slides = dict([*self._slides.items(), (key, slides)][-SLIDES_KEPT:])
        return slides

    def _end_turn(self, code: str, revision: str | None, turn: Future[Turn]) -> None:
        self._queue[code] = self._queue.pop(code)
        match turn.exception():
            case None:
                self._queue[code], holds_much_memory = turn.result()
                self.runs_ended[code] += self._queue[code] == 1
                self._retry_at, self.disk_error = 0, None
                del self._stops[code]
                if holds_much_memory:
                    self._lane.release_memory()
            case ClassGone() | Outdated():
                pass
            case StoreError() as error:
                self._wait_for_disk(error)
            case JobStopped() if self._stops[code] + 1 < MOST_TRIES:
                self._stops[code] += 1
            case error:
                # It would only fail again, so the fault stands until the class changes or Pit restarts.
                log.error("Class %s could not be analysed.", code, exc_info=error)
                self._failed_revisions[code] = revision
                self.runs_ended[code] += 1

    def _wait_for_disk(self, error: StoreError) -> None:
        if not self.disk_error:
            log.error("The debrief has to wait. %s", error)
        self.disk_error = f"The debrief has to wait, but downloads still work. {error}"
        self._retry_at = time.monotonic() + DISK_RETRY_SECONDS
