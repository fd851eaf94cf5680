import asyncio
import threading
from dataclasses import replace

import pytest

from narrow_escape.core.bots import Decision
from narrow_escape.games import KITS
from narrow_escape.rooms import bots
from tests.support.rooms import DINOSAURS, TEMPLE, device, eventually


class Scripted:
    def __init__(self, decide):
        self.decide = decide


@pytest.fixture
def bots_decide(monkeypatch):
    """Makes every bot answer with the given function."""
    monkeypatch.setattr(bots, "LEAST_DELAY_MS", 0)

    def install(decide):
        for name, kit in KITS.items():
            monkeypatch.setitem(KITS, name, replace(kit, make_bot=lambda *_: Scripted(decide)))

    return install


def first_move(sight):
    return Decision(sight.legal[0]) if sight.legal else None


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
async def test_each_games_own_bots_move_in_a_room(home, monkeypatch, game, level):
    def hurried(level, random, make=KITS[game].make_bot):
        bot = make(level, random)
        return Scripted(lambda sight: (d := bot.decide(sight)) and Decision(d.move, 0, d.live))

    monkeypatch.setitem(KITS, game, replace(KITS[game], make_bot=hurried))
    keys = home.create(game, seats=[{"bot": level}] * 2)
    steps = home.room(keys).match.steps
    await eventually(lambda: steps)
    assert steps[0].move is not None


async def test_bots_finish_a_game_and_it_is_all_stored(home, bots_decide):
    bots_decide(first_move)
    keys = home.create(DINOSAURS, seats=[{"bot": "easy"}] * 2)
    host = home.host(keys)
    await eventually(lambda: host.state["status"] == "over")
    home.restart()
    assert home.host(keys).view == host.view


async def test_a_bot_takes_over_and_gives_the_seat_back(home, bots_decide):
    bots_decide(lambda sight: first_move(sight) if sight.view["phase"] == "ready" else None)
    keys = home.create(TEMPLE, players=2, options={"level": "off"})
    host = home.host(keys)
    host.do("edit", player=0, bot="normal")
    await eventually(lambda: host.view["phase"] == "rolling")
    player = home.enter(keys, keys.keys[0])
    player.do("edit", player=0, bot=None)
    player.move(0, "stop")
    assert host.room["seats"][0]["bot"] is None


async def test_a_bots_seat_gives_the_device_that_added_it_no_view_of_its_secrets(home):
    tablet = device("tablet")
    keys = home.create(TEMPLE, start=False, seats=[{}, {"bot": "easy"}], device=tablet)
    host = home.host(keys, device=tablet)
    host.do("join", bot="easy")
    assert host.you["seats"] == [0]


async def test_a_bot_waits_out_its_delay(home, bots_decide):
    bots_decide(lambda sight: Decision(sight.legal[0], 150) if sight.view["die"] is None else None)
    home.real_time = True
    host = home.host(home.create(DINOSAURS, seats=[{"bot": "easy"}]))
    await eventually(lambda: host.view["die"] is not None)
    assert host.view["now"] >= 145


async def test_a_thinking_bot_holds_up_nobody_and_a_pause_drops_its_move(home, bots_decide):
    thinking, done = threading.Event(), threading.Event()

    def ponder(sight):
        thinking.set()
        done.wait(60)
        return first_move(sight)

    bots_decide(ponder)
    host = home.host(home.create(DINOSAURS, seats=[{"bot": "easy"}]))
    await eventually(thinking.is_set)
    host.do("pause")
    done.set()
    await asyncio.wrap_future(home.bot_thread.submit(int))
    assert host.view["die"] is None
    host.do("resume")
    await eventually(lambda: host.view["die"] is not None)


async def test_a_bot_sees_pointing_and_points_back(home, bots_decide):
    def echo(sight):
        asked = [point["seat"] for point in sight.live] == [0] and sight.people == {0}
        return Decision(live={"kind": "point", "fern": sight.live[0]["fern"]}) if asked else None

    bots_decide(echo)
    host = home.host(home.create(DINOSAURS, seats=[{}, {"bot": "easy"}]))
    host.live(kind="point", seat=0, fern=7)
    await eventually(lambda: host.all("live"))
    assert host.all("live") == [{"type": "live", "kind": "point", "fern": 7, "seat": 1}]


@pytest.mark.parametrize("fault", [lambda sight: 1 / 0, lambda sight: Decision({"do": "fly"})])
async def test_a_broken_bot_does_not_stall_the_table(home, bots_decide, fault):
    bots_decide(fault)
    host = home.host(home.create(DINOSAURS, seats=[{"bot": "easy"}]))
    await eventually(lambda: host.view["die"] is not None)
    assert host.state["events"][0]["seat"] == 0


async def test_a_bots_move_that_breaks_the_rules_code_is_rolled_back(
    home, bots_decide, monkeypatch
):
    rules, faults = KITS[DINOSAURS].rules, [ZeroDivisionError]

    def break_once(state, *arguments, play=rules.play):
        if faults:
            state.volcano = 4
            raise faults.pop()
        play(state, *arguments)

    monkeypatch.setattr(rules, "play", break_once)
    bots_decide(lambda sight: first_move(sight) if not sight.events else None)
    host = home.host(home.create(DINOSAURS, seats=[{"bot": "easy"}]))
    await eventually(lambda: host.view["die"] is not None)
    assert (faults, host.view["volcano"] <= 1) == ([], True)
