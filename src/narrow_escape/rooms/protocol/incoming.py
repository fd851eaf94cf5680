"""What clients may send."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from narrow_escape.core.bots import Level
from narrow_escape.core.errors import shown, suggest
from narrow_escape.core.kit import Age, HelpValue
from narrow_escape.core.plain import Misfit, Plain, typed
from narrow_escape.core.record import Character
from narrow_escape.rooms import limits

PROTOCOL = 1

Key = Annotated[str, Meta(max_length=128)]
Keys = Annotated[list[Key], Meta(max_length=4 * limits.PARTY)]
Device = Annotated[str, Meta(min_length=20, max_length=128)]
Person = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{8,64}\Z")]
TipName = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]
Helps = dict[str, dict[str, HelpValue]]
"""By game, and then by the help's key."""
MusicOffer = Literal["tv", "device"] | None
"""As what a page offers to play the music for its house."""


class Profile(Struct, kw_only=True):
    """What can be said about a player. Whatever is left out stays as it is."""

    person: Person | UnsetType | None = UNSET
    name: str | UnsetType = UNSET
    character: Character | UnsetType | None = UNSET
    age: Age | UnsetType | None = UNSET
    bot: Level | UnsetType | None = UNSET
    helps: Helps | UnsetType = UNSET


class NewRoom(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str
    players: int | None = None
    seats: list[Profile] | None = None
    options: Plain | None = None
    components: Plain | None = None
    boxes: dict[str, str] = {}
    """A built-in box for any game that the room may come to play. `components` comes first."""
    device: Device | None = None
    start: bool = False
    tv: bool = False
    lesson: bool = False


class KnownRoom(Struct):
    code: Key
    keys: Keys = []
    after: Annotated[int, Meta(ge=0)] | None = None
    """The number of the last game whose result is not wanted."""


class MyRooms(Struct):
    """The rooms that a device remembers, and what it has to show for each."""

    rooms: Annotated[list[KnownRoom], Meta(max_length=100)]
    device: Device | None = None


class Message(Struct, tag_field="type", tag=str.lower, kw_only=True):
    pass


class Hello(Message):
    protocol: int
    keys: Keys = []
    device: Device | None = None
    invite: Key | None = None
    name: str = ""
    tv: bool = False
    music: MusicOffer = None


class Pong(Message):
    n: int


class Screen(Message):
    tv: bool
    music: MusicOffer = None


class Live(Message):
    """Its other fields belong to the pages, and are passed on unread."""


class Request(Message, kw_only=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]


class Move(Request):
    seat: int
    move: Any
    prompt: str | None = None
    until: int | None = None


class Order(Request):
    order: Any


class Undo(Request):
    version: int | None = None


class Start(Request):
    pass


class Pause(Request):
    pass


class Resume(Request):
    countdown: bool = False


class Skip(Request):
    pass


class Rematch(Request):
    pass


class Next(Request):
    game: str | None = None
    options: Plain | None = None
    start: bool = True
    arrange: bool = False
    number: int | None = None


class Configure(Request):
    game: str | None = None
    options: Plain = {}
    components: Plain | UnsetType | None = UNSET
    box_title: str | None = None
    """What to call the `components`."""
    box: str | None = None


class ProfileRequest(Request, kw_only=True):
    """A struct has one base with fields, so those of `Profile` are repeated here."""

    person: Person | UnsetType | None = UNSET
    name: str | UnsetType = UNSET
    character: Character | UnsetType | None = UNSET
    age: Age | UnsetType | None = UNSET
    bot: Level | UnsetType | None = UNSET
    helps: Helps | UnsetType = UNSET


class Join(ProfileRequest):
    shares: int | None = None
    wait: bool = False
    suit: bool = False
    outside: bool = False


class Edit(ProfileRequest):
    player: int
    hush: bool | UnsetType = UNSET
    shares: int | UnsetType | None = UNSET


class Remove(Request):
    player: int


class Offer(Request):
    player: int
    open: bool = True


class Claim(ProfileRequest):
    player: int


class Reclaim(Request):
    player: int | None


class Cover(Request):
    player: int
    on: bool = True


class TakeOver(Request, tag="take_over"):
    pass


class Appoint(Request):
    player: int


class Reorder(Request):
    players: list[int]


class Youngest(Request):
    player: int | None


class Lock(Request):
    locked: bool


class Admit(Request):
    guest: int
    allow: bool = True


class Learn(Request):
    pass


class Beat(Request):
    lesson: int
    beat: int
    move: Any = None


class LeaveLesson(Request, tag="leave_lesson"):
    pass


class Lesson(Request):
    pass


class Explain(Request):
    tip: TipName
    countdown: bool = False


class Understood(Request):
    tip: TipName


class Peek(Request):
    seat: int


class Sight(Request):
    seat: int
    after: Annotated[str, Meta(pattern=r"\A[0-9.]{0,40}[0-9]\Z")] = "0"
    """The `mark` of an earlier answer, whose events need not be sent again."""


class Coach(Request):
    seat: int
    question: Plain = {}


class Ceremony(Request):
    pass


_KINDS: dict[str, type[Message]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (
        *(Hello, Pong, Screen, Live, Move, Order, Undo, Start, Pause, Resume, Rematch, Next),
        *(Configure, Join, Edit, Remove, Offer, Claim, Appoint, Reorder, Youngest, Lock, Admit),
        *(Reclaim, Cover, TakeOver, Peek, Coach, Ceremony, Learn, Beat, LeaveLesson, Lesson),
        *(Skip, Explain, Understood, Sight),
    )
}


def read_message(data: object) -> Message:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise Misfit("", f'a message is an object with a "type", not {shown(data)}')
    if name not in _KINDS:
        raise Misfit("", f"there is no message {shown(name)}; {suggest(name, _KINDS)}")
    return typed(data, _KINDS[name])
