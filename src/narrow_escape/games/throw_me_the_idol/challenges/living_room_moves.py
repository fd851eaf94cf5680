"""What seats can do with a card in the living room."""

from typing import Annotated

from msgspec import Meta

from narrow_escape.core.rules import Move
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores, Token

Winnings = Annotated[tuple[Token, ...], Meta(max_length=6)]


class Report(Move, frozen=True):
    """The scores of a challenge in the living room."""

    scores: Scores


class Award(Move, frozen=True):
    """The tokens that a card of the real deck pays each team, before any doubling."""

    tokens: tuple[Winnings, Winnings]


class Swap(Move, frozen=True):
    """Put back a living-room card that does not suit the room, and draw the next."""


LIVING_ROOM_MOVES: tuple[type[Move], ...] = (Report, Award, Swap)
