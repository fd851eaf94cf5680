"""A real server in a process of its own, and a small client for its sockets.

    with Server(tmp_path) as server:
        room = server.create_room("dinosaur-escape", players=2)
        with server.connect(room.code, room.host_key) as client:
            client.move(0, {"do": "roll"})

The server never takes a seed from outside. For a known game, `plant` a record in its store.
"""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from secrets import token_hex

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from narrow_escape.core.plain import typed
from narrow_escape.games import replay_match
from narrow_escape.rooms.model import lobby
from narrow_escape.rooms.model.keys import new_code
from narrow_escape.rooms.protocol.incoming import NewRoom
from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.rooms.storage.journal import Journal

PATIENCE = 60
# Servers start three times as fast from bytecode, which some environments turn off.
ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(Path(__file__).parents[2] / ".bytecode_cache"),
}
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class RoomKeys:
    code: str
    host_key: str
    keys: list[str]


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def plant(store, record, **fields):
    match = replay_match(record)
    wish = {"game": record["game"], "players": record["players"], "options": record["options"]}
    data, host_key, keys = lobby.new_room(typed(wish | fields, NewRoom))
    lobby.start(data, match)
    code = next(code for code in iter(new_code, None) if not store.has(code))
    Journal.create(store, code, data, match)
    return RoomKeys(code, host_key, keys)


class Server:
    """Runs `narrow-escape serve` on 127.0.0.1, with `arguments` added and its data in `folder`."""

    program = ("-m", "narrow_escape")

    def __init__(self, folder, *arguments, port=None):
        self.data = folder / "data"
        self.data.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._arguments = arguments
        self._log = folder / "server.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        """All that the server has printed, over all its runs."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        command = [sys.executable, *self.program, "serve", "--no-browser"]
        command += ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self._arguments],
                stdout=log,
                stderr=log,
                env=os.environ | ENVIRONMENT,
            )
        give_up = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < give_up:
            try:
                if self.request("/healthz").status == 200:
                    return self
            except OSError:
                time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log}")

    def kill(self):
        """SIGKILL: the server gets no chance to tidy up."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        return self.start()

    def request(self, path, body=None, headers=None):
        """A GET, or with a body (bytes, or data for JSON) a POST."""
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, content, headers or {})
        try:
            response = direct.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            found = {name.lower(): value for name, value in response.headers.items()}
            return Reply(response.status, found, response.read())

    def create_room(self, game, *, start=True, **fields):
        """`fields` are those of `POST /api/rooms`: `players`, `options`, `seats`, `device`..."""
        reply = self.request("/api/rooms", {"game": game, "start": start, **fields})
        assert reply.status == 201, reply.body
        made = reply.json
        return RoomKeys(made["code"], made["host_key"], [seat["key"] for seat in made["seats"]])

    def plant(self, record, **fields):
        """Store a room whose game is `Game.record()`, at any point; `fields` as in `create_room`.

        It works before the server starts and while it runs. If the record ends with a clock
        running, the room opens paused, as it would after a restart.
        """
        with closing(DiskStore(self.data, PATIENCE)) as store:
            return plant(store, record, **fields)

    def open_socket(self, code, **options):
        """A bare WebSocket, which has not said hello."""
        url = f"ws://127.0.0.1:{self.port}/api/rooms/{code}/ws"
        defaults = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None, "max_size": None}
        return connect(url, **defaults | options)

    def connect(self, code, *keys, **hello):
        """A client that has said hello and has its first state."""
        client = Client(self.open_socket(code), keys, **hello)
        client.wait_for("state")
        return client


class Client:
    """`state` is the newest state that was read; `room` and `you` are the newest of those."""

    def __init__(self, websocket, keys=(), **hello):
        self.socket = websocket.__enter__()
        self.state = self.room = self.you = None
        self.heard = []
        self.answers_pings = True
        self._ids = (f"{token_hex(4)}-{number}" for number in count())
        self.send({"type": "hello", "protocol": 1, "keys": list(keys), **hello})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.close()

    @property
    def view(self):
        return self.state["view"]

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
            self.room, self.you = message.get("room", self.room), message.get("you", self.you)
        elif message["type"] == "ping" and self.answers_pings:
            self.send({"type": "pong", "n": message["n"]})
        return message

    def wait_for(self, kind, holds=lambda message: True):
        """The next message of this type for which `holds` is true."""
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            message = self.receive()
            if message["type"] == kind and holds(message):
                return message
        raise TimeoutError(f"no such {kind} came")

    def until(self, holds):
        """The first state, from the current one on, for which `holds` is true."""
        return self.state if holds(self.state) else self.wait_for("state", holds)

    def reply_to(self, request_id):
        """The `ack`, `answer` or `refused`. After an `ack`, `state` shows the change."""
        while (reply := self.receive()).get("id") != request_id:
            pass
        if reply["type"] == "ack":
            self.until(lambda state: state["version"] >= reply["version"])
        return reply

    def ask(self, kind, **fields):
        request = {"type": kind, "id": next(self._ids), **fields}
        self.send(request)
        return self.reply_to(request["id"])

    def do(self, kind, **fields):
        """Like `ask`, for a request that must not be refused."""
        reply = self.ask(kind, **fields)
        assert reply["type"] != "refused", reply
        return reply

    def move(self, seat, move, **fields):
        return self.do("move", seat=seat, move=move, **fields)


def close_code(client):
    """Read until the server closes the socket, and return the code that it gave."""
    try:
        while True:
            client.receive()
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code
