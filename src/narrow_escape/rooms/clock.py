"""From wall time to game time, and waking up when it is time."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

COUNTDOWN_SECONDS = 3


class Clock:
    """Game time in milliseconds. It runs only between `run_from` and `stop_at`."""

    __slots__ = ("_base", "_since", "_wall")

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._base = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        if self._since is None:
            return self._base
        return self._base + round((self._wall() - self._since) * 1000)

    def run_from(self, instant: int) -> None:
        self._base, self._since = instant, self._wall()

    def stop_at(self, instant: int) -> None:
        self._base, self._since = instant, None


class Alarm:
    """A timer that is set for one moment at most."""

    __slots__ = ("_ring", "_timer")

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None

    def set(self, seconds: float) -> None:
        self.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


class Tip(NamedTuple):
    """A rule that is being explained."""

    name: str
    counts_down: bool
    """Whether the players need a countdown afterwards, because they are racing."""


class Countdown:
    """A wait whose end can be told in advance."""

    def __init__(self, wall: Callable[[], float], ring: Callable[[], None]) -> None:
        self._wall = wall
        self._alarm = Alarm(ring)
        self._ends: float | None = None
        self.tip: Tip | None = None
        """What the wait is for, unless it is only for getting ready."""

    def start(self, seconds: float, tip: Tip | None = None) -> None:
        self.tip = tip
        self._ends = self._wall() + seconds
        self._alarm.set(seconds)

    def cancel(self) -> None:
        self._ends = self.tip = None
        self._alarm.cancel()

    def left(self) -> int | None:
        """Milliseconds, or `None` if it is not running."""
        return None if self._ends is None else max(0, round((self._ends - self._wall()) * 1000))
