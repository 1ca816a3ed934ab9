"""A real `pit serve` in a process of its own, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from pit.store import Store


def pit(*arguments, check=True):
    command = [sys.executable, "-m", "pit", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", timeout=120)
    assert not check or done.returncode == 0, done.stderr
    return done


class Server:
    def __init__(self, folder: Path, *options, module="pit", **popen):
        self.module = module
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.options = options
        self.popen = popen
        self.port = 0
        self.process = None

    def start(self):
        """A restart takes the same port, where phones will look for it."""
        options = [
            "--host",
            "127.0.0.1",
            "--port",
            self.port,
            "--data",
            self.data,
            "--no-browser",
            *self.options,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self.module, *map(str, options)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self.popen,
            )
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

    def export(self):
        return json.loads(pit("export", self.code, "--data", self.data, "--format", "json", "-o", "-").stdout)

    def _end(self, how):
        how()
        self.process.wait(timeout=30)
        self.process.stdout.close()
