"""Small texts that belong to the data folder and not to one class, such as settings and saved rules."""

from itertools import chain, count

from sqlite_utils import Database


class Documents:
    """The texts of one kind, by name."""

    def __init__(self, db: Database, kind: str) -> None:
        self._db = db
        self._kind = kind

    def get(self, name: str) -> str | None:
        query = "SELECT body FROM documents WHERE kind = ? AND name = ?"
        row = self._db.execute(query, [self._kind, name]).fetchone()
        return row[0] if row else None

    def all(self) -> dict[str, str]:
        return dict(
            self._db.execute("SELECT name, body FROM documents WHERE kind = ? ORDER BY name", [self._kind])
        )

    def unused_name(self, wanted: str) -> str:
        """`wanted`, with a number after it if a text has that name already."""
        names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
        return next(name for name in names if self.get(name) is None)

    def put(self, name: str, body: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?)", [self._kind, name, body])

    def delete(self, name: str) -> None:
        self._db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", [self._kind, name])
