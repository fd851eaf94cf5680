"""Bots that remember as well as their level allows, and are good company for a child."""

from dataclasses import dataclass
from math import inf
from random import Random

from narrow_escape.core.bots import Bot, Decision, Level, Sight
from narrow_escape.core.plain import Plain
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX
from narrow_escape.games.dinosaur_escape.memory import Memory, flips
from narrow_escape.games.dinosaur_escape.planner import Planner

SHOWING_MS = 3000
"""How long pages show a flipped token before the die can be tapped."""
ASKING_MS = 4500
"""How long a bot points at a fern, for people to choose another, before it flips."""
OFFERING_MS = 12_000
"""How long a bot waits for a person to tap the winning space, before it goes there itself."""
_FOLLOWING_MS = 900
_HELPING_MS = 7000
_THINKING_MS = 900
_HOP_MS = 700
# About how long pages take to act each event out, so that a bot does not talk over them.
_SCENE_MS = {"rolled": 900, "volcano_grew": 3600, "escaped": 3900}


@dataclass(frozen=True)
class Skill:
    span: float
    """For how many further flips a plain token is remembered, on average."""
    care: float
    """The share of moves that are planned; the others are random."""


SKILLS: dict[Level, Skill] = {
    "random": Skill(span=0, care=0),
    "easy": Skill(span=4, care=0.7),
    "normal": Skill(span=16, care=0.92),
    "expert": Skill(span=inf, care=1),
}
_PIECES_TO_SPARE = 5  # With fewer to come, leaving the last flip to a person could lose the game.
_MEMORABLE = 3  # A dinosaur stays in mind this many times as long as a rock.


class Partner:
    """Among people it points before it flips, follows their pointing, and offers them the win."""

    def __init__(self, skill: Skill, random: Random) -> None:
        self._skill = skill
        self._random = random
        self._spans: list[float] = []

    def decide(self, sight: Sight) -> Decision | None:
        people = sight.people - {sight.seat}
        if not sight.legal:
            return self._help(sight) if sight.view["turn"] in people else None
        if sight.view["phase"] == "roll":
            return Decision(sight.legal[0], _pause(sight))
        planner = Planner(sight, self.recall(sight))
        if sight.view["phase"] == "flip" and people:
            return self._ask_then_flip(sight, planner, people)
        if people and (winning := [move for move in sight.legal if _wins(move, planner)]):
            return _offer_then_win(sight, planner, winning[0])
        return Decision(self._choose(sight, planner), _pause(sight))

    def recall(self, sight: Sight) -> Memory:
        """Each flip is given a span once, so what has been forgotten stays forgotten."""
        seen = flips(sight)
        for flip in seen[len(self._spans) :]:
            mean = self._skill.span * (_MEMORABLE if flip["token"] in (*SPECIES, T_REX) else 1)
            self._spans.append(mean * self._random.expovariate(1))
        recalled = [flip for n, flip in enumerate(seen) if len(seen) - 1 - n < self._spans[n]]
        return Memory.of(sight.view, recalled)

    def _choose(self, sight: Sight, planner: Planner, *, modest: bool = False) -> Plain:
        moves = [move for move in sight.legal if not (modest and _could_win(move, planner))]
        moves = moves or list(sight.legal)
        self._random.shuffle(moves)
        if self._random.random() >= self._skill.care:
            return moves[0]
        if sight.view["phase"] == "flip":
            return {"do": "flip", "fern": planner.best_fern([move["fern"] for move in moves])}
        return planner.best_placing(moves)

    def _ask_then_flip(self, sight: Sight, planner: Planner, people: frozenset[int]) -> Decision:
        for seats, delay in ((people, _FOLLOWING_MS), (frozenset([sight.seat]), ASKING_MS)):
            for fern in reversed(_pointed(sight, seats)):
                if (flip := {"do": "flip", "fern": fern}) in sight.legal:
                    return Decision(flip, delay)
        fern = self._choose(sight, planner, modest=_has_turns_to_spare(sight))["fern"]
        return Decision(delay=_pause(sight), live={"kind": "point", "fern": fern})

    def _help(self, sight: Sight) -> Decision | None:
        """Point once at a rescue, after the person has had time to remember it alone."""
        if sight.view["phase"] != "flip" or _pointed(sight, frozenset([sight.seat])):
            return None
        planner = Planner(sight, self.recall(sight))
        rescues = planner.rescues(planner.movers)
        if not rescues:
            return None
        point = {"kind": "point", "fern": rescues[0]}
        return Decision(delay=_pause(sight) + _HELPING_MS, live=point)


def make_bot(level: Level, random: Random) -> Bot:
    return Partner(SKILLS[level], random)


def _pointed(sight: Sight, seats: frozenset[int]) -> list[int]:
    """The ferns that these seats have pointed at. Pointing comes from pages, unchecked."""
    return [
        live["fern"]
        for live in sight.live
        if live.get("kind") == "point" and live.get("seat") in seats
        if type(live.get("fern")) is int
    ]


def _wins(placing: Plain, planner: Planner) -> bool:
    rescues = planner.rescues(planner.after(placing))
    return planner.tokens_stay_up and len(rescues) == len(planner.movers)


def _offer_then_win(sight: Sight, planner: Planner, winning: Plain) -> Decision:
    """Point at the winning space, and go there once somebody taps it, or nobody does."""
    dinosaur, space = next(iter(planner.after(winning).items()))
    pointers = {live.get("seat") for live in sight.live if live.get("space") == space}
    if not pointers:
        offer = {"kind": "point", "dinosaur": dinosaur, "space": space}
        return Decision(delay=_pause(sight), live=offer)
    return Decision(winning, OFFERING_MS if pointers == {sight.seat} else 0)


def _has_turns_to_spare(sight: Sight) -> bool:
    """Only at the standard level, where remembering the last fern is a person's moment."""
    to_come: int = sight.setup["components"]["volcano_pieces"] - sight.view["volcano"]
    return sight.setup["options"]["level"] == "standard" and to_come >= _PIECES_TO_SPARE


def _could_win(move: Plain, planner: Planner) -> bool:
    """Whether the flip might make the last rescue, for all that the bot knows."""
    if len(planner.movers) > 1:
        return False
    [(species, space)] = planner.movers.items()
    fern = move["fern"]
    might_hide = planner.found.get(species, fern) == fern
    might_hide &= planner.memory.tokens.get(fern, species) == species
    return might_hide and planner.habitats[fern] == planner.path[space]


def _pause(sight: Sight) -> int:
    """Long enough for everyone to have seen what last happened."""
    last: Plain = sight.events[-1] if sight.events else {"kind": "start"}
    scene = _SCENE_MS.get(last["kind"], 0)
    if last["kind"] in ("walked", "regrouped"):
        scene = _HOP_MS * len(last["spaces"])
    if sight.view["revealed"]:
        scene = max(scene, SHOWING_MS)
    return scene + _THINKING_MS
