"""The folder in which games are kept, which one server uses at a time."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from narrow_escape.cli.mistakes import Mistake, attempt_to

_ADDRESS = "server.address"
_CONNECT_SECONDS = 3


class FolderInUse(Mistake):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"another server is already using {folder}; stop it, or choose another --data"
        )
        self.folder = folder


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock")
    with attempt_to(f"keep games in {folder}"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise FolderInUse(folder) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def leaving_address(folder: Path, url: str) -> Iterator[None]:
    """Let a second start find this server. On a full disk, it does without."""
    with suppress(OSError):
        (folder / _ADDRESS).write_text(url, encoding="utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _ADDRESS).unlink()


def running_at(folder: Path) -> str | None:
    """The address of the folder's server, unless that is not yet listening, or no longer."""
    with suppress(OSError, ValueError):
        url = urlsplit((folder / _ADDRESS).read_text(encoding="utf-8"))
        if url.hostname and url.port:
            socket.create_connection((url.hostname, url.port), _CONNECT_SECONDS).close()
            return url.geturl()
    return None
