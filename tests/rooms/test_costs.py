"""What keeps one request from costing everyone. `benchmarks/worst_requests.py` has the times."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from narrow_escape import new_game
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Misfit, plain
from narrow_escape.rooms import environment, limits
from narrow_escape.rooms.environment import Environment, Worker, Workers
from narrow_escape.rooms.protocol.incoming import KnownRoom, MyRooms
from narrow_escape.rooms.protocol.json_reader import read_json
from narrow_escape.rooms.storage.checkpoints import REACH
from narrow_escape.service.service import Service
from tests.support.rooms import DINOSAURS, TEMPLE

ORDER = {"do": "adjust", "seat": 0, "key": "level", "value": "off"}
LONG = 3 * REACH


@pytest.fixture
def replayed(monkeypatch):
    steps, redo = [], Match.redo
    monkeypatch.setattr(Match, "redo", lambda match, step: (steps.append(step), redo(match, step)))
    return steps


@pytest.fixture
async def keys(home):
    """A long game whose last move can be undone."""
    keys = home.plant(new_game(TEMPLE, players=2, seed=1, options={"level": "off"}))
    host = home.host(keys)
    for _ in range(LONG):
        host.do("order", order=ORDER)
    while host.state["undo"] is None:
        seat, moves = next(pair for pair in host.state["legal"].items() if pair[1])
        boosts = [move for move in moves if move["do"] == "boost"]
        host.do("move", seat=int(seat), move=(boosts or moves)[0])
    return keys


@pytest.mark.parametrize("restart", [False, True])
async def test_an_undo_replays_only_the_last_steps_and_a_refused_one_none(
    home, keys, replayed, restart
):
    if restart:
        home.restart()
    host, expected = home.host(keys), home.room(keys).match.undone()
    replayed.clear()
    assert home.enter(keys, device="a-watcher-with-a-device").refused("undo") == "illegal"
    assert replayed == []
    host.do("undo")
    assert len(replayed) <= REACH
    assert home.room(keys).match.record() == expected.record()
    assert host.view == plain(expected.view())


async def test_a_change_that_cannot_be_stored_replays_only_the_last_steps(home, keys, replayed):
    host = home.host(keys)
    before, home.store.broken = host.view, True
    assert host.refused("order", order=ORDER) == "unavailable"
    assert (len(replayed) <= REACH, host.view) == (True, before)


async def test_a_long_room_loads_once_and_a_slice_at_a_time(home, keys, replayed, monkeypatch):
    monkeypatch.setattr(environment, "_SLICE_SECONDS", 0.0001)
    home.restart()
    loading, progress = asyncio.gather(*(home.rooms.find(keys.code) for _ in range(3))), set()
    while not loading.done():
        progress.add(len(replayed))
        await asyncio.sleep(0)
    (room,) = set(loading.result())
    assert (len(replayed), len(progress) > 3) == (len(room.match.steps), True)


async def test_every_screen_gets_the_awards_from_one_replay(home, replayed):
    keys = home.create(DINOSAURS, players=2)
    home.host(keys).play_out()
    replies = await asyncio.gather(*(home.enter(keys).ask_and_wait("ceremony") for _ in range(20)))
    assert {reply["type"] for reply in replies} == {"answer"}
    assert len(replayed) == len(home.room(keys).match.steps)


async def test_a_record_and_a_result_are_worked_out_off_the_loop(home, monkeypatch):
    keys = home.create(DINOSAURS, players=2)
    host = home.host(keys)
    host.play_out()
    host.do("next", start=False)
    threads, redo = set(), Match.redo
    monkeypatch.setattr(
        Match, "redo", lambda *given: (threads.add(threading.get_ident()), redo(*given))
    )
    with ThreadPoolExecutor(1) as thread:
        workers = Workers(records=Worker(thread))
        service = Service(home.store, None, Environment(home.addresses, workers=workers))
        await service.record(keys.code, 1)
        mine = await service.my_rooms(MyRooms([KnownRoom(keys.code, [keys.host_key], after=0)]))
        assert len(mine["rooms"][0].results) == 1
        assert threads == {thread.submit(threading.get_ident).result()}


async def test_others_have_a_turn_between_the_rooms_of_a_home_page(home):
    made = [home.create(DINOSAURS, players=1) for _ in range(20)]
    asked = MyRooms([KnownRoom(keys.code, [keys.host_key]) for keys in made])
    listing, turns = asyncio.ensure_future(home.service.my_rooms(asked)), 0
    while not listing.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns >= len(listing.result()["rooms"]) == len(made)


async def test_no_order_or_help_is_taken_past_the_step_limit(home, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 1)
    host = home.host(home.create(TEMPLE, players=2))
    host.do("order", order=ORDER)
    assert host.refused("order", order=ORDER) == "limit"
    assert host.refused("edit", player=1, age="little") == "limit"


@pytest.mark.parametrize(
    "text", [b"[" * 25, b"[]" * 9 + b'{"a":' * 25, b'["\\\\",' * 25 + b"]" * 25]
)
def test_json_that_is_too_deep_is_refused_for_that_even_if_it_is_broken(text):
    with pytest.raises(Misfit, match="nested"):
        read_json(text)


def test_json_with_too_many_lists_is_refused():
    with pytest.raises(Misfit, match="lists and objects"):
        read_json(b"[%s]" % b",".join([b"[]"] * limits.CONTAINERS))
