"""What happens in a game. The page animates these, and the story and the awards read them."""

from narrow_escape.authoring import Event


class Rolled(Event, frozen=True):
    seat: int
    face: int
    basket: int


class Splashed(Event, frozen=True):
    seat: int
    lost: int


class Kept(Event, frozen=True):
    seat: int
    apples: int
    score: int
