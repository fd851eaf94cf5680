"""One socket's stay in a room: the hello, the pace of its messages, and its lag."""

import asyncio
import secrets
from contextlib import suppress
from time import monotonic
from typing import Any, Protocol

import msgspec

from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Misfit
from narrow_escape.rooms import desk, door, limits, messages
from narrow_escape.rooms.client import DAMAGED, NO_SUCH_ROOM, TOO_MUCH, WRONG_KEY, Client, Wire
from narrow_escape.rooms.errors import Code, DamagedRoom, Refusal, StoreError
from narrow_escape.rooms.house import House
from narrow_escape.rooms.limits import Bucket
from narrow_escape.rooms.room import Room
from narrow_escape.server.guards import Caller, Guards

BAD_HELLO = 4400
_TRY_LATER = 1013
_HELLO_SECONDS = 10
_NO_ROOM_SECONDS = 0.5
_PAGE_PING_SECONDS = 2
_PING_SECONDS = 15
_SILENCE_SECONDS = 50
_QUICK_PINGS = 3
_BYTES_PER_TOKEN = 1024
_TOO_FAST = "too many messages: slow down"
_COST = 10
"""Of a request other than a move, which rewrites the room's sheet or sets a thread to work."""


class PingWire(Wire, Protocol):
    def ping(self, payload: bytes) -> None: ...


class Visit:
    def __init__(
        self, wire: PingWire, code: str, caller: Caller, house: House, guards: Guards
    ) -> None:
        self._wire = wire
        self._code = code
        self._caller = caller
        self._house = house
        self._guards = guards
        self._place: tuple[Room, Client] | None = None
        self._messages = Bucket(limits.MESSAGES)
        self._live = Bucket(limits.LIVE)
        self._excess = Bucket(limits.EXCESS)
        self._heard = monotonic()
        self._ping: tuple[int, float] | None = None
        self._pongs = 0
        # Even a missing room waits a moment, so that a client is not cut off as it says hello.
        missing = code not in house and not guards.guesses.spent(caller)
        wait = _NO_ROOM_SECONDS if missing else _HELLO_SECONDS
        self._timer = asyncio.get_running_loop().call_later(wait, self._no_hello, missing)

    def receive(self, content: bytes) -> None:
        self._heard = monotonic()
        cost = 1 + len(content) // _BYTES_PER_TOKEN
        if not self._messages.take(cost):
            self._slow_down(content, cost)
            return
        data: Any = None
        try:
            data = messages.read_json(content)
            self._take(messages.read_message(data), data, len(content))
        except Misfit as misfit:
            self._refuse(data, "illegal", f"malformed message: {misfit}")
        except Refusal as refusal:
            self._refuse(data, refusal.code, str(refusal))

    def pong(self, payload: bytes) -> None:
        """An answer from the socket's own layer, which says nothing of a page's lag."""
        self._heard = monotonic()
        if self._place is not None and self._place[1].device is None:
            self._measure(int.from_bytes(payload))

    def drained(self) -> None:
        if self._place is not None:
            room, client = self._place
            room.audience.catch_up(client)

    def end(self) -> None:
        self._timer.cancel()
        if self._place is not None:
            (room, client), self._place = self._place, None
            room.used = monotonic()
            room.audience.remove(client)

    def _take(self, message: messages.Message, data: Any, size: int) -> None:
        if self._place is None:
            if not isinstance(message, messages.Hello):
                raise Refusal("the first message must be a hello")
            self._greet(message)
            return
        room, client = self._place
        if isinstance(message, messages.Request):
            if not isinstance(message, messages.Move) and not self._messages.take(_COST - 1):
                raise Refusal(_TOO_FAST, "limit")
            desk.handle(room, client, message)
        elif isinstance(message, messages.Live):
            if size <= limits.LIVE_BYTES and client in room.audience.clients and self._live.take():
                room.live(data, client)
        elif isinstance(message, messages.Pong):
            self._measure(message.n)
        elif isinstance(message, messages.Screen):
            client.tv = message.tv
            room.audience.send_presence()
        else:
            raise Refusal("a socket says hello once")

    def _slow_down(self, content: bytes, cost: int) -> None:
        if not self._excess.take(cost):
            self._wire.close(TOO_MUCH, _TOO_FAST)
            return
        with suppress(Misfit):
            data = messages.read_json(content)
            if isinstance(data, dict) and "id" in data:
                self._refuse(data, "limit", _TOO_FAST)

    def _refuse(self, data: object, code: Code, reason: str) -> None:
        request_id = data.get("id") if isinstance(data, dict) else None
        if not isinstance(request_id, str | int):
            request_id = None
        refusal = {"type": "refused", "id": request_id, "code": code, "reason": reason}
        self._wire.send(msgspec.json.encode(refusal))
        if self._place is None:
            self._wire.close(BAD_HELLO, reason)

    def _greet(self, hello: messages.Hello) -> None:
        if hello.protocol != messages.PROTOCOL:
            wanted = shown(hello.protocol)
            raise Refusal(f"this server speaks protocol {messages.PROTOCOL}, not {wanted}")
        client = Client(self._wire, hello)
        try:
            room = self._house.find(self._code)
        except StoreError as error:
            self._wire.close(DAMAGED if isinstance(error, DamagedRoom) else _TRY_LATER, str(error))
            return
        if room is None:
            self._turn_away(NO_SUCH_ROOM, "there is no such room")
        elif not door.keys_fit(room.ledger.sheet, client):
            self._turn_away(WRONG_KEY, "that key does not fit this room")
        elif self._guards.guesses.spent(self._caller) and not door.expected(room, client):
            self._turn_away(TOO_MUCH, "")
        else:
            self._place = room, client
            door.arrive(room, client)
            self._timer.cancel()
            self._beat()

    def _no_hello(self, missing: bool) -> None:
        if missing:
            self._turn_away(NO_SUCH_ROOM, "there is no such room")
        else:
            self._wire.close(BAD_HELLO, "no hello came")

    def _turn_away(self, code: int, reason: str) -> None:
        """Once an address has guessed too often, a right guess looks the same as a wrong one."""
        if code == TOO_MUCH or not self._guards.guesses.take(self._caller):
            code, reason = TOO_MUCH, "too many wrong codes: wait a little, or use the room's link"
        self._wire.close(code, reason)

    def _beat(self) -> None:
        if self._place is None:
            return
        silence, page = monotonic() - self._heard, self._place[1].device is not None
        if silence > _SILENCE_SECONDS:
            self._wire.close(_TRY_LATER, "nothing was heard for too long")
            return
        self._send_ping()
        if page and silence > _PING_SECONDS:
            self._wire.ping(b"")
        wait = _PAGE_PING_SECONDS if page else _PING_SECONDS
        self._timer = asyncio.get_running_loop().call_later(wait, self._beat)

    def _send_ping(self) -> None:
        if self._place is None or self._wire.congested:
            return
        room, client = self._place
        number = secrets.randbits(31)
        self._ping = number, monotonic()
        if client.device is None:
            self._wire.ping(number.to_bytes(4))
        else:
            client.tell("ping", n=number, clock=room.clock.now())

    def _measure(self, number: int) -> None:
        if self._place is None or self._ping is None or self._ping[0] != number:
            return
        self._place[1].note_round_trip(round((monotonic() - self._ping[1]) * 1000))
        self._ping = None
        self._pongs += 1
        if self._pongs < _QUICK_PINGS:
            self._send_ping()
