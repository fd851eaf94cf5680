"""A game as numbers, for learning agents."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any

from narrow_escape.core.match import Match
from narrow_escape.core.rules import Move


class Encoding(ABC):
    """Made for one set-up. An action is an index into `actions`."""

    actions: Sequence[Move]
    size: int
    """How many numbers an observation has."""

    @abstractmethod
    def observe(self, view: Any, seat: int) -> bytes | bytearray:
        """The seat's typed view as `size` numbers from 0 to 255."""

    def key(self, move: Move) -> Hashable:
        """What tells a move from the others."""
        return move

    def agents(self, match: Match) -> Sequence[int]:
        """Bring a new match to the episode's first decision; return the seats that take part."""
        return range(match.setup.players)

    def winners(self, match: Match) -> list[int] | None:
        """The winning seats, once the episode is over."""
        return match.winners
