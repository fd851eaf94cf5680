"""From wall time to game time."""

from collections.abc import Callable
from time import monotonic_ns


def _milliseconds() -> int:
    return monotonic_ns() // 1_000_000


class Clock:
    """Game time in milliseconds. It runs only between `run_from` and `stop_at`."""

    __slots__ = ("_base", "_since", "_wall")

    def __init__(self, wall: Callable[[], int] = _milliseconds) -> None:
        self._wall = wall
        self._base = 0
        self._since: int | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        if self._since is None:
            return self._base
        return self._base + self._wall() - self._since

    def run_from(self, instant: int) -> None:
        self._base, self._since = instant, self._wall()

    def stop_at(self, instant: int) -> None:
        self._base, self._since = instant, None
