"""What a bot is shown, and what it answers."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Protocol, get_args

from msgspec import Struct

from narrow_escape.core.match import Match
from narrow_escape.core.menu import plain_moves
from narrow_escape.core.plain import Plain, plain

Level = Literal["random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
LEAST_DELAY_MS = 50
"""With none, a bot that moves in circles in a race would keep its rival's time from coming."""


class Sight(Struct, frozen=True, kw_only=True):
    """All that a seat may know, as plain data. Read it; do not change it."""

    seat: int
    view: Plain
    legal: list[Plain]
    """Empty when the seat has no move; a bot may still point."""
    events: Sequence[Plain]
    """Every public event of this game so far, oldest first."""
    setup: Plain
    """`game` (its name), `players`, `options` and `components`."""
    people: frozenset[int] = frozenset()
    """The seats that people play."""
    live: Sequence[Plain] = ()
    """The pointing, its own too, since the seat's decision last changed; each has its `seat`."""


class Decision(Struct, frozen=True):
    """After `delay` milliseconds, make `move`; or send the message `live` and be asked again."""

    move: Plain | None = None
    delay: int = 0
    live: Plain | None = None


class Bot(Protocol):
    """A bot plays one seat of one game.

    It is asked whenever the decision put to its seat changes, and when a person points; the new
    answer replaces one that is still waiting. `None` waits for the next change.
    """

    def decide(self, sight: Sight) -> Decision | None: ...


class RandomBot:
    """Plays any legal move, in any game."""

    def __init__(self, random: Random, delay: int = 1000) -> None:
        self._random = random
        self._delay = delay

    def decide(self, sight: Sight) -> Decision | None:
        return Decision(self._random.choice(sight.legal), self._delay) if sight.legal else None


class Lookout:
    """Makes sights of one match, converting each event only once."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._setup: Plain = {"game": match.rules.name, **plain(match.setup)}
        self._events: list[Plain] = list(match.recalled or ())
        self._converted = 0

    def sight(
        self, seat: int, people: frozenset[int] = frozenset(), live: Sequence[Plain] = ()
    ) -> Sight:
        match = self.match
        news = plain(match.events[self._converted :])
        self._events += news
        self._converted += len(news)
        return Sight(
            seat=seat,
            view=plain(match.view(frozenset([seat]))),
            legal=plain_moves(match.rules.legal_moves(match.state, seat)),
            events=tuple(self._events),
            setup=self._setup,
            people=people,
            live=tuple(live),
        )
