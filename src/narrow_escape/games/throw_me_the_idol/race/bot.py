"""A bot for the race, which takes a human time to spot a match."""

from random import Random

from msgspec import Struct

from narrow_escape.core.bots import Decision, Level, Sight
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games.throw_me_the_idol.race.advice import Position, position
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement


class Skill(Struct, frozen=True):
    spotting: int
    """The mean time to find a match and lay the card, in milliseconds."""
    noticing: float
    """The chance of noticing any one match."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(4650, 0.6),
    "normal": Skill(3020, 0.8),
    "expert": Skill(1800, 0.97),
}
_GETTING_READY = 1200
_LETTING_PEOPLE_PICK = 5000
_DRAWING = 500
_LETTING_PEOPLE_DRAW = 2500
_LETTING_PEOPLE_LOOK = 3000


class RaceBot:
    def __init__(self, skill: Skill, random: Random) -> None:
        self._skill = skill
        self._random = random

    def decide(self, sight: Sight) -> Decision | None:
        team = sight.view["teams"][sight.seat % 2]
        teammates = sight.people.intersection(team["seats"])
        if {"do": "ready"} in sight.legal:
            return Decision({"do": "ready"}, _LETTING_PEOPLE_PICK if teammates else _GETTING_READY)
        if sight.view["phase"] != "race":
            return None
        if sight.seat == team["explorer"]:
            return self._explore(sight, bool(teammates))
        if {"do": "draw"} in sight.legal:
            has_human_dealer = bool(teammates - {team["explorer"]})
            return Decision({"do": "draw"}, _LETTING_PEOPLE_DRAW if has_human_dealer else _DRAWING)
        return self._point(sight) if team["explorer"] in sight.people else None

    def _explore(self, sight: Sight, has_human_dealer: bool) -> Decision:
        side = position(sight.view, sight.seat)
        matches = side.matches()
        if pointed := _pointed_at(sight, matches):
            return Decision({"do": "place"} | pointed, self._skill.spotting // 3)
        if {"do": "draw"} in sight.legal and not (has_human_dealer and matches):
            return Decision({"do": "draw"}, _LETTING_PEOPLE_DRAW if has_human_dealer else _DRAWING)
        if matches:
            return Decision({"do": "place"} | plain(self._spot(side, matches)), self._time())
        return Decision({"do": "restart" if side.row else "recycle"}, self._time() // 2)

    def _point(self, sight: Sight) -> Decision | None:
        """Once for a position, when the Explorer has had time to look, unless another has."""
        side = position(sight.view, sight.seat)
        matches = side.matches()
        if not matches or any(message.get("kind") == "point" for message in sight.live):
            return None
        point = {"kind": "point"} | plain(self._spot(side, matches))
        return Decision(live=point, delay=_LETTING_PEOPLE_LOOK + self._time())

    def _spot(self, side: Position, matches: list[Placement]) -> Placement:
        noticed = [spot for spot in matches if self._random.random() < self._skill.noticing]
        # Equally good matches are taken at random, so that recycling cannot go round in a circle.
        return min(
            noticed or matches,
            key=lambda spot: (spot.distance(side.chamber), self._random.random()),
        )

    def _time(self) -> int:
        return round(self._skill.spotting * self._random.uniform(0.6, 1.4))


def _pointed_at(sight: Sight, matches: list[Placement]) -> Plain | None:
    """The match that a teammate last pointed out, if it is one."""
    spots: list[Plain] = plain(matches)
    for message in reversed(sight.live):
        seat = message.get("seat")
        if message.get("kind") == "point" and seat in sight.view["teams"][sight.seat % 2]["seats"]:
            return next((spot for spot in spots if spot.items() <= message.items()), None)
    return None
