"""`pit` with another countdown, and any changes that a test needs. Each is the name of a function to call."""

import sys
from pkgutil import resolve_name


def run(countdown_ms, changes, arguments):
    from pit.__main__ import run as run_pit
    from pit.classroom import events

    events.COUNTDOWN_MS = countdown_ms
    for change in changes:
        resolve_name(change)()
    sys.argv[1:] = arguments
    run_pit()


if __name__ == "__main__":
    run(int(sys.argv[1]), sys.argv[2].split(), sys.argv[3:])
