"""What the players may know. All of them know the same."""

from msgspec import Struct

from narrow_escape.core.rules import View
from narrow_escape.games.dinosaur_escape.box import SPECIES, Face, Species
from narrow_escape.games.dinosaur_escape.state import Phase, Valley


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
        ferns=[_fern(valley, fern) for fern in range(len(valley.tokens))],
        revealed=None if shown is None else Revealed(shown, valley.tokens[shown]),
    )


def _fern(valley: Valley, fern: int) -> str:
    if fern in valley.covered and fern != valley.revealed:
        return "covered"
    token = valley.tokens[fern]
    return "gone" if token in SPECIES and token not in valley.movers else token
