"""What everyone sees happen in a challenge, and how the story tells it."""

from collections.abc import Sequence

from msgspec import Struct

from narrow_escape.core.rules import Event
from narrow_escape.core.words import Reference
from narrow_escape.games.throw_me_the_idol.challenges.card import AnyTrial, Role, Verdict
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores
from narrow_escape.games.throw_me_the_idol.challenges.options import Form
from narrow_escape.games.throw_me_the_idol.words import words


class ChallengeBegan(Event, frozen=True):
    card: str
    title: str
    title_phrase: Reference | None = None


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
    title_phrase: Reference | None = None


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ChallengeBegan():
            return words("challenges.story.began", title=event.title)
        case ChallengeJudged(practice=False):
            return " ".join(_tell(outcome, names) for outcome in event.outcomes)
        case ChallengeSkipped():
            return words("challenges.story.skipped", name=names[event.seat])
        case ChallengeEnded(scores=(first, second)):
            return words("challenges.story.ended", title=event.title, first=first, second=second)
    return None


def _tell(outcome: Outcome, names: Sequence[str]) -> str:
    key = "challenges.story.scored" if outcome.scored else "challenges.story.missed"
    return words(key, name=names[outcome.cast["player"]], remark=outcome.verdict.remark)
