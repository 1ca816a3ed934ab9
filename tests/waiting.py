"""A wait for another thread or process."""

import time

from tests.clients import PATIENCE_SECONDS


def until(condition):
    """Wait for something that no message announces."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found
