"""How long the worst request of each kind holds the event loop, at the stated limits.

python benchmarks/worst_requests.py
"""

import asyncio
import gc
import json
import sys
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time, thread_time
from typing import Any

import msgspec

from narrow_escape.core.components import default_components
from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain, typed
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Addresses, Environment, Worker, Workers
from narrow_escape.rooms.model import lobby
from narrow_escape.rooms.model.keys import new_code
from narrow_escape.rooms.model.state import Draft
from narrow_escape.rooms.protocol.incoming import KnownRoom, MyRooms, NewRoom
from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.rooms.storage.journal import Journal
from narrow_escape.service.assets import Assets
from narrow_escape.service.service import Service

ALLOWED_MS = 50
DINOSAURS, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
LONG = limits.STEPS - 1000
ids = count()

Script = Callable[[Match], Iterator[None]]
"""It yields after each step that it has played."""


def at_random(match: Match) -> Iterator[None]:
    random = Random(len(match.steps))
    while match.winners is None:
        seat = match.rules.to_act(match.state)[0]
        yield match.play(seat, random.choice(match.rules.legal_moves(match.state, seat)))


def long_run(match: Match) -> Iterator[None]:
    """With no timer and no monkey on the dice, one turn can be all rerolls."""
    yield match.play(0, match.read_move({"do": "start"}))
    while len(match.steps) < LONG:
        yield match.play(0, match.read_move({"do": "reroll", "dice": [0, 1, 2, 3, 4]}))


def long_run_to_the_end(match: Match) -> Iterator[None]:
    yield from long_run(match)
    while match.winners is None:
        seat = match.rules.to_act(match.state)[0]
        moves = match.rules.legal_moves(match.state, seat)
        stop = match.read_move({"do": "stop"})
        yield match.play(seat, stop if stop in moves else Random(len(match.steps)).choice(moves))


def long_run_to_an_undo(match: Match) -> Iterator[None]:
    for _ in long_run_to_the_end(match):
        yield
        if match.undoable is not None:
            return


def long_race(match: Match) -> Iterator[None]:
    """One Explorer lays a card and takes it back, again and again."""
    seat, rival = (team.explorer for team in match.view().teams)
    for one in (seat, rival):
        yield match.play(one, match.read_move({"do": "ready"}))
    yield match.advance(match.deadline)
    place = {"do": "place", "card": match.view().teams[0].row[0], "x": 0, "y": 1, "turn": 0}
    while len(match.steps) < LONG:
        for move in (place, {"do": "take_back"}):
            yield match.play(seat, match.read_move(move))


def stored_room(store: DiskStore, script: Script, games: int = 1, **wish: Any) -> KnownRoom:
    """Each step is a change of its own, as if it had been sent."""
    data, key, _ = lobby.new_room(typed(wish, NewRoom))
    code = next(code for code in iter(new_code, None) if not store.has(code))
    journal = Journal.create(store, code, data, None)
    for _ in range(games):
        draft = Draft(journal.state)
        lobby.move_on(draft.data, journal.state.kit, set())
        draft.match = lobby.start(draft.data)
        journal.save(draft, None)
        for _ in script(draft.match):
            journal.save(Draft(journal.state), f"0:{next(ids)}")
    return KnownRoom(code, [key], after=0)


def new_box(seed: int) -> dict[str, Any]:
    """As many cards as are allowed, on the largest table, with as many matches as can be."""
    random, box = Random(seed), plain(default_components(KITS[IDOL].rules))
    cards = [random.choices(["sun", "bat"], k=6) for _ in range(24)]
    return box | {"cards": cards, "table": {"x": [-40, 40], "y": [-40, 40]}}


class Screen:
    network, congested = "home", False

    def __init__(self, service: Service, code: str, keys: list[str]) -> None:
        self._heard: asyncio.Queue[bytes] = asyncio.Queue()
        self._connection = service.connect(self, code)
        self._connection.receive(
            json.dumps({"type": "hello", "protocol": 1, "keys": keys}).encode()
        )

    def send(self, message: bytes) -> None:
        self._heard.put_nowait(message)

    def ping(self, payload: bytes) -> None:
        asyncio.get_running_loop().call_soon(self._connection.pong, payload)

    def close(self, code: int, reason: str) -> None:
        sys.exit(reason)

    async def hear(self, kind: str) -> None:
        while not (message := await self._heard.get()).startswith(b'{"type":"%s"' % kind.encode()):
            if message.startswith(b'{"type":"refused"'):
                sys.exit(message.decode())

    async def ask(self, reply: str, **request: Any) -> None:
        self._connection.receive(json.dumps({"id": str(next(ids)), **request}).encode())
        await self.hear(reply)


async def measure(name: str, work: Awaitable[object]) -> float:
    """The most CPU time between two turns of a timer: of the loop's thread, and of all threads."""
    task, loop, everyone = asyncio.ensure_future(work), 0.0, 0.0
    while not task.done():
        own, all_threads = thread_time(), process_time()
        await asyncio.sleep(0)
        loop = max(loop, thread_time() - own)
        everyone = max(everyone, process_time() - all_threads)
    await task
    print(f"| {name} | {loop * 1000:.0f} | {everyone * 1000:.0f} |")
    return loop * 1000


