"""A real `pit serve` in a process of its own, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import requests

from pit.store import Store
from tests import forked
from tests.cli.running import printed


def pit(*arguments, check=True):
    command = [sys.executable, "-m", "pit", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", timeout=120)
    assert not check or done.returncode == 0, done.stderr
    return done


class Server:
    """For speed it is forked, unless it is `fresh`, and has a short countdown, unless it is a `module`.

    `changes` are functions to call in it before it starts.
    """

    def __init__(self, folder: Path, *options, module=None, fresh=False, changes=(), countdown_ms=300):
        self.countdown_ms = countdown_ms
        self.module = module
        self.fresh = fresh
        self.changes = [f"{each.__module__}:{each.__name__}" for each in changes]
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.options = options
        self.port = 0
        self.process = None

    def start(self):
        """A restart takes the same port, where phones will look for it."""
        place = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data, "--no-browser"]
        arguments = [*map(str, [*place, *self.options])]
        if forked.AVAILABLE and not (self.module or self.fresh):
            self.process = forked.ForkedPit(arguments, self.log, self.countdown_ms, self.changes)
        else:
            changed = ["tests.changed_pit", str(self.countdown_ms), " ".join(self.changes)]
            command = [sys.executable, "-m", *([self.module] if self.module else changed), *arguments]
            with self.log.open("a") as log:
                self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        lines = [self.process.stdout.readline() for _ in range(3)]
        assert all(lines), self.log.read_text()
        links = dict(line.strip().split(": ") for line in lines)
        self.console_link, self.projector_url, self.join_url = (
            links["Console"],
            links["Projector"],
            links["Join"],
        )
        self.url, self.code = self.projector_url.split("/projector/")
        self.port = self.port or self.url.rpartition(":")[2]
        return self

    def kill(self):
        self._end(self.process.kill)

    def stop(self):
        self._end(self.process.terminate)

    def new_link(self):
        """What `pit link` prints, without the second that a process takes to start."""
        with closing(Store(self.data)) as store, store.transaction():
            return f"{self.url}/sign-in/{store.sign_ins.new_link(time.time())}"

    def export(self, code=None):
        return json.loads(
            printed("export", code or self.code, "--data", self.data, "--format", "json", "-o", "-")
        )

    def has_slides(self, code):
        """Whether a class's slides are ready. Asking starts its analysis."""
        return bool(requests.get(f"{self.url}/debrief/{code}/status", timeout=30).json()["edition"])

    def _end(self, how):
        how()
        self.process.wait(timeout=30)
        self.process.stdout.close()
