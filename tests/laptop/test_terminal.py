"""What Pit prints, to a Windows pipe or to a console that has stopped taking it."""

import io
import logging
import os
import subprocess
import sys
import threading

import click
import pytest
import requests

from pit.cli import terminal
from tests.clients import PATIENCE_SECONDS
from tests.server import pit


def test_a_pipe_gets_utf8_whatever_the_code_page(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Łódź" in pit("simulate", "figgie", "--save", "--data", tmp_path / "Łódź").stdout


class Console(io.BytesIO):
    """It takes nothing while text is selected in it."""

    def __init__(self):
        super().__init__()
        self.unselected = threading.Event()

    def write(self, data):
        assert self.unselected.wait(10), "The write held up the thread that would have freed it."
        return super().write(data)


def test_a_blocked_console_holds_nothing_up_and_then_gets_it_all_in_order(monkeypatch):
    console, log = Console(), logging.Logger("test")
    window = io.TextIOWrapper(console, "utf-8")
    monkeypatch.setattr(sys, "stdout", window)
    monkeypatch.setattr(sys, "stderr", window)
    monkeypatch.setattr(terminal, "MOST_WAITING", 10)
    with terminal.queued_output():
        click.echo("Join: ♠")
        log.warning("A fault")
        for line in range(100):
            print(line, file=sys.stderr)
        console.unselected.set()
    lines = console.getvalue().decode().splitlines()
    assert lines[:4] == ["Join: ♠", "A fault", "0", "1"]
    assert len(lines) < 100


@pytest.mark.skipif(sys.platform == "win32", reason="A Windows pipe cannot be filled without waiting.")
def test_the_server_answers_while_nobody_reads_what_it_prints(tmp_path):
    unread, full = os.pipe()
    os.set_blocking(full, False)
    os.write(full, bytes(10**6))
    os.set_blocking(full, True)
    command = [
        sys.executable,
        "-m",
        "pit",
        "--host=127.0.0.1",
        "--port=0",
        "--no-browser",
        "--data",
        tmp_path,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=full, text=True) as server:
        try:
            link = server.stdout.readline().split()[1]
            assert requests.get(link, timeout=PATIENCE_SECONDS).ok
        finally:
            server.kill()
            os.close(unread)
            os.close(full)
