"""Reading one table of a hand, without the hundreds beside it."""

from collections.abc import Iterator

from pit.classroom.events import NO_TABLE, Entry, TableOpened, TableStopped
from pit.store.analyses import AnalysisStore
from pit.store.store import ENTRY_COLUMNS


class ReplayStore(AnalysisStore):
    def table_numbers(self, code: str, hand: int) -> list[int]:
        """A hand's tables, apart from any that a fault stopped."""
        query = "SELECT table_number FROM events WHERE class = ? AND hand = ? AND kind = ?"
        rows = self._db.execute(
            f"{query} EXCEPT {query} ORDER BY 1",
            [code, hand, TableOpened.kind, code, hand, TableStopped.kind],
        )
        return [number for (number,) in rows]

    def table_log(self, code: str, hand: int, table: int) -> Iterator[Entry]:
        """A hand's log as if it had only this table."""
        query = f"""SELECT {ENTRY_COLUMNS} FROM events WHERE class = :code AND hand = :hand
            AND table_number IN ({NO_TABLE}, :table) ORDER BY id"""
        return self._entries(query, {"code": code, "hand": hand, "table": table})
