"""The challenge deck: what is printed on each card, and what it pays."""

from typing import Literal

from narrow_escape.core.words import Reference
from narrow_escape.games.throw_me_the_idol.challenges.worded import Worded
from narrow_escape.games.throw_me_the_idol.words import words

Shape = Literal["ladder", "block", "duel"]
Prop = Literal["idol", "sandbag", "whip", "arrow", "tarantula", "blindfold", "tile", "cards"]
Clock = Literal["countdown", "caller", "longest", "fastest"]
Token = Literal["wood", "stone", "gold"]
Scores = tuple[int, int]
Rewards = tuple[tuple[Token, ...], tuple[Token, ...]]

_RUNGS: tuple[tuple[Token, ...], ...] = ((), ("wood",), ("stone",), ("gold",))


class RoomRules(Worded, frozen=True, kw_only=True):
    """A card's living-room form."""

    props: tuple[Prop, ...] = ()
    rules: str
    little: str = ""
    """The distance or time for a small child."""
    edge: str = ""
    clock: Clock | None = None
    seconds: int = 0
    edge_seconds: int = 0
    little_seconds: int = 0
    rules_phrase: Reference | None = None
    little_phrase: Reference | None = None
    edge_phrase: Reference | None = None


class Entry(Worded, frozen=True, kw_only=True):
    """One card of the deck. One that the players wrote has no phrases."""

    id: str
    title: str
    shape: Shape | Literal["real"]
    """A card from the real deck says for itself who tries and what it pays."""
    per_team: int = 1
    blurb: str = ""
    edge: str = ""
    room: RoomRules
    title_phrase: Reference | None = None
    blurb_phrase: Reference | None = None
    edge_phrase: Reference | None = None


def _printed(
    card: str,
    shape: Shape,
    props: tuple[Prop, ...],
    *,
    per_team: int = 1,
    clock: Clock | None = None,
    seconds: tuple[int, int, int] = (0, 0, 0),
) -> Entry:
    """`seconds` is the usual time, the Race Winners' and a little one's."""
    room = RoomRules(
        props=props,
        rules=words(f"cards.{card}.spoken.rules"),
        little=words(f"cards.{card}.little"),
        edge=words(f"cards.{card}.room_edge"),
        clock=clock,
        seconds=seconds[0],
        edge_seconds=seconds[1],
        little_seconds=seconds[2],
    )
    return Entry(
        id=card,
        title=words(f"cards.{card}.spoken.title"),
        shape=shape,
        per_team=per_team,
        blurb=words(f"cards.{card}.spoken.blurb"),
        edge=words(f"cards.{card}.edge"),
        room=room,
    )


_PRINTED = (
    _printed("throw-me-the-idol", "ladder", ("idol",), per_team=2),
    _printed("pressure-plate", "ladder", ("sandbag", "tile")),
    _printed("arrow-alley", "block", ("arrow", "idol", "sandbag")),
    _printed(
        "the-swap",
        "ladder",
        ("idol", "sandbag", "blindfold", "tile"),
        clock="countdown",
        seconds=(3, 5, 8),
    ),
    _printed("whip-swing", "ladder", ("whip", "idol"), clock="countdown", seconds=(15, 20, 30)),
    _printed("quick-draw", "duel", ("idol",), clock="caller"),
    _printed(
        "blind-passage",
        "ladder",
        ("blindfold", "idol", "cards"),
        per_team=2,
        clock="countdown",
        seconds=(20, 25, 40),
    ),
    _printed("idol-balance", "duel", ("idol",), clock="longest"),
    _printed("boulder-run", "duel", ("sandbag",), clock="fastest"),
    _printed("tarantula-bluff", "block", ("tarantula", "idol")),
    _printed("dark-steps", "ladder", ("cards",)),
    _printed("spider-brush", "ladder", ("tarantula", "tile"), per_team=2),
)
TWELVE = {entry.id: entry for entry in _PRINTED}

REAL_CARD = Entry(
    id="real-deck",
    title=words("cards.real-deck.spoken.title"),
    shape="real",
    room=RoomRules(
        rules=words("cards.real-deck.spoken.rules"),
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
