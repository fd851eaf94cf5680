"""A box is hard if a turn often puts a runner out."""

from collections.abc import Sequence

from narrow_escape.core.kit import Yardstick
from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run.events import Started, WentOut


def _outs_per_turn(events: Sequence[Event], winners: list[int]) -> float:
    outs = sum(isinstance(event, WentOut) for event in events)
    return outs / sum(isinstance(event, Started) for event in events)


YARDSTICK = Yardstick(players=4, strain=_outs_per_turn, bounds=(0.08, 0.115), stretch=1.4)
