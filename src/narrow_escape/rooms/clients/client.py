"""One connected device, as a room sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from secrets import compare_digest
from statistics import median_high
from typing import Protocol

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.keys import digest
from narrow_escape.rooms.model.players import check_name
from narrow_escape.rooms.protocol.incoming import Hello
from narrow_escape.rooms.protocol.outgoing import Closing, Message, encode

HOME_NETWORK = "home"

_LAG_SAMPLES = 5
_numbers = count(1)


class Channel(Protocol):
    """The way to a client. No call waits, so a slow client holds up nobody."""

    network: str
    """The same for devices that are probably in one house: `HOME_NETWORK` for the server's."""
    congested: bool
    """While this is true, the client is sent nothing that can be skipped."""

    def send(self, message: bytes) -> None: ...

    def ping(self, payload: bytes) -> None:
        """Ask the channel's own layer for an echo, if it has such a thing."""

    def close(self, code: int, reason: str) -> None: ...


class Client:
    def __init__(self, channel: Channel, hello: Hello) -> None:
        self.channel = channel
        self.number = next(_numbers)
        self.name = check_name(hello.name)
        self.tv = hello.tv
        self.music = hello.music
        self.invite = hello.invite or ""
        self.device = None if hello.device is None else digest(hello.device)
        self.keys = frozenset(map(digest, hello.keys))
        self.digests = self.keys if self.device is None else self.keys | {self.device}
        self.host = False
        self.is_bot = False
        """Whether it is the program of an outside bot."""
        self.players: list[int] = []
        self.waiting: list[int] = []
        self.covers: list[int] = []
        self.seats: frozenset[int] = frozenset()
        self.playable: Sequence[int] = ()
        """Its own seats in order, or for the host every seat."""
        self.reclaims: int | None = None
        """The player that it has asked for."""
        self.came_for_offer = False
        """Whether it passed a lock because a seat was on offer."""
        self.silent_since: float | None = None
        """Set while its channel is open but seems dead."""
        self.allowance = 0
        """How many milliseconds late its moves may arrive."""
        self.events_told = 0
        self.room_told = b""
        self.presence_told = b""
        self.lock_told: bool | None = None
        self.behind = False
        self.open_questions = 0
        self._round_trips: list[int] = []

    def find_place(self, data: RoomData) -> None:
        held = data.held_by(self.digests)
        self.host = data.is_host(self.digests)
        waiting = data.waiting_for(self.digests)
        self.is_bot = bool(held or waiting) and all(one.outside for one in held + waiting)
        self.waiting = [player.id for player in waiting]
        self.covers = [one for one, by in data.covers.items() if self.host and by in self.digests]
        self.players = [player.id for player in held]
        self.seats = frozenset(map(data.seat_of, held))
        self.playable = range(len(data.seated)) if self.host else sorted(self.seats)

    def is_invited(self, data: RoomData) -> bool:
        return compare_digest(self.invite.encode(), data.invite.encode())

    def may_play(self, seat: int) -> bool:
        return self.host or seat in self.seats

    def check_may_play(self, seat: int) -> None:
        if not self.may_play(seat):
            raise Refusal(shell_words("host.seats.not_yours"))

    def check_holds(self, player_id: int) -> None:
        if not self.host and player_id not in self.players + self.waiting:
            raise Refusal(shell_words("host.players.not_yours"))

    def device_for_seat(self) -> str:
        if self.device is None:
            raise Refusal("taking a seat needs a device in the hello")
        return self.device

    def note_round_trip(self, milliseconds: int) -> None:
        self._round_trips = [*self._round_trips, milliseconds][-_LAG_SAMPLES:]
        self.allowance = min(median_high(self._round_trips), limits.MAX_LAG_MS)

    def tell(self, message: Message) -> None:
        self.channel.send(encode(message))

    def close(self, code: int, reason: str) -> None:
        """A page is first told why, in words that it can translate."""
        if self.device is not None:
            self.tell(Closing.because(code, reason))
        self.channel.close(code, reason)


@dataclass
class Clients:
    """All that are connected to one room."""

    present: list[Client] = field(default_factory=list)
    waiting: list[Client] = field(default_factory=list)
    """Those whom the host has yet to let in. They are told nothing of the room."""

    def devices(self) -> list[str]:
        return [client.device for client in self.present if client.device is not None]

    def musicians(self) -> dict[str, Client]:
        """Who plays on each network. Of those that offer: a TV, or a host, or the first to come."""
        offering = [client for client in self.present if client.music]
        offering.sort(key=lambda one: (one.music == "tv", one.host, -one.number))
        return {client.channel.network: client for client in offering}

    def players(self) -> set[int]:
        """The ids of those who are connected, with a seat or waiting for one."""
        return {player for client in self.present for player in client.players + client.waiting}
