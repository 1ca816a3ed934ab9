"""The database's formats. A released migration is never edited: a change is a new one at the end."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("pit")


@MIGRATIONS()
def format_1(db: Database) -> None:
    for statement in (
        # Everything but the code, the times and the clock is a copy of what the log says, for listing.
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY, opened_at REAL NOT NULL, active_at REAL NOT NULL,
            clock_ms INTEGER NOT NULL, title TEXT NOT NULL, rehearsal INTEGER NOT NULL, ended INTEGER NOT NULL,
            students INTEGER NOT NULL, hands INTEGER NOT NULL
        )""",
        """CREATE TABLE events (
            id INTEGER PRIMARY KEY, class TEXT NOT NULL, hand INTEGER NOT NULL, table_number INTEGER NOT NULL,
            ms INTEGER NOT NULL, kind TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL
        )""",
        "CREATE INDEX events_by_hand ON events (class, hand)",
        "CREATE INDEX events_off_tables ON events (class, table_number) WHERE table_number = 0",
        """CREATE TABLE receipts (
            sender TEXT NOT NULL, command TEXT NOT NULL, class TEXT NOT NULL, answer TEXT NOT NULL,
            PRIMARY KEY (sender, command)
        ) WITHOUT ROWID""",
        "CREATE TABLE sign_ins (key TEXT PRIMARY KEY, kind TEXT NOT NULL, expires_at REAL NOT NULL)",
        """CREATE TABLE documents (
            kind TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, name)
        )""",
    ):
        db.execute(statement)


FORMATS = [format_1.__name__]
