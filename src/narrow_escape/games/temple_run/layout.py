"""Setting the table."""

from functools import lru_cache
from itertools import count
from typing import TypeVar

from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import SetupError
from narrow_escape.core.rules import Setup
from narrow_escape.games.temple_run.box import (
    MONKEY_START,
    OBSTACLE,
    RUNNER_STARTS,
    Components,
    Level,
    Options,
)
from narrow_escape.games.temple_run.path import Path
from narrow_escape.games.temple_run.state import Race
from narrow_escape.games.temple_run.words import words

T = TypeVar("T")


def lay_out(setup: Setup[Options, Components], chance: Chance) -> Race:
    box, players = setup.components, setup.players
    levels: list[Level] = _for_each_seat("level", setup.options.level, players)
    resurrects: list[int] = _for_each_seat("resurrects", setup.options.resurrects, players)
    if box.bank < players:
        raise SetupError(words("components.bank_too_small", bank=box.bank, count=players))
    tiles = [*box.tiles[:2], *chance.shuffled(box.tiles[2:])]
    path, monkey, runners = _table(players, *tiles)
    return Race(
        box=box,
        throw_time=round(1000 * box.throw_seconds),
        path=path,
        levels=levels,
        resurrects=resurrects,
        runners=[*runners],
        monkey=monkey,
        tokens=[{"resurrect": number, "boost": 1} for number in resurrects],
        # Only a seat's first Resurrect comes from the bank; the rest are added to the game.
        bank={"resurrect": box.bank - sum(map(bool, resurrects)), "boost": box.bank - players},
    )


@lru_cache(maxsize=64)
def _table(players: int, *tiles: tuple[str, str]) -> tuple[Path, int, tuple[int, ...]]:
    """The path, and where the monkey and the runners start on it."""
    fronts, backs = zip(*tiles, strict=True)
    path, opening = Path.of(fronts + backs), fronts[0] + fronts[1]
    return path, opening.index(MONKEY_START), tuple(_starts(opening, path, players))


def _for_each_seat(key: str, value: T | tuple[T, ...], players: int) -> list[T]:
    if not isinstance(value, tuple):
        return [value] * players
    if len(value) != players:
        raise SetupError(f"bad options: {key}: {len(value)} are listed for {players} players")
    return list(value)


def _starts(opening: str, path: Path, players: int) -> list[int]:
    """The marks in order, and for a fifth and sixth runner the safe spaces after mark 4."""
    spaces = [opening.index(mark) for mark in RUNNER_STARTS]
    further = count(spaces[-1] + 1)
    while len(spaces) < players:
        space = next(further)
        if space not in spaces and path.mark(space) != OBSTACLE:
            spaces.append(space)
    return spaces[:players]
