"""What Pit prints, to a Windows pipe or to a console that has stopped taking it."""

import io
import logging
import sys
import threading

import click

from pit.cli import terminal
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
