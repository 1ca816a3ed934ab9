"""Opening the database file, or refusing to."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import psutil
from sqlite_utils import Database

from pit.store.schema import FORMATS, MIGRATIONS

FILE_NAME = "pit.db"
LOG_BYTES = 4_000_000

_NETWORK_FILE_SYSTEMS = {"afpfs", "afs", "cifs", "fuse.sshfs", "nfs", "nfs4", "smb3", "smbfs", "webdav"}


class StoreError(Exception):
    """The database cannot be read or written. The message names the file, the cause and the fix."""


class Damaged(StoreError):
    """Something stored cannot be read, and trying again will not help."""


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


def damaged(path: Path, cause: object) -> Damaged:
    return Damaged(
        f"{path} is damaged, or is not Pit's ({cause}). It has not been changed. "
        "Restore it from a backup, or start afresh in another folder with --data."
    )


def open_database(path: Path, *, alone: bool = False) -> Database:
    """Opened `alone`, it shuts other processes out, and so needs no room on the disk to share with them."""
    with explained(path):
        if path.exists():
            with closing(_connect_alone(path)) if alone else _read_only(path) as connection:
                _refuse_unknown_format(path, Database(connection, execute_plugins=False))
        elif is_on_network(path.parent):
            raise StoreError(
                f"{path.parent} is a network folder, where classes could be damaged. "
                "Choose a folder on this computer's own disk with --data."
            )
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        db = Database(_connect_alone(path) if alone else path, execute_plugins=False)
        db.enable_wal()
        # A commit survives a power cut, except on macOS, whose fsync leaves it in the drive's cache. A full
        # flush there is too slow for every step, but at checkpoints it keeps the file from being damaged.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        # A deleted class is overwritten rather than unlinked.
        db.execute("PRAGMA secure_delete = ON")
        # The server's `Scrubber` makes the checkpoints, when the log's file has grown past this.
        db.execute("PRAGMA wal_autocheckpoint = 0")
        db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        if MIGRATIONS.pending(db):
            MIGRATIONS.apply(db)
    return db


def is_outdated(path: Path) -> bool:
    """Whether opening the file would change its format."""
    if not path.exists():
        return False
    with explained(path), _read_only(path) as connection:
        return 0 < len(MIGRATIONS.applied(Database(connection, execute_plugins=False))) < len(FORMATS)


def is_on_network(folder: Path) -> bool:
    """SQLite's write-ahead log needs locks and shared memory, which a file server does not reliably give."""
    folder = folder.resolve()
    # On Windows, that has also turned a mapped drive's letter into its \\server\share.
    if folder.drive:
        return folder.drive.startswith("\\\\")
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    file_system = next((mounts[each] for each in (folder, *folder.parents) if each in mounts), None)
    return file_system in _NETWORK_FILE_SYSTEMS


def check_every_page(path: Path) -> None:
    """Raise `StoreError` if any part of the file is damaged. This reads all of it, and changes nothing."""
    with explained(path), _read_only(path) as connection:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        # SQLite reads a missing end as zeros. The log has the rest of a page that a full disk cut short.
        if path.stat().st_size % page_size and not log_of(path).stat().st_size:
            verdict = "its end is missing"
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    # `as_uri` would name a Windows file server as the URI's host, which SQLite refuses.
    return closing(sqlite3.connect(f"file:{quote(bytes(path.resolve()))}?mode=ro", uri=True))


def _connect_alone(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _refuse_unknown_format(path: Path, db: Database) -> None:
    applied = {migration.name for migration in MIGRATIONS.applied(db)}
    if applied - set(FORMATS):
        raise StoreError(
            f"{path} was written by a newer version of Pit. It has not been changed. "
            "Upgrade Pit, or choose another folder with --data."
        )
    if not applied and set(db.table_names()) - {MIGRATIONS.migrations_table}:
        raise damaged(path, "it holds another program's tables")
