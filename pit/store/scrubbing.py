"""Scrubbing: ridding the database's files of the last traces of deleted rows, while the server writes.

`secure_delete` overwrites a row where it is. But when SQLite repacks a page, it can leave old copies of rows
in the gap between the page's pointers and its cells. It never reads that gap, and no SQL but `VACUUM` clears
it, which needs a second copy of the file and stops all writing. So the gaps are overwritten here.
The layout is that of https://www.sqlite.org/fileformat.html#b_tree_pages.
"""

import os
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from pit.store.database import FILE_NAME, explained, open_database

PAGES_A_TURN = 500
RETRY_SECONDS = 0.02
# By a b-tree page's first byte. Other pages start with a page's number, so with 0 or 1 up to `_MOST_PAGES`.
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
_MOST_PAGES = 2**25
# SQLite stores nothing in the page at this offset, and Windows does not let it be read.
_LOCK_OFFSET = 2**30


def scrub(folder: Path) -> None:
    """Clear every page's gap, and empty the write-ahead log. Raises `StoreError`.

    Run it in a process of its own: closing the file would drop the locks of any other connection in it.
    """
    path = folder / FILE_NAME
    with (
        explained(path),
        path.open("r+b", buffering=0) as file,
        closing(open_database(path).conn) as writer,
        closing(open_database(path).conn) as checkpointer,
    ):
        # It would hold the write lock while it waited for readers.
        checkpointer.execute("PRAGMA busy_timeout = 0")
        _wait_for_checkpoint(checkpointer, "PASSIVE")
        (size,) = writer.execute("PRAGMA page_size").fetchone()
        stale = [offset for offset in _page_offsets(writer, size) if _stale_gap(file, offset, size)]
        for first in range(0, len(stale), PAGES_A_TURN):
            with _file_at_rest(writer, checkpointer):
                for offset in stale[first : first + PAGES_A_TURN]:
                    # Read again, since the page may have changed.
                    if gap := _stale_gap(file, offset, size):
                        file.seek(offset + gap.start)
                        file.write(bytes(len(gap)))
            os.fsync(file.fileno())
            time.sleep(RETRY_SECONDS)
        _wait_for_checkpoint(checkpointer, "TRUNCATE")


def _page_offsets(connection: sqlite3.Connection, size: int) -> Iterator[int]:
    """All but the first, which has the schema. None at all, if other pages could pass for a b-tree's."""
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    (has_pointer_maps,) = connection.execute("PRAGMA auto_vacuum").fetchone()
    if pages < _MOST_PAGES and not has_pointer_maps:
        yield from (offset for offset in range(size, pages * size, size) if offset != _LOCK_OFFSET)


def _stale_gap(file: BinaryIO, offset: int, size: int) -> range | None:
    """The place of a b-tree page's gap, unless it is all zeros."""
    file.seek(offset)
    page = file.read(size)
    if len(page) < size or page[0] not in _HEADER_BYTES:
        return None
    cells, end = struct.unpack_from(">HH", page, 3)
    start = _HEADER_BYTES[page[0]] + 2 * cells
    return range(start, end) if start < end <= size and page[start:end] != bytes(end - start) else None


@contextmanager
def _file_at_rest(writer: sqlite3.Connection, checkpointer: sqlite3.Connection) -> Iterator[None]:
    """Hold the write lock with the whole log checkpointed, so that no process can write to the file."""
    while True:
        _wait_for_checkpoint(checkpointer, "PASSIVE")
        writer.execute("BEGIN IMMEDIATE")
        with writer:
            if _checkpoint(checkpointer, "PASSIVE"):
                yield
                # Any commit makes the other connections forget the pages that they have read.
                writer.execute("PRAGMA user_version = 0")
                return
        time.sleep(RETRY_SECONDS)


def _wait_for_checkpoint(connection: sqlite3.Connection, mode: str) -> None:
    while not _checkpoint(connection, mode):
        time.sleep(RETRY_SECONDS)
        # This one takes no write lock, and leaves the other little to do under it.
        _checkpoint(connection, "PASSIVE")


def _checkpoint(connection: sqlite3.Connection, mode: str) -> bool:
    """Whether the whole log has reached the file. A reader of older pages holds it back."""
    busy, frames, copied = connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not busy and bool(frames == copied)
