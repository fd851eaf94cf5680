"""What the game keeps of a card in the living room. None of it is secret."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from narrow_escape.games.throw_me_the_idol.challenges.deck import Prop
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import Award, Report


class Timer(Struct, kw_only=True):
    """One run of the card's clock, in game time. It stays to be read after it has ended."""

    started: int
    """The instant of "Go!", which comes after a count-in."""
    ends: int
    running: bool = True
    calls: tuple[tuple[int, Prop], ...] = ()
    """What the caller says, and how long after the start."""
    stops: list[int | None] = field(default_factory=lambda: [None, None])
    """Each team's time on the stopwatch."""


class Claimed(Struct, frozen=True):
    """A result that waits for the other team's yes."""

    team: int
    result: Report | Award


class LivingRoom(Struct, kw_only=True):
    timer: Timer | None = None
    claim: Claimed | None = None
    disputed: bool = False
    """Whether a team has said no to the other's result."""
    mark: int = 0
    """Counts claims and their withdrawals, so that a late yes settles nothing."""
    rolls: list[int | None] = field(default_factory=lambda: [None, None])
    """The score that dice gave each team of bots."""

    def copy(self) -> Self:
        timer = self.timer and replace(self.timer, stops=self.timer.stops.copy())
        return replace(self, timer=timer, rolls=self.rolls.copy())
