"""The example tree search: its simulations per CPU second, and its wins as they grow.

python -m benchmarks.search_strength
"""

from time import process_time

from examples.tree_search import Node, TreeSearch
from narrow_escape import Decision, Game, Sight, new_game
from narrow_escape.lab import make_bot, play_out
from narrow_escape.lab.report import wilson_interval

TRIALS = (
    ("dinosaur-escape", None, (4, 16, 64), 100),
    ("temple-run", "random", (4, 16, 64), 100),
    ("temple-run", "easy", (16, 64), 40),
)
"""The game, the rival's level, the simulations for each decision, and the games for each."""


class TimedSearch(TreeSearch):
    simulated = 0
    seconds = 0.0

    def decide(self, sight: Sight) -> Decision | None:
        start = process_time()
        decision = super().decide(sight)
        self.seconds += process_time() - start
        return decision

    def simulate(self, node: Node, game: Game) -> None:
        self.simulated += 1
        super().simulate(node, game)


def measure(name: str, rival: str | None, simulations: int, games: int) -> str:
    """Seats alternate from game to game. With no rival, the search plays both."""
    search, wins = TimedSearch(simulations), 0
    for seed in range(games):
        game, seat = new_game(name, players=2, seed=seed), seed % 2
        other = search if rival is None else make_bot(name, rival, seed=seed)
        play_out(game, [other, search] if seat else [search, other])
        wins += seat in game.winners
    low, high = wilson_interval(wins, games)
    return (
        f"wins {wins} of {games} ({low:.0%} to {high:.0%}), "
        f"{search.simulated / search.seconds:,.0f} simulations per CPU second"
    )


if __name__ == "__main__":
    for name, rival, budgets, games in TRIALS:
        for simulations in budgets:
            title = f"{name}, {simulations} simulations" + (f", against {rival}" if rival else "")
            print(f"{title}: {measure(name, rival, simulations, games)}", flush=True)
