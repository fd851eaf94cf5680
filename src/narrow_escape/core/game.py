"""The public face of a match: plain data in, plain data out."""

from typing import Self

from narrow_escape.core.bots import Lookout, Sight
from narrow_escape.core.integers import as_int
from narrow_escape.core.match import Match
from narrow_escape.core.menu import plain_moves
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.record import write_record


class Game:
    """A game in progress. Make one with `new_game` or `replay`. Seats count from 0."""

    __slots__ = ("_lookout", "_match")

    def __init__(self, match: Match) -> None:
        self._match = match
        self._lookout: Lookout | None = None

    def __repr__(self) -> str:
        match = self._match
        return f"<Game {match.rules.name}, {match.setup.players} players, step {len(match.steps)}>"

    def copy(self) -> Self:
        """An exact and independent copy, secrets and the chance to come included."""
        return type(self)(self._match.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    @property
    def to_act(self) -> list[int]:
        """The seats that have a legal move."""
        match = self._match
        return match.rules.to_act(match.state)

    @property
    def now(self) -> int:
        """Game time, in milliseconds."""
        return self._match.now

    @property
    def deadline(self) -> int | None:
        """The next instant at which time alone changes the game."""
        return self._match.deadline

    @property
    def winners(self) -> list[int] | None:
        """`None` during play, then the winning seats; `[]` when everyone lost."""
        winners = self._match.winners
        return None if winners is None else [*winners]

    def legal_moves(self, seat: int) -> list[Plain]:
        """The seat's moves, each allowed now or at some instant before the deadline."""
        match = self._match
        if type(seat) is not int or not 0 <= seat < match.setup.players:
            seat = match.check_seat(as_int(seat))
        return plain_moves(match.rules.legal_moves(match.state, seat))

    def play(self, seat: int, move: Plain, at: int | None = None) -> None:
        """Make a move at `at`, or as early as it is allowed. `IllegalMove` changes nothing."""
        match = self._match
        chosen = match.read_move(move)
        is_seat = type(seat) is int and 0 <= seat < match.setup.players
        if is_seat and at is None and match.winners is None:
            # A search makes millions of such moves, so what is left of `earliest` is written out.
            earliest, now = match.rules.check(match.state, seat, chosen), match.now
            match.play_checked(seat, chosen, None, earliest if earliest > now else now)
        else:
            match.play(as_int(seat), chosen, as_int(at))

    def advance(self, at: int) -> None:
        """Let time pass, through any deadlines up to and including `at`."""
        self._match.advance(as_int(at))

    def view(self, seat: int | None) -> Plain:
        """What the seat may know; for `None`, what a shared screen may show."""
        seats = frozenset() if seat is None else frozenset([self._match.check_seat(as_int(seat))])
        view: Plain = plain(self._match.view(seats))
        return view

    def sight(self, seat: int) -> Sight:
        """What a bot in that seat would be shown now."""
        seat = self._match.check_seat(as_int(seat))
        if self._lookout is None:
            self._lookout = Lookout(self._match)
        return self._lookout.sight(seat)

    def record(self) -> Plain:
        """The whole game so far, secrets included, for `replay`."""
        return write_record(self._match.record())
