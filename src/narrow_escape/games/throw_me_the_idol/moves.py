"""What a team does between races. The race and the challenges have moves of their own."""

from narrow_escape.core.rules import Move


class Ready(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """Name a teammate as the Explorer, or as a challenger."""

    seat: int
