"""Flicks, which send something off, and drags, which put something down."""

from math import cos, radians, sin
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import FIELD, Input
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import Instant

FULL_POWER = 1000
FRAME = 25
"""Milliseconds between key frames."""

Frames = list[tuple[int, int]]
"""Where a moving thing is, every `FRAME` milliseconds."""
Coordinate = Annotated[int, Meta(ge=0, le=FIELD)]


class Flick(Input, frozen=True):
    angle: Annotated[int, Meta(ge=0, le=1800)]
    """In tenths of a degree: 0 is to the right, and 900 straight up."""
    power: Annotated[int, Meta(ge=1, le=FULL_POWER)]
    at: Instant
    """When the finger let go."""

    @property
    def heading(self) -> tuple[float, float]:
        """One unit along the flick, on the field."""
        angle = radians(self.angle / 10)
        return cos(angle), -sin(angle)


class Fan(Struct, frozen=True):
    """The angles at which a card lets its player flick."""

    least: int
    most: int

    def check(self, flick: Flick) -> None:
        if not self.least <= flick.angle <= self.most:
            raise IllegalMove(
                f"the angle must be from {self.least} to {self.most}, not {flick.angle}"
            )

    def flick(self, angle: float, power: float, at: float) -> Flick:
        """The nearest flick that is allowed."""
        return Flick(
            clamp(angle, self.least, self.most), clamp(power, 1, FULL_POWER), max(0, round(at))
        )


class Wobble(Struct, frozen=True):
    """The standard deviations of a hand's flick."""

    angle: float
    """In tenths of a degree."""
    power: float
    """As a share of the power that was meant."""
    at: float = 0

    def spoil(self, meant: Flick, fan: Fan, random: Random) -> Flick:
        return fan.flick(
            random.gauss(meant.angle, self.angle),
            meant.power * random.gauss(1, self.power),
            random.gauss(meant.at, self.at),
        )


class Spot(Input, frozen=True):
    """Where a drag ended."""

    x: Coordinate
    y: Coordinate


class Zone(Struct, frozen=True):
    """Where a card lets its player drag something."""

    left: int
    top: int
    right: int
    bottom: int

    def check(self, spot: Spot) -> None:
        if self.spot(spot.x, spot.y) != spot:
            raise IllegalMove(
                f"the spot must be from ({self.left}, {self.top}) to ({self.right}, {self.bottom}),"
                f" not ({spot.x}, {spot.y})"
            )

    def spot(self, x: float, y: float) -> Spot:
        """The nearest spot that is allowed."""
        return Spot(clamp(x, self.left, self.right), clamp(y, self.top, self.bottom))


def clamp(value: float, least: int, most: int) -> int:
    return max(least, min(most, round(value)))


def duration(frames: Frames) -> int:
    return (len(frames) - 1) * FRAME


def rebound(x: float, left: int, right: int) -> float:
    """Where something is that would be at `x`, had it not bounced between two walls."""
    width = right - left
    return right - abs((x - left) % (2 * width) - width)
