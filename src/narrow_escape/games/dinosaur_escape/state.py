"""The whole game, secrets included."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.games.dinosaur_escape.box import Components, Die, Face, Species

Phase = Literal["roll", "move", "flip", "regroup", "over"]


class Valley(Struct):
    box: Components
    players: int
    faces: Die
    tokens_stay_up: bool
    tokens: list[str]
    """The secret: what lies under each fern."""
    covered: list[int]
    """The ferns that can be flipped. A token that is only being shown is among them."""
    movers: dict[Species, int]
    """The space of each dinosaur that is still in play."""
    phase: Phase = "roll"
    turn: int = 0
    die: Face | None = None
    volcano: int = 0
    revealed: int | None = None
    """The fern last flipped, until the next roll."""

    def copy(self) -> Self:
        return replace(
            self, tokens=self.tokens.copy(), covered=self.covered.copy(), movers=self.movers.copy()
        )
