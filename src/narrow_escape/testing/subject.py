"""What the conformance suite must be told about a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from narrow_escape.core.plain import Plain


@dataclass(frozen=True, kw_only=True, eq=False)
class Subject:
    game: str
    """The name under which it is installed."""
    setups: Sequence[Plain]
    """Keyword arguments for `new_game`, each played with several seeds."""
    scramble: Callable[[Any, frozenset[int], Random], None]
    """`scramble(state, seats, random)` changes, in place, all that `seats` may not all know."""
    reveals: Callable[[Plain | None], bool] = lambda move: False
    """Whether a plain move (`None` for a deadline) may bring a secret into the open."""
    choose: Callable[[list[Plain], Random], Plain] = lambda legal, random: random.choice(legal)
    """Picks a move. Replace it where uniform choice would take too long to finish."""
    seeds: int = 3