async def refused(upload: Awaitable[object]) -> None:
    try:
        await upload
    except (RecordError, SetupError):
        return
    sys.exit("a hostile upload was taken")


async def worst(store: DiskStore) -> float:
    box = plain(default_components(KITS[TEMPLE].rules))
    box["die"] = [face for face in box["die"] if face != "monkey"] + box["die"][:1]
    run = {"game": TEMPLE, "players": 6, "options": {"level": "off"}, "components": box}
    ended = stored_room(store, long_run_to_the_end, **run)
    going = stored_room(store, long_run_to_an_undo, **run)
    coached = [{"helps": {IDOL: {"coach": True}}}] * 4
    race = stored_room(store, long_race, game=IDOL, seats=coached, options={"judge": "at-the-end"})
    evening = stored_room(store, at_random, games=50, game=DINOSAURS, players=8)
    others = [stored_room(store, at_random, games=2, game=DINOSAURS, players=4) for _ in range(97)]
    workers = Workers(*(Worker(ThreadPoolExecutor(1)) for _ in range(4)))
    environment = Environment(Addresses("http://127.0.0.1"), workers=workers)
    service = Service(store, Assets(KITS.values()), environment)
    downloads: list[bytes] = []

    async def screen(room: KnownRoom) -> Screen:
        made = Screen(service, room.code, room.keys)
        await made.hear("state")
        return made

    async def ask(room: KnownRoom, reply: str, **request: Any) -> None:
        await (await screen(room)).ask(reply, **request)

    async def awards(room: KnownRoom, screens: int) -> None:
        everyone = [await screen(room) for _ in range(screens)]
        await asyncio.gather(*(one.ask("answer", type="ceremony") for one in everyone))

    async def roll_back() -> None:
        host = await screen(going)
        store._db.execute("PRAGMA query_only = 1")
        await host.ask("refused", type="move", seat=0, move={"do": "start"})
        store._db.execute("PRAGMA query_only = 0")

    async def seat_bot() -> None:
        host = await screen(race)
        await host.ask("state", type="edit", player=0, bot="expert")
        await host.hear("state")
        await host.ask("ack", type="edit", player=0, bot=None)

    async def download() -> None:
        downloads.append(msgspec.json.encode(await service.record(ended.code, people=True)))

    async def mine() -> None:
        msgspec.json.encode(await service.my_rooms(MyRooms([ended, going, evening, *others])))

    async def box_of_24() -> None:
        seats = [{"age": age} for age in ("little", "kid", None, None)]
        wish = {"game": IDOL, "seats": seats, "components": new_box(1), "start": True}
        made = service.create_room(typed(wish, NewRoom))
        await screen(KnownRoom(made.code, [made.host_key]))

    async def nested(depth: int) -> None:
        host = await screen(evening)
        host._connection.receive(
            b"[%s]" % b",".join([b"[" * depth + b"]" * depth] * (limits.CONTAINERS // (depth + 1)))
        )
        await host.hear("refused")

    async def replay() -> None:
        await service.replay(downloads[0])

    lists = b'{"format": 1, "chance": [%s]}' % b",".join([b"[[[[0]]]]"] * 49_000)
    dotted = b"a." * 32_000 + b"a = 1"

    gc.collect()
    gc.freeze()
    print("| Request | The loop, ms | All threads, ms |\n|---|---|---|")
    cases = {
        "Load a room of 19,000 steps": lambda: asyncio.gather(screen(going), screen(race)),
        "Undo in it": lambda: ask(going, "ack", type="undo"),
        "A move in it that the disk refuses": roll_back,
        "Ask the coach in it": lambda: ask(race, "answer", type="coach", seat=0),
        "Seat a bot in it": seat_bot,
        "Its record": download,
        "Replay that record": replay,
        "Its awards": lambda: awards(ended, 1),
        "Awards for 50 games, on 100 screens": lambda: awards(evening, limits.SOCKETS_IN_ROOM - 1),
        "`/api/mine` with 100 rooms, and 200 results": mine,
        "Start with a new box of 24 cards": box_of_24,
        "A message that is all nested lists": lambda: nested(limits.NESTING - 1),
        "A record with as many lists as are read": lambda: refused(service.replay(lists)),
        "A box that is one dotted key": lambda: refused(service.check_components(IDOL, dotted)),
    }
    results = [await measure(name, case()) for name, case in cases.items()]
    service.rooms.close()
    return max(results)


if __name__ == "__main__":
    sys.setswitchinterval(0.0005)
    with TemporaryDirectory() as data, closing(DiskStore(Path(data))) as disk:
        if asyncio.run(worst(disk)) > ALLOWED_MS:
            sys.exit(f"a request held the loop for over {ALLOWED_MS} ms")
