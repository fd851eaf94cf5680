from itertools import count

import pytest

from narrow_escape import new_game
from narrow_escape.core.components import default_components
from narrow_escape.core.plain import plain
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from tests.support.rooms import DINOSAURS, TEMPLE, eventually

STOP = {"do": "stop"}


def first_throw_has_no_monkey(seed):
    game = new_game(TEMPLE, players=2, seed=seed)
    game.play(0, {"do": "start"})
    return "monkey" not in game.view(None)["dice"]


@pytest.fixture
def keys(home):
    seed = next(filter(first_throw_has_no_monkey, count()))
    return home.plant(new_game(TEMPLE, players=2, seed=seed))


def rolling(home, keys, lag=0):
    """A player who has just pressed the idol, and how long the turn is."""
    player = home.enter(keys, keys.keys[0])
    player.client.note_round_trip(lag)
    player.move(0, "start")
    return player, player.view["deadline"] - player.view["now"]


def last_step(home, keys):
    return home.room(keys).match.steps[-1]


async def test_a_reconnect_neither_resets_nor_extends_the_deadline(home, keys):
    player, _ = rolling(home, keys)
    player.leave()
    home.wait(5000)
    again = home.enter(keys, keys.keys[0])
    assert again.view["deadline"] == player.view["deadline"]
    assert again.state["clock"] == player.state["clock"] + 5000


async def test_a_turn_times_out_by_itself_with_nobody_connected(home):
    home.real_time = True
    box = plain(default_components(KITS[TEMPLE].rules))
    box["timer"]["easy"] = {"first": 1.0, "step": 0.0, "floor": 1.0}
    keys = home.create(TEMPLE, players=2, components=box)
    player, _ = rolling(home, keys)
    player.leave()
    await eventually(lambda: last_step(home, keys).seat is None)
    assert last_step(home, keys).at == player.view["deadline"]
    home.restart()
    assert home.host(keys).view["phase"] != "rolling"


async def test_a_press_made_in_time_counts_when_the_network_delays_it(home, keys):
    player, turn = rolling(home, keys, lag=250)
    deadline = player.view["deadline"]
    home.wait(turn + 249)
    player.move(0, "stop")
    assert last_step(home, keys).at == deadline - 1


@pytest.mark.parametrize(("lag", "allowed"), [(0, 0), (250, 250), (3000, 400)])
async def test_the_allowance_is_the_players_lag_up_to_400_ms(home, keys, lag, allowed):
    player, turn = rolling(home, keys, lag)
    prompt = player.state["prompt"]["0"]
    home.wait(turn + allowed - 1)
    assert player.view["phase"] == "rolling"
    home.wait(1)
    assert player.view["phase"] != "rolling"
    assert player.refused("move", seat=0, move=STOP, prompt=prompt) == "stale"


async def test_a_watchers_lag_buys_the_player_no_time(home, keys):
    home.enter(keys).client.note_round_trip(400)
    player, turn = rolling(home, keys)
    home.wait(turn)
    assert player.view["phase"] != "rolling"


async def test_one_slow_pong_does_not_set_the_allowance(home, keys):
    client = home.host(keys).client
    for lag in (20, 900, 30):
        client.note_round_trip(lag)
    assert client.allowance == 30


async def test_lag_does_not_shorten_a_turn(home, keys):
    home.room(keys)
    home.wait(5000)
    player, turn = rolling(home, keys, lag=400)
    assert player.view["deadline"] - player.state["clock"] == turn


async def test_the_allowance_never_makes_a_throw_too_early(home, keys):
    player, _ = rolling(home, keys, lag=400)
    allowed = player.view["next_throw"]
    home.wait(allowed)
    player.move(0, "reroll", dice=[0])
    assert last_step(home, keys).at == allowed


async def test_a_throw_that_is_a_little_early_is_held_and_a_very_early_one_refused(home, keys):
    player, _ = rolling(home, keys)
    throw, allowed = {"do": "reroll", "dice": [0]}, player.view["next_throw"]
    assert player.refused("move", seat=0, move=throw) == "illegal"
    home.wait(allowed - 20)
    reply = player.post("move", seat=0, move=throw)
    assert reply() is None
    home.wait(20)
    await eventually(reply)
    assert reply()["type"] == "ack"
    assert last_step(home, keys).at == allowed


async def test_only_so_many_moves_are_held(home, keys, monkeypatch):
    monkeypatch.setattr(limits, "HELD_MOVES", 0)
    player, _ = rolling(home, keys)
    home.wait(player.view["next_throw"] - 20)
    assert player.refused("move", seat=0, move={"do": "reroll", "dice": [0]}) == "limit"


async def test_pausing_stops_the_clock_even_across_a_restart(home, keys):
    _, turn = rolling(home, keys)
    home.wait(3000)
    home.host(keys).do("pause")
    home.wait(100_000)
    home.restart()
    host = home.host(keys)
    assert host.view["deadline"] - host.view["now"] == turn - 3000
    host.do("resume")
    home.wait(turn - 3001)
    assert host.view["phase"] == "rolling"
    home.wait(1)
    assert host.view["phase"] != "rolling"


async def test_a_pause_within_the_allowance_leaves_the_last_instant(home, keys):
    player, turn = rolling(home, keys, lag=400)
    home.wait(turn + 100)
    home.host(keys).do("pause")
    assert player.view["deadline"] - player.state["clock"] == 1


async def test_a_restart_pauses_with_the_time_left_at_the_last_stored_move(home, keys):
    player, turn = rolling(home, keys)
    home.wait(2000)
    player.move(0, "reroll", dice=[0])
    home.wait(4000)
    home.restart()
    state = home.host(keys).state
    assert state["status"] == "paused"
    assert state["version"] > player.state["version"]
    assert state["view"]["deadline"] - state["clock"] == turn - 2000


@pytest.mark.parametrize("game", [DINOSAURS, TEMPLE])
async def test_a_restart_does_not_pause_a_game_with_no_clock_running(home, game):
    keys = home.create(game, players=2)
    before = home.host(keys).state
    home.restart()
    assert home.host(keys).state == before
