"""How long each level of bot takes for a Temple Race that nobody else finishes.

python benchmarks/temple_race.py
"""

from statistics import mean, quantiles

from narrow_escape import Game
from narrow_escape.core.bots import Lookout
from narrow_escape.games import new_match
from narrow_escape.lab import make_bot

NAME = "throw-me-the-idol"
RACES = 200


def solo_race(level: str, seed: int) -> float:
    """In seconds of game time."""
    match = new_match(NAME, players=2, seed=seed)
    game, lookout, bot = Game(match), Lookout(match), make_bot(NAME, level, seed=seed)
    for seat in (0, 1):
        game.play(seat, {"do": "ready"})
    game.advance(start := match.state.race_starts)
    while match.state.phase == "race":
        decision = bot.decide(lookout.sight(0))
        assert decision is not None
        assert decision.move is not None
        game.play(0, decision.move, game.now + decision.delay)
    return (game.now - start) / 1000


if __name__ == "__main__":
    for level in ("easy", "normal", "expert"):
        times = [solo_race(level, seed) for seed in range(RACES)]
        low, *_, high = quantiles(times, n=10)
        print(f"{level:7} {mean(times):.1f} s; 8 in 10 take {low:.0f} to {high:.0f} s")
