"""Plays every game through the service, in a process that notes any socket, thread or disk.

It prints what happened as JSON. Time is virtual: the loop leaps to its next timer.
"""

import asyncio
import json
import sys
import threading
import time
from itertools import count
from pathlib import Path

import font_fredoka_one
import msgspec

import narrow_escape
from narrow_escape.games import KITS
from narrow_escape.rooms.environment import Addresses, Environment
from narrow_escape.rooms.protocol.incoming import KnownRoom, MyRooms, NewRoom, Profile
from narrow_escape.rooms.storage.sqlite import MemoryStore
from narrow_escape.service.assets import Assets
from narrow_escape.service.qr import qr_svg
from narrow_escape.service.service import Service

DEVICE = "the-only-device-there-is"
PROGRAM = (
    *(Path(package.__file__).parent for package in (narrow_escape, font_fredoka_one)),
    *(kit.web.parent for kit in KITS.values()),
)
breaches = []


def watch(event, args):
    """The program may read its own files, and nothing else."""
    if event == "open":
        path, mode = Path(str(args[0])), args[1] or "w"
        own = path.suffix in (".py", ".pyc") or any(map(path.is_relative_to, PROGRAM))
        allowed = own and set(mode) <= set("rbt")
    elif event == "sqlite3.connect":
        allowed = args[0] == ":memory:"
    else:
        allowed = not event.startswith(("socket.", "_thread.", "subprocess."))
    if not allowed:
        breaches.append(f"{event} {args!r}")


class VirtualLoop(asyncio.BaseEventLoop):
    """It is its own selector, which has nothing to wait for but time."""

    def __init__(self):
        super().__init__()
        self._selector, self._seconds = self, 0.0

    def time(self):
        return self._seconds

    def select(self, timeout):
        assert timeout is not None, "nothing more will ever happen"
        self._seconds += timeout
        assert self._seconds < 24 * 60 * 60, "the evening never ends"

    def _process_events(self, events):
        pass


class Page:
    """A channel, and the client at its far end."""

    network, congested = "home", False

    def __init__(self, service, room):
        self.state = None
        self._inbox, self._ids = asyncio.Queue(), count()
        self.connection = service.connect(self, room.code)
        self.post(type="hello", protocol=1, keys=[room.host_key], device=DEVICE)

    def send(self, message):
        self._inbox.put_nowait(json.loads(message))

    def close(self, code, reason):
        raise AssertionError(reason)

    def post(self, **message):
        self.connection.receive(json.dumps(message).encode())

    async def receive(self):
        message = await self._inbox.get()
        if message["type"] == "state":
            self.state = message
        elif message["type"] == "ping":
            self.post(type="pong", n=message["n"])
        return message

    async def until(self, holds):
        while not (self._inbox.empty() and self.state and holds(self.state)):
            await self.receive()

    async def ask(self, kind, **fields):
        request_id = str(next(self._ids))
        self.post(type=kind, id=request_id, **fields)
        while (reply := await self.receive()).get("id") != request_id:
            pass
        return reply


async def play(service, game):
    """A person makes the first move for seat 0, and then leaves it to a bot."""
    seats = [Profile(name="Ada"), Profile(bot="easy")]
    box = await service.check_components(game, service.default_components(game).encode())
    components = msgspec.json.decode(msgspec.json.encode(box))["components"]
    wish = NewRoom(game=game, seats=seats, device=DEVICE, components=components, start=True)
    room = service.create_room(wish)
    page = Page(service, room)
    await page.until(lambda state: state["legal"]["0"])
    moved = await page.ask("move", seat=0, move=page.state["legal"]["0"][0])
    await page.ask("edit", player=0, bot="normal")
    await page.until(lambda state: state["status"] == "over")
    awards = (await page.ask("ceremony"))["answer"]["awards"]
    page.connection.end()
    record = await service.record(room.code)
    frames = json.loads(await service.replay(json.dumps(record).encode()))["frames"]
    (summary,) = (await service.my_rooms(MyRooms([KnownRoom(room.code)], DEVICE)))["rooms"]
    return {
        "move": moved["type"],
        "status": summary.status,
        "awards": len(awards),
        "last_view": page.state["view"],
        "last_frame": frames[-1]["view"],
    }


async def evening():
    now = asyncio.get_running_loop().time
    environment = Environment(Addresses("http://pocket.example"), now=now)
    service = Service(MemoryStore(), Assets(KITS.values()), environment)
    qr_svg(environment.addresses.url)
    return {one["name"]: await play(service, one["name"]) for one in service.catalogue()["games"]}


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.addaudithook(watch)
    threading.setprofile(lambda *_: breaches.append("a thread ran"))
    time.sleep = lambda seconds: breaches.append(f"a sleep of {seconds} s")
    games = VirtualLoop().run_until_complete(evening())
    print(json.dumps({"games": games, "breaches": breaches, "modules": list(sys.modules)}))
