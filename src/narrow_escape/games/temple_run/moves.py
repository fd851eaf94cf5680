"""What a player can do."""

from narrow_escape.core.rules import Move
from narrow_escape.games.temple_run.box import Token


class Boost(Move, frozen=True):
    pass


class Start(Move, frozen=True):
    pass


class Reroll(Move, frozen=True):
    dice: tuple[int, ...]


class Stop(Move, frozen=True):
    pass


class Steal(Move, frozen=True):
    seat: int
    token: Token


class Roll(Move, frozen=True):
    pass
