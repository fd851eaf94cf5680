"""A box is hard if it takes long to find a way to the idol."""

from collections.abc import Sequence
from statistics import fmean

from narrow_escape.core.kit import Yardstick
from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol.events import RaceWon


def _seconds_per_race(events: Sequence[Event], winners: list[int]) -> float:
    return fmean(event.milliseconds for event in events if isinstance(event, RaceWon)) / 1000


YARDSTICK = Yardstick(players=2, strain=_seconds_per_race, bounds=(30, 46), stretch=1.2)
