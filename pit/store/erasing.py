"""Ridding the database's files of what has been deleted."""

import logging
import sqlite3

from pit.store.documents import Documents

log = logging.getLogger(__name__)

_SCHEDULED = "erasure_owed"
_PATIENCE_MS = 500


class Eraser:
    """Rewrites the database after a deletion, since `secure_delete` leaves stale rows in pages' gaps.

    The erasure is scheduled in the deletion's transaction, so after a crash the next start does it.
    """

    def __init__(self, connection: sqlite3.Connection, settings: Documents) -> None:
        self._connection = connection
        self._settings = settings
        self._must_rewrite = settings.get(_SCHEDULED) is not None
        self._must_empty_log = False

    def schedule_erasure(self) -> None:
        self._settings.put(_SCHEDULED, "")
        self._must_rewrite = True

    def erase_if_scheduled(self) -> None:
        """Call it after each commit. While another process reads the old pages, it is left for the next."""
        patience_ms = _PATIENCE_MS if self._must_rewrite else 0
        try:
            if self._must_rewrite:
                self._must_rewrite, self._must_empty_log = False, True
                self._connection.execute("VACUUM")
            if self._must_empty_log and self._empty_log(patience_ms):
                self._must_empty_log = False
                with self._connection:
                    self._settings.delete(_SCHEDULED)
        except sqlite3.OperationalError as error:
            self._must_empty_log = False
            log.error("Traces of a deleted class may remain until Pit next starts: %s.", error)

    def _empty_log(self, patience_ms: int) -> bool:
        execute = self._connection.execute
        (usual_ms,) = execute("PRAGMA busy_timeout").fetchone()
        execute(f"PRAGMA busy_timeout = {patience_ms}")
        try:
            busy, _, _ = execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            execute(f"PRAGMA busy_timeout = {usual_ms}")
        return not busy
