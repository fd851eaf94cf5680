"""A game as numbers, for learning agents."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from narrow_escape.core.match import Match
from narrow_escape.core.menu import Menu
from narrow_escape.core.rules import Move

_MAX_MASKS = 512


class Encoding(ABC):
    """Made for one set-up. An action is an index into `actions`; an observation, `size` bytes."""

    def __init__(self, actions: Sequence[Move], size: int) -> None:
        self.actions = actions
        self.count = len(actions)
        self.size = size
        self._numbers = {self.key(move): number for number, move in enumerate(actions)}
        self._masks: dict[Hashable, bytearray] = {}

    @abstractmethod
    def observe(self, match: Match, seat: int) -> bytearray:
        """What the seat may know, in a new array."""

    def mask(self, match: Match, seat: int) -> bytearray:
        """For each action, 1 if it is legal, in a new array."""
        legal = match.rules.legal_moves(match.state, seat)
        menu = legal.key if type(legal) is Menu else None
        if known := self._masks.get(menu):
            return known.copy()
        mask = bytearray(len(self.actions))
        for move in legal:
            mask[self._numbers[self.key(move)]] = 1
        if menu and len(self._masks) < _MAX_MASKS:
            self._masks[menu] = mask.copy()
        return mask

    def move(self, match: Match, seat: int, action: int) -> Move | None:
        """What an action stands for now. Where that depends on the position, also set `count`."""
        return self.actions[action]

    def key(self, move: Move) -> Hashable:
        """What tells a move from the others."""
        return move

    def agents(self, match: Match) -> Sequence[int]:
        """Bring a new match to the episode's first decision; return the seats that take part."""
        return range(match.setup.players)

    def winners(self, match: Match) -> list[int] | None:
        """The winning seats, once the episode is over."""
        return match.winners
