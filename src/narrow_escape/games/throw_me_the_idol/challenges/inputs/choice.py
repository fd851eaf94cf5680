"""Choices: things picked in order, or spots touched at known instants."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Input
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import Along

MOST_CHOICES = 32
QUICKEST = 100
"""The fewest milliseconds between two touches."""


class Picks(Input, frozen=True):
    """Each pick is one of several things, numbered from 0."""

    picks: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=MOST_CHOICES)], ...], Meta(max_length=MOST_CHOICES)
    ]

    def check(self, *, among: int, most: int) -> None:
        if len(self.picks) > most:
            raise IllegalMove(f"that is too many picks: the most is {most}")
        for pick in self.picks:
            if pick >= among:
                raise IllegalMove(f"{pick} cannot be picked: choose from 0 to {among - 1}")


class Spot(Input, frozen=True):
    x: Along
    y: Along
    at: Annotated[int, Meta(ge=0, le=60_000)]

    @property
    def place(self) -> tuple[int, int]:
        return self.x, self.y


class Spots(Input, frozen=True):
    """Touches, oldest first."""

    spots: Annotated[tuple[Spot, ...], Meta(max_length=MOST_CHOICES)]

    @property
    def lasts(self) -> int:
        return self.spots[-1].at if self.spots else 0

    def check(self, *, most: int, limit: int) -> None:
        if len(self.spots) > most:
            raise IllegalMove(f"that is too many touches: the most is {most}")
        if any(later.at - earlier.at < QUICKEST for earlier, later in pairwise(self.spots)):
            raise IllegalMove(f"touches must be in order, and {QUICKEST} milliseconds apart")
        if self.spots and self.spots[-1].at > limit:
            raise IllegalMove(f"the last touch is too late: the limit is {limit} milliseconds")
