"""A room's WebSocket, as a protocol that uvicorn hands upgraded connections to.

ASGI has no way to ping, which measuring lag needs, nor to tell that a client has stopped reading;
and it costs two tasks and a queue for each socket. Here `websockets` speaks the protocol, and a
message goes from the network to its room in one call.
"""

import asyncio
import re
import struct
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import cast

from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN, SEND_EOF
from websockets.server import ServerProtocol

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.protocol.close_codes import RESTARTING, TOO_MUCH
from narrow_escape.rooms.protocol.outgoing import Closing, encode
from narrow_escape.server.context import Context
from narrow_escape.server.guards import Caller, from_our_page, identify
from narrow_escape.service.connection import Connection

_PATH = re.compile(r"/api/rooms/([\w%.~-]+)/ws(\?.*)?", re.ASCII)
_WHOLE_TEXT = 0x81
_MAX_REASON_BYTES = 120
_CLOSE_SECONDS = 5
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class RoomSocket(asyncio.Protocol):
    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self.network = ""
        self.congested = False
        self._context: Context = config.app.state.context  # type: ignore[union-attr]
        self._all_sockets = cast(set[object], server_state.connections)
        self._frames = ServerProtocol(max_size=limits.MESSAGE_BYTES)
        self._parts = bytearray()
        self._corked = False
        self._unsent: list[bytes] = []
        self._caller: Caller | None = None
        self._connection: Connection | None = None

    def send(self, message: bytes) -> None:
        if self._frames.state is OPEN:
            frame = _text_header(len(message)) + message
            if self._corked:
                self._unsent.append(frame)
            else:
                self._write(frame)

    def ping(self, payload: bytes) -> None:
        if self._frames.state is OPEN:
            self._frames.send_ping(payload)
            self._flush()

    def close(self, code: int, reason: str) -> None:
        if self._frames.state is OPEN:
            self._frames.send_close(
                code, reason.encode()[:_MAX_REASON_BYTES].decode(errors="ignore")
            )
            self._flush()
            self._wind_down()

    def shutdown(self) -> None:
        """Called by uvicorn as the server stops."""
        self.close(RESTARTING, "the server is stopping")
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._all_sockets.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_sockets.discard(self)
        self._frames.receive_eof()
        self._end_connection()
        if self._caller is not None:
            self._context.guards.close_socket(self._caller)

    def pause_writing(self) -> None:
        self.congested = True

    def resume_writing(self) -> None:
        self.congested = False
        if self._connection is not None:
            self._connection.drained()

    def data_received(self, data: bytes) -> None:
        # Corked, so that an `ack` and the state after it leave in one system call.
        self._corked = True
        try:
            self._frames.receive_data(data)
            for event in self._frames.events_received():
                if isinstance(event, Frame):
                    self._take(event)
                elif isinstance(event, Request):
                    self._shake_hands(event)
        finally:
            self._corked = False
            self._flush()

    def _take(self, frame: Frame) -> None:
        if self._connection is None or (self._frames.close_sent and not self._frames.close_rcvd):
            return
        if frame.opcode in _DATA:
            self._parts += frame.data
            if frame.fin:
                content = bytes(self._parts)
                self._parts.clear()
                self._connection.receive(content)
        elif frame.opcode is Opcode.PONG:
            self._connection.pong(bytes(frame.data))

    def _shake_hands(self, request: Request) -> None:
        def header(name: str) -> str:
            return ",".join(request.headers.get_all(name))

        context, frames = self._context, self._frames
        found = _PATH.fullmatch(context.without_prefix(request.path))
        if found is None:
            frames.send_response(frames.reject(HTTPStatus.NOT_FOUND, "There is no socket here.\n"))
            return
        if not from_our_page(header, context.service.addresses):
            frames.send_response(frames.reject(HTTPStatus.FORBIDDEN, "Opened from another site.\n"))
            return
        frames.send_response(frames.accept(request))
        if frames.state is not OPEN:
            return
        self._unsent += frames.data_to_send()
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        caller = identify(peer, header, context.proxies)
        if context.guards.open_socket(caller):
            self._caller, self.network = caller, caller.network
            guesses = context.guards.guesses.of(caller)
            self._connection = context.service.connect(self, found[1], guesses)
        else:
            reason = shell_words("host.limits.connections")
            self.send(encode(Closing.because(TOO_MUCH, reason)))
            self.close(TOO_MUCH, reason)

    def _flush(self) -> None:
        if self._corked:
            return
        chunks = self._frames.data_to_send()
        if data := b"".join(self._unsent + chunks):
            self._unsent.clear()
            self._write(data)
        if chunks and chunks[-1] == SEND_EOF and not self._transport.is_closing():
            # Half-closing lets a client that is still sending read why it was cut off.
            with suppress(OSError):
                self._transport.write_eof()
            self._wind_down()

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if not transport.is_closing():
            transport.write(data)
            if self.congested and transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
                transport.abort()

    def _wind_down(self) -> None:
        loop = asyncio.get_running_loop()
        # Not at once: the room may be going through its clients.
        loop.call_soon(self._end_connection)
        loop.call_later(_CLOSE_SECONDS, self._transport.abort)

    def _end_connection(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.end()


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    """RFC 6455, 5.2. The library's general way would make each move about 8% dearer."""
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    if size < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
