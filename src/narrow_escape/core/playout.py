"""Bots play a game to its end, in game time alone."""

from collections.abc import Container, Iterator, Sequence

from narrow_escape.core.bots import Bot, Decision, Lookout
from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain

MAX_ACTIONS = 100_000


class RefusedMove(IllegalMove):
    """An illegal move, with the seat of the bot that chose it."""

    seat: int


def play_match(match: Match, bots: Sequence[Bot], apart: Container[int] = ()) -> None:
    """The sights of the seats `apart` share nothing, so a bot that changes one harms no other."""
    for _ in play_in_steps(match, bots, apart):
        pass


def play_in_steps(match: Match, bots: Sequence[Bot], apart: Container[int] = ()) -> Iterator[None]:
    """It yields after each action, so that whoever drives it can share the processor, or stop."""
    if len(bots) != match.setup.players:
        raise SetupError(f"{match.setup.players} seats need as many bots, not {len(bots)}")
    shared = Lookout(match)
    seats = [
        _BotSeat(seat, bot, Lookout(match) if seat in apart else shared)
        for seat, bot in enumerate(bots)
    ]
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
        yield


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
            try:
                match.play(self._seat, match.read_move(decision.move), self.due)
            except IllegalMove as error:
                raise self._refused(error) from None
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
                try:
                    earliest = match.earliest(self._seat, match.read_move(decision.move))
                except IllegalMove as error:
                    raise self._refused(error) from None
                self.due = max(self.due, earliest)

    def _refused(self, error: IllegalMove) -> RefusedMove:
        refusal = RefusedMove(*error.args)
        refusal.seat = self._seat
        return refusal
