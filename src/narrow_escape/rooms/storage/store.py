"""What rooms need of a store."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from narrow_escape.core.record import Record, Step
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.sitters import Sitters


class StoredGame(Struct):
    """A game as it began. The changes from its first version on hold the rest."""

    record: Record
    lineup: list[list[int]]


class Change(Struct, kw_only=True, gc=False):
    """One version of a room. It is stored whole or not at all."""

    version: int
    number: int
    receipt: str | None = None
    """Names the request that caused it, so that the request is never carried out twice."""
    steps: Sequence[Step] = ()
    undo: bool = False
    sitters: Sitters | None = None
    """Who plays the steps after this change, if that is new."""
    data: RoomData | None = None
    game: StoredGame | None = None
    """A game that begins with this change."""


class StoredRoom(Struct):
    data: RoomData
    version: int
    touched: int


class Backups(Protocol):
    """Small files, each under a key of the caller's. Any method may raise `StoreError`."""

    def get(self, key: str) -> bytes | None:
        """Reading one counts as using it."""

    def put(self, key: str, content: bytes) -> None:
        """Raises `Refusal` for one that is too large, or one too many."""

    def delete(self, key: str) -> None: ...

    def expire(self, unused_since: float) -> None: ...


class Store(Protocol):
    """Any method may raise `StoreError`."""

    @property
    def backups(self) -> Backups: ...

    def check(self) -> None:
        """Raise `StoreError` unless a change could be kept now."""

    def setting(self, name: str) -> str | None:
        """Something that the server remembers about itself."""

    def keep_setting(self, name: str, value: str | None) -> None: ...

    def save(self, code: str, change: Change) -> None:
        """Once this returns, the change survives the server being killed."""

    def room(self, code: str) -> StoredRoom | None: ...

    def game(self, code: str, number: int) -> tuple[StoredGame, int] | None:
        """A game, and the version with which it began."""

    def changes(self, code: str, since: int, most: int) -> list[Change]:
        """What was played from the version `since` on, oldest first."""

    def receipts(self, code: str, versions: range) -> list[tuple[str, int]]:
        """The requests that led to these versions, newest first."""

    def has(self, code: str) -> bool: ...

    def count(self) -> int: ...

    def untouched(self, since: float, unused_since: float) -> list[str]:
        """Rooms with no change since the first time, or none at all and made before the second."""

    def delete(self, code: str) -> None: ...
