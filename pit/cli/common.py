"""What several commands share: the data folder, its locks and its store."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import click
from filelock import BaseFileLock, FileLock, Timeout
from rich.console import Console
from rich.progress import track

from pit.classroom.names import read_code
from pit.store import Store, StoreError
from pit.store.database import FILE_NAME, explained, is_outdated
from pit.store.folders import default_folder

T = TypeVar("T")

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_folder,
    envvar="PIT_DATA",
    metavar="DIR",
    help="The folder that holds the classes. By default, your user's data folder.",
)


def open_store(folder: Path, *, has_folder: bool = False, **options: bool) -> Store:
    """A store that closes when the command ends. Only a command that has taken the folder may upgrade it."""
    is_alone = has_folder or options.get("alone")
    if not is_alone and is_outdated(folder / FILE_NAME) and not take_folder(folder):
        raise click.ClickException(f"An earlier version of Pit is running with {folder}. Stop it first.")
    store = Store(folder, **options)
    click.get_current_context().call_on_close(store.close)
    return store


def existing_store(folder: Path, *, durable: bool = True) -> Store:
    if not (folder / FILE_NAME).exists():
        raise click.ClickException(f"Pit has not been run with {folder} yet. Start it, or check --data.")
    try:
        return open_store(folder, durable=durable)
    except StoreError:
        # Results have to come out of a full disk too.
        return open_store(folder, durable=durable, alone=True)


def stored_course(store: Store, typed: str) -> str:
    if read_code(typed) not in store.courses:
        raise click.ClickException(
            f"There is no course {typed!r} in {store.folder}. `pit courses` lists them."
        )
    return read_code(typed)


def with_progress(items: Iterable[T], description: str, total: int) -> Iterable[T]:
    """Show a bar on a terminal. It goes to standard error, clear of `--json`."""
    console = Console(stderr=True)
    return track(items, description, total, console=console, transient=True, disable=not console.is_terminal)


def wait_for_turn(folder: Path) -> BaseFileLock:
    """Servers start one at a time, so that one which finds the folder taken also finds its address stored."""
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        return click.get_current_context().with_resource(FileLock(folder / "starting.lock"))


def take_folder(folder: Path) -> bool:
    """Lock a folder until the command ends, since it may have only one server. False if another has it."""
    with explained(folder), suppress(Timeout):
        click.get_current_context().with_resource(FileLock(folder / "pit.lock", blocking=False))
        return True
    return False
