"""The store, as a database in memory that hands out each write to be kept somewhere else.

A browser's storage cannot be waited for, so whoever keeps the writes must also hold back all that
is said after each one, until it is kept. See `web/outbox.js`.
"""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import DecodeError, msgpack

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.storage.schema import SCHEMA_VERSION, schema_version
from narrow_escape.rooms.storage.sqlite import SqliteStore

Keep = Callable[[bytes, bool], None]
"""Is given a piece, and whether that is a whole database, which replaces all earlier pieces."""

MOST_PIECES = 200
"""More than this, and the next start folds them into one."""


class LoggedStore(SqliteStore):
    def __init__(self, pieces: Sequence[bytes], keep: Keep) -> None:
        """`pieces` is what was kept: nothing, or a whole database and then the writes since."""
        db = _rebuild(pieces)
        version = schema_version(db)
        if version > SCHEMA_VERSION:
            raise StoreError(shell_words("pocket.faults.newer"))
        super().__init__(db)
        self._keep = keep
        self.full = False
        """While a piece cannot be kept, further writes are refused, and so rooms stand still."""
        # Writes are SQL for these tables, so they must not follow a database with older ones.
        if version < SCHEMA_VERSION or len(pieces) > MOST_PIECES:
            keep(db.serialize(), True)

    def _write(self, query: str, values: tuple[Any, ...]) -> None:
        self._write_together([(query, values)])

    def _write_together(self, writes: list[tuple[str, Any]]) -> None:
        if self.full:
            raise StoreError(shell_words("pocket.faults.full"))
        super()._write_together(writes)
        self._keep(msgpack.encode(writes), False)


def _rebuild(pieces: Sequence[bytes]) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if pieces:
            db.deserialize(pieces[0])
        db.execute("BEGIN")
        for piece in pieces[1:]:
            for query, values in msgpack.decode(piece):
                db.execute(query, values)
        db.execute("SELECT count(*) FROM sqlite_master")
        db.execute("COMMIT")
    except (sqlite3.Error, DecodeError) as error:
        db.close()
        raise StoreError(shell_words("pocket.faults.damaged", cause=str(error))) from None
    return db
