"""Run Pit with nothing but Python: `python3 run.py [arguments for pit]`, or `python3 run.py test`."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"


def program(environment: str, name: str) -> Path:
    return ROOT / environment / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


def step(advice: str, *command: object) -> None:
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(ROOT / ".venv")}
    environment.pop("VIRTUAL_ENV", None)
    # Installers talk on standard error, which leaves standard output to `pit --json`.
    if subprocess.call([str(part) for part in command], cwd=ROOT, env=environment, stdout=sys.stderr):
        sys.exit(f"Pit could not be set up. {advice}")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("Pit needs Python 3.11 or later. Get it from https://www.python.org/downloads/")
    online = "The first start needs an internet connection."
    uv = program(".uv", "uv")
    if not uv.exists():
        print("Setting Pit up. This happens once and takes about a minute.", file=sys.stderr)
        step("On Debian or Ubuntu, install python3-venv.", sys.executable, "-m", "venv", ROOT / ".uv")
        step(online, program(".uv", "python"), "-m", "pip", "install", "--quiet", "uv")
    testing = arguments[:1] == ["test"]
    groups = [] if testing else ["--no-dev"]
    step(online, uv, "sync", "--quiet", "--frozen", "--inexact", "--python", sys.executable, *groups)

    python = str(program(".venv", "python"))
    command = [python, "-m", "pytest", *arguments[1:]] if testing else [python, "-m", "pit", *arguments]
    if testing:
        os.chdir(ROOT)
    if not WINDOWS:
        os.execv(python, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
