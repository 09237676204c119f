"""The tables. A change is one more migration; a released one is never edited."""

APPLICATION_ID = 0x4475656C  # "Duel"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # The columns from `size` on are worked out from the log, so that a listing needs no replay.
        """CREATE TABLE campaigns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL DEFAULT 1,
            title TEXT NOT NULL,
            created REAL NOT NULL,
            updated REAL NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            seconds REAL NOT NULL DEFAULT 0,
            imported INTEGER NOT NULL,
            options TEXT NOT NULL,
            size INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            phase TEXT NOT NULL,
            ending TEXT,
            winner TEXT,
            margin REAL,
            white TEXT NOT NULL,
            white_level TEXT,
            black TEXT NOT NULL,
            black_level TEXT,
            hints INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            overruled INTEGER NOT NULL,
            handicap INTEGER NOT NULL,
            set_up INTEGER NOT NULL,
            komi REAL NOT NULL,
            suggested_side INTEGER,
            board TEXT NOT NULL
        )""",
        "CREATE INDEX campaigns_by_time ON campaigns (deleted, updated)",
        """CREATE TABLE records (
            campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
            header TEXT NOT NULL,
            source TEXT
        )""",
        """CREATE TABLE events (
            campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            place INTEGER NOT NULL,
            event TEXT NOT NULL,
            PRIMARY KEY (campaign, place)
        ) WITHOUT ROWID""",
        """CREATE TABLE notes (
            person TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (person, key)
        ) WITHOUT ROWID""",
    ),
)
"""The statements that take a database from each version to the next, starting from an empty one."""
