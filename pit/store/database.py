"""Opening the database file, or refusing to."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from pit.store.schema import FORMATS, MIGRATIONS

FILE_NAME = "pit.db"


class StoreError(Exception):
    """The database cannot be read or written. The message names the file, the cause and the fix."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and of the disk into a `StoreError`."""
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        advice = "Check that the disk has room and that you may write there, or choose a folder with --data."
        raise StoreError(f"Pit cannot use {path}: {error}. {advice}") from error
    except sqlite3.DatabaseError as error:
        raise damaged(path, error) from error


def damaged(path: Path, cause: object) -> StoreError:
    return StoreError(
        f"{path} is damaged, or is not Pit's ({cause}). It has not been changed. "
        "Restore it from a backup, or start afresh in another folder with --data."
    )


def open_database(path: Path) -> Database:
    with explained(path):
        if path.exists():
            _refuse_unknown_format(path)
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        db = Database(path, execute_plugins=False)
        db.enable_wal()
        # A commit survives a power cut, and a deleted class is overwritten rather than unlinked.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")
        if MIGRATIONS.pending(db):
            MIGRATIONS.apply(db)
    return db


def check_every_page(path: Path) -> None:
    """Raise `StoreError` if any part of the file is damaged. This reads all of it, and changes nothing."""
    with explained(path), _read_only(path) as connection:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _refuse_unknown_format(path: Path) -> None:
    with _read_only(path) as read_only:
        db = Database(read_only, execute_plugins=False)
        applied = {migration.name for migration in MIGRATIONS.applied(db)}
        if applied - set(FORMATS):
            raise StoreError(
                f"{path} was written by a newer version of Pit. It has not been changed. "
                "Upgrade Pit, or choose another folder with --data."
            )
        if not applied and set(db.table_names()) - {MIGRATIONS.migrations_table}:
            raise damaged(path, "it holds another program's tables")
