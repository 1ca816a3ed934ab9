"""What the tunnel's tests share: a stand-in's controls, a token and a certificate."""

import base64
import json
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import trustme

from tests.waiting import until

EDGE = Path(__file__).with_name("edge.py")


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def token_with(secret):
    return base64.b64encode(json.dumps({"a": "account", "t": "tunnel", "s": secret}).encode()).decode()


def trusted_certificate(folder, monkeypatch):
    """A certificate for loopback, from an authority that this process and its children trust."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "authority.pem"))
    certificate = authority.issue_cert("localhost", "127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "certificate.pem")
    return str(folder / "certificate.pem")


class StandIn:
    """The controls of `edge.py`, which takes cloudflared's place in this process and its children."""

    words = (sys.executable, "-I", "-S", str(EDGE))
    plain_command = shlex.join([*(word.replace("\\", "/") for word in words), "plain", "{port}"])

    def __init__(self, folder, monkeypatch):
        self._file = folder / "stand-in.json"
        self._settings = {}
        self.set()
        self.program = folder / ("cloudflared.cmd" if os.name == "nt" else "cloudflared")
        quoted = " ".join(f'"{word}"' for word in self.words)
        self.program.write_text(f"@{quoted} %*\n" if os.name == "nt" else f'#!/bin/sh\n{quoted} "$@"\n')
        self.program.chmod(0o700)
        monkeypatch.setenv("STAND_IN", str(self._file))
        monkeypatch.setenv("PIT_CLOUDFLARED", str(self.program))

    def set(self, **settings):
        self._settings.update(settings)
        (fresh := self._file.with_suffix(".new")).write_text(json.dumps(self._settings))
        until(lambda: _replace(fresh, self._file))

    def noted(self, what):
        with suppress(FileNotFoundError):
            notes = map(json.loads, self._file.with_suffix(".runs").read_text().split("\n")[:-1])
            return [note for note in notes if note["what"] == what]
        return []

    @property
    def runs(self):
        return self.noted("start")

    @property
    def running(self):
        return [run["pid"] for run in self.runs if is_running(run["pid"])]

    def kill(self):
        psutil.Process(self.runs[-1]["pid"]).kill()


def _replace(source, target):
    """Windows refuses while the stand-in is reading it."""
    with suppress(PermissionError):
        return source.replace(target)
