"""Bots play a game to its end, in game time alone."""

from collections.abc import Sequence
from random import Random

from narrow_escape.core.bots import LEVELS, Bot, Decision, Level, Lookout
from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.game import Game
from narrow_escape.core.integers import as_int, is_truth
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.games import find_kit

MAX_ACTIONS = 100_000


def check_level(level: object) -> Level:
    if level not in LEVELS:
        raise SetupError(f"there is no bot level {shown(level)}; {suggest(level, LEVELS)}")
    return level


def make_bot(game: str, level: str, *, seed: int | None = None) -> Bot:
    """One of our bots, for one seat of one game."""
    if is_truth(seed):
        raise SetupError(f"a seed is a whole number, not {shown(seed)}")
    return find_kit(game).make_bot(check_level(level), Random(as_int(seed)))


def play_out(game: Game, bots: Sequence[Bot]) -> None:
    """Let one bot for each seat play on. It stops short of the end only if they never get there."""
    play_match(game._match, bots)


def play_match(match: Match, bots: Sequence[Bot]) -> None:
    if len(bots) != match.setup.players:
        raise SetupError(f"{match.setup.players} seats need as many bots, not {len(bots)}")
    lookout = Lookout(match)
    seats = [_BotSeat(seat, bot, lookout) for seat, bot in enumerate(bots)]
    for _ in range(MAX_ACTIONS):
        if match.winners is not None:
            return
        # Only pointing is open to a seat with no move, and here nobody is watching.
        for seat in match.rules.to_act(match.state):
            seats[seat].think()
        planned = [seat for seat in seats if seat.has_plan()]
        first = min(planned, key=lambda seat: seat.due, default=None)
        if first is not None and (match.deadline is None or first.due < match.deadline):
            first.act()
        elif match.deadline is not None:
            match.advance(match.deadline)
        else:
            return


class _BotSeat:
    """A bot, with the decision that it is waiting to carry out."""

    def __init__(self, seat: int, bot: Bot, lookout: Lookout) -> None:
        self.due = 0
        self._seat = seat
        self._bot = bot
        self._lookout = lookout
        self._match = lookout.match
        self._prompt: str | None = None
        self._decision: Decision | None = None
        self._live: list[Plain] = []

    def has_plan(self) -> bool:
        return self._decision is not None and self._prompt == self._match.prompt(self._seat)

    def think(self) -> None:
        prompt = self._match.prompt(self._seat)
        if prompt != self._prompt:
            self._prompt, self._live = prompt, []
            self._ask()

    def act(self) -> None:
        match, decision = self._match, self._decision
        assert decision is not None
        if decision.move is not None:
            self._decision = self._prompt = None
            match.play(self._seat, match.read_move(decision.move), self.due)
        else:
            match.advance(self.due)
            self._live.append({**(decision.live or {}), "seat": self._seat})
            self._ask()

    def _ask(self) -> None:
        match = self._match
        self._decision = decision = self._bot.decide(
            self._lookout.sight(self._seat, live=self._live)
        )
        if decision is not None:
            self.due = match.now + max(0, int(decision.delay))
            if decision.move is not None:
                self.due = max(self.due, match.earliest(self._seat, match.read_move(decision.move)))
