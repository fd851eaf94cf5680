"""The store, as SQLite tables. A move is one row."""

import sqlite3
import time
from typing import Any, TypeVar

import msgspec

from narrow_escape.core.record import Step
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import DamagedRoom, StoreError
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.sitters import Sitters
from narrow_escape.rooms.storage.backups import SqliteBackups
from narrow_escape.rooms.storage.schema import upgrade
from narrow_escape.rooms.storage.store import Change, StoredGame, StoredRoom

_ADD_CHANGE = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_LAST_CHANGE = "FROM changes WHERE changes.code = rooms.code ORDER BY version DESC LIMIT 1"

T = TypeVar("T")
_encode = msgspec.json.Encoder().encode


class SqliteStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        """`db` commits each statement by itself. Its tables are made, or brought up to date."""
        self._db = db
        self._cursor = db.cursor()
        self.backups = SqliteBackups(self._run, self._write)
        upgrade(db)

    def close(self) -> None:
        self._db.close()

    def check(self) -> None:
        self.keep_setting("checked", str(time.time()))

    def setting(self, name: str) -> str | None:
        rows = self._run("SELECT value FROM settings WHERE name = ?", (name,))
        return rows[0][0] if rows else None

    def keep_setting(self, name: str, value: str | None) -> None:
        self._write("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def save(self, code: str, change: Change) -> None:
        steps = _text(change.steps) if change.steps else None
        sitters = None if change.sitters is None else _text(change.sitters)
        when, undo = int(time.time()), int(change.undo)
        row = (code, change.version, change.number, when, change.receipt, steps, undo, sitters)
        if change.data is None:
            self._write(_ADD_CHANGE, row)
            return
        room = (code, _text(change.data))
        writes = [(_ADD_CHANGE, row), ("INSERT OR REPLACE INTO rooms VALUES (?, ?)", room)]
        if change.game is not None:
            game = (code, change.number, _text(change.game), change.version)
            writes.append(("INSERT INTO games VALUES (?, ?, ?, ?)", game))
        self._write_together(writes)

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

    def game(self, code: str, number: int) -> tuple[StoredGame, int] | None:
        query = "SELECT CAST(opening AS BLOB), version FROM games WHERE code = ? AND number = ?"
        rows = self._run(query, (code, number))
        return (_read(rows[0][0], StoredGame), rows[0][1]) if rows else None

    def changes(self, code: str, since: int, most: int) -> list[Change]:
        columns = "version, number, CAST(steps AS BLOB), undo, CAST(sitters AS BLOB)"
        query = f"SELECT {columns} FROM changes WHERE code = ? AND version >= ?"
        rows = self._run(f"{query} ORDER BY version LIMIT ?", (code, since, most))
        return [
            Change(
                version=version,
                number=number,
                steps=() if steps is None else _read(steps, list[Step]),
                undo=bool(undo),
                sitters=None if sitters is None else _read(sitters, Sitters),
            )
            for version, number, steps, undo, sitters in rows
        ]

    def receipts(self, code: str, versions: range) -> list[tuple[str, int]]:
        query = "SELECT receipt, version FROM changes WHERE code = ? AND receipt IS NOT NULL"
        query += " AND version >= ? AND version < ? ORDER BY version DESC"
        return self._run(query, (code, versions.start, versions.stop))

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
        self._write_together([(f"DELETE FROM {name} WHERE code = ?", (code,)) for name in tables])

    def _run(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        try:
            return self._cursor.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> StoreError:
        return StoreError(shell_words("host.faults.disk", cause=str(error)))

    def _write(self, query: str, values: tuple[Any, ...]) -> None:
        self._run(query, values)

    def _write_together(self, writes: list[tuple[str, Any]]) -> None:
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


def _text(value: object) -> str:
    return _encode(value).decode()


def _read(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedRoom(str(error)) from None
