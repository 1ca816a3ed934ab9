"""Standard output and standard error: always UTF-8, and never a wait for the server."""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, BinaryIO, TextIO

MOST_WAITING = 10_000

Writes = queue.Queue[tuple[BinaryIO, bytes] | None]


def use_utf8() -> None:
    """Windows gives a pipe or a file its legacy code page, which has no ♠."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


@contextmanager
def queued_output() -> Iterator[None]:
    """Hand whatever is printed or logged to a thread, and wait for it only on the way out.

    A write blocks while text is selected in a Windows console, or when nobody reads a pipe.
    """
    writes: Writes = queue.Queue(MOST_WAITING)
    thread = threading.Thread(target=_write_all, args=[writes], daemon=True)
    thread.start()
    try:
        with redirect_stdout(_queued(sys.stdout, writes)), redirect_stderr(_queued(sys.stderr, writes)):
            yield
    finally:
        writes.put(None)
        thread.join()


class _QueuedFile(io.RawIOBase):
    """A file whose writes go into a queue. They are dropped while that is full."""

    name = "<queue>"

    def __init__(self, target: BinaryIO, writes: Writes) -> None:
        self._target = target
        self._writes = writes

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        chunk = bytes(data)
        with suppress(queue.Full):
            self._writes.put_nowait((self._target, chunk))
        return len(chunk)


def _queued(stream: TextIO, writes: Writes) -> TextIO:
    return io.TextIOWrapper(
        _QueuedFile(stream.buffer, writes), "utf-8", errors="backslashreplace", line_buffering=True
    )


def _write_all(writes: Writes) -> None:
    for target, chunk in iter(writes.get, None):
        # A window that has been closed is no reason to stop a class.
        with suppress(OSError):
            target.write(chunk)
            target.flush()
