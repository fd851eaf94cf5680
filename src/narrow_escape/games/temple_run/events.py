"""What everyone at the table sees happen."""

from typing import Literal

from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run.box import Face, Token

Fate = Literal["eaten", "obstacle", "backed", "left behind"]
"""Caught by the monkey's roll, lost on an obstacle, backed into the monkey, or jumped over."""


class Boosted(Event, frozen=True):
    seat: int


class Started(Event, frozen=True):
    seat: int
    deadline: int | None


class Threw(Event, frozen=True):
    seat: int
    thrown: tuple[int, ...]
    dice: tuple[Face, ...]
    """Every die afterwards, thrown or not."""


class Stopped(Event, frozen=True):
    seat: int
    spare: int | None
    """The milliseconds that were left, in a timed turn."""


class TooSlow(Event, frozen=True):
    seat: int


class Ran(Event, frozen=True):
    seat: int
    start: int
    end: int
    skipped: int
    """How many of the spaces were gained by landing on other runners."""


class FellBack(Event, frozen=True):
    seat: int
    start: int
    end: int


class Resurrected(Event, frozen=True):
    seat: int
    space: int


class WentOut(Event, frozen=True):
    seat: int
    space: int
    fate: Fate


class MonkeyMoved(Event, frozen=True):
    seat: int
    start: int
    end: int
    jump: bool
    """Whether a runner at the end of the fifth tile caused it, and not the dice."""


class TileFlipped(Event, frozen=True):
    tile: int
    """The tile that the monkey left. It comes back as `tile + 5`."""


class Collected(Event, frozen=True):
    seat: int
    token: Token


class FoundNothing(Event, frozen=True):
    seat: int
    token: Token | None
    """What the bank had run out of; `None` for a magnet with nothing to pull."""


class Stole(Event, frozen=True):
    seat: int
    victim: int
    token: Token


class Won(Event, frozen=True):
    seat: int
    eaten_last: bool
