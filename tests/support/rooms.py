"""Rooms in the test's own process, with a clock that the test moves and channels that it reads."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from narrow_escape.core.plain import typed
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.environment import Addresses, Environment, Worker, Workers
from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.protocol.incoming import Hello, NewRoom, read_message
from narrow_escape.rooms.requests import dispatch
from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.service.service import Service
from tests.support.server import RoomKeys, plant

DINOSAURS, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
_ids = count()


def device(name):
    return name.ljust(20, "-")


async def eventually(holds):
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110 - rooms have no event to wait on
            await asyncio.sleep(0.005)


class BreakableStore(DiskStore):
    broken = False

    def save(self, code, change):
        if self.broken:
            raise StoreError("the disk is full")
        super().save(code, change)


class Guest:
    """A client, and the channel to it."""

    def __init__(self, room, keys, network, hello):
        self.network, self.congested, self.closed, self.heard = network, False, None, []
        self._room = room
        self.client = Client(self, typed({"protocol": 1, "keys": list(keys), **hello}, Hello))
        assert room.admission.keys_fit(self.client)
        room.arrive(self.client)

    def send(self, message):
        self.heard.append(json.loads(message))

    def close(self, code, reason):
        self.closed = code

    def leave(self):
        self._room.leave(self.client)

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def newest(self, field):
        return next(one[field] for one in reversed(self.all("state")) if field in one)

    state = property(lambda self: self.all("state")[-1])
    view = property(lambda self: self.state["view"])
    room = property(lambda self: self.newest("room"))
    you = property(lambda self: self.newest("you"))
    presence = property(lambda self: self.all("presence")[-1])
    names = property(lambda self: [seat["name"] for seat in self.room["seats"]])

    def post(self, kind, **fields):
        """Send a request, and return a function that gives its reply, or `None` before that."""
        request, start = {"type": kind, "id": f"id{next(_ids)}", **fields}, len(self.heard)
        dispatch.handle(self._room, self.client, read_message(request))
        return lambda: next((m for m in self.heard[start:] if m.get("id") == request["id"]), None)

    def ask(self, kind, **fields):
        return self.post(kind, **fields)()

    async def ask_and_wait(self, kind, **fields):
        reply = self.post(kind, **fields)
        await eventually(reply)
        return reply()

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] != "refused", reply
        return reply

    def refused(self, kind, **fields):
        """The code of a request that must be refused, and must change nothing."""
        before = self._room.version
        reply = self.ask(kind, **fields)
        assert reply["type"] == "refused", reply
        assert self._room.version == before
        return reply["code"]

    def move(self, seat, do, **fields):
        return self.do("move", seat=seat, move={"do": do, **fields})

    def live(self, **fields):
        self._room.live({"type": "live", **fields}, self.client)

    def play_out(self):
        """Finish a game in which the first legal move never has to wait."""
        while self.state["status"] != "over":
            seat, moves = next(pair for pair in self.state["legal"].items() if pair[1])
            self.do("move", seat=int(seat), move=moves[0])


class Home:
    """A service whose time stands still until the test calls `wait`, or sets `real_time`."""

    def __init__(self, folder):
        self.folder = folder
        self.addresses = Addresses("http://192.0.2.1:8000")
        self.real_time = False
        self.date = 0
        self._milliseconds = 0
        self._open()

    def _open(self):
        self.store = BreakableStore(self.folder)
        self.bot_thread = ThreadPoolExecutor(1)
        workers = Workers(bots=Worker(self.bot_thread))
        environment = Environment(
            self.addresses, workers=workers, now=self._now, calendar=lambda: self.date
        )
        self.service = Service(self.store, None, environment)
        self.rooms = self.service.rooms

    def _now(self):
        return time.monotonic() if self.real_time else self._milliseconds / 1000

    def close(self):
        self.rooms.close()
        self.bot_thread.shutdown()
        self.store.close()

    def restart(self):
        self.close()
        self._open()

    def wait(self, milliseconds):
        """Let time pass, and have the rooms look at their deadlines as their timers would."""
        self._milliseconds += milliseconds
        for room in self.rooms.open_rooms.values():
            room.expire()
            room.broadcaster.send_presence()

    def create(self, game, start=True, **fields):
        made = self.service.create_room(typed({"game": game, "start": start, **fields}, NewRoom))
        return RoomKeys(made.code, made.host_key, [seat.key for seat in made.seats])

    def plant(self, game, **fields):
        return plant(self.store, game.record(), **fields)

    def room(self, keys):
        if keys.code not in self.rooms.open_rooms:
            list(self.rooms.load(keys.code))
        return self.rooms.in_memory(keys.code)

    def enter(self, keys, *shown, network="home", **hello):
        return Guest(self.room(keys), shown, network, hello)

    def host(self, keys, **hello):
        return self.enter(keys, keys.host_key, **hello)


class Page:
    """The host's page, which comes in through the service as a socket does."""

    network, congested, closed = "home", False, None

    def __init__(self, home, keys):
        self.heard = []
        self.connection = home.service.connect(self, keys.code)
        self.say(type="hello", protocol=1, keys=[keys.host_key], device=device("page"))

    def say(self, **message):
        self.connection.receive(json.dumps(message).encode())

    def send(self, message):
        self.heard.append(json.loads(message))

    def ping(self, payload):
        pass

    def close(self, code, reason):
        self.closed = code
