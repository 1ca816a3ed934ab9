"""Receipts: the stored answers to commands, by which a repeat is known."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlite_utils import Database

ROWS_A_PIECE = 250

Answer = dict[str, Any]


class Receipts:
    """Only the writer uses them. Write to them inside a transaction.

    Filed straight away by its sender, each order's would cost a page of the disk. So new ones are appended
    to a table of their own, which is indexed in memory, and are filed many at a time.
    """

    def __init__(self, db: Database) -> None:
        self._connection = db.conn
        self._rows: defaultdict[str, dict[str, int]] | None = None
        self.unfiled = 0

    def get(self, sender: str, command_id: str) -> Answer | None:
        execute = self._connection.execute
        found = execute(
            "SELECT answer FROM receipts WHERE sender = ? AND command = ?", (sender, command_id)
        ).fetchone()
        if not found and (row := self._index().get(sender, {}).get(command_id)):
            # The row is checked, since the index keeps what a rollback has undone.
            query = "SELECT answer FROM new_receipts WHERE id = ? AND sender = ? AND command = ?"
            found = execute(query, (row, sender, command_id)).fetchone()
        return json.loads(found[0]) if found else None

    def keep(self, code: str, sender: str, command_id: str, answer: Answer) -> None:
        rows, values = self._index()[sender], (sender, command_id, code, json.dumps(answer))
        query = "INSERT INTO new_receipts VALUES (NULL, ?, ?, ?, ?)"
        rows[command_id] = self._connection.execute(query, values).lastrowid or 0
        self.unfiled += 1

    def file(self) -> Iterator[None]:
        """File all that there are now, with a yield after each small piece."""
        execute = self._connection.execute
        first, last = execute(
            "SELECT coalesce(min(id), 1), coalesce(max(id), 0) FROM new_receipts"
        ).fetchone()
        query = """INSERT OR IGNORE INTO receipts SELECT sender, command, class, answer FROM new_receipts
            WHERE id IN (SELECT value FROM json_each(?))"""
        for rows in list(self._index().values()):
            execute(query, [json.dumps(list(rows.values()))])
            yield
        for start in range(first, last + 1, ROWS_A_PIECE):
            execute("DELETE FROM new_receipts WHERE id < ?", [min(start + ROWS_A_PIECE, last + 1)])
            yield
        self.forget_index()

    def forget_index(self) -> None:
        """It is made again when it is needed. Call it if a transaction that was filing is rolled back."""
        self._rows, self.unfiled = None, 0

    def _index(self) -> defaultdict[str, dict[str, int]]:
        if self._rows is None:
            stored = self._connection.execute("SELECT id, sender, command FROM new_receipts").fetchall()
            self._rows, self.unfiled = defaultdict(dict), len(stored)
            for row, sender, command_id in stored:
                self._rows[sender][command_id] = row
        return self._rows
