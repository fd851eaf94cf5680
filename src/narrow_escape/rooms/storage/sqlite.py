"""The store, as SQLite tables. A move is one row."""

import sqlite3
import time
from typing import Any, TypeVar

import msgspec

from narrow_escape.core.record import Step
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import DamagedRoom, StoreError
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.storage.store import Change, StoredGame, StoredRoom

SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, sheet TEXT NOT NULL);
CREATE TABLE games (
    code TEXT NOT NULL, number INTEGER NOT NULL, opening TEXT NOT NULL, PRIMARY KEY (code, number)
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
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_ADD_CHANGE = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?)"
_LAST_CHANGE = "FROM changes WHERE changes.code = rooms.code ORDER BY version DESC LIMIT 1"

T = TypeVar("T")
_encode = msgspec.json.Encoder().encode


class SqliteStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        """`db` commits each statement by itself. If it is empty, it gets the tables."""
        self._db = db
        self._cursor = db.cursor()
        if schema_version(db) == 0:
            db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def save(self, code: str, change: Change) -> None:
        steps = _text(change.steps) if change.steps else None
        when = int(time.time())
        row = (code, change.version, change.number, when, change.receipt, steps, int(change.undo))
        if change.data is None:
            self._run(_ADD_CHANGE, row)
            return
        room = (code, _text(change.data))
        writes = [(_ADD_CHANGE, row), ("INSERT OR REPLACE INTO rooms VALUES (?, ?)", room)]
        if change.game is not None:
            game = (code, change.number, _text(change.game))
            writes.append(("INSERT INTO games VALUES (?, ?, ?)", game))
        self._run_together(writes)

    def room(self, code: str) -> StoredRoom | None:
        columns = (
            f"CAST(sheet AS BLOB), (SELECT version {_LAST_CHANGE}), (SELECT time {_LAST_CHANGE})"
        )
        rows = self._run(f"SELECT {columns} FROM rooms WHERE code = ?", (code,))
        if not rows:
            return None
        data, version, touched = rows[0]
        if not isinstance(version, int) or not isinstance(touched, int):
            raise DamagedRoom("its history is missing")
        return StoredRoom(_read(data, RoomData), version, touched)

    def game(self, code: str, number: int) -> StoredGame | None:
        where, key = "WHERE code = ? AND number = ?", (code, number)
        rows = self._run(f"SELECT CAST(opening AS BLOB) FROM games {where}", key)
        if not rows:
            return None
        game = _read(rows[0][0], StoredGame)
        query = f"SELECT CAST(steps AS BLOB), undo FROM changes {where} ORDER BY version"
        for steps, undo in self._run(query, key):
            if undo:
                del game.record.steps[-1:]
            if steps is not None:
                game.record.steps += _read(steps, list[Step])
        return game

    def receipts(self, code: str, most: int) -> dict[str, int]:
        query = "SELECT receipt, version FROM changes WHERE code = ? AND receipt IS NOT NULL"
        return dict(reversed(self._run(f"{query} ORDER BY version DESC LIMIT ?", (code, most))))

    def has(self, code: str) -> bool:
        return bool(self._run("SELECT 1 FROM rooms WHERE code = ?", (code,)))

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM rooms", ())[0][0])

    def untouched(self, since: float, unused_since: float) -> list[str]:
        old = f"SELECT time < ? OR (version = 1 AND time < ?) {_LAST_CHANGE}"
        rows = self._run(f"SELECT code FROM rooms WHERE ({old})", (since, unused_since))
        return [code for (code,) in rows]

    def delete(self, code: str) -> None:
        tables = ("changes", "games", "rooms")
        self._run_together([(f"DELETE FROM {name} WHERE code = ?", (code,)) for name in tables])

    def _run(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        try:
            return self._cursor.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(shell_words("host.faults.disk", cause=str(error))) from None

    def _run_together(self, writes: list[tuple[str, Any]]) -> None:
        self._run("BEGIN IMMEDIATE", ())
        try:
            for query, values in writes:
                self._run(query, values)
            self._run("COMMIT", ())
        finally:
            if self._db.in_transaction:
                self._run("ROLLBACK", ())


class MemoryStore(SqliteStore):
    """Needs no disk and no thread, and lasts until it is closed."""

    def __init__(self) -> None:
        super().__init__(sqlite3.connect(":memory:", isolation_level=None))


def schema_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _text(value: object) -> str:
    return _encode(value).decode()


def _read(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedRoom(str(error)) from None
