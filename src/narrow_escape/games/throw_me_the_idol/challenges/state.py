"""The challenges' part of a game's state."""

from typing import Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    AnyCard,
    AnyTrial,
    Role,
    Step,
    Verdict,
    find_card,
)
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE, Entry, Rewards, Scores
from narrow_escape.games.throw_me_the_idol.challenges.living_room_state import LivingRoom
from narrow_escape.games.throw_me_the_idol.challenges.options import Form, Options
from narrow_escape.games.throw_me_the_idol.challenges.progress import Progress
from narrow_escape.games.throw_me_the_idol.words import words

Stage = Literal["brief", "set", "try", "room"]
"""The demonstration; the wait for `go`; a step with its clock running; the living room."""
Players = tuple[tuple[int, ...], tuple[int, ...]]


class Lane(Struct, kw_only=True):
    """One team's current try. A duel has two at once."""

    team: int
    cast: dict[Role, int]
    trial: AnyTrial | None = None
    """Dealt only when the try starts, so that nobody can study it."""
    verdict: Verdict | None = None
    forfeited: bool = False
    progress: Progress | None = None
    """`None` unless a page keeps the time of this step."""


class Result(Struct, frozen=True, kw_only=True):
    swapped: bool = False
    scores: Scores = (0, 0)
    rewards: Rewards = ((), ())
    leaders: tuple[int, ...] = ()
    """The teams that did best."""


class Challenge(Struct, kw_only=True):
    entry: Entry
    race_winners: int
    players: Players
    forms: list[Form]
    tries: tuple[list[bool], list[bool]]
    """For each team, whether each of its counted tries on screen scored."""
    stage: Stage = "room"
    lanes: list[Lane] = []
    practice: bool = False
    agreed: set[int] = set()
    """The seats that have answered the brief, or said go."""
    absent: set[int] = set()
    started: int = 0
    underway: bool = False
    """Whether a try that counts has started."""
    living_room: LivingRoom = field(default_factory=LivingRoom)

    def copy(self) -> Self:
        return replace(
            self,
            forms=self.forms.copy(),
            tries=(self.tries[0].copy(), self.tries[1].copy()),
            lanes=[replace(lane, cast=lane.cast.copy()) for lane in self.lanes],
            agreed=self.agreed.copy(),
            absent=self.absent.copy(),
            living_room=self.living_room.copy(),
        )

    @property
    def on_screen(self) -> bool:
        """Whether the card has an on-screen form at all."""
        return self.entry.id in TWELVE

    @property
    def card(self) -> AnyCard:
        return find_card(self.entry.id)

    def step(self, lane: Lane) -> Step:
        """The step that the lane is at, or that it ended on."""
        steps = self.card.steps
        return steps[min(len(lane.trial.inputs), len(steps) - 1) if lane.trial else 0]

    def actor(self, lane: Lane) -> int:
        return lane.cast[self.step(lane).role]

    def lane_of(self, seat: int) -> Lane:
        return next(lane for lane in self.lanes if self.actor(lane) == seat)


class Contest(Struct, kw_only=True):
    """The deck and the current challenge, from the start of a game to its end."""

    options: Options
    gentle: list[bool]
    revision: int
    deck: list[Entry] = []
    """In no order: a card is picked by chance when it is drawn."""
    current: Challenge | None = None
    result: Result | None = None
    key: int = 0
    """Counts stages, so that it names the decision at hand."""

    def copy(self) -> Self:
        current = self.current and self.current.copy()
        return replace(self, gentle=self.gentle.copy(), deck=self.deck.copy(), current=current)

    @property
    def challenge(self) -> Challenge:
        if self.current is None:
            raise IllegalMove(words("challenges.refusals.no_challenge"))
        return self.current

    @property
    def keeps_progress(self) -> bool:
        """A game of revision 1 takes only the moves that its own release can read."""
        return self.revision > 1

    def enter(self, stage: Stage) -> None:
        self.key += 1
        self.challenge.stage = stage
        self.challenge.agreed = set()
