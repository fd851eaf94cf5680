"""Blind Passage: the guide alone sees the pits and marks a way with fireflies, which soon fade."""

from math import cos, dist, sin, tau
from random import Random

from msgspec import Struct

from narrow_escape.core.plain import Plain
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Handover,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import Spot, Spots
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import (
    TICK,
    Point,
    Trace,
    between,
    distance_to,
    on_field,
    toward,
)
from narrow_escape.games.throw_me_the_idol.words import words

FIREFLIES = 3
STUDY = 25_000
SPEED = 45
STROLL = 20
"""A bot's speed."""
REACH = 60
"""How near to the idol is near enough."""
SMALLEST, RIM = 48, 8
CLEARANCE = (62, 48, 38)
"""From the middle of the safe way to the nearest pit, for each try."""

ERRORS: dict[Skill, float] = {"easy": 60, "normal": 43, "expert": 28}
"""How far a bot misplaces a firefly that it has to remember."""


class Passage(Struct, frozen=True):
    start: Point
    idol: Point
    limit: int
    glow: int
    """How long the walker sees the fireflies. Unless gentle, the first step scatters them too."""


def _dig_pits(way: list[Point], clearance: int, random: Random) -> list[list[int]]:
    """Pits as x, y and radius: first some that hug the way, and then others to fill the floor."""
    pits: list[list[int]] = []
    for attempt in range(150):
        if attempt < 80:
            leg, angle = random.randrange(len(way) - 1), random.uniform(0, tau)
            x, y = between(way[leg], way[leg + 1], random.random())
            away = clearance + random.uniform(55, 100)
            centre = on_field(x + away * cos(angle), y + away * sin(angle))
        else:
            centre = random.randrange(1000), random.randrange(1000)
        if any(dist(centre, (x, y)) < size + SMALLEST + RIM for x, y, size in pits):
            continue
        radius = min(
            distance_to(centre, way) - clearance,
            dist(centre, way[0]) - 95,
            dist(centre, way[-1]) - 95,
            random.uniform(85, 115),
            *(dist(centre, (x, y)) - size - RIM for x, y, size in pits),
        )
        if radius >= SMALLEST:
            pits.append([*centre, int(radius)])
    return pits


class BlindPassage(Card[Passage]):
    params = Passage
    steps = (
        Step(role="mate", input=Spots, task=words("cards.blind-passage.spoken.tasks.mate")),
        Step(
            role="player",
            input=Trace,
            task=words("cards.blind-passage.spoken.tasks.player"),
        ),
    )
    keeper = "mate"

    def deal(self, terms: Terms, random: Random) -> Passage:
        limit = 20_000 if terms.gentle else 10_000 + 5000 * terms.edge
        start, idol = (random.randint(350, 650), 910), (random.randint(350, 650), 100)
        return Passage(start, idol, limit, limit if terms.gentle else limit // 4)

    def hide(self, terms: Terms, params: Passage, random: Random) -> Plain:
        clearance = CLEARANCE[terms.number] + 30 * terms.gentle
        straight_on = [params.start, params.idol]
        while True:
            side = random.choice((-1, 1))
            bends = [
                (500 + side * turn * random.randint(150, 330), level + random.randint(-35, 35))
                for turn, level in ((1, 740), (-1, 505), (1, 270))
            ]
            pits = _dig_pits([params.start, *bends, params.idol], clearance, random)
            if any(distance_to((x, y), straight_on) < size - 20 for x, y, size in pits):
                return {"pits": pits, "bends": [list(bend) for bend in bends]}

    def judge(self, trial: Trial[Passage]) -> Verdict | Handover:
        if len(trial.inputs) == 1:
            trial.inputs[0].check(most=FIREFLIES, limit=STUDY)
            return Handover()
        assert trial.secret is not None
        passage, pits = trial.params, trial.secret["pits"]
        walk: Trace = trial.inputs[-1]
        walk.check(start=passage.start, speed=SPEED, limit=passage.limit)
        holes = [((x, y), radius) for x, y, radius in pits]
        for tick, here in enumerate(walk.points):
            for index, (centre, radius) in enumerate(holes):
                if dist(here, centre) < radius:
                    return Verdict(
                        False,
                        words("cards.blind-passage.spoken.verdicts.pit"),
                        {"ticks": tick, "pit": index},
                    )
            if dist(here, passage.idol) <= REACH:
                return Verdict(
                    True,
                    words("cards.blind-passage.spoken.verdicts.reached"),
                    {"ticks": tick, "pit": None},
                )
        return Verdict(
            False,
            words("cards.blind-passage.spoken.verdicts.lost"),
            {"ticks": len(walk.points) - 1, "pit": None},
        )

    def example(self, trial: Trial[Passage]) -> Spots | Trace:
        return Trace((trial.params.start,)) if trial.inputs else Spots(())

    def bot(self, trial: Trial[Passage], skill: Skill, random: Random) -> Spots | Trace:
        return (self._walk if trial.inputs else self._guide)(trial, ERRORS[skill], random)

    @staticmethod
    def _guide(trial: Trial[Passage], error: float, random: Random) -> Spots:
        assert trial.secret is not None
        spots, at = [], 400
        for x, y in trial.secret["bends"]:
            at += random.randint(700, 1100)
            spots.append(
                Spot(*on_field(random.gauss(x, error / 2), random.gauss(y, error / 2)), at)
            )
        return Spots(tuple(spots))

    @staticmethod
    def _walk(trial: Trial[Passage], error: float, random: Random) -> Trace:
        passage = trial.params
        points = [passage.start] * random.randint(25, 40)
        targets = []
        blur = error * max((2000 / passage.glow) ** 0.3, 0.6)
        for spot in trial.inputs[0].spots:
            targets.append(on_field(random.gauss(spot.x, blur), random.gauss(spot.y, blur)))
        for target in (*targets, passage.idol):
            while points[-1] != target and dist(points[-1], passage.idol) > REACH:
                points.append(toward(points[-1], target, STROLL))
        return Trace(tuple(points[: passage.limit // TICK + 1]))

    def lasts(self, trial: Trial[Passage]) -> int:
        made: Spots | Trace = trial.inputs[-1]
        return made.lasts + (2200 if len(trial.inputs) > 1 else 900)


CARD = BlindPassage()
