"""What a player can do."""

from typing import Literal

from narrow_escape.core import rules
from narrow_escape.games.dinosaur_escape.box import Species


class Roll(rules.Move, frozen=True):
    pass


class Walk(rules.Move, frozen=True, tag="move"):
    dinosaur: Species
    direction: Literal[1, -1]


class Flip(rules.Move, frozen=True):
    fern: int


class Regroup(rules.Move, frozen=True):
    spaces: dict[Species, int]
