"""One connected device, as a room sees it."""

from itertools import count
from statistics import median_high
from typing import Protocol

import msgspec

from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Code, Refusal
from narrow_escape.rooms.keys import digest
from narrow_escape.rooms.messages import Hello
from narrow_escape.rooms.party import check_name
from narrow_escape.rooms.sheet import Sheet

WRONG_KEY = 4401
TURNED_AWAY = 4403
NO_SUCH_ROOM = 4404
TOO_MUCH = 4429
DAMAGED = 4500

HOME_NETWORK = "home"

_LAG_SAMPLES = 5
_numbers = count(1)
_encode = msgspec.json.Encoder().encode


class Wire(Protocol):
    """The way to a client. No call waits, so a slow client holds up nobody."""

    network: str
    """The same for devices that are probably in one house: `HOME_NETWORK` for the server's."""
    congested: bool
    """While this is true, the client is sent nothing that can be skipped."""

    def send(self, message: bytes) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Client:
    def __init__(self, wire: Wire, hello: Hello) -> None:
        self.wire = wire
        self.number = next(_numbers)
        self.name = check_name(hello.name)
        self.tv = hello.tv
        self.invite = hello.invite or ""
        self.device = None if hello.device is None else digest(hello.device)
        self.keys = frozenset(map(digest, hello.keys))
        self.digests = self.keys if self.device is None else self.keys | {self.device}
        self.host = False
        self.players: list[int] = []
        self.seats: frozenset[int] = frozenset()
        self.allowance = 0
        """How many milliseconds late its moves may arrive."""
        self.events_told = 0
        self.room_told = b""
        self.presence_told = b""
        self.behind = False
        self._round_trips: list[int] = []

    def find_place(self, sheet: Sheet) -> None:
        held = sheet.held_by(self.digests)
        self.host = sheet.host in self.digests
        self.players = [player.id for player in held]
        self.seats = frozenset(map(sheet.seat_of, held))

    def may_play(self, seat: int) -> bool:
        return self.host or seat in self.seats

    def check_may_play(self, seat: int) -> None:
        if not self.may_play(seat):
            raise Refusal("that seat belongs to another device")

    def note_round_trip(self, milliseconds: int) -> None:
        self._round_trips = [*self._round_trips, milliseconds][-_LAG_SAMPLES:]
        self.allowance = min(median_high(self._round_trips), limits.MAX_LAG_MS)

    def tell(self, kind: str, **fields: object) -> None:
        self.wire.send(_encode({"type": kind, **fields}))

    def refuse(self, request_id: object, code: Code, reason: str) -> None:
        self.tell("refused", id=request_id, code=code, reason=reason)
