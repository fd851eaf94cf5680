"""Timed taps and holds, measured on the player's own device."""

from random import Random
from typing import Annotated

from msgspec import Meta

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Input

Instant = Annotated[int, Meta(ge=0, le=120_000)]
"""Milliseconds since the device showed the step."""


class Tap(Input, frozen=True):
    at: Instant


class Hold(Input, frozen=True):
    at: Instant
    """When the finger went down."""
    held: Instant
    """For how long it stayed down."""


def check_between(what: str, time: int, earliest: int, latest: int) -> None:
    if not earliest <= time <= latest:
        raise IllegalMove(f"{what} must be from {earliest} to {latest} ms, not {time}")


def mistimed(meant: float, error: float, earliest: int, latest: int, random: Random) -> int:
    """A time as a person hits it, who is off by `error` as a standard deviation."""
    return max(earliest, min(latest, round(random.gauss(meant, error))))


def in_seconds(milliseconds: int) -> float:
    """Rounded before it is sent, because Python and a browser round halves differently."""
    return round(milliseconds / 1000, 2)
