"""Reading one table of a hand, without the hundreds beside it."""

from collections.abc import Iterator

from pit.classroom.events import NO_TABLE, Entry, HandAnnounced, HandFinished, TableStopped
from pit.store.store import ENTRY_COLUMNS, Store


class TableLogStore(Store):
    def table_logs(self, code: str, hand: int) -> dict[int, Iterator[Entry]]:
        """For each table that no fault stopped, the hand's log as if it had no other, read lazily."""
        query = f"""SELECT table_number, json_group_array(id) FROM events WHERE class = ? AND hand = ?
            AND (table_number != {NO_TABLE} OR kind IN (?, ?))
            GROUP BY table_number HAVING NOT max(kind = ?) ORDER BY table_number"""
        kinds = [each.kind for each in (HandAnnounced, HandFinished, TableStopped)]
        ids = dict(self._db.execute(query, [code, hand, *kinds]))
        shared = ids.pop(NO_TABLE, "[]")
        query = f"""SELECT {ENTRY_COLUMNS} FROM events NOT INDEXED WHERE class = :code
            AND id IN (SELECT value FROM json_each(:shared) UNION SELECT value FROM json_each(:own))
            ORDER BY id"""
        return {
            table: self._entries(query, {"code": code, "shared": shared, "own": own})
            for table, own in ids.items()
        }
