"""A box is hard if turns often end badly."""

from collections.abc import Sequence

from narrow_escape.core.kit import Yardstick
from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run.events import Resurrected, Started, WentOut


def _mishaps_per_turn(events: Sequence[Event], winners: list[int]) -> float:
    mishaps = sum(isinstance(event, Resurrected | WentOut) for event in events)
    return mishaps / sum(isinstance(event, Started) for event in events)


YARDSTICK = Yardstick(players=4, strain=_mishaps_per_turn, bounds=(0.17, 0.28))
