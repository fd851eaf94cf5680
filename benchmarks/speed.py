"""The environments' steps per CPU second beside PettingZoo's, and how long an expert thinks.

pip install -r benchmarks/requirements.txt
python benchmarks/speed.py
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any

from pettingzoo.classic import tictactoe_v3

from narrow_escape import Decision, Sight, new_game
from narrow_escape.games import KITS
from narrow_escape.lab import make_bot, play_out
from narrow_escape.lab.environment import GameEnv

ROUNDS = 7
SECONDS = 0.4
random = Random(0)
Playout = Callable[[], int]


def episode(env: Any) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, ended, cut_short, _ = env.last()
        legal = observation["action_mask"].nonzero()[0]
        env.step(None if ended or cut_short else legal[random.randrange(len(legal))])
        steps += 1
    return steps


def rate(playout: Playout) -> float:
    start, moves = process_time(), 0
    while (spent := process_time() - start) < SECONDS:
        moves += playout()
    return moves / spent


def compare(title: str, ours: Playout, peer: Playout) -> None:
    """Alternate the two, so that a busy machine slows both alike."""
    pairs = [(rate(ours), rate(peer)) for _ in range(ROUNDS)]
    mine, theirs = (median(rates) for rates in zip(*pairs, strict=True))
    print(f"{title:48} {mine:8,.0f} / {theirs:7,.0f} = {median(a / b for a, b in pairs):.2f}")


class TimedExpert:
    def __init__(self, name: str, seed: int, times: list[float]) -> None:
        self._bot = make_bot(name, "expert", seed=seed)
        self._times = times

    def decide(self, sight: Sight) -> Decision | None:
        start = process_time()
        decision = self._bot.decide(sight)
        self._times.append(1000 * (process_time() - start))
        return decision


def time_the_expert(name: str) -> None:
    times: list[float] = []
    while len(times) < 3000:
        seed = random.getrandbits(32)
        bots = [TimedExpert(name, seed + seat, times) for seat in range(2)]
        play_out(new_game(name, players=2, seed=seed), bots)
    print(f"{name} expert: {quantiles(times, n=100)[98]:.1f} ms at p99, {max(times):.1f} at most")


if __name__ == "__main__":
    peer_env = partial(episode, tictactoe_v3.env())
    for name, kit in KITS.items():
        if kit.encoding:
            compare(f"{name} environment / tictactoe_v3", partial(episode, GameEnv(name)), peer_env)
    for name in KITS:
        time_the_expert(name)
