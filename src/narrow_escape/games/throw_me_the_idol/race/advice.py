"""Reading a race from a view, for bots and the coach."""

from msgspec import Struct, convert

from narrow_escape.core.plain import Plain
from narrow_escape.games.throw_me_the_idol.race.geometry import Area, Card, Placement
from narrow_escape.games.throw_me_the_idol.race.layout import Layout


class Position(Struct, frozen=True):
    """One team's side of the table, as anyone can see it."""

    cards: tuple[Card, ...]
    table: Area
    chamber: Area
    path: list[Placement]
    row: list[int]

    @property
    def layout(self) -> Layout:
        return Layout.of(self.cards, self.table, self.path)

    def matches(self) -> list[Placement]:
        """The correct placements, those that get nearest to the chamber first."""
        return sorted(
            self.layout.placements(self.row, matching=True),
            key=lambda spot: spot.distance(self.chamber),
        )


def position(view: Plain, seat: int) -> Position:
    return convert(view["teams"][seat % 2] | {"cards": view["cards"]}, Position)
