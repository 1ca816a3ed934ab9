"""A stand-in for Docker's builder, which carries out the Dockerfile's steps in an ordinary folder."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.test_installing import ROOT, UV


def stages():
    """Each stage's instructions, as (keyword, rest of the line)."""
    found = {}
    for keyword, rest in re.findall(
        r"^([A-Z]+) (.*)", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE
    ):
        if keyword == "FROM":
            found[rest.split()[-1]] = steps = []
        else:
            steps.append((keyword, rest))
    return found


class Image:
    """One stage, built. Its paths are under `folder`, its port is `port`, and its user is the test's own."""

    def __init__(self, stage, folder, port):
        self.folder, self.port, self.workdir = folder, port, folder
        self.environment = os.environ | {
            "PATH": f"{Path(UV).parent}:{os.environ['PATH']}",
            "UV_PYTHON": sys.executable,
            "UV_COMPILE_BYTECODE": "0",
        }
        self.user = "root"
        for keyword, rest in stages()[stage]:
            getattr(self, f"_{keyword.lower()}")(rest)

    def local(self, text):
        text = re.sub(r"(?<![\w/])(?=/(src|opt|data|etc)\b)", str(self.folder), text)
        return re.sub(r"\b8740\b", str(self.port), text)

    def run(self, command, **options):
        options = {"shell": isinstance(command, str), "cwd": self.workdir, "env": self.environment} | options
        return subprocess.run(command, timeout=300, **options)

    def _workdir(self, rest):
        self.workdir = Path(self.local(rest))
        self.workdir.mkdir(parents=True)

    def _copy(self, rest):
        *sources, target = (each for each in rest.split() if not each.startswith("--"))
        if "--from=build" in rest:
            # Nothing else of that stage is kept.
            shutil.rmtree(Image("build", self.folder, self.port).workdir)
            assert sources == [target]
        elif "--from" not in rest:
            place = self.workdir / self.local(target)
            place.parent.mkdir(parents=True, exist_ok=True)
            for source in (ROOT / each for each in sources):
                (shutil.copytree if source.is_dir() else shutil.copy)(source, place)

    def _env(self, rest):
        for setting in shlex.split(self.local(rest).replace("$PATH", self.environment["PATH"])):
            name, _, self.environment[name] = setting.partition("=")

    def _run(self, rest):
        self.run(re.sub(r"\b1000\d\b", str(os.getuid()), self.local(rest)), check=True)

    def _user(self, rest):
        self.user = rest

    def _volume(self, rest):
        self.volume = Path(self.local(rest))

    def _expose(self, rest):
        assert self.local(rest) == self.environment["PIT_PORT"]

    def _healthcheck(self, rest):
        self.health_check = json.loads(self.local(rest.partition("CMD")[2]))

    def _cmd(self, rest):
        self.command = json.loads(self.local(rest))
