"""Cards on a grid: the cells that they cover, and the doorways that meet."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

Cell = tuple[int, int]
Card = Sequence[str]
"""Six symbols, clockwise from the top left."""
Doorways = dict[tuple[int, int, int], str]
"""A symbol for each `(x, y, heading)`: a cell, and the side of it that holds the doorway."""

STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""One step along each heading. Like turns, headings count quarter turns anticlockwise from +x."""
_DOORS = ((0, 1), (1, 1), (1, 0), (1, 3), (0, 3), (0, 2))
"""For each doorway of a card that lies flat: its half (0 is the left one), and its heading."""


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    """A rectangle of cells, both ends included."""

    x: tuple[int, int]
    y: tuple[int, int]

    def __contains__(self, cell: Cell) -> bool:
        return self.x[0] <= cell[0] <= self.x[1] and self.y[0] <= cell[1] <= self.y[1]

    def distance(self, cell: Cell) -> int:
        """In city blocks, to the nearest cell of the area."""
        x, y = cell
        return max(self.x[0] - x, 0, x - self.x[1]) + max(self.y[0] - y, 0, y - self.y[1])


class Placement(Struct, frozen=True, order=True):
    """A card with its left half on `(x, y)`, and its right half along the heading `turn`."""

    card: int
    x: int
    y: int
    turn: int

    @property
    def cells(self) -> tuple[Cell, Cell]:
        dx, dy = STEPS[self.turn]
        return (self.x, self.y), (self.x + dx, self.y + dy)

    def distance(self, area: Area) -> int:
        """From the card's nearer half."""
        left, right = self.cells
        return min(area.distance(left), area.distance(right))


def doorways(placement: Placement, card: Card) -> Doorways:
    cells = placement.cells
    return {
        (*cells[half], (heading + placement.turn) % 4): symbol
        for (half, heading), symbol in zip(_DOORS, card, strict=True)
    }


class Layout:
    """A path as it lies on a table, for asking where another card could go."""

    __slots__ = ("_cards", "_covered", "_table", "_wanted")

    def __init__(self, cards: Sequence[Card], table: Area, path: Sequence[Placement]) -> None:
        self._cards = cards
        self._table = table
        self._covered = {cell for placement in path for cell in placement.cells}
        # The doorways that a new card would need, in the free cells around the path.
        self._wanted: Doorways = {}
        for placement in path:
            for (x, y, heading), symbol in doorways(placement, cards[placement.card]).items():
                dx, dy = STEPS[heading]
                if self._is_free((x + dx, y + dy)):
                    self._wanted[x + dx, y + dy, (heading + 2) % 4] = symbol

    def is_inside(self, placement: Placement) -> bool:
        return all(cell in self._table for cell in placement.cells)

    def overlaps(self, placement: Placement) -> bool:
        return not self._covered.isdisjoint(placement.cells)

    def touches(self, placement: Placement) -> bool:
        return not self._wanted.keys().isdisjoint(doorways(placement, self._cards[placement.card]))

    def match(self, placement: Placement) -> str | None:
        """The symbol of a doorway of this card that faces its like, if one does."""
        own = doorways(placement, self._cards[placement.card])
        return next((symbol for at, symbol in own.items() if self._wanted.get(at) == symbol), None)

    def correct(self, row: Iterable[int]) -> list[Placement]:
        """Every placement of these cards that matches a doorway, in order."""
        return self._placements(row, matching=True)

    def touching(self, row: Iterable[int]) -> list[Placement]:
        """Every placement of these cards that lies edge to edge with the path, in order."""
        return self._placements(row, matching=False)

    def _placements(self, row: Iterable[int], *, matching: bool) -> list[Placement]:
        found = set()
        for card in row:
            for (x, y, facing), wanted in self._wanted.items():
                for (half, heading), symbol in zip(_DOORS, self._cards[card], strict=True):
                    if matching and symbol != wanted:
                        continue
                    turn = (facing - heading) % 4
                    dx, dy = STEPS[turn]
                    other = (x - dx, y - dy) if half else (x + dx, y + dy)
                    if self._is_free(other):
                        found.add((card, *(other if half else (x, y)), turn))
        return [Placement(*fields) for fields in sorted(found)]

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self._covered and cell in self._table
