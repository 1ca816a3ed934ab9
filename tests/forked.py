"""Pit and its jobs in processes of their own, forked from one that has already imported them.

Imports are nine tenths of a start, and the tests make some hundreds.
"""

import multiprocessing
import os
import signal
import sys
import warnings
from multiprocessing import forkserver

from pit.jobs import lane
from tests import changed_pit

AVAILABLE = sys.platform == "linux"
PRELOADED = [
    __name__,
    "pit.cli",
    "pit.web.transport.on_eventlet",
    "engineio.async_drivers.eventlet",
    "tests.warm",
]
warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")


def fork_jobs():
    if AVAILABLE:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        multiprocessing.set_forkserver_preload(PRELOADED)
        lane.START_METHOD = "forkserver"


class ForkedPit:
    """As much of `subprocess.Popen` as the tests use. Standard error is appended to `log`."""

    def __init__(self, arguments, log, countdown_ms, changes=()):
        fork_jobs()
        context = multiprocessing.get_context("forkserver")
        reader, writer = context.Pipe(duplex=False)
        given = [arguments, writer, log, dict(os.environ), countdown_ms, changes]
        self._process = context.Process(target=_run, args=given)
        with reader, writer:
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.returncode is not None, "Pit did not stop."
        return self.returncode


def _run(arguments, output, log, environment, countdown_ms, changes):
    with output, log.open("a") as errors:
        os.dup2(output.fileno(), 1)
        os.dup2(errors.fileno(), 2)
    sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
    # A shell that runs the tests in the background has them ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(environment)
    fork_jobs()
    # Its jobs come from the process that it came from, and not from another that it would start.
    forkserver._forkserver.ensure_running = lambda: None
    changed_pit.run(countdown_ms, changes, arguments)
