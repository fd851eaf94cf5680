"""The store, as one SQLite file.

A move is committed on the caller's thread without waiting for the disk: it survives a kill, and a
power cut can cost the last moves but never the file. A second thread does the waiting.
"""

import logging
import sqlite3
import threading
from contextlib import ExitStack, closing
from pathlib import Path

from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.storage.schema import SCHEMA_VERSION, schema_version
from narrow_escape.rooms.storage.sqlite import SqliteStore

FILE_NAME = "rooms.sqlite3"

_CHECKPOINT_SECONDS = 2
_LOCK_WAIT_SECONDS = 0.25
# Under unbroken load the log is never empty when a write begins, so it cannot start over. At this
# size the writer copies the few pages that the other thread has not.
_MAX_LOG_PAGES = 16_000
_log = logging.getLogger(__name__)


class DiskStore(SqliteStore):
    def __init__(self, folder: Path, patience: float = _LOCK_WAIT_SECONDS) -> None:
        """`patience` is how many seconds a write waits while another program holds the file."""
        self._path = folder / FILE_NAME
        try:
            with ExitStack() as on_failure:
                db = sqlite3.connect(self._path, isolation_level=None, timeout=patience)
                on_failure.callback(db.close)
                self._prepare(db)
                super().__init__(db)
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise StoreError(f"cannot keep games in {self._path}: {error}") from None
        self._closing = threading.Event()
        self._checkpointer = threading.Thread(target=self._keep_checkpointing, daemon=True)
        self._checkpointer.start()

    def close(self) -> None:
        self._closing.set()
        self._checkpointer.join()
        super().close()

    def _prepare(self, db: sqlite3.Connection) -> None:
        if schema_version(db) > SCHEMA_VERSION:
            raise StoreError(f"{self._path} comes from a newer release: upgrade to open it")
        # Each move writes a whole page to the log, and fills a tenth of a small one.
        db.execute("PRAGMA page_size = 1024")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {_MAX_LOG_PAGES}")

    def _keep_checkpointing(self) -> None:
        while not self._closing.wait(_CHECKPOINT_SECONDS):
            try:
                with closing(sqlite3.connect(self._path, isolation_level=None)) as db:
                    db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            except sqlite3.Error as error:
                # Nothing is lost: the log keeps it all, and a write that fails tells its room.
                _log.debug("checkpoint failed: %s", error)
