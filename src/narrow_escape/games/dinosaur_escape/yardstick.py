"""A box is hard if the volcano often wins."""

from narrow_escape.core.kit import Yardstick

YARDSTICK = Yardstick(
    players=2, strain=lambda _, winners: not winners, bounds=(0.2, 0.45), stretch=2.4
)
