"""The store, as one SQLite file.

A move is committed on the caller's thread without waiting for the disk: it survives a kill, and a
power cut can cost the last moves but never the file. A second thread does the waiting, and looks
for damage.
"""

import logging
import os
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from time import monotonic, thread_time
from typing import Any

from narrow_escape.core.words import message_of, shell_words
from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.storage.schema import SCHEMA_VERSION, schema_version
from narrow_escape.rooms.storage.sqlite import SqliteStore

FILE_NAME = "rooms.sqlite3"

_UPKEEP_SECONDS = 2
_LOCK_WAIT_SECONDS = 0.25
_MAX_LOG_PAGES = 16_000
"""Past this the writer checkpoints, should the other thread not have."""
_INSPECTION_SHARE = 0.0005
"""Of one core's time, which may go on reading the whole file for damage."""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_log = logging.getLogger(__name__)


class DiskStore(SqliteStore):
    def __init__(self, folder: Path, patience: float = _LOCK_WAIT_SECONDS) -> None:
        """`patience` is how many seconds a write waits while another program holds the file."""
        self._path = (folder / FILE_NAME).absolute()
        self._log_path = Path(f"{self._path}-wal")
        self._damage: str | None = None
        self._logged: str | None = None
        # Up to SQLite 3.51.2, a checkpoint that overlaps a write can corrupt the file.
        self._writing = threading.Lock()
        try:
            with ExitStack() as on_failure:
                db = sqlite3.connect(self._path, isolation_level=None, timeout=patience)
                on_failure.callback(db.close)
                self._prepare(db)
                super().__init__(db)
                self._files = {str(file): _inode(file) for file in (self._path, self._log_path)}
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise StoreError(f"cannot keep games in {self._path}: {error}") from None
        self._inspect(db)
        # One that cannot be written still opens, so that pages can be told why.
        with suppress(StoreError):
            self.check()
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_up, daemon=True)
        self._keeper.start()

    def close(self) -> None:
        """Afterwards the one file holds everything, unless another program has it open."""
        self._closing.set()
        self._keeper.join()
        super().close()

    def check(self) -> None:
        self._notice_replacement()
        super().check()
        self._logged = None

    def _prepare(self, db: sqlite3.Connection) -> None:
        if schema_version(db) > SCHEMA_VERSION:
            raise StoreError(f"{self._path} comes from a newer release: upgrade to open it")
        # Each move writes whole pages to the log: larger ones waste it, smaller ones split often.
        db.execute("PRAGMA page_size = 2048")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {_MAX_LOG_PAGES}")

    def _write(self, query: str, values: tuple[Any, ...]) -> None:
        self._check_files()
        with self._writing:
            self._run(query, values)

    def _write_together(self, writes: list[tuple[str, Any]]) -> None:
        self._check_files()
        with self._writing:
            super()._write_together(writes)

    def _check_files(self) -> None:
        """SQLite writes on, without a word, into files that have been deleted."""
        for name in self._files:
            if not os.access(name, os.F_OK):
                raise self._report(shell_words("host.faults.store_lost"))
        if self._damage is not None:
            raise StoreError(self._damage)

    def _notice_replacement(self) -> None:
        """Too dear for each move. Other files of the same names would pass for ours."""
        if any(_inode(Path(name)) not in (inode, None) for name, inode in self._files.items()):
            self._damage = shell_words("host.faults.store_lost")
            self._report(self._damage)

    def _failure(self, error: sqlite3.Error) -> StoreError:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            return self._damaged()
        return self._report(message_of(super()._failure(error)))

    def _damaged(self) -> StoreError:
        self._damage = shell_words("host.faults.store_damaged")
        return self._report(self._damage)

    def _report(self, problem: str) -> StoreError:
        if problem != self._logged:
            self._logged = problem
            _log.error("%s: %s", self._path, problem)
        return StoreError(problem)

    def _inspect(self, db: sqlite3.Connection) -> None:
        try:
            if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                self._damaged()
        except sqlite3.Error as error:
            self._failure(error)

    def _keep_up(self) -> None:
        inspected, next_inspection = None, 0.0
        while not self._closing.wait(_UPKEEP_SECONDS):
            try:
                self._notice_replacement()
                self._check_files()
                with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=rw", uri=True)) as db:
                    self._checkpoint(db)
                    changed, began = self._path.stat().st_mtime_ns, thread_time()
                    if changed != inspected and monotonic() >= next_inspection:
                        self._inspect(db)
                        inspected = changed
                        next_inspection = monotonic() + (thread_time() - began) / _INSPECTION_SHARE
            except sqlite3.Error as error:
                self._failure(error)
            except (StoreError, OSError) as error:
                # The log keeps all that it has, and a write that fails tells its room.
                _log.debug("upkeep failed: %s", error)

    def _checkpoint(self, db: sqlite3.Connection) -> None:
        # Most of the wait is for the log, and writes need not be held up for that.
        with self._log_path.open("r+b") as log:
            os.fsync(log)
        with self._writing:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None
