"""Teach a small table-based agent Temple Run, and try it against random play.

python examples/train_runner.py
"""

from collections import defaultdict
from random import Random

import numpy as np
from numpy.typing import NDArray

from narrow_escape.lab.environment import GameEnv

STOP = 1
ROLLING, MONKEY = 1, 10
PHASE, BOOSTED, DICE, PATH = 0, 2, slice(4, 9), slice(9, 33)
STAY, THROW_BLANKS, THROW_ALL = HABITS = range(3)

env = GameEnv("temple-run", players=2)
REROLLS = {tuple(move["dice"]): n for n, move in enumerate(env.moves) if move["do"] == "reroll"}
random = Random(0)

Situation = tuple[int, int]
# For each situation and habit: the sum of the rewards that followed, and how often it was tried.
earned: dict[tuple[Situation, int], float] = defaultdict(float)
tried: dict[tuple[Situation, int], int] = defaultdict(int)


def situation(seen: NDArray[np.uint8]) -> Situation:
    """How far the dice lead, and what lies there."""
    steps = sum(int(face) for face in seen[DICE] if face != MONKEY) * (2 if seen[BOOSTED] else 1)
    return min(steps, 5), int(seen[PATH][steps] == 1)


def action_for(habit: int, seen: NDArray[np.uint8], mask: NDArray[np.int8]) -> int:
    limit = {STAY: 0, THROW_BLANKS: 1, THROW_ALL: MONKEY}[habit]
    action = REROLLS.get(tuple(die for die, face in enumerate(seen[DICE]) if face < limit), STOP)
    return action if mask[action] else STOP


def play(number: int, explore: float) -> bool:
    """One game, in alternating seats. The agent learns from it while it explores."""
    env.reset(seed=number)
    learner, choices = f"seat_{number % 2}", set()
    while not any(env.terminations.values()):
        observation = env.observe(env.agent_selection)
        seen, mask = observation["observation"], observation["action_mask"]
        if env.agent_selection != learner or seen[PHASE] != ROLLING:
            env.step(random.choice(mask.nonzero()[0].tolist()))
            continue
        now = situation(seen)
        habit = max(HABITS, key=lambda habit: earned[now, habit] / (tried[now, habit] + 1))
        if random.random() < explore:
            habit = random.choice(HABITS)
        choices.add((now, habit))
        env.step(action_for(habit, seen, mask))
    for choice in choices if explore else ():
        earned[choice] += env.rewards[learner]
        tried[choice] += 1
    return env.rewards[learner] > 0


def win_rate() -> float:
    return sum(play(number, explore=0) for number in range(10**6, 10**6 + 500)) / 500


if __name__ == "__main__":
    print(f"Before training, the agent wins {win_rate():.0%} against random play.")
    for number in range(3000):
        play(number, explore=max(0.1, 1 - number / 2000))
    print(f"After training, the agent wins {win_rate():.0%} against random play.")
