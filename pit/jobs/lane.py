"""A queue of jobs, and the child process that does them one at a time, within limits.

Children import this module first, so it imports nothing of Pit's: they give way before they load the rest.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

# The only one that Windows has. A fork would also inherit the server's sockets.
START_METHOD = "spawn"
NICENESS = 5
WATCH_SECONDS = 0.05
POLL_SECONDS = 0.02
POOL_CHECK_SECONDS = 0.5
_OUT_OF_MEMORY = 77

P = ParamSpec("P")
T = TypeVar("T")

Pause = Callable[[float], object]
"""The server's way to sleep, which lets its other tasks run."""


class JobStopped(Exception):
    """A job's process ended before the job did."""


class OverLimit(JobStopped):
    """A job took more time or memory than its lane allows."""


class Lane:
    """A job may take `seconds` and `megabytes`. The process starts with one, and ends after `idle_seconds`.

    A thread does all the waiting, since eventlet cannot wait on a pipe on Windows.
    """

    def __init__(self, *, seconds: float, megabytes: int, idle_seconds: float) -> None:
        self._seconds = seconds
        self._megabytes = megabytes
        self._idle_seconds = idle_seconds
        self._thread = ThreadPoolExecutor(1)
        self._pool: ProcessPool | None = None
        self._idle_timer = threading.Timer(0, lambda: None)
        self._closed: Future[Any] = Future()

    def submit(self, work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> Future[T]:
        """The future has what `work` returned or raised, or else `JobStopped`."""
        return self._thread.submit(self._run, partial(work, *arguments, **options))

    def release_memory(self) -> None:
        """End the process after the jobs that are waiting. Python keeps the memory that it has used."""
        with suppress(RuntimeError):  # The lane has closed.
            self._thread.submit(self._end_process)

    def close(self) -> None:
        """Stop the job that is running. SQLite undoes a write that is cut short."""
        if not self._closed.done():
            self._closed.set_result(None)
            self._thread.shutdown(cancel_futures=True)
            self._idle_timer.cancel()
            self._end_process()

    def _run(self, job: Callable[[], T]) -> T:
        self._idle_timer.cancel()
        try:
            running = self._wait_for(job)
            if not running.done():
                raise CancelledError
            return running.result()
        except TimeoutError:
            raise OverLimit(f"It took more than {self._seconds:g} seconds.") from None
        except (ProcessExpired, BrokenExecutor) as error:
            if getattr(error, "exitcode", None) == _OUT_OF_MEMORY:
                raise OverLimit(f"It needed more than {self._megabytes:,} MB of memory.") from None
            raise JobStopped("Its process was killed.") from None
        finally:
            self._idle_timer = threading.Timer(self._idle_seconds, self.release_memory)
            self._idle_timer.daemon = True
            self._idle_timer.start()

    def _wait_for(self, job: Callable[[], T]) -> Future[T]:
        """If its process is killed just as it is given a job, a pool refuses that job or never answers it."""
        pool = self._live_pool()
        try:
            running: Future[T] = pool.schedule(job, timeout=self._seconds)
        except RuntimeError as error:
            raise BrokenExecutor from error
        while not wait([running, self._closed], POOL_CHECK_SECONDS, FIRST_COMPLETED).done:
            if not pool.active:
                raise BrokenExecutor
        return running

    def _live_pool(self) -> ProcessPool:
        # Pebble replaces a process that dies in a job, but gives up on one that is killed while idle.
        if not (self._pool and self._pool.active):
            self._end_process()
            # numpy would otherwise take every core, the server's included.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"
            context = multiprocessing.get_context(START_METHOD)
            self._pool = ProcessPool(1, initializer=_start_child, initargs=[self._megabytes], context=context)
        return self._pool

    def _end_process(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def result_of(job: Future[T], pause: Pause) -> T:
    """Wait for a job in a request's handler. `Future.result` alone would hold up the whole server."""
    while not job.done():
        pause(POLL_SECONDS)
    return job.result()


def _start_child(megabytes: int) -> None:
    """Leave the processor to the server, and Ctrl-C too, which reaches the whole process group."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)
    threading.Thread(target=_watch, args=[megabytes * 2**20], daemon=True).start()


def _watch(most_bytes: int) -> None:
    """End this child with its parent, however that ends, or at its limit, which only Linux could enforce."""
    parent, own = multiprocessing.parent_process(), psutil.Process()
    while parent and parent.is_alive():
        if own.memory_info().rss > most_bytes:
            os._exit(_OUT_OF_MEMORY)
        parent.join(WATCH_SECONDS)
    os._exit(0)
