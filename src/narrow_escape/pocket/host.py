"""Carries a page's questions to the service and its answers back. `web/worker.js` drives it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from inspect import isawaitable, signature
from secrets import token_hex
from typing import Literal

from msgspec import json

from narrow_escape.core.plain import typed
from narrow_escape.core.words import shell_words
from narrow_escape.pocket.store import LoggedStore
from narrow_escape.rooms.clients.client import HOME_NETWORK
from narrow_escape.rooms.environment import Addresses, Environment
from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.protocol.incoming import Pause
from narrow_escape.service.assets import Assets
from narrow_escape.service.connection import Connection
from narrow_escape.service.errors import EXPECTED, explain
from narrow_escape.service.service import Service

Kind = Literal["write", "database", "answer", "refusal", "message", "closed", "failure"]
Post = Callable[[Kind, int, bytes], None]
"""Is given all that leaves the host, in order, with the number of its call or channel."""

_TIDY_SECONDS = 60
_log = logging.getLogger(__name__)


def open_host(post: Post, build: str, pieces: Sequence[bytes]) -> "Host | None":
    """If what was kept cannot be opened, it posts why."""

    def keep(piece: bytes, whole: bool) -> None:
        post("database" if whole else "write", 0, piece)

    try:
        return Host(post, build, LoggedStore(pieces, keep))
    except StoreError as error:
        post("failure", 0, json.encode(explain(error)))
        return None


class Host:
    def __init__(self, post: Post, build: str, store: LoggedStore) -> None:
        self._post = post
        self._store = store
        self._service = Service(store, Assets([]), Environment(Addresses(""), build))
        self._connections: dict[int, tuple[str, Connection]] = {}
        """Each with the code of its room."""
        self._calls: set[asyncio.Task[None]] = set()
        self._hidden = False
        self._paused_at = ("", 0)
        asyncio.get_running_loop().call_later(_TIDY_SECONDS, self._tidy)

    def call(self, number: int, method: str, arguments: str, file: bytes | None = None) -> None:
        """Any method of the service. `arguments` is a JSON list, and a file comes after them."""
        task = asyncio.create_task(self._answer(number, method, arguments, file))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    def connect(self, number: int, code: str) -> None:
        channel = _Channel(number, self._pass_on)
        self._connections[number] = code, self._service.connect(channel, code)

    def send(self, number: int, text: str) -> None:
        if number in self._connections:
            self._connections[number][1].receive(text.encode())

    def close(self, number: int) -> None:
        if number in self._connections:
            self._connections.pop(number)[1].end()

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self._pause_unseen_clocks()

    def set_full(self, full: bool) -> None:
        self._store.full = full

    async def _answer(self, number: int, name: str, arguments: str, file: bytes | None) -> None:
        try:
            method = getattr(self._service, name)
            kinds = [one.annotation for one in signature(method).parameters.values()]
            values = list(map(typed, json.decode(arguments), kinds))
            answer = method(*values) if file is None else method(*values, bytes(file))
            answer = await answer if isawaitable(answer) else answer
            content = answer if isinstance(answer, bytes) else json.encode(answer)
            self._post("answer", number, content)
        except EXPECTED as error:
            self._post("refusal", number, json.encode(explain(error)))
        except Exception:
            _log.exception("%s failed", name)
            fault = RuntimeError(shell_words("pocket.faults.unexpected"))
            self._post("refusal", number, json.encode(explain(fault)))

    def _pass_on(self, kind: Kind, number: int, content: bytes) -> None:
        self._post(kind, number, content)
        if kind == "closed":
            asyncio.get_running_loop().call_soon(self.close, number)
        elif self._hidden:
            # A clock can also start while the page is hidden, after a bot's turn or a countdown.
            asyncio.get_running_loop().call_soon(self._pause_unseen_clocks)

    def _pause_unseen_clocks(self) -> None:
        for number, (code, _) in self._connections.items() if self._hidden else ():
            room = self._service.rooms.in_memory(code)
            if room is None or room.match is None or room.match.deadline is None:
                continue
            watched = room.status == "playing" and not room.data.skipping
            # A page that may not pause is refused, so it asks once for each version.
            if watched and self._paused_at != (code, room.version):
                self._paused_at = code, room.version
                self.send(number, json.encode(Pause(id=token_hex(8))).decode())

    def _tidy(self) -> None:
        asyncio.get_running_loop().call_later(_TIDY_SECONDS, self._tidy)
        self._service.rooms.tidy()


class _Channel:
    network = HOME_NETWORK
    congested = False

    def __init__(self, number: int, post: Post) -> None:
        self._number = number
        self._post = post

    def send(self, message: bytes) -> None:
        self._post("message", self._number, message)

    def ping(self, payload: bytes) -> None:
        """There is no layer below to answer."""

    def close(self, code: int, reason: str) -> None:
        self._post("closed", self._number, json.encode([code, str(reason)]))
