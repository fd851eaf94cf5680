import sqlite3
import time
from contextlib import closing

import pytest

from narrow_escape import new_game
from narrow_escape.games import KITS
from narrow_escape.rooms import limits, room
from narrow_escape.rooms.errors import DamagedRoom, Refusal
from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.rooms import DINOSAURS, TEMPLE, eventually

ROLL = {"do": "roll"}


def tamper(home, statement, *values):
    with closing(sqlite3.connect(home.folder / FILE_NAME)) as db, db:
        db.execute(statement, values)


async def test_a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it(home):
    keys = home.create(DINOSAURS, players=1)
    host, watcher = home.host(keys), home.enter(keys)
    before = watcher.view
    home.store.broken = True
    for _ in range(2):
        reply = host.ask("move", id="m", seat=0, move=ROLL)
        assert (reply["code"], "the disk is full" in reply["reason"]) == ("unavailable", True)
    assert (watcher.state["status"], watcher.view, watcher.state["events"]) == (
        "paused",
        before,
        [],
    )
    assert "the disk is full" in watcher.room["problem"]
    home.store.broken = False
    host.do("move", id="m", seat=0, move=ROLL)
    assert watcher.room["problem"] is None
    versions = [state["version"] for state in watcher.all("state")]
    assert versions == sorted(versions)
    home.restart()
    assert home.host(keys).view == watcher.view


@pytest.mark.parametrize(("game", "move"), [(DINOSAURS, "roll"), (TEMPLE, "start")])
async def test_a_restart_after_a_disk_failure_never_lowers_the_version(home, game, move):
    keys = home.create(game, players=2)
    home.host(keys).move(0, move)
    versions = []
    for _ in range(3):
        host = home.host(keys)
        home.store.broken = True
        assert host.refused("lock", locked=True) == "unavailable"
        assert "the disk is full" in host.room["problem"]
        versions += [state["version"] for state in host.all("state")]
        home.restart()
    assert versions == sorted(versions)


async def test_play_goes_on_by_itself_once_the_disk_is_mended(home, monkeypatch):
    monkeypatch.setattr(room, "_RETRY_SECONDS", 0.01)
    host = home.host(home.create(DINOSAURS, players=1))
    home.store.broken = True
    host.ask("move", seat=0, move=ROLL)
    home.store.broken = False
    await eventually(lambda: host.state["status"] == "playing")
    assert host.view["die"] is None


async def test_a_timeout_that_cannot_be_stored_waits_for_the_host_with_the_turn_intact(home):
    host = home.host(home.create(TEMPLE, players=2))
    host.move(0, "start")
    before = host.view
    home.store.broken = True
    with pytest.raises(Refusal):
        home.wait(60_000)
    home.store.broken = False
    assert host.ask("move", seat=0, move={"do": "stop"})["code"] == "paused"
    host.do("resume")
    assert (host.view, host.state["clock"]) == (before, before["now"])


async def test_a_change_of_seats_that_cannot_be_stored_is_forgotten(home):
    host = home.host(home.create(DINOSAURS, start=False, players=2))
    home.store.broken = True
    assert host.ask("remove", player=0)["code"] == "unavailable"
    assert len(host.room["seats"]) == 2


async def test_a_fault_in_the_rules_costs_one_move_and_not_the_game(home, monkeypatch):
    def break_halfway(state, *_):
        state.volcano = 4
        raise ZeroDivisionError

    keys = home.create(DINOSAURS, players=1)
    host = home.host(keys)
    with monkeypatch.context() as patch:
        patch.setattr(KITS[DINOSAURS].rules, "play", break_halfway)
        assert host.refused("move", seat=0, move=ROLL) == "unavailable"
    assert home.enter(keys).view["volcano"] == 0
    host.move(0, "roll")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET sheet = x'ff00' WHERE code = ?",
        "UPDATE rooms SET sheet = json_set(sheet, '$.game', 'chess') WHERE code = ?",
        "UPDATE rooms SET sheet = json_set(sheet, '$.players[0].shares', 9) WHERE code = ?",
        "UPDATE games SET opening = '{}' WHERE code = ?",
        "DELETE FROM games WHERE code = ?",
        "DELETE FROM changes WHERE code = ?",
        "UPDATE changes SET steps = '[{\"at\": 5}]' WHERE code = ?",
    ],
)
async def test_one_damaged_room_does_not_stop_the_others(home, damage):
    damaged, sound = home.create(DINOSAURS, players=1), home.create(DINOSAURS, players=1)
    tamper(home, damage, damaged.code)
    home.restart()
    home.rooms.tidy()
    with pytest.raises(DamagedRoom):
        await home.rooms.find(damaged.code)
    home.host(sound).move(0, "roll")


async def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(home, monkeypatch):
    idle, busy = home.create(DINOSAURS, players=1), home.create(DINOSAURS, players=1)
    home.host(busy)
    host = home.host(idle)
    host.move(0, "roll")
    host.leave()
    monkeypatch.setattr(limits, "IDLE_SECONDS", -1)
    home.rooms.tidy()
    assert list(home.rooms.open_rooms) == [busy.code]
    assert home.host(idle).view == host.view


@pytest.mark.parametrize(
    ("played", "days", "kept"),
    [(True, 89, True), (True, 91, False), (False, 6, True), (False, 8, False)],
)
async def test_a_room_is_deleted_after_90_days_or_7_if_never_used(home, played, days, kept):
    keys = home.plant(new_game(DINOSAURS, players=1))
    if played:
        home.host(keys).move(0, "roll")
    tamper(home, "UPDATE changes SET time = ?", int(time.time()) - days * 86_400)
    home.restart()
    home.rooms.tidy()
    assert (keys.code in home.rooms) == (home.store.game(keys.code, 1) is not None) == kept


async def test_a_server_holds_only_so_many_rooms(home, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 1)
    home.create(DINOSAURS, players=1)
    home.restart()
    with pytest.raises(Refusal, match="as many rooms"):
        home.create(DINOSAURS, players=1)
