"""The Temple Race as an environment."""

from random import Random

import pytest

from narrow_escape.lab.environment import GameEnv
from tests.support.idol import NAME

BOX_RULES = {"judge": "at-the-end", "refill": "by-hand", "way": ["shortest", "full"]}


def observed(side):
    numbers = [[0, 0, 0, 0] for _ in range(11)]
    for card in side["row"]:
        numbers[card][0] = 1
    for laid in side["path"]:
        place = 3 if laid is side["path"][-1] else 2
        numbers[laid["card"]] = [place, laid["x"] + 4, laid["y"] + 2, laid["turn"]]
    return [number for card in numbers for number in card]


@pytest.mark.parametrize("options", [{}, BOX_RULES], ids=["helped", "box rules"])
def test_an_agent_sees_both_sides_and_exactly_its_legal_moves(options):
    env, random = GameEnv(NAME, options=options, max_steps=40), Random(0)
    env.reset(seed=1)
    while not any((seen := env.last())[2:4]):
        seat, moves = int(env.agent_selection[-1]), env.moves
        sides = env.game.view(None)["teams"]
        assert list(seen[0]["observation"]) == observed(sides[seat]) + observed(sides[1 - seat])
        actions = seen[0]["action_mask"].nonzero()[0]
        assert {repr(moves[n]) for n in actions} == set(map(repr, env.game.legal_moves(seat)))
        env.step(random.choice(actions))
