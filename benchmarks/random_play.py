"""Random play through the public interface, beside OpenSpiel's C++ `pig` and another checkout.

pip install -r benchmarks/requirements.txt
git worktree add ../before a1d5919
taskset -c 0 python benchmarks/random_play.py --against ../before
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

ROUNDS = 21
SECONDS = 0.1
GAMES = ("dinosaur-escape", "temple-run")
random = Random(0)


def use(checkout: Path) -> None:
    sys.path.insert(0, str(checkout / "src"))


@cache
def library() -> Any:
    """Imported late, so that each worker gets that of its own checkout."""
    import narrow_escape

    return narrow_escape


@cache
def spiel_game(name: str) -> Any:
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 (importing it registers the game)
    import pyspiel

    return pyspiel.load_game(name)


class NoRules:
    """Our interface with nothing behind it, to show what the calls alone cost."""

    def __init__(self) -> None:
        self._left = 100

    @property
    def winners(self) -> list[int] | None:
        return None if self._left else []

    @property
    def to_act(self) -> list[int]:
        return [0]

    def legal_moves(self, seat: int) -> list[dict[str, str]]:
        return [{"do": "roll"}, {"do": "stop"}]

    def play(self, seat: int, move: dict[str, str]) -> None:
        self._left -= 1


def play_ours(name: str) -> int:
    return play_to_the_end(library().new_game(name, players=2, seed=random.getrandbits(32)))


def play_to_the_end(game: Any) -> int:
    moves = 0
    while game.winners is None:
        if seats := game.to_act:
            game.play(seats[0], random.choice(game.legal_moves(seats[0])))
            moves += 1
        else:
            game.advance(game.deadline)
    return moves


def play_spiel(name: str) -> int:
    """A roll of its fair die is a move too, and is chosen like one."""
    state, moves = spiel_game(name).new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        moves += 1
    return moves


def play_spiel_by_its_odds(name: str) -> int:
    """As a program must that does not know the die to be fair."""
    state, moves = spiel_game(name).new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(outcomes, odds)[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
        moves += 1
    return moves


PEERS = {
    "pig": partial(play_spiel, "pig"),
    "pig, by its odds": partial(play_spiel_by_its_odds, "pig"),
    "python_tic_tac_toe": partial(play_spiel, "python_tic_tac_toe"),
    "no rules": lambda: play_to_the_end(NoRules()),
}


def rate(name: str) -> float:
    play = PEERS.get(name, partial(play_ours, name))
    play()
    start, moves = process_time(), 0
    while (spent := process_time() - start) < SECONDS:
        moves += play()
    return moves / spent


def main(against: Path | None) -> None:
    with ExitStack() as stack:

        def worker(checkout: Path) -> ProcessPoolExecutor:
            pool = ProcessPoolExecutor(1, get_context("spawn"), use, (checkout,))
            return stack.enter_context(pool)

        here, peer = worker(Path(__file__).parent.parent), worker(Path(__file__).parent.parent)
        rivals = {name: (peer, name) for name in PEERS}
        there = against and worker(against)
        for game in GAMES:
            before = {str(against): (there, game)} if there else {}
            runs = {**before, game: (here, game), **rivals}
            # One at a time and in turns, so that a busy machine slows all alike.
            rounds = [
                {title: pool.submit(rate, name).result() for title, (pool, name) in runs.items()}
                for _ in range(ROUNDS)
            ]
            for title in runs:
                moves = median(rates[title] for rates in rounds)
                ratio = median(rates[game] / rates[title] for rates in rounds)
                share = "" if title == game else f"; ours is {ratio:.2f} times that"
                print(f"{title:24} {moves:9,.0f} moves per CPU second{share}")
            print()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--against", type=Path, help="another checkout of this project")
    main(parser.parse_args().against)
