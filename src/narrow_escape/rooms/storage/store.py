"""What rooms need of a store."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from narrow_escape.core.record import Record, Step
from narrow_escape.rooms.model.data import RoomData


class StoredGame(Struct):
    record: Record
    """Its `now` and `winners` are those of the opening; playing the steps gives the true ones."""
    lineup: list[list[int]]


class Change(Struct, kw_only=True, gc=False):
    """One version of a room. It is stored whole or not at all."""

    version: int
    number: int
    receipt: str | None = None
    """Names the request that caused it, so that the request is never carried out twice."""
    steps: Sequence[Step] = ()
    undo: bool = False
    data: RoomData | None = None
    game: StoredGame | None = None
    """A game that begins with this change."""


class StoredRoom(Struct):
    data: RoomData
    version: int
    touched: int


class Store(Protocol):
    """Any method may raise `StoreError`."""

    def save(self, code: str, change: Change) -> None:
        """Once this returns, the change survives the server being killed."""

    def room(self, code: str) -> StoredRoom | None: ...

    def game(self, code: str, number: int) -> StoredGame | None: ...

    def receipts(self, code: str, most: int) -> dict[str, int]:
        """The versions of the newest requests, oldest first."""

    def has(self, code: str) -> bool: ...

    def count(self) -> int: ...

    def untouched(self, since: float, unused_since: float) -> list[str]:
        """Rooms with no change since the first time, or none at all and made before the second."""

    def delete(self, code: str) -> None: ...
