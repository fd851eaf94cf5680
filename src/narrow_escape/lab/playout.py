"""Our bots, and a game played out by any, for a program that uses the library."""

from collections.abc import Sequence
from random import Random

from narrow_escape.core.bots import LEVELS, Bot
from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.game import Game
from narrow_escape.core.integers import as_int, is_truth
from narrow_escape.core.playout import play_match
from narrow_escape.games import find_kit
from narrow_escape.lab.generators import repeatable


def make_bot(game: str, level: str, *, seed: int | None = None) -> Bot:
    """One of our bots, for one seat of one game."""
    if is_truth(seed):
        raise SetupError(f"a seed is a whole number, not {shown(seed)}")
    kit = find_kit(game)
    if level not in LEVELS:
        raise SetupError(f"there is no bot level {shown(level)}; {suggest(level, LEVELS)}")
    return kit.make_bot(level, Random(as_int(repeatable(seed))))


def play_out(game: Game, bots: Sequence[Bot]) -> None:
    """Let one bot for each seat play on. It stops short of the end only if they never get there."""
    play_match(game._match, bots)
