"""Our bots, and a game played out by any, for a program that uses the library."""

from collections.abc import Sequence
from random import Random

from narrow_escape.core.bots import LEVELS, Bot, Level
from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.game import Game
from narrow_escape.core.integers import as_int, is_truth
from narrow_escape.core.playout import MAX_ACTIONS, play_match
from narrow_escape.games import find_kit

__all__ = ["MAX_ACTIONS", "check_level", "make_bot", "play_match", "play_out"]


def check_level(level: object) -> Level:
    if level not in LEVELS:
        raise SetupError(f"there is no bot level {shown(level)}; {suggest(level, LEVELS)}")
    return level


def make_bot(game: str, level: str, *, seed: int | None = None) -> Bot:
    """One of our bots, for one seat of one game."""
    if is_truth(seed):
        raise SetupError(f"a seed is a whole number, not {shown(seed)}")
    return find_kit(game).make_bot(check_level(level), Random(as_int(seed)))


def play_out(game: Game, bots: Sequence[Bot]) -> None:
    """Let one bot for each seat play on. It stops short of the end only if they never get there."""
    play_match(game._match, bots)
