"""What a game must define. Rules are pure: time and chance come in as arguments."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, convert, to_builtins

from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import IllegalMove

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT")
ComponentsT = TypeVar("ComponentsT")


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


# Moves and events make no cycles, and a full collection that visits a long game's stalls the loop.
class Move(Struct, tag_field="do", tag=_tag, frozen=True, forbid_unknown_fields=True, gc=False):
    """What a seat does. A class named `TakeBack` is `{"do": "take_back"}` in plain form."""


class Order(Struct, tag_field="do", tag=_tag, frozen=True, forbid_unknown_fields=True):
    """What the host does to a game, such as skipping a player. It is recorded like a move."""


class Adjust(Order, frozen=True):
    """Change one seat's help in mid-game. Rooms send it to rules that list it in `orders`."""

    seat: int
    key: str
    value: bool | int | str


class Event(Struct, tag_field="kind", tag=_tag, frozen=True, gc=False):
    """Something that happened in sight of everyone. It holds no secret and no live state."""


class View(Struct, kw_only=True):
    """What a reader may know. A game adds `phase` and its own fields; the match fills in these."""

    winners: list[int] | None = None
    now: int = 0
    deadline: int | None = None


class Setup(Struct, Generic[OptionsT, ComponentsT], frozen=True):
    """All that is agreed before play. None of it is secret."""

    players: int
    options: OptionsT
    components: ComponentsT
    revision: int

    def __reduce__(self) -> tuple[Any, ...]:
        """msgspec knows a default by identity, so a pickled one would turn up in records."""
        kinds = type(self.options), type(self.components)
        return _unpickle_setup, (to_builtins(self), *kinds)


def _unpickle_setup(data: object, options: Any, components: Any) -> "AnySetup":
    return convert(data, Setup[options, components])


class Moment:
    """What rules get from outside as they act: the time, chance, and an audience."""

    __slots__ = ("chance", "now", "tell")

    def __init__(self, chance: Chance, events: list[Event]) -> None:
        self.now = 0
        self.chance = chance
        self.tell = events.append


class Rules(ABC, Generic[StateT, OptionsT, ComponentsT]):
    """One game's rules. The object holds nothing; the state is changed in place."""

    name: ClassVar[str]
    revision: ClassVar[int] = 1
    """Raised when play changes. Old records keep theirs in `Setup.revision`, and must replay."""
    players: ClassVar[range]
    moves: ClassVar[tuple[type[Move], ...]]
    orders: ClassVar[tuple[type[Order], ...]] = ()
    seats_see_alike: ClassVar[bool] = False
    """Whether every reader gets the same view, so that a room need build it only once."""
    options: type[OptionsT]
    """A frozen struct with defaults, which forbids unknown fields."""
    components: type[ComponentsT]
    """A frozen struct that mirrors `components.toml`, and forbids unknown fields."""

    def tidy(self, key: str, text: str) -> object:
        """The value meant by text that someone typed under `key` in a components file."""
        return text.strip().lower()

    @abstractmethod
    def check_components(self, components: ComponentsT) -> None:
        """Raise `Misfit(key, problem)` for a set that is well typed but cannot be played."""

    @abstractmethod
    def start(self, setup: Setup[OptionsT, ComponentsT], moment: Moment) -> StateT:
        """Lay out the table, or raise `SetupError` if the options do not suit the players."""

    def copy_state(self, state: StateT) -> StateT:
        """A state that shares nothing which play changes. Written out, it is many times quicker."""
        return deepcopy(state)

    @abstractmethod
    def to_act(self, state: StateT) -> list[int]:
        """The seats that have a legal move, ascending, in a new list."""

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> Sequence[Move]:
        """The seat's moves that are allowed now or at some instant before the deadline."""

    def offered_moves(self, state: StateT, seat: int) -> Sequence[Move]:
        """The legal moves that pages are told of. They depend on no secret and spoil no puzzle."""
        return self.legal_moves(state, seat)

    @abstractmethod
    def check(self, state: StateT, seat: int, move: Move) -> int:
        """The earliest instant for the move (0 for any), or `IllegalMove`. Changes nothing."""

    @abstractmethod
    def play(self, state: StateT, seat: int, move: Move, moment: Moment) -> None:
        """Carry out a checked move. It may still raise `IllegalMove` before its first change."""

    def obey(self, state: StateT, order: Order, moment: Moment) -> None:
        """Carry out the host's order, or raise `IllegalMove` before the first change."""
        raise IllegalMove("this game takes no orders from the host")

    def deadline(self, state: StateT) -> int | None:
        """The next instant at which time alone changes the game."""
        return None

    def expire(self, state: StateT, moment: Moment) -> None:
        """Act on the deadline, which is `moment.now`. Any new deadline must be later."""
        raise NotImplementedError

    def out_of_play(self, state: StateT) -> list[int]:
        """The seats that can no longer win. Once bots have all others, a room offers to skip."""
        return []

    def can_undo(self, move: Move) -> bool:
        """Whether such a move may be taken back: it is untimed and reveals nothing."""
        return False

    def prompt(self, state: StateT, seat: int) -> int | str | None:
        """A mark that changes with each decision put to the seat; `None` means with every step."""
        return None

    @abstractmethod
    def view(self, state: StateT, seats: frozenset[int]) -> View:
        """What every one of `seats` may know, built field by field; for none, what all may."""

    @abstractmethod
    def winners(self, state: StateT) -> list[int] | None:
        """`None` during play, then the winning seats, ascending, in a new list."""

    @abstractmethod
    def ending(self, state: StateT) -> str:
        """How a finished game ended, as one of a few short labels that reports can count."""


AnyRules = Rules[Any, Any, Any]
AnySetup = Setup[Any, Any]
