"""The store, as one SQLite file.

A move is one row, committed on the caller's thread without waiting for the disk: it survives a
kill, and a power cut can cost the last moves but never the file. A second thread does the waiting.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from narrow_escape.core.record import Step
from narrow_escape.rooms.errors import DamagedRoom, StoreError
from narrow_escape.rooms.sheet import Sheet
from narrow_escape.rooms.store import Change, StoredGame, StoredRoom

FILE_NAME = "rooms.sqlite3"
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
_CHECKPOINT_SECONDS = 2
_LOCK_WAIT_SECONDS = 0.25
# Under unbroken load the log is never empty when a write begins, so it cannot start over. At this
# size the writer copies the few pages that the other thread has not.
_MAX_LOG_PAGES = 16_000

T = TypeVar("T")
_log = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode


class SqliteStore:
    def __init__(self, folder: Path, patience: float = _LOCK_WAIT_SECONDS) -> None:
        """`patience` is how many seconds a write waits while another program holds the file."""
        self._path = folder / FILE_NAME
        try:
            self._db = self._open(patience)
        except sqlite3.Error as error:
            raise StoreError(f"cannot keep games in {self._path}: {error}") from None
        self._closing = threading.Event()
        self._checkpointer = threading.Thread(target=self._keep_checkpointing, daemon=True)
        self._checkpointer.start()

    def close(self) -> None:
        self._closing.set()
        self._checkpointer.join()
        self._db.close()

    def save(self, code: str, change: Change) -> None:
        steps = _text(change.steps) if change.steps else None
        when = int(time.time())
        row = (code, change.version, change.number, when, change.receipt, steps, int(change.undo))
        if change.sheet is None:
            self._run(_ADD_CHANGE, row)
            return
        sheet = (code, _text(change.sheet))
        writes = [(_ADD_CHANGE, row), ("INSERT OR REPLACE INTO rooms VALUES (?, ?)", sheet)]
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
        sheet, version, touched = rows[0]
        if not isinstance(version, int) or not isinstance(touched, int):
            raise DamagedRoom("its history is missing")
        return StoredRoom(_read(sheet, Sheet), version, touched)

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

    def _open(self, patience: float) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, isolation_level=None, timeout=patience)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StoreError(f"{self._path} comes from a newer release: upgrade to open it")
            # Each move writes a whole page to the log, and fills a tenth of a small one.
            db.execute("PRAGMA page_size = 1024")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute(f"PRAGMA wal_autocheckpoint = {_MAX_LOG_PAGES}")
            if version == 0:
                db.executescript(_SCHEMA)
        except BaseException:
            db.close()
            raise
        return db

    def _run(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"the server cannot use its disk ({error})") from None

    def _run_together(self, writes: list[tuple[str, Any]]) -> None:
        self._run("BEGIN IMMEDIATE", ())
        try:
            for query, values in writes:
                self._run(query, values)
            self._run("COMMIT", ())
        finally:
            if self._db.in_transaction:
                self._run("ROLLBACK", ())

    def _keep_checkpointing(self) -> None:
        while not self._closing.wait(_CHECKPOINT_SECONDS):
            try:
                with closing(sqlite3.connect(self._path, isolation_level=None)) as db:
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            except sqlite3.Error as error:
                # Nothing is lost: the log keeps it all, and a write that fails tells its room.
                _log.debug("checkpoint failed: %s", error)


def _text(value: object) -> str:
    return _encode(value).decode()


def _read(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedRoom(str(error)) from None
