"""Rooms of four WebSocket clients, for each of the servers that `load.py` compares."""

import asyncio
import json
import re
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import Any

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 4
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Socket(asyncio.Protocol):
    """A client with no task of its own, so that one process can drive thousands."""

    def __init__(self, url: str, hear: Callable[[bytes], None]) -> None:
        self.opened = asyncio.Event()
        self._frames = ClientProtocol(parse_uri(url), max_size=None)
        self._hear = hear

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._frames.send_request(self._frames.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if not isinstance(event, Frame):
                self.opened.set()
            elif event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
        self._flush()

    def send(self, text: str) -> None:
        self._frames.send_text(text.encode())
        self._flush()

    def _flush(self) -> None:
        if data := b"".join(self._frames.data_to_send()):
            self.transport.write(data)


class Table(ABC):
    def __init__(self, port: int) -> None:
        self.port = port
        self.sockets: list[Socket] = []
        self._screens = asyncio.Event()
        self._waiting = SEATS

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    def send_move(self) -> bool:
        """False if what was sent is no move, and so does not count as one."""

    @abstractmethod
    def hear(self, seat: int, message: bytes) -> None: ...

    async def move(self) -> bool:
        """Returns when all four screens show the move."""
        self._screens.clear()
        self._waiting = SEATS
        counts = self.send_move()
        await self._screens.wait()
        return counts

    def shown(self) -> None:
        self._waiting -= 1
        if not self._waiting:
            self._screens.set()

    async def connect(self, path: str, greeting: Callable[[int], str]) -> None:
        for seat in range(SEATS):
            socket = Socket(f"ws://127.0.0.1:{self.port}{path}", partial(self.hear, seat))
            self.sockets.append(socket)
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda made=socket: made, "127.0.0.1", self.port)
            await socket.opened.wait()
            socket.send(greeting(seat))
        await self._screens.wait()

    async def post(self, path: str, body: object) -> Any:
        url, headers = f"http://127.0.0.1:{self.port}{path}", {"Content-Type": "application/json"}
        request = urllib.request.Request(url, json.dumps(body).encode(), headers)
        with await asyncio.to_thread(_direct.open, request) as response:
            return json.load(response)


class _Message(msgspec.Struct):
    type: str
    legal: dict[int, list[msgspec.Raw]] = {}
    prompt: dict[int, str] = {}


class NarrowEscapeTable(Table):
    """Random legal moves of Dinosaur Escape, with a rematch after each game."""

    _read = msgspec.json.Decoder(_Message).decode
    _random = Random(0)
    _ids = count()

    async def open(self) -> None:
        self._next: tuple[int, _Message] | None = None
        wish = {"game": "dinosaur-escape", "players": SEATS, "start": True}
        room = await self.post("/api/rooms", wish)
        hellos = [{"type": "hello", "protocol": 1, "keys": [one["key"]]} for one in room["seats"]]
        await self.connect(f"/api/rooms/{room['code']}/ws", lambda seat: json.dumps(hellos[seat]))

    def send_move(self) -> bool:
        if self._next is None:
            self.sockets[0].send(json.dumps({"type": "rematch", "id": str(next(self._ids))}))
            return False
        (seat, state), self._next = self._next, None
        move = json.loads(bytes(self._random.choice(state.legal[seat])))
        request = {"type": "move", "id": str(next(self._ids)), "seat": seat, "move": move}
        self.sockets[seat].send(json.dumps(request | {"prompt": state.prompt[seat]}))
        return True

    def hear(self, seat: int, message: bytes) -> None:
        state = self._read(message)
        if state.type == "refused":
            raise RuntimeError(message)
        if state.type == "state":
            if state.legal[seat]:
                self._next = seat, state
            self.shown()


class BoardgameIoTable(Table):
    """One die roll for each turn, in socket.io's own framing."""

    _state_id = re.compile(rb'"_stateID":(\d+)')

    async def open(self) -> None:
        self._moves = 0
        self._match = (await self.post("/games/dice/create", {"numPlayers": SEATS}))["matchID"]
        await self.connect("/socket.io/?EIO=4&transport=websocket", lambda seat: "40/dice,")

    def send_move(self) -> bool:
        seat = self._moves % SEATS
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "roll", "args": [], "playerID": str(seat)},
        }
        self._emit(seat, "update", action, self._moves, self._match, str(seat))
        self._moves += 1
        return True

    def hear(self, seat: int, message: bytes) -> None:
        if message == b"2":
            self.sockets[seat].send("3")
        elif message.startswith(b"40/dice,"):
            self._emit(seat, "sync", self._match, str(seat), None, SEATS)
        elif message.startswith((b'42/dice,["sync"', b'42/dice,["update"')):
            found = self._state_id.search(message)
            if found is None or int(found[1]) != self._moves:
                raise RuntimeError(message)
            self.shown()

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(f"42/dice,{json.dumps(event)}")
