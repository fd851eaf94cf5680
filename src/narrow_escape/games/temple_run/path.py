"""The endless path: five tiles, fronts and then backs, over and over."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from narrow_escape.games.temple_run.box import PLAIN, STARTS, TILES

_SIDES = 2 * TILES
_WITHOUT_STARTS = str.maketrans(dict.fromkeys(STARTS, PLAIN))


class Path(Struct, frozen=True):
    """Spaces and tiles both count from 0 without end, so tile 5 is the temple's back."""

    sides: tuple[str, ...]
    marks: str
    """All the sides as one text."""
    firsts: tuple[int, ...]
    """Where each side begins in `marks`."""

    @staticmethod
    def of(sides: Sequence[str]) -> "Path":
        """The path that repeats these sides. Start marks are plain spaces."""
        return _path(*sides)

    def mark(self, space: int) -> str:
        return self.marks[space % len(self.marks)]

    def first_space(self, tile: int) -> int:
        return tile // _SIDES * len(self.marks) + self.firsts[tile % _SIDES]

    def tile_of(self, space: int) -> int:
        laps, place = divmod(space, len(self.marks))
        return laps * _SIDES + bisect_right(self.firsts, place) - 1

    def text(self, tile: int, count: int) -> str:
        """The marks of `count` tiles, from this one on."""
        sides = self.sides
        return "".join([sides[number % _SIDES] for number in range(tile, tile + count)])


@lru_cache(maxsize=64)
def _path(*sides: str) -> Path:
    plain = tuple(side.translate(_WITHOUT_STARTS) for side in sides)
    return Path(plain, "".join(plain), tuple(accumulate(map(len, plain[:-1]), initial=0)))
