"""The public face of a match: plain data in, plain data out."""

from typing import Self

from narrow_escape.core.integers import as_int
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.record import write_record


class Game:
    """A game in progress. Make one with `new_game` or `replay`. Seats count from 0."""

    __slots__ = ("_match",)

    def __init__(self, match: Match) -> None:
        self._match = match

    def __repr__(self) -> str:
        match = self._match
        return f"<Game {match.rules.name}, {match.setup.players} players, step {len(match.steps)}>"

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return type(self)(Match.replay(self._match.rules, self._match.record()))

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
        match = self._match
        return match.rules.winners(match.state)

    def legal_moves(self, seat: int) -> list[Plain]:
        """The seat's moves, each allowed now or at some instant before the deadline."""
        match = self._match
        seat = match.check_seat(as_int(seat))
        moves: list[Plain] = plain(match.rules.legal_moves(match.state, seat))
        return moves

    def play(self, seat: int, move: Plain, at: int | None = None) -> None:
        """Make a move at `at`, or as early as it is allowed. `IllegalMove` changes nothing."""
        match = self._match
        match.play(as_int(seat), match.read_move(move), as_int(at))

    def advance(self, at: int) -> None:
        """Let time pass, through any deadlines up to and including `at`."""
        self._match.advance(as_int(at))

    def view(self, seat: int | None) -> Plain:
        """What the seat may know; for `None`, what a shared screen may show."""
        seats = frozenset() if seat is None else frozenset([self._match.check_seat(as_int(seat))])
        view: Plain = plain(self._match.view(seats))
        return view

    def record(self) -> Plain:
        """The whole game so far, secrets included, for `replay`."""
        return write_record(self._match.record())
