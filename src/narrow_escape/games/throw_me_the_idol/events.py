"""What everyone sees happen, outside the challenges."""

from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol.box import Kind


class RoundBegan(Event, frozen=True):
    round: int


class Picked(Event, frozen=True):
    seat: int
    role: str


class GotReady(Event, frozen=True):
    seat: int


class RaceBegan(Event, frozen=True):
    explorers: tuple[int, ...]


class Placed(Event, frozen=True):
    seat: int
    card: int
    distance: int
    """From this card to the chamber."""
    matched: bool
    """Whether it matched a neighbour, as anyone who looks at the table can tell."""


class TookBack(Event, frozen=True):
    seat: int
    card: int


class Recycled(Event, frozen=True):
    seat: int
    cards: tuple[int, ...]


class Restarted(Event, frozen=True):
    seat: int


class Drew(Event, frozen=True):
    seat: int


class RaceWon(Event, frozen=True):
    team: int
    seat: int
    """The Explorer who reached the chamber; of the other team if there are `wrong_cards`."""
    wrong_cards: tuple[int, ...]
    milliseconds: int


class Earned(Event, frozen=True):
    team: int
    tokens: tuple[Kind, ...]
    seats: tuple[int, ...]
    """Who earned them."""
    source: str
    doubled: bool = False


class Counted(Event, frozen=True):
    """The tokens are face up, after the last challenge or a tie-break."""

    round: int
    points: tuple[int, ...]
