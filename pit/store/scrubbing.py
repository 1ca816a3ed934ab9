"""Scrubbing: ridding the database's files of the last traces of deleted rows, while the server writes.

`secure_delete` overwrites a row where it is. But when SQLite repacks a page, it can leave old copies of rows
in the gap between the page's pointers and its cells. It never reads that gap, and no SQL but `VACUUM` clears
it, which needs a second copy of the file and stops all writing. So the gaps are overwritten here.
The layouts are those of https://www.sqlite.org/fileformat.html.
"""

import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pit.store.database import LOG_BYTES, explained, log_of, open_database

READS_A_PIECE, WRITES_A_PIECE = 500, 100
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
# By a b-tree page's first byte. Other pages start with a page's number, so with 0 or 1 up to `_MOST_PAGES`.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
_MOST_PAGES = 2**25
# SQLite stores nothing in the page at this offset, and Windows does not let it be read.
_LOCK_OFFSET = 2**30


class Scrubber:
    """Clears the gaps of the pages that have been written since its last scrub, which at first may be any.

    It knows them by making every checkpoint. Use it outside a transaction. Its methods raise `StoreError`.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        # A connection cannot make a checkpoint while it holds the write lock.
        self._locker, self._checkpointer = open_database(path).conn, open_database(path).conn
        with explained(path):
            self._locker.execute("PRAGMA journal_size_limit = 0")
            self._file, self._log = path.open("r+b", buffering=0), log_of(path).open("rb", buffering=0)
            self._page_bytes = self._pragma("page_size")
            self._written = set(range(1, self._pragma("page_count") + 1))
        self._in_scrub: set[int] = set()
        self._checkpointed_bytes = 0

    def close(self) -> None:
        """Call it last: closing the file drops the locks of every connection in this process."""
        for each in (self._log, self._locker, self._checkpointer, self._file):
            each.close()

    @property
    def backlog(self) -> int:
        """About how many pages have yet to be scrubbed."""
        return len(self._written) + len(self._in_scrub)

    def checkpoint_if_due(self) -> None:
        # The file keeps its length after a checkpoint, until the next commit.
        if (size := self._log_bytes()) > LOG_BYTES and size != self._checkpointed_bytes:
            self._checkpoint()

    def scrub(self) -> Iterator[bool]:
        """Clear the gaps and empty the log, a few milliseconds at a time. False means it has to wait."""
        with explained(self._path):
            # In case a scrub has failed just before it could.
            self._write_first_page()
            while not self._checkpoint():
                yield False
            self._in_scrub, self._written = self._in_scrub | self._written, set()
            stale: list[int] = []
            for pages in _pieces(sorted(self._in_scrub) if self._can_tell_pages() else [], READS_A_PIECE):
                stale += filter(self._stale_gap, pages)
                yield True
            for pages in _pieces(stale, WRITES_A_PIECE):
                while not self._clear_gaps(pages):
                    yield False
                yield True
            while not self._empty_log():
                yield False
            self._in_scrub = set()

    @contextmanager
    def _locked_checkpoint(self) -> Iterator[bool]:
        """Keep other writers out, and give whether the whole log has reached the file.

        A reader of older pages holds it back. Only once it has can the next commit write over the log.
        """
        with explained(self._path), self._locker:
            self._locker.execute("BEGIN IMMEDIATE")
            busy, frames, copied = self._checkpointer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if is_whole := not busy and frames == copied:
                self._written |= self._logged_pages(frames)
                self._checkpointed_bytes = self._log_bytes()
            yield is_whole

    def _checkpoint(self) -> bool:
        with self._locked_checkpoint() as is_whole:
            return is_whole

    def _clear_gaps(self, pages: list[int]) -> bool:
        with self._locked_checkpoint() as is_whole:
            if is_whole:
                # Read again, since a page may have changed.
                for gap in filter(None, map(self._stale_gap, pages)):
                    self._file.seek(gap.start)
                    self._file.write(bytes(len(gap)))
                os.fsync(self._file.fileno())
                self._write_first_page()
            return is_whole

    def _empty_log(self) -> bool:
        """Try to empty it. A commit that starts it afresh cuts it to the `journal_size_limit`."""
        if not self._checkpoint():
            return False
        self._write_first_page()
        return self._logged_pages() == {1}

    def _write_first_page(self) -> None:
        """Commit a page that has no class's rows, so that other connections drop their cached pages."""
        self._locker.execute("PRAGMA user_version = 0")

    def _logged_pages(self, frames: int | None = None) -> set[int]:
        """The pages in the log's first `frames`, or anywhere in its file."""
        pages, frame_bytes = set(), _FRAME_HEADER_BYTES + self._page_bytes
        for offset in range(_LOG_HEADER_BYTES, self._log_bytes(), frame_bytes)[:frames]:
            self._log.seek(offset)
            pages.add(int.from_bytes(self._log.read(4)))
        return pages

    def _stale_gap(self, number: int) -> range | None:
        """Where a b-tree page's gap is in the file, unless it is all zeros."""
        if (offset := (number - 1) * self._page_bytes) == _LOCK_OFFSET:
            return None
        self._file.seek(offset)
        page = self._file.read(self._page_bytes)
        if len(page) < self._page_bytes or page[0] not in _HEADER_BYTES:
            return None
        cells, end = struct.unpack_from(">HH", page, 3)
        start = _HEADER_BYTES[page[0]] + 2 * cells
        is_stale = start < end <= len(page) and page[start:end] != bytes(end - start)
        return range(offset + start, offset + end) if is_stale else None

    def _can_tell_pages(self) -> bool:
        """Whether no other kind of page could pass for a b-tree's."""
        return self._pragma("page_count") < _MOST_PAGES and not self._pragma("auto_vacuum")

    def _pragma(self, name: str) -> int:
        return int(self._locker.execute(f"PRAGMA {name}").fetchone()[0])

    def _log_bytes(self) -> int:
        return os.fstat(self._log.fileno()).st_size


def _pieces(pages: list[int], size: int) -> Iterator[list[int]]:
    return (pages[first : first + size] for first in range(0, len(pages), size))
