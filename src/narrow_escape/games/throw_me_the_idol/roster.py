"""Who explores and who takes a challenge, so that everyone in a team takes part."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

ROUNDS = 3


class Roster(Struct):
    seats: tuple[int, ...]
    explorers: list[int] = []
    """The Explorer of each race that has begun."""
    challengers: list[int] = []
    """Everyone who has finished a challenge, once for each."""

    def copy(self) -> Self:
        return type(self)(self.seats, self.explorers.copy(), self.challengers.copy())

    def may_explore(self, seat: int, round_: int) -> bool:
        untried = [other for other in self.seats if other not in self.explorers]
        rested = [other for other in self.seats if other not in self.explorers[-1:]]
        in_line = seat in (untried or rested or self.seats)
        return in_line and self._left_out([seat]) <= _parts_after(round_) + 1

    def may_challenge(self, seats: Sequence[int], round_: int) -> bool:
        return self._left_out(seats) <= _parts_after(round_)

    def propose_explorer(self, round_: int) -> int:
        """Somebody may always explore, unless an imagined game has missed who played before."""
        queue = self._queue()
        return next((seat for seat in queue if self.may_explore(seat, round_)), queue[0])

    def propose_challengers(self, count: int) -> list[int]:
        return self._queue()[:count]

    def with_challenger(self, chosen: Sequence[int], seat: int, round_: int) -> list[int] | None:
        """`chosen` with `seat` in place of the first who can be spared, or `None` if nobody can."""
        if seat in chosen or seat not in self.seats:
            return None
        for spared in chosen:
            changed = [*(other for other in chosen if other != spared), seat]
            if self.may_challenge(changed, round_):
                return changed
        return None

    def _queue(self) -> list[int]:
        """Those who have done least come first, and the last Explorer last among equals."""
        parts = self.explorers + self.challengers
        return sorted(self.seats, key=lambda seat: (parts.count(seat), seat in self.explorers[-1:]))

    def _left_out(self, playing: Sequence[int]) -> int:
        return len(set(self.seats).difference(self.explorers, self.challengers, playing))


def _parts_after(round_: int) -> int:
    """Each later round is sure to have two parts for a team: an Explorer and one challenger."""
    return 2 * max(ROUNDS - round_, 0)
