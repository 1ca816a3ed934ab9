"""Keeps the computer and its display awake while a class is going on."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wakepy import keep

log = logging.getLogger(__name__)

CHECK_SECONDS = 1.0


@contextmanager
def awake_while(in_session: Callable[[], bool]) -> Iterator[None]:
    """`in_session` is asked from a thread, since the system can take seconds to answer a request."""
    stopping = threading.Event()

    def wait_until(wanted: bool) -> bool:
        while in_session() != wanted and not stopping.wait(CHECK_SECONDS):
            pass
        return not stopping.is_set()

    def watch() -> None:
        while wait_until(True):
            try:
                # A server has no desktop to ask, and does not sleep.
                with keep.presenting(on_fail="pass"):
                    wait_until(False)
            except RuntimeError:
                log.debug("The system did not take back the request to stay awake.", exc_info=True)

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(CHECK_SECONDS)
