"""The endless path: five tiles, fronts and then backs, over and over."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Self

from msgspec import Struct

from narrow_escape.games.temple_run.box import PLAIN, STARTS

_WITHOUT_STARTS = str.maketrans(dict.fromkeys(STARTS, PLAIN))


class Path(Struct, frozen=True):
    """Spaces and tiles both count from 0 without end, so tile 5 is the temple's back."""

    sides: tuple[str, ...]
    marks: str
    """All the sides as one text."""
    firsts: tuple[int, ...]
    """Where each side begins in `marks`."""

    @classmethod
    def of(cls, sides: Sequence[str]) -> Self:
        """The path that repeats these sides. Start marks are plain spaces."""
        plain = tuple([side.translate(_WITHOUT_STARTS) for side in sides])
        return cls(plain, "".join(plain), tuple(accumulate(map(len, plain[:-1]), initial=0)))

    def mark(self, space: int) -> str:
        return self.marks[space % len(self.marks)]

    def first_space(self, tile: int) -> int:
        laps, side = divmod(tile, len(self.sides))
        return laps * len(self.marks) + self.firsts[side]

    def tile_of(self, space: int) -> int:
        laps, place = divmod(space, len(self.marks))
        return laps * len(self.sides) + bisect_right(self.firsts, place) - 1

    def text(self, tile: int, count: int) -> str:
        """The marks of `count` tiles, from this one on."""
        sides = self.sides
        return "".join([sides[number % len(sides)] for number in range(tile, tile + count)])
