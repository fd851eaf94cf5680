"""The whole game, secrets included."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.core.rules import Setup
from narrow_escape.games.dinosaur_escape.box import SPECIES, Components, Die, Face, Options, Species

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

    @classmethod
    def of(cls, setup: Setup[Options, Components], tokens: list[str]) -> Self:
        """The table before the first roll, with these tokens under the ferns."""
        box, level = setup.components, setup.options.level
        return cls(
            box=box,
            players=setup.players,
            faces=box.hard_die if level == "hard" else box.die,
            tokens_stay_up=level == "beginner",
            tokens=tokens,
            covered=list(range(len(box.ferns))),
            movers=dict(zip(SPECIES, box.starts, strict=False)),
        )

    def copy(self) -> Self:
        return replace(
            self, tokens=self.tokens.copy(), covered=self.covered.copy(), movers=self.movers.copy()
        )
