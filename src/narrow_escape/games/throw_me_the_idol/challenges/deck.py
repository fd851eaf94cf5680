"""The challenge deck: what is printed on each card, and what it pays."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

Shape = Literal["ladder", "block", "duel"]
Prop = Literal["idol", "sandbag", "whip", "arrow", "tarantula", "blindfold", "tile", "cards"]
Token = Literal["wood", "stone", "gold"]
Scores = tuple[int, int]
Rewards = tuple[tuple[Token, ...], tuple[Token, ...]]

_RUNGS: tuple[tuple[Token, ...], ...] = ((), ("wood",), ("stone",), ("gold",))


class RoomRules(Struct, frozen=True, kw_only=True):
    """A card's living-room form."""

    props: tuple[Prop, ...] = ()
    rules: str
    little: str = ""
    """The distance or time for a small child."""
    edge: str = ""
    clock: Literal["countdown", "caller", "longest", "fastest"] | None = None
    seconds: int = 0
    edge_seconds: int = 0
    little_seconds: int = 0


class Entry(Struct, frozen=True, kw_only=True):
    """One card of the deck."""

    id: str
    title: str
    shape: Shape | Literal["real"]
    """A card from the real deck says for itself who tries and what it pays."""
    per_team: int = 1
    blurb: str = ""
    edge: str = ""
    room: RoomRules


# The arcade's page reads the same file.
_FILE = Path(__file__).parent.parent / "web" / "challenges" / "deck.json"
TWELVE = {entry.id: entry for entry in msgspec.json.decode(_FILE.read_bytes(), type=list[Entry])}

REAL_CARD = Entry(
    id="real-deck",
    title="A card from your box",
    shape="real",
    room=RoomRules(
        rules="Turn over the top card of your own challenge deck, read it out and play it. "
        "Then enter the tokens that it pays.",
        clock="countdown",
    ),
)


def possible_scores(shape: Shape, race_winners: int) -> list[Scores]:
    scores = range(len(_RUNGS))
    match shape:
        case "ladder":
            return [(first, second) for first in scores for second in scores]
        case "block":
            return [(0, score) if race_winners else (score, 0) for score in scores]
        case "duel":
            return [(score, scores[-1] - score) for score in scores]


def rewards(shape: Shape, race_winners: int, scores: Scores) -> Rewards:
    """The tokens that each team earns, before any doubling."""
    if shape != "duel":
        return _RUNGS[scores[0]], _RUNGS[scores[1]]
    victors = scores.index(max(scores))
    prize: tuple[Token, ...] = ("gold",) if victors == race_winners else ("stone",)
    return ((), prize) if victors else (prize, ())
