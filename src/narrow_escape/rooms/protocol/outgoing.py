"""What clients are sent. A `live` message is not here: it is passed on as it came."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Raw, Struct, json

from narrow_escape.core.bots import Level
from narrow_escape.core.kit import Age, HelpValue
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import AnySetup, Event, Move, View
from narrow_escape.core.words import Reference, reference_to
from narrow_escape.rooms.errors import Code
from narrow_escape.rooms.protocol.incoming import Helps

Status = Literal["lobby", "playing", "paused", "over"]
Skip = Literal["offered", "chosen"]

encode = json.Encoder().encode


class Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True, gc=False):
    pass


class Ack(Message):
    id: str
    version: int


class Refused(Message):
    id: str | int | None
    code: Code
    reason: str
    reason_phrase: Reference | None = None

    @classmethod
    def because(cls, request_id: str | int | None, code: Code, reason: str) -> Self:
        return cls(request_id, code, str(reason), reference_to(reason))


class Closing(Message):
    """Sent just before a close, whose own reason has no room for a phrase."""

    code: int
    reason: str
    reason_phrase: Reference | None = None

    @classmethod
    def because(cls, code: int, reason: str) -> Self:
        return cls(code, str(reason), reference_to(reason))


class Answer(Message):
    id: str
    answer: object


class Waiting(Message):
    locked: bool


class Ping(Message):
    n: int
    clock: int


class Knock(Struct):
    guest: int
    name: str


class SeatRequest(Struct):
    guest: int
    name: str
    player: int


class Presence(Message):
    connected: list[int]
    watchers: int
    knocking: list[Knock]
    tv: bool
    tv_elsewhere: bool
    music: Literal["here", "elsewhere"] | None
    hosts: list[int]
    host_away: bool
    may_take_over: bool
    asking: list[SeatRequest]


class You(Struct):
    host: bool
    seats: list[int]
    players: list[int]
    waiting: list[int]
    covers: list[int]
    name: str


class PlayerInfo(Struct):
    id: int
    person: str | None
    name: str
    character: str | None
    age: Age | None
    bot: Level | None
    helps: dict[str, HelpValue]
    chosen: Helps
    hush: bool
    open: bool
    held: bool
    stand_in: bool
    suit: bool
    outside: bool
    left: bool
    covered: bool
    shares: int | None


class PlannedSetup(Struct):
    players: int
    options: Plain
    components: object


class Course(Struct):
    """A lesson under way."""

    id: int
    learners: list[int]
    beat: int
    """How many have been played."""
    party: bool
    """Whether a host began it for everyone."""


class RoomInfo(Struct, omit_defaults=True):
    code: str
    link: str
    invite: str
    build: str
    seats: list[PlayerInfo]
    sharers: list[PlayerInfo]
    waiting: list[PlayerInfo]
    setup: AnySetup | PlannedSetup
    chosen_options: Plain
    own_components: bool
    box: str | None
    box_title: str | None
    next_order: list[int]
    youngest: int | None
    locked: bool
    lessons: list[Course]
    problem: str | None
    problem_phrase: Reference | None = None


class State(Message):
    version: int
    status: Status
    game: str
    number: int
    clock: int
    undo: int | None
    view: View | Raw | None
    legal: dict[int, Sequence[Move]]
    prompt: dict[int, str]
    events: list[Event] | Raw
    countdown: int | None = None
    skip: Skip | None = None
    tip: str | None = None
    you: You | None = None
    room: Raw | None = None
    """A `RoomInfo`, encoded once for all clients."""


class SeatSight(Struct):
    """The answer to `sight`."""

    prompt: str
    view: View
    legal: Sequence[Move]
    events: list[Event]
    first: int
    """How many of the game's events come before these."""
    more: bool
    mark: str
    people: list[int]
    side: list[int]
    watched: bool


class PlayerResult(Struct):
    id: int
    person: str | None
    name: str
    character: str | None
    bot: Level | None
    won: bool
    stickers: list[str]
    stars: dict[str, int]
    award: Plain | None
    """An `Award` for this game alone, with its phrases."""


class GameResult(Struct):
    id: str
    number: int
    game: str
    players: list[int]
    winners: list[int]
    people: list[PlayerResult]


class Results(Struct):
    """The answer to `ceremony`."""

    games: list[GameResult]
    awards: list[Plain]
    """Each is an `Award`, with its phrases."""


class SeatKey(Struct):
    key: str


class CreatedRoom(Struct):
    code: str
    host_key: str
    seats: list[SeatKey]


class PlayerSummary(Struct):
    id: int
    person: str | None
    name: str
    character: str | None


class RoomSummary(Struct):
    code: str
    game: str
    status: Status
    number: int
    touched: int
    players: list[PlayerSummary]
    host: bool
    yours: list[int]
    results: list[GameResult]
