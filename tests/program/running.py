"""A real `pit bot` in a process of its own."""

import os
import subprocess
import sys
import uuid
from contextlib import contextmanager
from unittest import mock

from tests import forked


class Running:
    def __init__(self, arguments, log):
        self.log = log
        if forked.AVAILABLE:
            self.process = forked.ForkedPit(arguments, log, countdown_ms=0)
        else:
            with log.open("a") as errors:
                command = [sys.executable, "-m", "pit", *arguments]
                self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True)

    def ending(self):
        """Its status, standard output and standard error, once it has stopped."""
        return self.process.wait(timeout=30), self.process.stdout.read(), self.log.read_text()


@contextmanager
def pit_bot(server, *arguments):
    folder, link = server.data.parent, f"{server.url}/join/{server.code}"
    with mock.patch.dict(os.environ, XDG_CACHE_HOME=str(folder / "cache")):
        running = Running(["bot", *arguments, "--join", link], folder / f"{uuid.uuid4().hex}.log")
    try:
        yield running
    finally:
        running.process.kill()
        running.process.wait(timeout=30)
        running.process.stdout.close()
