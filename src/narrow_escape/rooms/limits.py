"""Every limit, each well above what a party needs. `docs/protocol.md` states them."""

from collections.abc import Callable
from time import monotonic

NAME = 40
PARTY = 24
NESTING = 24
CONTAINERS = 16_000
MESSAGE_BYTES = 128 * 1024
LIVE_BYTES = 2 * 1024
RECORD_BYTES = 2 * 1024 * 1024
REPLAY_BYTES = 48 * 1024 * 1024
BACKLOG_BYTES = 1024 * 1024
STEPS = 20_000
GAMES = 500
CHANGES = 200_000
RECEIPTS = 10_000
HELD_MOVES = 64
TIPS = 16
REMEMBERED_DEVICES = 500
RESULTS_AT_ONCE = 200

ROOMS = 20_000
SOCKETS = 10_000
SOCKETS_IN_ROOM = 100
SOCKETS_WAITING = 40
SOCKETS_FROM_ADDRESS = 400

IDLE_SECONDS = 10 * 60
KEEP_DAYS = 90
KEEP_UNUSED_DAYS = 7
HOST_AWAY_SECONDS = 20

BACKUPS = 5_000
BACKUP_BYTES = 256 * 1024
KEEP_BACKUP_DAYS = 400

TRIAL_GAMES = 200
TRIAL_SECONDS = 60
TRIAL_GAME_SECONDS = 10
"""Of the bots' work on a box that is being tried: in all, and on one game."""
TRIALS_AT_ONCE = 8

MAX_LAG_MS = 400
MAX_BOT_LAG_MS = 10_000
MAX_EARLY_MS = 250

Rate = tuple[int, float]
"""A burst, and how many more come each second."""

MESSAGES: Rate = (1000, 200)
EXCESS: Rate = (2000, 20)
"""Of messages that are refused for their rate, before the socket is closed."""
LIVE: Rate = (60, 30)
GUESSES: Rate = (40, 0.2)
NEW_ROOMS: Rate = (100, 1 / 60)
CHORES: Rate = (120, 1)


class Bucket:
    """A token bucket."""

    __slots__ = ("_burst", "_filled", "_now", "_per_second", "_tokens")

    def __init__(self, rate: Rate, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._burst, self._per_second = rate
        self._tokens = float(self._burst)
        self._filled = now()

    def level(self) -> float:
        now = self._now()
        self._tokens = min(self._burst, self._tokens + (now - self._filled) * self._per_second)
        self._filled = now
        return self._tokens

    def spent(self) -> bool:
        return self.level() < 1

    def take(self, cost: float = 1) -> bool:
        if self.level() < cost:
            return False
        self._tokens -= cost
        return True
