"""What the players may know. All of them know the same."""

from msgspec import Struct

from narrow_escape.core.rules import View
from narrow_escape.games.dinosaur_escape.box import SPECIES, Face, Species
from narrow_escape.games.dinosaur_escape.state import Phase, Valley

_ALL_SPECIES = frozenset(SPECIES)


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
        movers={species: valley.movers.get(species) for species in SPECIES},
        ferns=_ferns(valley),
        revealed=None if shown is None else Revealed(shown, valley.tokens[shown]),
    )


def _ferns(valley: Valley) -> list[str]:
    ferns = list(valley.tokens)
    if len(valley.movers) < len(SPECIES):
        escaped = _ALL_SPECIES.difference(valley.movers)
        ferns = ["gone" if token in escaped else token for token in ferns]
    for fern in valley.covered:
        if fern != valley.revealed:
            ferns[fern] = "covered"
    return ferns
