"""Rooms in the test's own process, with a clock that the test moves and wires that it reads."""

import asyncio
import json
from itertools import count

from narrow_escape.core.plain import typed
from narrow_escape.rooms import desk, door
from narrow_escape.rooms.client import Client
from narrow_escape.rooms.clock import Clock
from narrow_escape.rooms.errors import StoreError
from narrow_escape.rooms.house import House
from narrow_escape.rooms.messages import Hello, NewRoom, read_message
from narrow_escape.rooms.room import Room
from narrow_escape.rooms.site import Site
from narrow_escape.rooms.sqlite_store import SqliteStore
from tests.support.server import RoomKeys, plant

DINOSAURS, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
_ids = count()


def device(name):
    return name.ljust(20, "-")


async def eventually(holds):
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110 - rooms have no event to wait on
            await asyncio.sleep(0.005)


class BreakableStore(SqliteStore):
    broken = False

    def save(self, code, change):
        if self.broken:
            raise StoreError("the disk is full")
        super().save(code, change)


class Guest:
    """A client, and the wire to it."""

    def __init__(self, room, keys, network, hello):
        self.network, self.congested, self.closed, self.heard = network, False, None, []
        self._room = room
        self.client = Client(self, typed({"protocol": 1, "keys": list(keys), **hello}, Hello))
        assert door.keys_fit(room.ledger.sheet, self.client)
        door.arrive(room, self.client)

    def send(self, message):
        self.heard.append(json.loads(message))

    def close(self, code, reason):
        self.closed = code

    def leave(self):
        self._room.audience.remove(self.client)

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
        desk.handle(self._room, self.client, read_message(request))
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
        before = self._room.ledger.version
        reply = self.ask(kind, **fields)
        assert reply["type"] == "refused", reply
        assert self._room.ledger.version == before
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
    """A house whose rooms' clocks stand still until the test calls `wait`."""

    def __init__(self, folder):
        self.folder = folder
        self.store = BreakableStore(folder)
        self.site = Site("http://192.0.2.1:8000")
        self.house = House(self.store, self.site)
        self.real_time = False
        self._milliseconds = 0
        self._rooms = {}

    def close(self):
        self.house.close()
        self.store.close()

    def restart(self):
        self.close()
        self.store = BreakableStore(self.folder)
        self.house = House(self.store, self.site)

    def wait(self, milliseconds):
        """Let time pass, and have the rooms look at their deadlines as their timers would."""
        self._milliseconds += milliseconds
        for room in self.house.open_rooms.values():
            room.expire(room.allowance())

    def create(self, game, start=True, **fields):
        made = self.house.create(typed({"game": game, "start": start, **fields}, NewRoom))
        return RoomKeys(made["code"], made["host_key"], [seat["key"] for seat in made["seats"]])

    def plant(self, game, **fields):
        return plant(self.store, game.record(), **fields)

    def room(self, keys):
        room = self.house.find(keys.code)
        if not self.real_time and self._rooms.get(keys.code) is not room:
            room.close()
            room = Room(room.ledger, self.site, Clock(lambda: self._milliseconds))
            self.house.open_rooms[keys.code] = self._rooms[keys.code] = room
        return room

    def enter(self, keys, *shown, network="home", **hello):
        return Guest(self.room(keys), shown, network, hello)

    def host(self, keys, **hello):
        return self.enter(keys, keys.host_key, **hello)
