import re
import subprocess
import sys

import pytest
from pettingzoo.test import api_test, seed_test

from narrow_escape import IllegalMove, replay
from narrow_escape.games import KITS
from narrow_escape.lab.environment import GameEnv

every_game = pytest.mark.parametrize("name", KITS)


@every_game
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.filterwarnings("error::UserWarning")
def test_pettingzoos_own_checks_pass(name, players):
    api_test(GameEnv(name, players=players), num_cycles=200)
    seed_test(lambda: GameEnv(name, players=players), num_cycles=100)


@every_game
def test_the_mask_is_the_legal_moves_and_an_episode_ends_in_rewards(name):
    env = GameEnv(name)
    env.reset(seed=3)
    space = env.action_space(env.agent_selection)
    space.seed(3)
    while not any(env.terminations.values()):
        mask, moves = env.last()[0]["action_mask"], env.moves
        legal = env.game.legal_moves(int(env.agent_selection.removeprefix("seat_")))
        assert {repr(moves[n]) for n in mask.nonzero()[0]} == set(map(repr, legal))
        env.step(space.sample(mask))
    assert set(env.rewards.values()) <= {1, -1}
    assert replay(env.game.record()).view(None) == env.game.view(None)


@every_game
def test_a_masked_action_is_refused(name):
    env = GameEnv(name)
    env.reset(seed=1)
    before = env.game.record()
    for action in (env.last()[0]["action_mask"].argmin(), -1, None):
        with pytest.raises(IllegalMove):
            env.step(action)
    assert env.game.record() == before


def test_the_example_agent_learns_to_beat_random_play(pytestconfig):
    script = pytestconfig.rootpath / "examples" / "train_runner.py"
    output = subprocess.check_output([sys.executable, script], text=True)
    before, after = map(int, re.findall(r"(\d+)%", output))
    assert after > max(before, 70)
