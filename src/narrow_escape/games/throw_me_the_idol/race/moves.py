"""What a team can do in a race."""

from typing import Annotated

from msgspec import Meta

from narrow_escape.core.rules import Move
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement


class Place(Move, frozen=True):
    card: int
    x: int
    y: int
    turn: Annotated[int, Meta(ge=0, le=3)]

    @property
    def placement(self) -> Placement:
        return Placement(self.card, self.x, self.y, self.turn)


class TakeBack(Move, frozen=True):
    pass


class Recycle(Move, frozen=True):
    pass


class Restart(Move, frozen=True):
    pass


class Draw(Move, frozen=True):
    pass


RaceMove = Place | TakeBack | Recycle | Restart | Draw
