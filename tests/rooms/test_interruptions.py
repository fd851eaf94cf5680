import asyncio
from dataclasses import replace
from threading import Event

import pytest

from narrow_escape import new_game
from narrow_escape.core.bots import Decision
from narrow_escape.games import KITS
from narrow_escape.rooms import bots, limits
from narrow_escape.rooms.requests import games
from tests.support.rooms import TEMPLE, eventually

STOP = {"do": "stop"}


@pytest.fixture
async def keys(home):
    return home.plant(new_game(TEMPLE, players=2, seed=1))


@pytest.fixture
async def host(home, keys):
    host = home.host(keys)
    host.move(0, "start")
    return host


def time_left(guest):
    return guest.view["deadline"] - guest.state["clock"]


@pytest.mark.parametrize("clock_runs_in_sleep", [True, False])
async def test_a_server_that_stood_still_pauses_a_timed_turn(home, host, clock_runs_in_sleep):
    before = time_left(host)
    home.date += 60
    home.wait(60_000 * clock_runs_in_sleep)
    assert (host.state["status"], time_left(host)) == ("paused", before)
    assert "asleep" in host.room["problem"]
    host.do("resume")
    assert host.room["problem"] is None
    host.move(0, "stop")


async def test_a_countdown_keeps_the_clock_still_and_then_resumes(home, keys, host, monkeypatch):
    monkeypatch.setattr(games, "COUNTDOWN_SECONDS", 0.05)
    before = time_left(host)
    host.do("pause")
    host.do("resume", countdown=True)
    home.wait(20)
    state = home.enter(keys).state
    assert (host.state["countdown"], state["countdown"], state["status"]) == (50, 30, "paused")
    await eventually(lambda: host.state["status"] == "playing")
    assert ("countdown" in host.state, time_left(host)) == (False, before)


async def test_a_pause_calls_off_the_countdown(host):
    host.do("pause")
    host.do("resume", countdown=True)
    host.do("pause")
    assert "countdown" not in host.state


async def test_a_move_that_arrives_after_its_own_limit_is_stale(home, keys):
    host = home.host(keys)
    home.wait(12_000)
    assert host.refused("move", seat=0, move={"do": "start"}, until=2000) == "stale"


async def test_a_bot_that_the_server_keeps_waiting_thinks_less_and_keeps_its_turn(
    home, keys, monkeypatch
):
    asked, free = [], Event()

    class Stopper:
        def __init__(self, level, random):
            self.level = level

        def decide(self, sight):
            asked.append(self.level)
            return Decision(STOP, 10) if STOP in sight.legal else None

    monkeypatch.setitem(KITS, TEMPLE, replace(KITS[TEMPLE], make_bot=Stopper))
    monkeypatch.setattr(bots, "_BUSY_SECONDS", -1)
    host = home.host(keys)
    host.move(0, "start")
    home.bot_thread.submit(free.wait)
    host.do("edit", player=0, bot="expert")
    await asyncio.sleep(0)
    home.wait(time_left(host) + limits.MAX_BOT_LAG_MS - 1)
    free.set()
    await eventually(lambda: host.view["phase"] != "rolling")
    assert (asked[0], home.room(keys).match.steps[1].seat) == ("normal", 0)
