"""A digest of the games that each level of bot plays. It must be the same on every Python.

python benchmarks/fingerprints.py
"""

import json
from hashlib import sha256

from narrow_escape import new_game
from narrow_escape.lab import make_bot, play_out

GAMES = {"dinosaur-escape": 100, "temple-run": 10, "throw-me-the-idol": 15}

if __name__ == "__main__":
    for name, games in GAMES.items():
        for level in ("random", "easy", "normal", "expert"):
            digest = sha256()
            # At random, one Temple Race takes thousands of moves.
            for seed in range(1 if (name, level) == ("throw-me-the-idol", "random") else games):
                game = new_game(name, players=4, seed=seed)
                play_out(game, [make_bot(name, level, seed=4 * seed + seat) for seat in range(4)])
                digest.update(json.dumps(game.record()).encode())
            print(f"{name:18} {level:7} {digest.hexdigest()[:16]}")
