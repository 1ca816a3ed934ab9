"""Run Pit with nothing but Python: `python3 run.py [arguments for pit]`, or `python3 run.py test`.

The launchers beside this file end here too, once they have got uv and a Python.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
DOWNLOAD = "https://www.python.org/downloads/"


def program(environment: str, name: str) -> Path:
    return ROOT / environment / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


def succeeds(*command: object, silently: bool = False) -> bool:
    # OneDrive refuses the hard links that uv would make.
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(ROOT / ".venv"), "UV_LINK_MODE": "copy"}
    environment.pop("VIRTUAL_ENV", None)
    # Installers talk on standard error, which leaves standard output to `pit --json`.
    output = subprocess.DEVNULL if silently else sys.stderr
    parts = [str(part) for part in command]
    return subprocess.call(parts, cwd=ROOT, env=environment, stdout=output, stderr=output) == 0


def step(advice: str, *command: object) -> None:
    if not succeeds(*command):
        sys.exit(f"Pit could not be set up. {advice}")


def set_up(*, testing: bool) -> None:
    online = "The first start needs an internet connection."
    uv = program(".uv", "uv")
    if not uv.exists():
        print("Getting uv, the program that installs Pit.", file=sys.stderr)
        step("On Debian or Ubuntu, install python3-venv.", sys.executable, "-m", "venv", ROOT / ".uv")
        step(online, program(".uv", "python"), "-m", "pip", "install", "--quiet", "uv")
    groups = [] if testing else ["--no-dev"]
    sync = [uv, "sync", "--quiet", "--frozen", "--inexact", "--python", sys.executable, *groups]
    # A folder that has only been moved or renamed must start in a room with no internet.
    if not succeeds(*sync, "--offline", silently=True):
        print("Setting Pit up. This happens once and takes about a minute.", file=sys.stderr)
        step(online, *sync)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit(f"Pit needs Python 3.11 or later. Get it from {DOWNLOAD}")
    if WINDOWS and sys.maxsize < 2**32:
        sys.exit(
            "Pit needs a 64-bit Python, and this one is 32-bit. "
            f'Double-click "Start Pit on Windows", or get one from {DOWNLOAD}'
        )
    testing = arguments[:1] == ["test"]
    set_up(testing=testing)

    python = str(program(".venv", "python"))
    command = [python, "-m", "pytest", *arguments[1:]] if testing else [python, "-m", "pit", *arguments]
    if testing:
        os.chdir(ROOT)
    if not WINDOWS:
        os.execv(python, command)
    # Ctrl-C reaches Pit too, which stops in its own time. On an interruption, `call` would kill it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
