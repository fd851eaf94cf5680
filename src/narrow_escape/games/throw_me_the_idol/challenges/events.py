"""What everyone sees happen in a challenge, and how the story tells it."""

from collections.abc import Sequence

from msgspec import Struct

from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol.challenges.card import AnyTrial, Role, Verdict
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores
from narrow_escape.games.throw_me_the_idol.challenges.options import Form


class ChallengeBegan(Event, frozen=True):
    card: str
    title: str


class ChallengeActed(Event, frozen=True, kw_only=True):
    """A seat made its input, which is the newest of the trial's."""

    card: str
    key: int
    team: int
    seat: int
    cast: dict[Role, int]
    trial: AnyTrial
    handed_over: bool


class Outcome(Struct, frozen=True, kw_only=True):
    team: int
    cast: dict[Role, int]
    trial: AnyTrial
    verdict: Verdict
    forfeited: bool
    scored: bool


class ChallengeJudged(Event, frozen=True, kw_only=True):
    """A try ended, and its secret is out. A duel's bout has two outcomes."""

    card: str
    key: int
    practice: bool
    outcomes: tuple[Outcome, ...]


class ChallengeSkipped(Event, frozen=True):
    seat: int


class ChallengeSwitched(Event, frozen=True):
    forms: tuple[Form, ...]


class ChallengeEnded(Event, frozen=True):
    title: str
    scores: Scores | None
    """`None` for a card of the real deck."""


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ChallengeBegan():
            return f"The challenge is {event.title}."
        case ChallengeJudged(practice=False):
            return " ".join(_tell(outcome, names) for outcome in event.outcomes)
        case ChallengeSkipped():
            return f"The challenge goes on without {names[event.seat]}."
        case ChallengeEnded(scores=(first, second)):
            return f"{event.title} ends {first} to {second}."
    return None


def _tell(outcome: Outcome, names: Sequence[str]) -> str:
    result = "scores" if outcome.scored else "does not score"
    return f"{names[outcome.cast['player']]} {result} ({outcome.verdict.remark})"
