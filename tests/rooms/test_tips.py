"""A room holds still while a rule is explained, and goes on by itself."""

import pytest

from narrow_escape.rooms import limits, room
from narrow_escape.rooms.requests import tips
from tests.support.rooms import DINOSAURS, TEMPLE, device, eventually


def party(home, game=DINOSAURS):
    """A TV that hosts, and two phones."""
    keys = home.create(game, players=2)
    return keys, home.host(keys), *(home.enter(keys, key) for key in keys.keys)


def standing(guest):
    return tuple(guest.state.get(field) for field in ("status", "tip", "countdown"))


async def test_every_screen_is_told_of_a_tip_and_play_waits_until_it_is_understood(home):
    keys, tv, ana, ben = party(home)
    ben.do("explain", tip="t_rex")
    assert standing(tv) == standing(home.enter(keys)) == ("paused", "t_rex", 14_000)
    assert ana.refused("move", seat=0, move={"do": "roll"}) == "paused"
    assert ana.refused("explain", tip="point") == "paused"
    assert ana.refused("understood", tip="point") == "stale"
    ana.do("understood", tip="t_rex")
    assert standing(tv) == ("playing", None, None)


async def test_a_turn_loses_no_time_to_a_tip_nor_to_the_asking_for_it(home):
    _, tv, ana, _ = party(home, TEMPLE)
    ana.move(0, "start")
    whole = ana.view["deadline"] - ana.state["clock"]
    home.wait(1500)
    ana.do("explain", tip="fuse")
    home.wait(60_000)
    ana.do("understood", tip="fuse")
    assert standing(tv) == ("paused", None, 3000)
    assert ana.view["deadline"] - ana.state["clock"] == whole


async def test_a_tip_never_breaks_into_another_persons_timed_turn(home):
    _, _, ana, ben = party(home, TEMPLE)
    ana.move(0, "start")
    assert ben.refused("explain", tip="magnet") == "stale"
    ana.move(0, "stop")
    ben.do("explain", tip="magnet")


@pytest.mark.parametrize("countdown", [False, True])
async def test_the_game_goes_on_by_itself_when_the_asker_has_gone(home, monkeypatch, countdown):
    monkeypatch.setattr(tips, "TIP_SECONDS", 0.01)
    monkeypatch.setattr(room, "COUNTDOWN_SECONDS", 0.01)
    _, tv, ana, _ = party(home)
    ana.do("explain", tip="t_rex", countdown=countdown)
    ana.leave()
    await eventually(lambda: tv.state["status"] == "playing")
    counted = [one for one in tv.all("state") if "countdown" in one and "tip" not in one]
    assert len(counted) == countdown


@pytest.mark.parametrize(
    ("kind", "fields", "after"),
    [
        ("pause", {}, ("paused", None, None)),
        ("learn", {}, ("paused", None, None)),
        ("resume", {}, ("playing", None, None)),
        ("resume", {"countdown": True}, ("paused", None, 3000)),
    ],
)
async def test_the_host_has_the_last_word(home, kind, fields, after):
    _, tv, ana, _ = party(home)
    ana.do("explain", tip="t_rex")
    tv.do(kind, **fields)
    assert standing(ana) == after


async def test_only_players_can_stop_a_game_and_only_so_often(home):
    keys, tv, ana, _ = party(home)
    watcher = home.enter(keys, device=device("watcher"))
    assert watcher.refused("explain", tip="t_rex") == "illegal"
    for number in range(limits.TIPS):
        ana.do("explain", tip=f"rule_{number}")
        assert watcher.refused("understood", tip=f"rule_{number}") == "illegal"
        ana.do("understood", tip=f"rule_{number}")
    assert ana.refused("explain", tip="rule_0") == "illegal"
    assert ana.refused("explain", tip="another") == "limit"
    tv.do("next", start=True)
    ana.do("explain", tip="rule_0")
