"""A path on its table, and where another card could go.

Cells are numbered row by row, so that "beside this card" is the same sum anywhere on the table, and
all the ways in which two cards can meet are worked out once for a set of cards.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

from msgspec import Struct

from narrow_escape.games.throw_me_the_idol.race.geometry import (
    DOORS,
    STEPS,
    Area,
    Card,
    Placement,
    doorways,
    facing,
)

_MARGIN = 3
"""Cells around the table that are never free. No neighbour of a card on it reaches past them."""

Meetings = tuple[tuple[int, int, int], ...]
"""For each way that a card can meet a laid one: what to add to the laid card's cell to get the new
card's two cells, and its spot."""


class Grid:
    """A spot is a placement as one number. Grids never change, and are shared."""

    def __init__(self, cards: tuple[Card, ...], table: Area) -> None:
        self.cards = cards
        self.table = table
        left, bottom = table.x[0] - _MARGIN, table.y[0] - _MARGIN
        columns = range(left, table.x[1] + _MARGIN + 1)
        self._cells = [(x, y) for y in range(bottom, table.y[1] + _MARGIN + 1) for x in columns]
        self.width = len(columns)
        self.origin = -bottom * self.width - left
        self.size = len(self._cells)
        self.steps = [dx + dy * self.width for dx, dy in STEPS]
        self.free = bytes(cell in table for cell in self._cells)
        self.matching, self.touching = (
            [
                [
                    self._meetings(Placement(laid, 0, 0, turn), card, same)
                    for card in range(len(cards))
                ]
                for laid in range(len(cards))
                for turn in range(4)
            ]
            for same in (True, False)
        )

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def cell(self, placement: Placement) -> int:
        return self.origin + placement.x + placement.y * self.width

    def spot(self, placement: Placement) -> int:
        return (placement.card * 4 + placement.turn) * self.size + self.cell(placement)

    def placement(self, spot: int) -> Placement:
        pose, cell = divmod(spot, self.size)
        return Placement(pose // 4, *self._cells[cell], pose % 4)

    def _meetings(self, laid: Placement, card: int, same_symbol: bool) -> Meetings:
        found = set()
        for (x, y, side), wanted in facing(laid, self.cards[laid.card]).items():
            for (half, heading), symbol in zip(DOORS, self.cards[card], strict=True):
                if symbol == wanted or not same_symbol:
                    turn = (side - heading) % 4
                    left = x + y * self.width - half * self.steps[turn]
                    found.add((left, left + self.steps[turn], (card * 4 + turn) * self.size + left))
        return tuple(found)


grid_of = lru_cache(maxsize=16)(Grid)


class Layout(Struct):
    grid: Grid
    path: list[Placement]
    """Oldest first. Change it through `lay` and `lift`."""
    _free: bytearray
    _laid: list[tuple[int, int]]
    """For each card of the path: its card and turn as one number, and its cell."""

    @classmethod
    def of(cls, cards: tuple[Card, ...], table: Area, path: Iterable[Placement]) -> Self:
        grid = grid_of(cards, table)
        layout = cls(grid, [], bytearray(grid.free), [])
        for placement in path:
            layout.lay(placement)
        return layout

    def lay(self, placement: Placement) -> None:
        cell = self.grid.cell(placement)
        self._free[cell] = self._free[cell + self.grid.steps[placement.turn]] = 0
        self._laid.append((placement.card * 4 + placement.turn, cell))
        self.path.append(placement)

    def lift(self, placement: Placement) -> None:
        place = self.path.index(placement)
        _, cell = self._laid.pop(place)
        self._free[cell] = self._free[cell + self.grid.steps[placement.turn]] = 1
        del self.path[place]

    def is_inside(self, placement: Placement) -> bool:
        return all(cell in self.grid.table for cell in placement.cells)

    def has_room(self, placement: Placement) -> bool:
        """Whether the card lies on the table, and covers no other."""
        grid = self.grid
        if (placement.x, placement.y) not in grid.table:
            return False
        cell = grid.cell(placement)
        return bool(self._free[cell] and self._free[cell + grid.steps[placement.turn]])

    def meets(self, placement: Placement, *, matching: bool) -> bool:
        """Whether a card that has room lies edge to edge with the path, at a match if asked."""
        meetings = self.grid.matching if matching else self.grid.touching
        card, spot = placement.card, self.grid.spot(placement)
        for pose, cell in reversed(self._laid):
            for _, _, offset in meetings[pose][card]:
                if cell + offset == spot:
                    return True
        return False

    def spots(self, row: Sequence[int], *, matching: bool) -> list[int]:
        """Wherever these cards meet the path, in no order and with repeats."""
        meetings = self.grid.matching if matching else self.grid.touching
        free = self._free
        return [
            cell + offset
            for card in row
            for pose, cell in self._laid
            for left, right, offset in meetings[pose][card]
            if free[cell + left] and free[cell + right]
        ]

    def placements(self, row: Sequence[int], *, matching: bool) -> list[Placement]:
        return sorted(map(self.grid.placement, set(self.spots(row, matching=matching))))

    def matched_symbol(self, placement: Placement) -> str:
        """A symbol by which a correct placement joins the path."""
        cards = self.grid.cards
        own = doorways(placement, cards[placement.card]).items()
        wanted = (door for laid in self.path for door in facing(laid, cards[laid.card]).items())
        return next(door[1] for door in wanted if door in own)
