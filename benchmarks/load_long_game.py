"""What a move costs early and late in one very long game: checked, stored, and sent to four.

python benchmarks/load_long_game.py
"""

import asyncio
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.environment import Addresses, Environment
from narrow_escape.rooms.protocol.incoming import Hello, Move, NewRoom
from narrow_escape.rooms.registry import Registry
from narrow_escape.rooms.requests import dispatch
from narrow_escape.rooms.storage.disk import DiskStore

BLOCKS, MOVES_IN_BLOCK = 10, 1900


class Drain:
    network, congested = "", False

    def send(self, message: bytes) -> None:
        if message.startswith(b'{"type":"refused"'):
            sys.exit(message.decode())

    def close(self, code: int, reason: str) -> None:
        sys.exit(reason)


async def play(rooms: Registry) -> None:
    """A race in which one Explorer lays a card and takes it back, for ever."""
    wish = NewRoom(game="throw-me-the-idol", players=4, options={"judge": "at-the-end"}, start=True)
    made = rooms.create(wish)
    room, ids = rooms.open_rooms[made.code], count()
    clients = [Client(Drain(), Hello(protocol=1, keys=[seat.key])) for seat in made.seats]
    for client in clients:
        room.arrive(client)

    def cost(seat: int, **move: object) -> float:
        began = thread_time()
        dispatch.handle(room, clients[seat], Move(id=str(next(ids)), seat=seat, move=move))
        return thread_time() - began

    match = room.game_in_play()
    seat, rival = (team.explorer for team in match.view().teams)
    cost(seat, do="ready")
    cost(rival, do="ready")
    await asyncio.sleep(3.5)
    card = match.view().teams[0].row[0]
    for _ in range(BLOCKS):
        first = len(match.steps)
        pairs = [
            cost(seat, do="place", card=card, x=0, y=1, turn=0) + cost(seat, do="take_back")
            for _ in range(MOVES_IN_BLOCK // 2)
        ]
        print(f"from move {first:>6,}: {median(pairs) / 2 * 1e6:.0f} microseconds of CPU a move")


if __name__ == "__main__":
    with TemporaryDirectory() as data, closing(DiskStore(Path(data))) as store:
        asyncio.run(play(Registry(store, Environment(Addresses("http://127.0.0.1")))))
