"""The library takes any integer type for a whole number, but not true or false."""

import json
from enum import IntEnum
from random import Random

import numpy as np
import pytest

from narrow_escape import IllegalMove, SetupError, new_game
from narrow_escape.games import KITS
from narrow_escape.lab import imagine
from narrow_escape.lab.environment import GameEnv
from narrow_escape.lab.playout import make_bot, play_out

TEMPLE = "temple-run"


def member(number):
    return IntEnum("Number", {"ONLY": number}).ONLY


def recast(data, kind):
    if isinstance(data, dict):
        return {key: recast(item, kind) for key, item in data.items()}
    if isinstance(data, list):
        return [recast(item, kind) for item in data]
    return kind(data) if type(data) is int else data


def played(name, kind):
    options = {"resurrects": [kind(2), kind(0)]} if name == TEMPLE else None
    game, random = new_game(name, players=kind(2), seed=kind(7), options=options), Random(1)
    for _ in range(40):
        if game.to_act:
            seat = kind(random.choice(game.to_act))
            assert game.view(seat) == game.view(int(seat))
            game.play(seat, recast(random.choice(game.legal_moves(seat)), kind))
        elif game.deadline is not None:
            game.advance(kind(game.deadline))
    return json.dumps(game.record())


@pytest.mark.parametrize("name", KITS)
@pytest.mark.parametrize("kind", [np.int64, np.int32, member])
def test_any_integer_type_gives_the_same_game(name, kind):
    assert played(name, kind) == played(name, int)


def test_a_moves_time_and_a_bots_seed_may_be_numpy_integers():
    def record(kind):
        game = new_game(TEMPLE, players=2, seed=1)
        game.play(game.to_act[0], {"do": "start"}, at=kind(200))
        play_out(game, [make_bot(TEMPLE, "easy", seed=kind(seat)) for seat in range(2)])
        return json.dumps(game.record())

    assert record(np.uint8) == record(int)


@pytest.mark.parametrize("kind", [np.int64, np.uint8, member])
def test_any_integer_type_gives_the_same_sight_and_the_same_imagined_game(kind):
    game = new_game("dinosaur-escape", players=2, seed=1)
    sight = game.sight(kind(1))
    assert (sight, type(sight.seat)) == (game.sight(1), int)
    assert imagine(sight, kind(7))._match.state == imagine(sight, 7)._match.state


@pytest.mark.parametrize("truth", [True, np.True_])
@pytest.mark.parametrize(
    "use",
    [
        lambda one: new_game("dinosaur-escape", players=one),
        lambda one: new_game(TEMPLE, players=2, seed=one),
        lambda one: new_game(TEMPLE, players=2, options={"resurrects": one}),
        lambda one: new_game(TEMPLE, players=2).view(one),
        lambda one: new_game(TEMPLE, players=2).legal_moves(one),
        lambda one: new_game(TEMPLE, players=2).advance(one),
        lambda one: new_game(TEMPLE, players=2).play(0, {"do": "start"}, at=one),
        lambda one: new_game(TEMPLE, players=2).play(0, {"do": "reroll", "dice": [one]}),
        lambda one: new_game("dinosaur-escape", players=1).play(
            0, {"do": "move", "dinosaur": "triceratops", "direction": one}
        ),
        lambda one: new_game(TEMPLE, players=2).sight(one),
        lambda one: imagine(new_game(TEMPLE, players=2).sight(0), one),
        lambda one: make_bot(TEMPLE, "easy", seed=one),
        lambda one: GameEnv(TEMPLE, max_steps=one),
        lambda one: GameEnv(TEMPLE).reset(seed=one),
    ],
)
def test_true_is_not_a_whole_number(use, truth):
    with pytest.raises((SetupError, IllegalMove), match=r"True|true or false|bool"):
        use(truth)
