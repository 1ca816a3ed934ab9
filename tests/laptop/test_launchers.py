"""The files to double-click: Windows's on Windows, and the Mac's elsewhere. uv comes from a stand-in."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import requests

from tests.clients import PATIENCE_SECONDS
from tests.test_installing import ROOT, UV
from tests.waiting import until

WINDOWS = sys.platform == "win32"
FOR_WINDOWS, FOR_MAC = "Start Pit on Windows.bat", "Start Pit on Mac.command"
LAUNCHER = FOR_WINDOWS if WINDOWS else FOR_MAC
WAITS = "Press any key" if WINDOWS else "Press Return"

pytestmark = pytest.mark.skipif(not UV, reason="uv is not installed.")


@pytest.fixture
def installer(tmp_path, monkeypatch):
    """The stand-in's script. Like the real one, it puts uv where UV_UNMANAGED_INSTALL says."""
    site = tmp_path / "site"
    site.mkdir()
    if WINDOWS:
        # Wine has no PowerShell, so the stand-in takes its place.
        script = site / "powershell.bat"
        script.write_text(f'@mkdir "%UV_UNMANAGED_INSTALL%"\n@copy "{UV}" "%UV_UNMANAGED_INSTALL%" >nul\n')
        monkeypatch.setenv("PATH", str(site), prepend=os.pathsep)
    else:
        script = site / "install.sh"
        script.write_text(f'mkdir -p "$UV_UNMANAGED_INSTALL" && install "{UV}" "$UV_UNMANAGED_INSTALL"\n')
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("PIT_UV_DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
        monkeypatch.setenv("UV_PYTHON", os.path.realpath(sys.executable))
        yield script
        server.shutdown()


@pytest.fixture
def folder(tmp_path, installer):
    """The launcher, as a zip that keeps no permissions leaves it, beside a run.py that only reports."""
    made = tmp_path / "OneDrive - Université" / "Łucja's Pit (1) & more!"
    made.mkdir(parents=True)
    shutil.copyfile(ROOT / LAUNCHER, made / LAUNCHER)
    (made / "run.py").write_text("import sys; print('Started with', *sys.argv[1:])")
    return made


def command(folder):
    return f'cmd /c ""{folder / LAUNCHER}""' if WINDOWS else ["bash", folder / LAUNCHER]


def double_click(folder):
    """What the window shows, and whether it waited to be closed."""
    done = subprocess.run(
        command(folder), input=b"\n", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300
    )
    shown = done.stdout.decode(errors="replace")
    assert (WAITS in shown) == (done.returncode != 0), shown
    return shown, WAITS in shown


def test_uv_is_got_once_and_again_if_it_is_broken(folder, installer):
    def gets_uv():
        shown, waited = double_click(folder)
        assert ("Started with serve --reuse" in shown, waited) == (True, False), shown
        return "Getting uv" in shown

    assert [gets_uv(), gets_uv()] == [True, False]
    (uv,) = folder.glob(".uv/*/uv*")
    uv.write_bytes(uv.read_bytes()[:1000])
    assert gets_uv()
    assert os.access(folder / LAUNCHER, os.X_OK)


def test_each_failure_stays_on_the_screen_with_its_cause(folder, installer, monkeypatch):
    def complaint():
        shown, waited = double_click(folder)
        assert waited
        return shown

    script = installer.read_text()
    if WINDOWS:
        installer.write_text("@exit /b 1")
    else:
        installer.unlink()
    assert "could not get uv" in complaint()
    installer.write_text(script)
    with monkeypatch.context() as offline:
        offline.setenv("UV_PYTHON", "3.99")
        assert "could not get Python" in complaint()
    (folder / "run.py").write_text("raise SystemExit('The disk is full.')")
    assert "The disk is full." in complaint()
    (folder / "run.py").unlink()
    assert "zip" in complaint()


@pytest.mark.skipif(WINDOWS, reason="It stops Pit through a process group.")
@pytest.mark.skipif(not os.environ.get("CI"), reason="It downloads packages, so only CI runs it.")
def test_pit_is_set_up_and_a_second_double_click_opens_its_console(folder, tmp_path, monkeypatch):
    for name in (
        "run.py",
        "pyproject.toml",
        "uv.lock",
        "README.md",
        "pit",
        "static",
        "templates",
        "lesson_plans",
    ):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    opened.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    settings = {"PIT_HOST": "127.0.0.1", "PIT_PORT": 0, "PIT_DATA": tmp_path / "data", "BROWSER": browser}
    for name, value in (settings | {"UV_COMPILE_BYTECODE": 0}).items():
        monkeypatch.setenv(name, str(value))

    with subprocess.Popen(
        command(folder), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, process_group=0
    ) as first:
        try:
            assert any(line.startswith(b"Join:") for line in first.stdout)
            monkeypatch.setenv("UV_OFFLINE", "1")
            shown, waited = double_click(folder)
            assert ("already running" in shown, waited) == (True, False)
            until(lambda: len(set(opened.read_text().split())) == 2)
            for link in opened.read_text().split():
                assert requests.get(link, timeout=PATIENCE_SECONDS).url.endswith("/console")
        finally:
            os.killpg(first.pid, signal.SIGINT)
        assert first.wait(PATIENCE_SECONDS) == 0
    # OneDrive refuses hard links.
    assert {each.stat().st_nlink for each in folder.glob(".venv/**/click/*.py")} == {1}


def test_each_launcher_has_the_line_endings_of_its_system():
    for_windows = (ROOT / FOR_WINDOWS).read_bytes()
    assert for_windows.isascii()
    assert for_windows.count(b"\n") == for_windows.count(b"\r\n")
    assert b"\r" not in (ROOT / FOR_MAC).read_bytes()
    assert os.access(ROOT / FOR_MAC, os.X_OK)


def test_a_32_bit_python_on_windows_is_refused_before_anything_is_installed(monkeypatch):
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    main.__globals__.update(WINDOWS=True, set_up=None)
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(SystemExit, match="needs a 64-bit Python"):
        main([])
