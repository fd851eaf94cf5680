"""The whole game. Nothing in it is secret."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.games.temple_run.box import Components, Face, Level, Timer, Token
from narrow_escape.games.temple_run.events import Fate
from narrow_escape.games.temple_run.path import Path

Phase = Literal["ready", "rolling", "steal", "monkey", "over"]
Purse = dict[Token, int]


class Race(Struct):
    box: Components
    throw_time: int
    """The box's `throw_seconds`, in milliseconds."""
    path: Path
    levels: list[Level]
    resurrects: list[int]
    """How many each seat was given, so that a change of that help adds only the difference."""
    runners: list[int | None]
    monkey: int
    tokens: list[Purse]
    bank: Purse
    outs: list[tuple[int, Fate]] = []
    """Who has gone out and how, earliest first."""
    tile: int = 0
    """The monkey's tile, which is the first of the five on the table."""
    phase: Phase = "ready"
    turn: int = 0
    round: int = 1
    dice: tuple[Face, ...] = ()
    boosted: bool = False
    next_throw: int = 0
    deadline: int | None = None
    time_limit: int | None = None
    """The length of the turn that is running, which a change of level leaves alone."""
    winner: int | None = None

    def copy(self) -> Self:
        return replace(
            self,
            levels=self.levels.copy(),
            resurrects=self.resurrects.copy(),
            runners=self.runners.copy(),
            tokens=[*map(dict.copy, self.tokens)],
            bank=self.bank.copy(),
            outs=self.outs.copy(),
        )

    @property
    def runners_left(self) -> int:
        return len(self.runners) - len(self.outs)

    def time_allowed(self) -> int | None:
        """The milliseconds that the player would get by pressing the idol now."""
        level = self.levels[self.turn]
        if level == "off":
            return None
        timer: Timer = getattr(self.box.timer, level)
        return timer.milliseconds(self.round)
