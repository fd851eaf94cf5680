"""The tables, as the scripts that lead from each version of them to the next."""

import sqlite3

_UPGRADES = (
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, sheet TEXT NOT NULL);
    CREATE TABLE games (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        opening TEXT NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE changes (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        receipt TEXT,
        steps TEXT,
        undo INTEGER NOT NULL,
        PRIMARY KEY (code, version)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE changes ADD COLUMN sitters TEXT;
    ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX by_game ON changes (code, number);
    UPDATE games SET version = coalesce(
        (
            SELECT min(version) FROM changes INDEXED BY by_game
            WHERE code = games.code AND number = games.number
        ),
        1
    );
    DROP INDEX by_game;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE backups (key TEXT PRIMARY KEY, used INTEGER NOT NULL, content BLOB NOT NULL);
    CREATE INDEX backups_by_use ON backups (used);
    """,
)
SCHEMA_VERSION = len(_UPGRADES)


def schema_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """Bring an empty or older database up to date, wholly or not at all."""
    if scripts := "".join(_UPGRADES[schema_version(db) :]):
        db.executescript(f"BEGIN; {scripts} PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;")
