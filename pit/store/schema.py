"""The database's formats. A released migration is never edited: a change is a new one at the end."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("pit")


@MIGRATIONS()
def format_1(db: Database) -> None:
    for statement in (
        # Everything but the code, the times and the clock is a copy of what the log says, for listing.
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY, opened_at REAL NOT NULL, active_at REAL NOT NULL,
            clock_ms INTEGER NOT NULL, title TEXT NOT NULL, rehearsal INTEGER NOT NULL,
            ended INTEGER NOT NULL, students INTEGER NOT NULL, hands INTEGER NOT NULL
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
        # The debrief's cache. All of it can be made again from the log, and it goes when its class does.
        """CREATE TABLE analysed_tables (
            class TEXT NOT NULL, hand INTEGER NOT NULL, table_number INTEGER NOT NULL,
            method INTEGER NOT NULL, record TEXT NOT NULL, analysis TEXT NOT NULL,
            PRIMARY KEY (class, hand, table_number)
        )""",
        """CREATE TABLE analysed_hands (
            class TEXT NOT NULL, hand INTEGER NOT NULL, method INTEGER NOT NULL, PRIMARY KEY (class, hand)
        )""",
        """CREATE TABLE stories (
            class TEXT NOT NULL, student INTEGER NOT NULL, hand INTEGER NOT NULL, body TEXT NOT NULL,
            PRIMARY KEY (class, student, hand)
        )""",
        "CREATE TABLE decks (class TEXT PRIMARY KEY, edition TEXT NOT NULL, body TEXT NOT NULL)",
        "CREATE TABLE analysis_queue (class TEXT PRIMARY KEY, progress REAL NOT NULL)",
        """CREATE TRIGGER forget_analysis AFTER DELETE ON classes BEGIN
            DELETE FROM analysed_tables WHERE class = old.code;
            DELETE FROM analysed_hands WHERE class = old.code;
            DELETE FROM stories WHERE class = old.code;
            DELETE FROM decks WHERE class = old.code;
            DELETE FROM analysis_queue WHERE class = old.code;
        END""",
    ):
        db.execute(statement)


@MIGRATIONS()
def format_2(db: Database) -> None:
    for statement in (
        # The debrief's cache keeps a struck hand, so each read of it looks here.
        "CREATE INDEX struck_hands ON events (class) WHERE kind = 'hand.struck'",
        # JSON: the time in each open table's latest hand, by that hand's number.
        "ALTER TABLE classes ADD COLUMN hosted_clocks TEXT NOT NULL DEFAULT '{}'",
    ):
        db.execute(statement)


@MIGRATIONS()
def format_3(db: Database) -> None:
    for statement in (
        # `settings` and `roster` are JSON. `revision` rises with any change, so that caches can tell.
        """CREATE TABLE courses (
            code TEXT PRIMARY KEY, opened_at REAL NOT NULL, settings TEXT NOT NULL,
            roster TEXT NOT NULL DEFAULT '[]', enrolled INTEGER NOT NULL DEFAULT 0,
            uploaded INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE course_classes (
            class TEXT PRIMARY KEY, course TEXT NOT NULL,
            counts_for TEXT NOT NULL DEFAULT 'automatic', section TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX classes_by_course ON course_classes (course)",
        """CREATE TABLE marks (
            class TEXT NOT NULL, person TEXT NOT NULL, score REAL, PRIMARY KEY (class, person)
        )""",
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT, course TEXT NOT NULL, pseudonym TEXT NOT NULL,
            code TEXT NOT NULL, alias TEXT NOT NULL, name TEXT NOT NULL DEFAULT '',
            imposed INTEGER NOT NULL DEFAULT 0, typed TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX profiles_by_course ON profiles (course, alias)",
        """CREATE TABLE profile_secrets (
            course TEXT NOT NULL, secret TEXT NOT NULL, profile INTEGER NOT NULL, PRIMARY KEY (course, secret)
        )""",
        "CREATE INDEX secrets_by_profile ON profile_secrets (profile)",
        """CREATE TABLE visits (
            class TEXT NOT NULL, student INTEGER NOT NULL, profile INTEGER NOT NULL, typed TEXT NOT NULL,
            decided TEXT, PRIMARY KEY (class, student)
        )""",
        "CREATE INDEX visits_by_profile ON visits (profile)",
        # A cache, like the debrief's.
        "CREATE TABLE turnouts (class TEXT PRIMARY KEY, revision INTEGER NOT NULL, body TEXT NOT NULL)",
        *(
            f"ALTER TABLE sign_ins ADD COLUMN {column} TEXT NOT NULL DEFAULT ''"
            for column in ("course", "invitation", "label")
        ),
        """CREATE TRIGGER forget_course AFTER DELETE ON courses BEGIN
            DELETE FROM course_classes WHERE course = old.code;
            DELETE FROM sign_ins WHERE course = old.code;
        END""",
        """CREATE TRIGGER leave_course AFTER DELETE ON classes BEGIN
            DELETE FROM course_classes WHERE class = old.code;
            DELETE FROM turnouts WHERE class = old.code;
        END""",
        """CREATE TRIGGER forget_visits AFTER DELETE ON course_classes BEGIN
            DELETE FROM visits WHERE class = old.class;
            DELETE FROM marks WHERE class = old.class;
        END""",
        *(
            f"""CREATE TRIGGER forget_profile_{name} AFTER {change} ON visits
            WHEN NOT EXISTS (SELECT 1 FROM visits WHERE profile = old.profile) BEGIN
                DELETE FROM profiles WHERE id = old.profile;
                DELETE FROM profile_secrets WHERE profile = old.profile;
            END"""
            for name, change in (("deleted", "DELETE"), ("moved", "UPDATE OF profile"))
        ),
        *(
            f"""CREATE TRIGGER revise_on_{change.lower()}_{table} AFTER {change} ON {table} BEGIN
                UPDATE courses SET revision = revision + 1 WHERE code = {course.format(row=row)};
            END"""
            for table, course in (
                ("course_classes", "{row}.course"),
                ("profiles", "{row}.course"),
                ("visits", "(SELECT course FROM course_classes WHERE class = {row}.class)"),
                ("marks", "(SELECT course FROM course_classes WHERE class = {row}.class)"),
            )
            for change, row in (("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old"))
        ),
    ):
        db.execute(statement)


@MIGRATIONS()
def format_4(db: Database) -> None:
    for statement in (
        # A person's row stays once it is `done`, emptied, so that a job can tell that its class has changed.
        """CREATE TABLE erasures (
            id INTEGER PRIMARY KEY AUTOINCREMENT, class TEXT NOT NULL, person TEXT,
            done INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE new_receipts (
            id INTEGER PRIMARY KEY, sender TEXT NOT NULL, command TEXT NOT NULL, class TEXT NOT NULL,
            answer TEXT NOT NULL
        )""",
        # These deleted in one go what now goes a little at a time.
        *(f"DROP TRIGGER {name}" for name in ("forget_analysis", "leave_course", "forget_course")),
    ):
        db.execute(statement)


@MIGRATIONS()
def format_5(db: Database) -> None:
    for statement in (
        # In the course's own row, a roster was written again with each rise of the revision.
        "CREATE TABLE rosters (course TEXT PRIMARY KEY, body TEXT NOT NULL)",
        "INSERT INTO rosters SELECT code, roster FROM courses",
        # SQLite cannot drop a column before 3.35.
        "UPDATE courses SET roster = ''",
        "CREATE INDEX visits_by_decision ON visits (decided) WHERE decided IS NOT NULL",
        "CREATE INDEX marks_by_person ON marks (person)",
    ):
        db.execute(statement)


FORMATS = [each.__name__ for each in (format_1, format_2, format_3, format_4, format_5)]
