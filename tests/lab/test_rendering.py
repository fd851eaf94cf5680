import json
from functools import partial

import pytest
from pettingzoo.test import render_test

from narrow_escape.games import KITS
from narrow_escape.lab.environment import GameEnv


@pytest.mark.parametrize("name", KITS)
def test_pettingzoos_check_of_rendering_passes(name):
    render_test(partial(GameEnv, name))


def test_a_human_is_shown_the_shared_view_after_each_step(capsys):
    env = GameEnv("dinosaur-escape", render_mode="human")
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    assert json.loads(capsys.readouterr().out) == env.game.view(None)
