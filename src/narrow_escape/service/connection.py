"""One client's stay in a room: its hello, the pace of its messages, and its lag."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Misfit
from narrow_escape.core.words import message_of, shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import Channel, Client
from narrow_escape.rooms.clock import Alarm
from narrow_escape.rooms.errors import Code, DamagedRoom, Refusal, StoreError
from narrow_escape.rooms.limits import Bucket
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.protocol.close_codes import (
    BAD_HELLO,
    DAMAGED,
    NO_SUCH_ROOM,
    TOO_MUCH,
    TRY_LATER,
    WRONG_KEY,
)
from narrow_escape.rooms.protocol.json_reader import read_json
from narrow_escape.rooms.protocol.outgoing import Ping, Refused, encode
from narrow_escape.rooms.registry import Registry
from narrow_escape.rooms.requests import dispatch
from narrow_escape.rooms.room import Room

_HELLO_SECONDS = 10
_NO_ROOM_SECONDS = 0.5
_PAGE_PING_SECONDS = 2
_PING_SECONDS = 15
_SILENCE_SECONDS = 50
_QUICK_PINGS = 3
_BYTES_PER_TOKEN = 1024
_COST = 10
"""Of a request other than a move, which rewrites the room's data or sets a worker going."""


class Connection:
    """A host calls `receive` with each message that arrives, and `end` once the channel closes."""

    def __init__(
        self,
        channel: Channel,
        code: str,
        rooms: Registry,
        guesses: Bucket,
        now: Callable[[], float],
    ) -> None:
        self._channel = channel
        self._code = code
        self._rooms = rooms
        self._guesses = guesses
        self._now = now
        self._place: tuple[Room, Client] | None = None
        self._loading: asyncio.Task[None] | None = None
        self._early: list[bytes] = []
        """What came after the hello, while the room was being read from the store."""
        self._messages = Bucket(limits.MESSAGES, now)
        self._live = Bucket(limits.LIVE, now)
        self._excess = Bucket(limits.EXCESS, now)
        self._heard = now()
        self._ping: tuple[int, float] | None = None
        self._pongs = 0
        # Even a missing room waits a moment, so that a client is not cut off as it says hello.
        missing = False
        # If the store fails, the answer to the hello will say so.
        with suppress(StoreError):
            missing = code not in rooms and not guesses.spent()
        self._hello_alarm = Alarm(lambda: self._no_hello(missing))
        self._hello_alarm.set(_NO_ROOM_SECONDS if missing else _HELLO_SECONDS)
        self._ping_alarm = Alarm(self._beat)

    def receive(self, content: bytes) -> None:
        self._hear()
        cost = 1 + len(content) // _BYTES_PER_TOKEN
        if not self._messages.take(cost):
            self._slow_down(content, cost)
        elif self._loading is not None:
            self._early.append(content)
        else:
            self._read(content)

    def pong(self, payload: bytes) -> None:
        """An answer from the channel's own layer, which says nothing of a page's lag."""
        self._hear()
        if self._place is not None and self._place[1].device is None:
            self._measure(int.from_bytes(payload))

    def drained(self) -> None:
        """The channel is no longer congested."""
        if self._place is not None:
            room, client = self._place
            room.broadcaster.catch_up(client)

    def end(self) -> None:
        self._hello_alarm.cancel()
        self._ping_alarm.cancel()
        if self._loading is not None:
            self._loading.cancel()
        if self._place is not None:
            (room, client), self._place = self._place, None
            room.last_used = self._now()
            room.leave(client)

    def _read(self, content: bytes) -> None:
        data: Any = None
        try:
            data = read_json(content)
            self._take(incoming.read_message(data), data, len(content))
        except Misfit as misfit:
            self._refuse(data, "illegal", f"malformed message: {misfit}")
        except Refusal as refusal:
            self._refuse(data, refusal.code, message_of(refusal))

    def _take(self, message: incoming.Message, data: Any, size: int) -> None:
        if self._place is None:
            if not isinstance(message, incoming.Hello):
                raise Refusal("the first message must be a hello")
            self._greet(message)
            return
        room, client = self._place
        if isinstance(message, incoming.Request):
            if not isinstance(message, incoming.Move) and not self._messages.take(_COST - 1):
                raise Refusal(shell_words("host.limits.messages"), "limit")
            dispatch.handle(room, client, message)
        elif isinstance(message, incoming.Live):
            if size <= limits.LIVE_BYTES and client in room.clients.present and self._live.take():
                room.live(data, client)
        elif isinstance(message, incoming.Pong):
            self._measure(message.n)
        elif isinstance(message, incoming.Screen):
            client.tv, client.music = message.tv, message.music
            room.broadcaster.send_presence()
        else:
            raise Refusal("a socket says hello once")

    def _slow_down(self, content: bytes, cost: int) -> None:
        if not self._excess.take(cost):
            self._channel.close(TOO_MUCH, shell_words("host.limits.messages"))
            return
        with suppress(Misfit):
            data = read_json(content)
            if isinstance(data, dict) and "id" in data:
                self._refuse(data, "limit", shell_words("host.limits.messages"))

    def _refuse(self, data: object, code: Code, reason: str) -> None:
        request_id = data.get("id") if isinstance(data, dict) else None
        if not isinstance(request_id, str | int):
            request_id = None
        self._channel.send(encode(Refused.because(request_id, code, reason)))
        if self._place is None:
            self._channel.close(BAD_HELLO, reason)

    def _greet(self, hello: incoming.Hello) -> None:
        if hello.protocol != incoming.PROTOCOL:
            wanted = shown(hello.protocol)
            raise Refusal(f"this server speaks protocol {incoming.PROTOCOL}, not {wanted}")
        client = Client(self._channel, hello)
        self._hello_alarm.cancel()
        if room := self._rooms.in_memory(self._code):
            self._enter(room, client)
        else:
            self._loading = asyncio.create_task(self._load_and_enter(client))

    async def _load_and_enter(self, client: Client) -> None:
        try:
            self._enter(await self._rooms.find(self._code), client)
        except StoreError as error:
            code = DAMAGED if isinstance(error, DamagedRoom) else TRY_LATER
            client.close(code, message_of(error))
        self._loading = None
        early, self._early = self._early, []
        for content in early if self._place is not None else ():
            self._read(content)

    def _enter(self, room: Room | None, client: Client) -> None:
        if room is None:
            client.close(*self._wrong_guess(NO_SUCH_ROOM, shell_words("host.access.no_such_room")))
        elif not room.admission.keys_fit(client):
            client.close(*self._wrong_guess(WRONG_KEY, shell_words("host.access.wrong_key")))
        elif self._guesses.spent() and not room.admission.expects(client):
            client.close(TOO_MUCH, shell_words("host.limits.wrong_codes_use_link"))
        else:
            self._place = room, client
            room.arrive(client)
            self._beat()

    def _no_hello(self, missing: bool) -> None:
        if missing:
            reason = shell_words("host.access.no_such_room")
            self._channel.close(*self._wrong_guess(NO_SUCH_ROOM, reason))
        else:
            self._channel.close(BAD_HELLO, "no hello came")

    def _wrong_guess(self, code: int, reason: str) -> tuple[int, str]:
        """Count it, and say how to close. After too many, a right guess is told the same."""
        if self._guesses.take():
            return code, reason
        return TOO_MUCH, shell_words("host.limits.wrong_codes_use_link")

    def _hear(self) -> None:
        self._heard = self._now()
        if self._place is not None and self._place[1].silent_since is not None:
            room, client = self._place
            client.silent_since = None
            room.broadcaster.send_presence()

    def _beat(self) -> None:
        if self._place is None:
            return
        room, client = self._place
        silence, page = self._now() - self._heard, client.device is not None
        if silence > limits.HOST_AWAY_SECONDS and client.silent_since is None:
            client.silent_since = self._heard
            room.broadcaster.send_presence()
        if silence > _SILENCE_SECONDS:
            self._channel.close(TRY_LATER, "nothing was heard for too long")
            return
        self._send_ping()
        if page and silence > _PING_SECONDS:
            self._channel.ping(b"")
        self._ping_alarm.set(_PAGE_PING_SECONDS if page else _PING_SECONDS)

    def _send_ping(self) -> None:
        if self._place is None or self._channel.congested:
            return
        room, client = self._place
        number = secrets.randbits(31)
        self._ping = number, self._now()
        if client.device is None:
            self._channel.ping(number.to_bytes(4))
        else:
            client.tell(Ping(number, room.clock.now()))

    def _measure(self, number: int) -> None:
        if self._place is None or self._ping is None or self._ping[0] != number:
            return
        self._place[1].note_round_trip(round((self._now() - self._ping[1]) * 1000))
        self._ping = None
        self._pongs += 1
        if self._pongs < _QUICK_PINGS:
            self._send_ping()
