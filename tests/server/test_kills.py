"""Seeded games in many rooms, while the server is killed and sockets are cut and stalled.

`KILLS=200 pytest tests/server/test_kills.py` runs the long form.
"""

import asyncio
import json
import os
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from narrow_escape import new_game, replay
from narrow_escape.games import KITS
from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.rooms import DINOSAURS, device
from tests.support.server import PATIENCE, Client, Server, close_code

KILLS = int(os.environ.get("KILLS", "3"))
ROOMS_OF_EACH_GAME = 4


class Table:
    """Plays every seat of one room, and keeps its own account of what was acknowledged."""

    def __init__(self, server, game, random, **fields):
        self.room = server.create_room(game, players=2, **fields)
        self.url = f"ws://127.0.0.1:{server.port}/api/rooms/{self.room.code}/ws"
        self.random = random
        self.moves = defaultdict(list)
        self.answered = []
        self.stopping = False
        self._ids = count()
        self._pending = None
        self._state = {"version": 0}

    async def play(self):
        while not self.stopping or self._pending:
            try:
                async with connect(self.url, proxy=None) as self._socket:
                    await self._session()
            except (OSError, EOFError, TimeoutError, WebSocketException):
                await asyncio.sleep(0.05)

    async def _session(self):
        await self._send({"type": "hello", "protocol": 1, "keys": [self.room.host_key]})
        await self._receive()
        while not self.stopping or self._pending:
            self._pending = self._pending or await self._choose()
            if self._pending is None:
                continue
            number, request = self._pending
            await self._send(request)
            mishap = self.random.random()
            if mishap < 0.05:
                self._socket.transport.abort()
                return
            if mishap < 0.1:
                self._socket.transport.pause_reading()
                await asyncio.sleep(0.1)
                self._socket.transport.resume_reading()
            reply = await self._reply_to(request)
            self._pending = None
            if reply["type"] == "ack":
                self.answered.append((request, reply))
                if request["type"] == "move":
                    self.moves[number].append((request["seat"], request["move"]))
            if mishap > 0.8 and self.answered:
                old, ack = self.random.choice(self.answered)
                await self._send(old)
                assert await self._reply_to(old) == ack

    async def _choose(self):
        """No prompt is sent, so only its id can stop a move from being applied twice."""
        state = self._state
        options = [(int(seat), move) for seat, moves in state["legal"].items() for move in moves]
        await asyncio.sleep(0.02)
        if state["status"] == "paused":
            request = {"type": "resume"}
        elif state["status"] == "over" or self.random.random() < 0.01:
            request = {"type": "next", "game": state["game"]}
        elif options:
            seat, move = self.random.choice(options)
            request = {"type": "move", "seat": seat, "move": move}
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._receive(), 0.1)
            return None
        return state["number"], request | {"id": str(next(self._ids))}

    async def _send(self, message):
        await self._socket.send(json.dumps(message))

    async def _receive(self):
        message = json.loads(await self._socket.recv())
        if message["type"] == "state":
            assert message["version"] >= self._state["version"]
            self._state = message
        return message

    async def _reply_to(self, request):
        while (reply := await self._receive()).get("id") != request["id"]:
            pass
        while self._state["version"] < reply.get("version", 0):
            await self._receive()
        return reply


class Party:
    """Changes what is kept beside the moves just before a kill, and looks for it afterwards."""

    def __init__(self, server):
        self._server = server
        seats = [{"name": name, "person": f"person-{name}"} for name in ("Ada", "Ben")]
        self._room = server.create_room(DINOSAURS, seats=seats)
        cookie = server.request("/api/household", {"collections": {}}).headers["set-cookie"]
        self._household = {"Cookie": cookie.partition(";")[0]}

    def outlive_a_kill(self, number):
        server, odd = self._server, number % 2 == 1
        server.request("/api/addresses", {"public_url": f"https://{number}.example.org"})
        family = {"family": {"ada": {"value": {"wins": number}, "changed": number}}}
        self._back_up(family)
        with self._host() as host:
            ada, ben = (seat["id"] for seat in host.room["seats"])
            host.do("edit", player=ada, name=f"Ada {number}", bot=None)
            host.do("cover", player=ben, on=odd)
            host.do("lock", locked=odd)
            for waiting in host.room["waiting"]:
                host.do("remove", player=waiting["id"])
            host.do("join", wait=True, name=f"Late {number}", person=f"latecomer-{number}")
            server.restart()
        with self._host() as again:
            assert (again.room, again.you) == (host.room, host.you)
            assert again.room["link"].startswith(f"https://{number}.example.org/")
        assert self._back_up({}) == family

    def _back_up(self, collections):
        reply = self._server.request(
            "/api/household", {"collections": collections}, self._household
        )
        return reply.json["collections"]

    def _host(self):
        return self._server.connect(self._room.code, self._room.host_key, device=device("host"))


async def progress(tables, tasks, more):
    goal = sum(len(table.answered) for table in tables) + more
    async with asyncio.timeout(PATIENCE):
        while sum(len(table.answered) for table in tables) < goal:
            for failed in (await asyncio.wait(tasks, timeout=0.005))[0]:
                failed.result()


@pytest.mark.timeout(400 + 20 * KILLS)
async def test_no_acknowledged_move_is_lost_and_none_is_applied_twice(tmp_path):
    random = Random(8)
    with Server(tmp_path) as server:
        games = list(KITS) * ROOMS_OF_EACH_GAME
        tables = [Table(server, game, Random(seed)) for seed, game in enumerate(games)]
        living_room = {"challenges": "living-room"}
        tables.append(Table(server, "throw-me-the-idol", Random(0), options=living_room))
        party = Party(server)
        tasks = [asyncio.create_task(table.play()) for table in tables]
        for kill in range(KILLS):
            await progress(tables, tasks, random.randrange(30, 90))
            await asyncio.to_thread(party.outlive_a_kill, kill)
        await progress(tables, tasks, 30)
        for table in tables:
            table.stopping = True
        await asyncio.gather(*tasks)
        played = Counter()
        for table in tables:
            with server.connect(table.room.code, table.room.host_key) as host:
                host.do("next", start=False)
            for number in range(1, host.state["number"]):
                record = server.request(f"/api/rooms/{table.room.code}/record?game={number}").json
                stored = [
                    (step["seat"], step["move"]) for step in record["steps"] if "move" in step
                ]
                assert stored == table.moves[number]
                assert replay(record).record() == record
                played[record["game"]] += len(stored)
        assert set(+played) == set(KITS)
        assert "Traceback" not in server.log


def test_a_damaged_room_and_a_store_that_is_held_are_explained_over_the_socket(server):
    damaged, room = (
        server.plant(new_game(DINOSAURS, players=1).record()),
        server.create_room(DINOSAURS, players=1),
    )
    with closing(sqlite3.connect(server.data / FILE_NAME, timeout=PATIENCE)) as db:
        db.execute("DELETE FROM games WHERE code = ?", (damaged.code,))
        with server.connect(room.code, room.host_key) as host:
            refusal = host.ask("move", id="m", seat=0, move={"do": "roll"})
            assert (refusal["code"], "locked" in refusal["reason"]) == ("unavailable", True)
            db.commit()
            assert close_code(Client(server.open_socket(damaged.code))) == 4500
            host.move(0, {"do": "roll"}, id="m")
