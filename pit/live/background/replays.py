"""The server's side of replays. It hands out films that a child process has made, and never waits for one."""

import multiprocessing
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cached_property
from pathlib import Path

from pit.live.background.children import start_as_child
from pit.live.background.filming import NothingToReplay, stored_film
from pit.store.analyses import AnalysisStore

# A short queue keeps the instructor's wait short when a whole hall asks for replays too.
MOST_WAITING = 6
MOST_KEPT = 400

Wish = tuple[str, str, int | None, int | None, bool]


class Replays:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._films: dict[Wish, Future[bytes]] = {}
        self._child: ProcessPoolExecutor | None = None

    @cached_property
    def _store(self) -> AnalysisStore:
        return AnalysisStore(self._folder)

    def film(
        self, code: str, hand: int | None, table: int | None, *, or_first: bool = False, urgent: bool = False
    ) -> bytes | None:
        """What `stored_film` gives, or None if it is not ready: ask again. Raises `NothingToReplay`."""
        # The edition changes when a hand finishes or a student is renamed, and so does the film.
        if not (edition := self._store.edition(code)):
            raise NothingToReplay("No class here has that code.")
        wish = code, edition, hand, table, or_first
        if wish not in self._films:
            if urgent or sum(not each.done() for each in self._films.values()) < MOST_WAITING:
                self._order(wish)
            return None
        if not (film := self._films[wish]).done():
            return None
        if film.exception() and not isinstance(film.exception(), NothingToReplay):
            # A fault is reported once, and whoever asks next gets a fresh try.
            del self._films[wish]
        return film.result()

    def close(self) -> None:
        if self._child:
            self._child.shutdown(cancel_futures=True)
        self._store.close()

    def _order(self, wish: Wish) -> None:
        code, _, hand, table, or_first = wish
        self._child = self._child or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), initializer=start_as_child
        )
        try:
            self._films[wish] = self._child.submit(stored_film, self._folder, code, hand, table, or_first)
        except BrokenExecutor:
            self._child = None
        if len(self._films) > MOST_KEPT:
            del self._films[next(iter(self._films))]
