"""One server to a data folder. Both locks end with the command at the latest."""

from contextlib import suppress
from pathlib import Path

import click
from filelock import BaseFileLock, FileLock, Timeout

from pit.store.database import explained


def wait_for_turn(folder: Path) -> BaseFileLock:
    """Servers start one at a time, so that one which finds the folder taken also finds its address stored."""
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        return click.get_current_context().with_resource(FileLock(folder / "starting.lock"))


def take_folder(folder: Path) -> bool:
    """False if another server has it."""
    with explained(folder), suppress(Timeout):
        click.get_current_context().with_resource(FileLock(folder / "pit.lock", blocking=False))
        return True
    return False
