"""What everyone at the table sees happen."""

from narrow_escape.core.rules import Event
from narrow_escape.games.dinosaur_escape.box import Face, Species


class Rolled(Event, frozen=True):
    seat: int
    face: Face


class VolcanoGrew(Event, frozen=True):
    pieces: int


class Erupted(Event, frozen=True):
    pass


class Walked(Event, frozen=True):
    seat: int
    dinosaur: Species
    spaces: tuple[int, ...]
    """Each space hopped onto, in order."""


class Flipped(Event, frozen=True):
    seat: int
    fern: int
    token: str


class Escaped(Event, frozen=True):
    seat: int
    dinosaur: Species
    fern: int


class Regrouped(Event, frozen=True):
    seat: int
    spaces: dict[Species, int]


class AllEscaped(Event, frozen=True):
    pass
