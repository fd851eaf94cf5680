"""What an on-screen card defines.

A card is the module `cards/<id with underscores>.py`, which exports `CARD`. It deals one try,
judges its inputs and plays it as a bot. Turns, clocks, practice and scores are not its concern.

Lengths are whole units of a square field, with y pointing down. Times are whole milliseconds on
the player's own device, since it showed the step.
"""

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from narrow_escape.core.plain import Plain
from narrow_escape.core.words import Reference
from narrow_escape.games.throw_me_the_idol.challenges.worded import Worded

FIELD = 1000
TRIES = 3

Role = Literal["player", "mate", "rival"]
"""The one who tries, their teammate on a card for four, and the opponent on a block card."""
Skill = Literal["easy", "normal", "expert"]
ParamsT = TypeVar("ParamsT", bound=Struct)


class Input(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player did in one step, in whole numbers. Bound its fields with `msgspec.Meta`."""


class Step(Struct, frozen=True, kw_only=True):
    """One person's part of a try. Its clock starts when that person says go."""

    role: Role
    input: type[Input]
    task: str
    """A phrase to follow the player's name: "pull the sandbag back and let go"."""
    seconds: int = 30
    """How long the page may take over it. After that, and a grace, the try is missed."""


class Terms(Struct, frozen=True, kw_only=True):
    """How hard a try is to be."""

    number: int = 0
    """Which of the three tries, from 0. Practice is dealt as the first."""
    edge: bool = False
    """Whether the Race Winners are trying. On a block card they always are."""
    gentle: bool = False


class Trial(Struct, Generic[ParamsT], frozen=True, kw_only=True):
    """One try so far. Pages get the same, as plain data."""

    terms: Terms
    params: ParamsT
    secret: Plain | None = None
    """From `Card.hide`; `None` for a reader who may not know it."""
    inputs: tuple[Any, ...] = ()
    """One for each finished step, of that step's type."""
    handed: Plain = {}
    """From the last `Handover`."""


class Handover(Struct, frozen=True):
    """The try goes on to its next step, which is told `data`, such as the idol's flight."""

    data: Plain = {}


class Verdict(Worded, frozen=True):
    """How a try ended."""

    success: bool
    remark: str
    """Why: "Too heavy!". A card gives one of its `spoken.verdicts`, whose arguments are numbers."""
    show: Plain = {}
    """What the page needs to act the ending out, such as key frames."""
    mark: int = 0
    """In a duel the higher mark takes the bout, and a tie goes to the Race Winners."""
    remark_phrase: Reference | None = None
    """`None` where a record of revision 1 holds English that no catalogue has."""


class Card(ABC, Generic[ParamsT]):
    """The object holds nothing.

    In a duel there is one step, and each side has a trial of its own, dealt from the same random
    numbers on its own terms; so draw the same numbers whatever the terms.
    """

    params: type[ParamsT]
    steps: ClassVar[tuple[Step, ...]]
    keeper: ClassVar[Role | None] = None
    """The one role that sees the secret. On a shared screen it does so only in its own step."""

    @abstractmethod
    def deal(self, terms: Terms, random: Random) -> ParamsT:
        """A try's parameters, which everyone sees from the moment that it starts."""

    def hide(self, terms: Terms, params: ParamsT, random: Random) -> Plain | None:
        """What only the `keeper` may know until the verdict."""
        return None

    @abstractmethod
    def judge(self, trial: Trial[ParamsT]) -> Verdict | Handover:
        """Judge the newest of `trial.inputs`, or raise `IllegalMove` if it is impossible.

        The last step must get a verdict, and an earlier one may.
        """

    @abstractmethod
    def example(self, trial: Trial[ParamsT]) -> Input:
        """A legal input for the next step, which stands in for an absent rival too.

        The trial comes without its secret.
        """

    @abstractmethod
    def bot(self, trial: Trial[ParamsT], skill: Skill, random: Random) -> Input:
        """A legal input for the next step, with a person's errors, from what its role sees."""

    def lasts(self, trial: Trial[ParamsT]) -> int:
        """About how long a page takes to act out the newest input; bots wait for it."""
        return 2500


AnyCard = Card[Any]
AnyTrial = Trial[Any]


@cache
def find_card(card_id: str) -> AnyCard:
    """The on-screen form of one of the twelve cards."""
    card: AnyCard = import_module(f"{__package__}.cards.{card_id.replace('-', '_')}").CARD
    return card
