"""What seats can do with a card in the living room."""

from typing import Annotated, Literal

from msgspec import Meta

from narrow_escape.core.rules import Move
from narrow_escape.games.throw_me_the_idol.challenges.card import Skill
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores, Token

MOST_SECONDS = 600
Winnings = Annotated[tuple[Token, ...], Meta(max_length=6)]


class Report(Move, frozen=True):
    """The scores of a challenge in the living room."""

    scores: Scores


class Award(Move, frozen=True):
    """The tokens that a card of the real deck pays each team, before any doubling."""

    tokens: tuple[Winnings, Winnings]


class Swap(Move, frozen=True):
    """Put back a living-room card that does not suit the room, and draw the next."""


class Claim(Move, frozen=True):
    """Put a result to the other team, who agree by playing it."""

    result: Report | Award


class Dispute(Move, frozen=True):
    """Say no to the other team's result, or take back one's own."""


class StartClock(Move, frozen=True):
    """Count in the card's timer, stopwatch or caller. Only a timer takes `seconds`."""

    seconds: Annotated[int, Meta(ge=0, le=MOST_SECONDS)] = 0


class StopClock(Move, frozen=True):
    """Take a team's time on the stopwatch; with no team, put any clock away."""

    team: Literal[0, 1] | None = None


class Roll(Move, frozen=True):
    """Let dice take the tries of a team of bots."""

    team: Literal[0, 1]
    level: Skill


class PlayOnScreen(Move, frozen=True):
    """Take the card to the screen, where a bot can be the opponent that it needs."""


LIVING_ROOM_MOVES: tuple[type[Move], ...] = (
    Report,
    Award,
    Swap,
    Claim,
    Dispute,
    StartClock,
    StopClock,
    Roll,
    PlayOnScreen,
)
