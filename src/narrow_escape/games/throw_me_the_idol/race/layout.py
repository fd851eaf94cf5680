"""A path on its table, and where another card could go.

Cells are numbered row by row, so that "beside this card" is the same sum anywhere on the table, and
all the ways in which two cards can meet are worked out once for a set of cards.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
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

Shape = tuple[int, int, int]
"""The `x`, `y` and `turn` of a card beside one at `0, 0, 0`. One or two doorways meet."""
Joint = tuple[int, Placement]
"""A way for one card to meet another: the laid card, and the new one's placement if the laid one
were at `0, 0, 0`."""


class Grid:
    """Grids never change, and are shared. Joints are numbered, those that match first."""

    def __init__(self, cards: tuple[Card, ...], table: Area) -> None:
        self.cards = cards
        self.table = table
        columns = range(table.x[0] - _MARGIN, table.x[1] + _MARGIN + 1)
        rows = range(table.y[0] - _MARGIN, table.y[1] + _MARGIN + 1)
        self.width = len(columns)
        self.origin = -rows[0] * self.width - columns[0]
        self.steps = [dx + dy * self.width for dx, dy in STEPS]
        self.free = bytes((x, y) in table for y in rows for x in columns)
        matching, others = _joints(cards)
        self.matching_joints = len(matching)
        self.joints = matching + others
        offsets = {shape: self._offsets(shape) for shape in _MEETINGS}
        self.matching = _Index(matching, len(cards), offsets)
        self.touching = _Index(self.joints, len(cards), offsets)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def cells(self, placement: Placement) -> tuple[int, int]:
        left = self.origin + placement.x + placement.y * self.width
        return left, left + self.steps[placement.turn]

    def _offsets(self, shape: Shape) -> list[tuple[int, int]]:
        """Those of a new card's two cells, for each turn of the laid card."""
        offsets = []
        for turn in range(4):
            placement = Placement(0, *shape).beside(Placement(0, 0, 0, turn))
            left = placement.x + placement.y * self.width
            offsets.append((left, left + self.steps[placement.turn]))
        return offsets


class _Index(dict[int, list[list[tuple[int, int, int]]]]):
    """By new card, then by laid card and turn: the offsets of its two cells, and the joint.

    A card's entry is made when it is first needed: those of a large box at once would stall a room.
    """

    def __init__(
        self, joints: list[Joint], cards: int, offsets: dict[Shape, list[tuple[int, int]]]
    ) -> None:
        self._joints, self._cards, self._offsets = joints, cards, offsets

    def __missing__(self, card: int) -> list[list[tuple[int, int, int]]]:
        ways: list[list[tuple[int, int, int]]] = [[] for _ in range(4 * self._cards)]
        for number, (laid, new) in enumerate(self._joints):
            if new.card == card:
                for turn, (left, right) in enumerate(self._offsets[new.x, new.y, new.turn]):
                    ways[4 * laid + turn].append((left, right, number))
        self[card] = ways
        return ways


def _meetings() -> dict[Shape, list[tuple[int, int]]]:
    """Each way to lie beside a card at `0, 0, 0`, and the doorways of the two that then meet."""
    meetings: dict[Shape, list[tuple[int, int]]] = {}
    for laid_door, (x, y, side) in enumerate(facing(Placement(0, 0, 0, 0), ("",) * len(DOORS))):
        for door, (half, heading) in enumerate(DOORS):
            turn = (side - heading) % 4
            dx, dy = STEPS[turn]
            meetings.setdefault((x - half * dx, y - half * dy, turn), []).append((laid_door, door))
    return dict(sorted(meetings.items()))


_MEETINGS = _meetings()


@lru_cache(maxsize=16)
def _joints(cards: tuple[Card, ...]) -> tuple[list[Joint], list[Joint]]:
    """Those that match and those that do not, each in order."""
    matching: list[Joint] = []
    others: list[Joint] = []
    spots = [[Placement(card, *shape) for shape in _MEETINGS] for card in range(len(cards))]
    for laid, card in permutations(range(len(cards)), 2):
        old, new = cards[laid], cards[card]
        for spot, doors in zip(spots[card], _MEETINGS.values(), strict=True):
            (first, second), (third, fourth) = doors[0], doors[-1]
            matches = old[first] == new[second] or old[third] == new[fourth]
            (matching if matches else others).append((laid, spot))
    return matching, others


grid_of = lru_cache(maxsize=16)(Grid)


class Layout(Struct):
    grid: Grid
    path: list[Placement]
    """Oldest first. Change it through `lay` and `lift`."""
    _free: bytearray
    _laid: list[tuple[int, int]]
    """For each card of the path: its card and turn as one number, and its left cell."""

    @classmethod
    def of(cls, cards: tuple[Card, ...], table: Area, path: Iterable[Placement]) -> Self:
        grid = grid_of(cards, table)
        layout = cls(grid, [], bytearray(grid.free), [])
        for placement in path:
            layout.lay(placement)
        return layout

    def copy(self) -> Self:
        return type(self)(self.grid, self.path.copy(), self._free.copy(), self._laid.copy())

    def lay(self, placement: Placement) -> None:
        left, right = self.grid.cells(placement)
        self._free[left] = self._free[right] = 0
        self._laid.append((4 * placement.card + placement.turn, left))
        self.path.append(placement)

    def lift(self, placement: Placement) -> None:
        place = self.path.index(placement)
        del self.path[place]
        _, left = self._laid.pop(place)
        self._free[left] = self._free[left + self.grid.steps[placement.turn]] = 1

    def is_inside(self, placement: Placement) -> bool:
        return all(cell in self.grid.table for cell in placement.cells)

    def has_room(self, placement: Placement) -> bool:
        """Whether the card lies on the table, and covers no other."""
        if (placement.x, placement.y) not in self.grid.table:
            return False
        left, right = self.grid.cells(placement)
        return self._free[left] == self._free[right] == 1

    def meets(self, placement: Placement, *, matching: bool) -> bool:
        """Whether a card that has room lies edge to edge with the path, at a match if asked."""
        ways = (self.grid.matching if matching else self.grid.touching)[placement.card]
        own_left, own_right = self.grid.cells(placement)
        for pose, cell in reversed(self._laid):
            for left, right, _ in ways[pose]:
                if cell + left == own_left and cell + right == own_right:
                    return True
        return False

    def open_joints(self, row: Sequence[int], *, matching: bool) -> list[int]:
        """The joints by which these cards could be laid. Several may lead to one placement."""
        index, free = self.grid.matching if matching else self.grid.touching, self._free
        found = []
        for card in row:
            ways = index[card]
            for pose, cell in self._laid:
                for left, right, joint in ways[pose]:
                    if free[cell + left] and free[cell + right]:
                        found.append(joint)
        return found

    def placement(self, joint: int) -> Placement | None:
        """Where a joint puts its new card, if its laid card is in the path."""
        card, relative = self.grid.joints[joint]
        for laid in self.path:
            if laid.card == card:
                return relative.beside(laid)
        return None

    def placements(self, row: Sequence[int], *, matching: bool) -> list[Placement]:
        found = map(self.placement, self.open_joints(row, matching=matching))
        return sorted(set(filter(None, found)))

    def matched_symbol(self, placement: Placement) -> str:
        """A symbol by which a correct placement joins the path."""
        cards = self.grid.cards
        own = doorways(placement, cards[placement.card]).items()
        wanted = (door for laid in self.path for door in facing(laid, cards[laid.card]).items())
        return next(door[1] for door in wanted if door in own)
