"""What the players may know. All of them know the same."""

from msgspec import Struct

from narrow_escape.core.rules import View
from narrow_escape.games.dinosaur_escape.box import SPECIES, Face, Species
from narrow_escape.games.dinosaur_escape.state import Phase, Valley

_ALL_ESCAPED: dict[Species, int | None] = dict.fromkeys(SPECIES)


class Revealed(Struct):
    fern: int
    token: str


class ValleyView(View):
    phase: Phase
    turn: int
    die: Face | None
    volcano: int
    movers: dict[Species, int | None]
    ferns: list[str]
    revealed: Revealed | None


def look(valley: Valley) -> ValleyView:
    shown = valley.revealed
    return ValleyView(
        phase=valley.phase,
        turn=valley.turn,
        die=valley.die,
        volcano=valley.volcano,
        movers=_ALL_ESCAPED | valley.movers,
        ferns=_ferns(valley),
        revealed=None if shown is None else Revealed(shown, valley.tokens[shown]),
    )


def _ferns(valley: Valley) -> list[str]:
    tokens, shown = valley.tokens, valley.revealed
    if valley.tokens_stay_up:
        ferns = tokens.copy()
        for fern in valley.covered:
            ferns[fern] = "covered"
    else:
        ferns = ["covered"] * len(tokens)
        if shown is not None:
            ferns[shown] = tokens[shown]
    for species in SPECIES:
        if species not in valley.movers:
            ferns[tokens.index(species)] = "gone"
    return ferns
