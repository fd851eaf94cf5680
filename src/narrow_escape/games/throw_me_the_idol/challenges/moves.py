"""What seats and the host can do in a challenge."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.rules import Adjust, Move, Order
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import Instant
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import LIVING_ROOM_MOVES
from narrow_escape.games.throw_me_the_idol.challenges.options import Form
from narrow_escape.games.throw_me_the_idol.challenges.progress import Deeds


class Practise(Move, frozen=True):
    """Having seen the demonstration, ask for one try that does not count."""


class Compete(Move, frozen=True):
    """Having seen the demonstration, do without practice."""


class Go(Move, frozen=True, omit_defaults=True):
    """Start one's own step, and its clock."""

    own_clock: bool = False
    """Whether the page keeps the step's time, and so can stop it. The step then has no deadline."""


class Keep(Move, frozen=True, omit_defaults=True):
    """Tell how far one's step has come. At the end of the step's time, it misses the try."""

    key: int
    """Names the step, since a lost line may deliver this late."""
    at: Instant
    since: Annotated[int, Meta(ge=0)] = 0
    deeds: Deeds = ()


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


MOVES: tuple[type[Move], ...] = (*LIVING_ROOM_MOVES, Practise, Compete, Go, Keep, Attempt)
ORDERS: tuple[type[Order], ...] = (Skip, Switch, Adjust)
