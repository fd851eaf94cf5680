"""Backups, as a table of the store."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal, StoreError

Statement = Callable[[str, tuple[Any, ...]], Any]

_EXPIRED_AT_ONCE = 20
_USE_NOTED_SECONDS = 24 * 60 * 60


class SqliteBackups:
    def __init__(self, read: Statement, write: Statement) -> None:
        self._read = read
        self._write = write

    def get(self, key: str) -> bytes | None:
        rows = self._read("SELECT content, used FROM backups WHERE key = ?", (key,))
        if not rows:
            return None
        (content, used), now = rows[0], int(time.time())
        if now - used > _USE_NOTED_SECONDS:
            # A full disk is no reason to withhold it.
            with suppress(StoreError):
                self._write("UPDATE backups SET used = ? WHERE key = ?", (now, key))
        return bytes(content)

    def put(self, key: str, content: bytes) -> None:
        if len(content) > limits.BACKUP_BYTES:
            most = limits.BACKUP_BYTES // 1024
            raise Refusal(shell_words("host.limits.upload", most=most), "limit")
        ((others,),) = self._read("SELECT count(*) FROM backups WHERE key != ?", (key,))
        if others >= limits.BACKUPS:
            raise Refusal(shell_words("host.limits.backups"), "limit")
        self._write("REPLACE INTO backups VALUES (?, ?, ?)", (key, int(time.time()), content))

    def delete(self, key: str) -> None:
        self._write("DELETE FROM backups WHERE key = ?", (key,))

    def expire(self, unused_since: float) -> None:
        query = "SELECT key FROM backups WHERE used < ? LIMIT ?"
        for (key,) in self._read(query, (unused_since, _EXPIRED_AT_ONCE)):
            self.delete(key)
