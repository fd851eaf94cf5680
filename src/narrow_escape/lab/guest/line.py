"""One connection to a room: its messages, and requests that wait for their replies."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex
from typing import Any, NamedTuple

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from narrow_escape.core.plain import Plain, to_json
from narrow_escape.rooms.protocol.incoming import PROTOCOL

_OPEN_SECONDS = 5
_CLOSE_SECONDS = 0.5
_PING_SECONDS = 5


class Invitation(NamedTuple):
    socket_url: str
    invite: str
    nearby: bool
    """Whether the server is on this network, where no proxy of the system's could reach it."""


class Line:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._awaited: dict[str, asyncio.Future[Plain]] = {}

    async def send(self, message: Plain) -> None:
        await self._socket.send(to_json(message), text=True)

    async def ask(self, kind: str, **fields: Any) -> Plain:
        """The `ack`, `answer` or `refused`. It comes only while `messages` is being read."""
        request_id = token_hex(8)
        reply = self._awaited[request_id] = asyncio.Future[Plain]()
        try:
            await self.send({"type": kind, "id": request_id, **fields})
            return await reply
        finally:
            del self._awaited[request_id]

    async def messages(self) -> AsyncIterator[Plain]:
        """All but pings and replies to `ask`. It ends by raising `ConnectionClosed`."""
        while True:
            message = msgspec.json.decode(await self._socket.recv())
            if message["type"] == "ping":
                await self.send({"type": "pong", "n": message["n"]})
            elif message["type"] == "live" or message.get("id") not in self._awaited:
                yield message
            elif not (reply := self._awaited[message["id"]]).done():
                reply.set_result(message)


@asynccontextmanager
async def open_line(invitation: Invitation, device: str, name: str) -> AsyncIterator[Line]:
    async with connect(
        invitation.socket_url,
        proxy=None if invitation.nearby else True,
        open_timeout=_OPEN_SECONDS,
        close_timeout=_CLOSE_SECONDS,
        ping_interval=_PING_SECONDS,
        max_size=None,
    ) as socket:
        line = Line(socket)
        hello = {"type": "hello", "protocol": PROTOCOL, "device": device, "name": name}
        await line.send(hello | {"invite": invitation.invite})
        yield line
