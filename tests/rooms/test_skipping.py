"""Skipping to the end, once only bots play on. The wall clock here stands still."""

import asyncio
from dataclasses import replace

import pytest

import narrow_escape
from narrow_escape.core.plain import plain
from narrow_escape.games import KITS
from narrow_escape.rooms.model.sitters import sitters_of
from tests.support.rooms import TEMPLE, device, eventually
from tests.support.shell import race_without_seat_0


def plant(home, *levels):
    return home.plant(race_without_seat_0(), seats=[{}, *({"bot": level} for level in levels)])


async def the_end(guest):
    await eventually(lambda: guest.state["status"] == "over")


@pytest.mark.parametrize("level", ["random", "easy", "expert"])
async def test_a_player_who_is_out_skips_to_an_end_that_replays(home, level):
    keys = plant(home, level, level)
    player = home.enter(keys, keys.keys[0])
    assert player.state["skip"] == "offered"
    player.do("skip")
    await the_end(player)
    told = [(state["status"], state["skip"]) for state in player.all("state")[1:]]
    assert told == [("playing", "chosen"), ("over", "chosen")]
    record = plain(home.room(keys).match.record())
    assert narrow_escape.replay(record).winners == player.view["winners"] != [0]
    assert player.refused("skip") == "stale"
    assert not player.room["seats"][0]["bot"]
    assert [seat[0].away for seat in sitters_of(home.room(keys).data)] == [True, False, False]

    player.do("rematch")
    assert (player.state["status"], player.state.get("skip")) == ("playing", None)


async def test_nobody_skips_a_person_or_a_pause_and_a_watcher_skips_nothing(home):
    keys = plant(home, "easy", None)
    host = home.host(keys)
    assert "skip" not in host.state
    assert host.refused("skip") == "illegal"
    host.do("edit", player=2, bot="normal")
    assert host.state["skip"] == "offered"
    assert home.enter(keys, device=device("watcher")).refused("skip") == "illegal"
    host.do("pause")
    assert "skip" not in host.state
    assert host.refused("skip") == "paused"


async def test_taking_a_seat_back_ends_the_skip(home):
    keys = plant(home, "easy", None)
    host = home.host(keys)
    host.do("edit", player=2, bot="normal")
    host.do("skip")
    host.do("edit", player=2, bot=None)
    assert "skip" not in host.state
    host.do("edit", player=2, bot="normal")
    assert host.state["skip"] == "offered"


async def test_a_skip_goes_on_after_a_restart_in_the_middle_of_a_timed_turn(home):
    keys = plant(home, "normal", "normal")
    home.host(keys).do("skip")
    while home.room(keys).match.deadline is None:  # noqa: ASYNC110 - it looks between any two moves
        await asyncio.sleep(0)
    home.restart()
    host = home.host(keys)
    assert (host.state["status"], host.state["skip"]) == ("playing", "chosen")
    await the_end(host)


async def test_a_skip_takes_a_turn_of_the_loop_for_each_move_and_no_deep_thought(home, monkeypatch):
    thinkers, make = set(), KITS[TEMPLE].make_bot

    class Watched:
        def __init__(self, level, random):
            self.level, self.bot = level, make(level, random)

        def decide(self, sight):
            thinkers.add(self.level)
            return self.bot.decide(sight)

    monkeypatch.setitem(KITS, TEMPLE, replace(KITS[TEMPLE], make_bot=Watched))
    keys = plant(home, "expert", "expert")
    home.host(keys).do("skip")
    match = home.room(keys).match
    while match.winners is None:
        steps = len(match.steps)
        await asyncio.sleep(0)
        assert len(match.steps) - steps <= 1
    assert thinkers == {"normal"}
