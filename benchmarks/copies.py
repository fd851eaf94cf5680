"""What a copy costs early and late in a game, beside `clone()` of OpenSpiel's Python tic-tac-toe.

pip install -r benchmarks/requirements.txt
python benchmarks/copies.py
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

import open_spiel.python.games.tic_tac_toe  # noqa: F401 (importing it registers the game)
import pyspiel

from narrow_escape import Game, new_game
from narrow_escape.lab import imagine

ROUNDS = 15
CALLS = 200
EARLY = 4
LATE = {"dinosaur-escape": 200, "temple-run": 120, "throw-me-the-idol": 400}


def after(name: str, steps: int) -> Game:
    """The first random game that is still on after so many steps, and not in a challenge."""
    for seed in range(1000):
        game, random = new_game(name, players=2, seed=seed), Random(seed)
        for _ in range(steps):
            if seats := game.to_act:
                game.play(seats[0], random.choice(game.legal_moves(seats[0])))
            elif game.deadline is not None:
                game.advance(game.deadline)
        if game.view(None)["phase"] not in ("over", "challenge"):
            return game
    raise SystemExit(f"no game of {name} lasted {steps} steps")


def microseconds(call: Callable[[], object]) -> float:
    return 1e6 * timeit(call, timer=process_time, number=CALLS) / CALLS


def main() -> None:
    peer = pyspiel.load_game("python_tic_tac_toe").new_initial_state()
    for action in range(EARLY):
        peer.apply_action(action)
    calls = {"clone()": peer.clone}
    for name, late in LATE.items():
        for steps in (EARLY, late):
            game = after(name, steps)
            calls[f"{name}, step {steps}, copy"] = game.copy
            calls[f"{name}, step {steps}, imagine"] = partial(imagine, game.sight(0), 1)
    # In turns, so that a busy machine slows all alike.
    rounds = [{title: microseconds(call) for title, call in calls.items()} for _ in range(ROUNDS)]
    for title in calls:
        cost = median(costs[title] for costs in rounds)
        ratio = median(costs[title] / costs["clone()"] for costs in rounds)
        print(f"{title:40} {cost:7.1f} µs of CPU, {ratio:5.2f} of clone()")


if __name__ == "__main__":
    main()
