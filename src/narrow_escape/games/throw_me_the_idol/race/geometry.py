"""Cards on a grid: the cells that they cover, and the doorways that meet."""

from msgspec import Struct

Cell = tuple[int, int]
Card = tuple[str, ...]
"""Six symbols, clockwise from the top left."""
Doorways = dict[tuple[int, int, int], str]
"""A symbol for each `(x, y, heading)`: a cell, and the side of it that holds the doorway."""

STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""One step along each heading. Like turns, headings count quarter turns anticlockwise from +x."""
_EXTENTS = tuple((min(dx, 0), max(dx, 0), min(dy, 0), max(dy, 0)) for dx, dy in STEPS)
DOORS = ((0, 1), (1, 1), (1, 0), (1, 3), (0, 3), (0, 2))
"""For each doorway of a card that lies flat: its half (0 is the left one), and its heading."""


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    """A rectangle of cells, both ends included."""

    x: tuple[int, int]
    y: tuple[int, int]

    def __contains__(self, cell: Cell) -> bool:
        return self.x[0] <= cell[0] <= self.x[1] and self.y[0] <= cell[1] <= self.y[1]


class Placement(Struct, frozen=True, order=True, gc=False):
    """A card with its left half on `(x, y)`, and its right half along the heading `turn`."""

    card: int
    x: int
    y: int
    turn: int

    @property
    def cells(self) -> tuple[Cell, Cell]:
        dx, dy = STEPS[self.turn]
        return (self.x, self.y), (self.x + dx, self.y + dy)

    def beside(self, other: "Placement") -> "Placement":
        """Where this lands if the grid's `0, 0, 0` is carried onto `other`."""
        dx, dy = STEPS[other.turn]
        x, y = other.x + self.x * dx - self.y * dy, other.y + self.x * dy + self.y * dx
        return Placement(self.card, x, y, (self.turn + other.turn) % 4)

    def distance(self, area: Area) -> int:
        """In city blocks, from the card's nearer half to the nearest cell of the area."""
        left, right, bottom, top = _EXTENTS[self.turn]
        (west, east), (south, north), x, y = area.x, area.y, self.x, self.y
        across = west - x - right if x + right < west else x + left - east if x + left > east else 0
        along = (
            south - y - top if y + top < south else y + bottom - north if y + bottom > north else 0
        )
        return across + along


def doorways(placement: Placement, card: Card) -> Doorways:
    cells = placement.cells
    return {
        (*cells[half], (heading + placement.turn) % 4): symbol
        for (half, heading), symbol in zip(DOORS, card, strict=True)
    }


def facing(placement: Placement, card: Card) -> Doorways:
    """The doorways that another card would need in order to match each of this one's."""
    return {
        (x + STEPS[heading][0], y + STEPS[heading][1], (heading + 2) % 4): symbol
        for (x, y, heading), symbol in doorways(placement, card).items()
    }
