"""The rules of three family board games, as a library."""

from os import PathLike

from narrow_escape.core.bots import Bot, Decision, Sight
from narrow_escape.core.errors import IllegalMove, RecordError, SetupError
from narrow_escape.core.game import Game
from narrow_escape.core.plain import Plain
from narrow_escape.games import new_match, replay_match

__all__ = [
    "Bot",
    "Decision",
    "Game",
    "IllegalMove",
    "RecordError",
    "SetupError",
    "Sight",
    "new_game",
    "replay",
]


def new_game(
    name: str,
    *,
    players: int,
    seed: int | None = None,
    options: Plain | None = None,
    components: str | PathLike[str] | None = None,
    box: str | None = None,
) -> Game:
    """Set a game up; bad arguments raise `SetupError`.

    `components` is the path of a TOML file, and `box` the name of a built-in set. Give one at most.
    """
    return Game(
        new_match(name, players=players, seed=seed, options=options, components=components, box=box)
    )


def replay(record: Plain) -> Game:
    """Rebuild a game from `Game.record()`. A damaged record raises `RecordError`."""
    return Game(replay_match(record))
