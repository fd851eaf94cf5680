"""What seats and the host can do in a challenge."""

from typing import Literal

from msgspec.structs import force_setattr

from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.rules import Adjust, Move, Order
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import LIVING_ROOM_MOVES
from narrow_escape.games.throw_me_the_idol.challenges.options import Form


class Practise(Move, frozen=True):
    """Having seen the demonstration, ask for one try that does not count."""


class Compete(Move, frozen=True):
    """Having seen the demonstration, do without practice."""


class Go(Move, frozen=True):
    """Start one's own step, and its clock."""


class Attempt(Move, frozen=True):
    input: Plain
    """Of the type that the card's step names."""

    def __post_init__(self) -> None:
        # The record must not share lists with whoever made the move.
        force_setattr(self, "input", plain(self.input))


class Skip(Order, frozen=True):
    """Go on without a player for the rest of this challenge."""

    seat: int


class Switch(Order, frozen=True):
    """Play this card in the other form; on a ladder, one team may do so alone."""

    form: Form
    team: Literal[0, 1] | None = None


MOVES: tuple[type[Move], ...] = (*LIVING_ROOM_MOVES, Practise, Compete, Go, Attempt)
ORDERS: tuple[type[Order], ...] = (Skip, Switch, Adjust)
