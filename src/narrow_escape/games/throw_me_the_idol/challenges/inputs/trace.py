"""Traces: where something that follows the finger was at each tick of the clock.

The thing (a runner, a torch, a hand) has a top speed, so a finger, a mouse and the arrow keys
all make the same kind of line.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Annotated

from msgspec import Meta

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import FIELD, Input

TICK = 50
"""Milliseconds from one point of a trace to the next."""
MOST_TICKS = 400

Along = Annotated[int, Meta(ge=0, le=FIELD)]
Point = tuple[int, int]
Place = tuple[float, float]

_ROUNDING = 2


class Trace(Input, frozen=True):
    """The first point is at time 0."""

    points: Annotated[
        tuple[tuple[Along, Along], ...], Meta(min_length=1, max_length=MOST_TICKS + 1)
    ]

    @property
    def lasts(self) -> int:
        return (len(self.points) - 1) * TICK

    def check(self, *, start: Point, speed: int, limit: int) -> None:
        """Refuse a line that no hand could have made; `speed` is in units for each tick."""
        if self.points[0] != start:
            raise IllegalMove(f"the trace must start at {list(start)}")
        if self.lasts > limit:
            raise IllegalMove(f"the trace is too long: it may last {limit} milliseconds")
        for tick, (here, there) in enumerate(pairwise(self.points), 1):
            if dist(here, there) > speed + _ROUNDING:
                raise IllegalMove(f"the trace moves too fast at point {tick}")


def on_field(x: float, y: float) -> Point:
    """The nearest point that an input may name."""
    return min(max(round(x), 0), FIELD), min(max(round(y), 0), FIELD)


def between(here: Place, there: Place, part: float) -> Place:
    return here[0] + (there[0] - here[0]) * part, here[1] + (there[1] - here[1]) * part


def toward(here: Point, target: Place, speed: float) -> Point:
    """Where one tick of following `target` ends."""
    gap = dist(here, target)
    return on_field(*(target if gap <= speed else between(here, target, speed / gap)))


def nearest_on(place: Place, start: Place, end: Place) -> Place:
    """The point of a straight stretch that is nearest to `place`."""
    across, down = end[0] - start[0], end[1] - start[1]
    reach = (place[0] - start[0]) * across + (place[1] - start[1]) * down
    part = reach / (across * across + down * down or 1)
    if 0 < part < 1:
        return start[0] + across * part, start[1] + down * part
    return start if part <= 0 else end


def distance_to(place: Place, line: Sequence[Place]) -> float:
    """How far `place` is from a line of straight stretches."""
    return min(dist(place, nearest_on(place, start, end)) for start, end in pairwise(line))
