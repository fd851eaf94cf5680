"""How a game joins the conformance suite: `tests/games/<folder>/subject.py` defines `SUBJECT`."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Subject:
    setups: list[dict]
    """Keyword arguments for `new_game`, each played with several seeds."""
    scramble: Callable
    """`scramble(state, seats, random)` changes, in place, all that `seats` may not all know."""
    reveals: Callable = lambda move: False
    """Whether a plain move (`None` for a deadline) may bring a secret into the open."""
    choose: Callable | None = None
    """`choose(legal, random)` picks a move, where uniform choice would take too long to finish."""
    seeds: int = 3
