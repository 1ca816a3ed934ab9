"""Runs the tests that need no browser on a Windows Python under Wine: `python -m scripts.under_wine`.

Arguments go to pytest. It needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = shutil.which("uv") or ROOT / ".uv/bin/uv"
PREFIX, PYTHON = ROOT / ".uv/wine/prefix", ROOT / ".uv/wine/python"
PYTHON_VERSION = "3.12"
NEEDED = ("wine", "micromamba", "x86_64-w64-mingw32-ld")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEPATH": ";".join(
        windows_path(PYTHON / each) for each in ("", "Library/bin", "Lib/site-packages/bin")
    ),
    # Each of the tests' servers would compile Pit afresh.
    "PYTHONDONTWRITEBYTECODE": "",
    # No offer to download .NET or a browser, and Microsoft's C library in place of Wine's, for numpy.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
}


def run(*command: str | Path, cwd: str | Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, env=ENVIRONMENT, stdin=subprocess.DEVNULL, check=True)


def set_up_wine() -> None:
    """Wine 8 lacks the library that Rust's programs get random bytes from, so one is made that forwards."""
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    if library.exists():
        return
    PREFIX.mkdir(parents=True, exist_ok=True)
    run("wine", "wineboot", "--init")
    run("wine", "winecfg", "-v", "win10")
    if not library.exists():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "forward.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            run("x86_64-w64-mingw32-as", "-o", "empty.o", os.devnull, cwd=folder)
            run(
                "x86_64-w64-mingw32-ld",
                "--shared",
                "-e0",
                "-o",
                library,
                "empty.o",
                "forward.def",
                cwd=folder,
            )


def set_up_python() -> None:
    if not (PYTHON / "python.exe").exists():
        source = ["--platform", "win-64", "--channel", "conda-forge"]
        run(
            "micromamba",
            "create",
            "--quiet",
            "--yes",
            "--prefix",
            PYTHON,
            *source,
            f"python={PYTHON_VERSION}",
        )
    # It crashes under Wine 8, and `platform` does without it.
    (PYTHON / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    locked, packages = PYTHON / "requirements.txt", PYTHON / "Lib/site-packages"
    run(UV, "export", "--quiet", "--frozen", "--no-hashes", "--output-file", locked)
    for_windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    run(UV, "pip", "install", "--quiet", *for_windows, "--target", packages, "--requirements", locked, "uv")
    # Wine 8 refuses these socket options, which the tests' WebSocket client sets if Python has them.
    (packages / "sitecustomize.py").write_text(
        "import _socket\ndel _socket.TCP_KEEPCNT, _socket.TCP_KEEPIDLE, _socket.TCP_KEEPINTVL\n"
    )
    # The installer left a Linux path to this checkout.
    for pointer in packages.glob("*classroom_pit.pth"):
        pointer.write_text(windows_path(ROOT), encoding="utf-8")


def main(arguments: list[str]) -> int:
    if missing := [name for name in NEEDED if not shutil.which(name)]:
        sys.exit(f"Not found: {', '.join(missing)}.\n\n{__doc__}")
    set_up_wine()
    set_up_python()
    command = ["wine", "python", "-m", "pytest", "--numprocesses=0", "--ignore=tests/browser", *arguments]
    # Python under Wine cannot write to a file or a terminal that it inherits from Linux, but can to a pipe.
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as tests:
        subprocess.run("cat", stdin=tests.stdout, check=True)
    return tests.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
