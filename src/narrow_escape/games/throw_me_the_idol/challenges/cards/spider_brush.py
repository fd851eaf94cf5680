"""Spider Brush: one finds the spiders by torchlight, and the other flicks them off as they run."""

from math import cos, dist, sin, tau
from random import Random

from msgspec import Struct

from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Handover,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import QUICKEST, Spot, Spots
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import (
    TICK,
    Place,
    Point,
    Trace,
    between,
    on_field,
    toward,
)
from narrow_escape.games.throw_me_the_idol.words import words

SPIDERS = (4, 5, 6)
TORCH_START = (500, 960)
TORCH_SPEED = 50
DWELL = 5
"""The ticks of light that it takes to find a spider."""
COLLAR = (500, 300)
LEFT, TOP, RIGHT, BOTTOM = 220, 400, 780, 880
"""The part of the back on which spiders roam."""
SWEEP = ((270, 830), (270, 450), (500, 450), (500, 830), (730, 830), (730, 450))

HANDS: dict[Skill, tuple[int, int, float]] = {
    "easy": (22, 820, 55),
    "normal": (26, 740, 49),
    "expert": (33, 640, 42),
}
"""A bot's speed with the torch, its time for each flick, and its error of aim."""


class Spiders(Struct, frozen=True):
    routes: tuple[tuple[Point, ...], ...]
    """Each spider lurks at its first point, and once found runs through the rest to the collar."""
    stride: int
    """The time from each point of a route to the next."""
    need: int
    flicks: int
    beam: int
    reach: int
    search: int
    """How long the torch burns."""


def whereabouts(spiders: Spiders, spider: int, time: int) -> Place | None:
    """Where a found spider is, until it has gone down the collar."""
    route = spiders.routes[spider]
    leg, into = divmod(time, spiders.stride)
    if leg >= len(route) - 1:
        return None
    return between(route[leg], route[leg + 1], into / spiders.stride)


def _lurking_places(count: int, random: Random) -> list[Point]:
    cells = random.sample([(column, row) for column in range(3) for row in range(3)], count)
    return [
        (LEFT + 215 * column + random.randint(0, 130), TOP + 185 * row + random.randint(0, 110))
        for column, row in cells
    ]


def _route(start: Point, darts: int, random: Random) -> tuple[Point, ...]:
    route = [start, start]
    for _ in range(darts):
        angle, length = random.uniform(0, tau), random.uniform(110, 200)
        x, y = route[-1][0] + length * cos(angle), route[-1][1] + length * sin(angle)
        route.append(on_field(min(max(x, LEFT), RIGHT), min(max(y, TOP), BOTTOM)))
    return (*route, on_field(*between(route[-1], COLLAR, 0.5)), COLLAR)


def _hit(spiders: Spiders, left: list[int], flick: Spot) -> int | None:
    """The nearest spider within reach of a flick."""
    places = ((whereabouts(spiders, spider, flick.at), spider) for spider in left)
    gaps = [(dist(place, flick.place), spider) for place, spider in places if place]
    return min(gaps)[1] if gaps and min(gaps)[0] <= spiders.reach else None


class SpiderBrush(Card[Spiders]):
    params = Spiders
    steps = (
        Step(role="mate", input=Trace, task=words("cards.spider-brush.spoken.tasks.mate")),
        Step(role="player", input=Spots, task=words("cards.spider-brush.spoken.tasks.player")),
    )

    def deal(self, terms: Terms, random: Random) -> Spiders:
        count = SPIDERS[terms.number] - terms.edge
        places = _lurking_places(count, random)
        routes = tuple(_route(place, 2 + index // 2, random) for index, place in enumerate(places))
        if terms.gentle:
            return Spiders(routes, 850, count - 1, count + 2, beam=150, reach=75, search=9000)
        return Spiders(routes, 620, count - 1, count + 1, beam=125, reach=65, search=6000)

    def judge(self, trial: Trial[Spiders]) -> Verdict | Handover:
        return self._judge_search(trial) if len(trial.inputs) == 1 else self._judge_flicks(trial)

    @staticmethod
    def _judge_search(trial: Trial[Spiders]) -> Verdict | Handover:
        spiders = trial.params
        torch: Trace = trial.inputs[0]
        torch.check(start=TORCH_START, speed=TORCH_SPEED, limit=spiders.search)
        found = [
            spider
            for spider, route in enumerate(spiders.routes)
            if sum(dist(point, route[0]) <= spiders.beam for point in torch.points[1:]) >= DWELL
        ]
        if len(found) < spiders.need:
            missed = len(spiders.routes) - len(found)
            remark = words("cards.spider-brush.spoken.verdicts.hidden", count=missed)
            return Verdict(False, remark, {"off": []})
        return Handover({"found": found})

    @staticmethod
    def _judge_flicks(trial: Trial[Spiders]) -> Verdict:
        spiders = trial.params
        flicks: Spots = trial.inputs[1]
        flicks.check(most=spiders.flicks, limit=spiders.stride * max(map(len, spiders.routes)))
        left, off = list(trial.handed["found"]), []
        for flick in flicks.spots:
            if (spider := _hit(spiders, left, flick)) is not None:
                left.remove(spider)
                off.append(spider)
        if len(off) >= spiders.need:
            return Verdict(True, words("cards.spider-brush.spoken.verdicts.brushed"), {"off": off})
        remark = words(
            "cards.spider-brush.spoken.verdicts.got_away", count=len(spiders.routes) - len(off)
        )
        return Verdict(False, remark, {"off": off})

    def example(self, trial: Trial[Spiders]) -> Trace | Spots:
        return Spots(()) if trial.inputs else Trace((TORCH_START,))

    def bot(self, trial: Trial[Spiders], skill: Skill, random: Random) -> Trace | Spots:
        return (self._flick if trial.inputs else self._search)(trial, skill, random)

    @staticmethod
    def _search(trial: Trial[Spiders], skill: Skill, random: Random) -> Trace:
        """Sweep up and down, and turn aside for a spider only once the beam has shown it."""
        spiders = trial.params
        speed = HANDS[skill][0] * random.uniform(0.8, 1.2)
        sweep = [on_field(random.gauss(x, 30), random.gauss(y, 30)) for x, y in SWEEP * 4]
        points = [TORCH_START] * random.randint(5, 10)
        light = {route[0]: 0 for route in spiders.routes}
        while sweep and light and len(points) * TICK <= spiders.search:
            glimpsed = [place for place, ticks in light.items() if ticks]
            points.append(toward(points[-1], (glimpsed or sweep)[0], speed))
            if points[-1] == sweep[0]:
                sweep.pop(0)
            lit = {
                at: ticks + (dist(points[-1], at) <= spiders.beam) for at, ticks in light.items()
            }
            light = {at: ticks for at, ticks in lit.items() if ticks < DWELL}
        return Trace(tuple(points))

    @staticmethod
    def _flick(trial: Trial[Spiders], skill: Skill, random: Random) -> Spots:
        spiders = trial.params
        _, pace, error = HANDS[skill]
        left, at, off = list(trial.handed["found"]), 0, 0
        flicks: list[Spot] = []
        while len(flicks) < spiders.flicks and off < spiders.need:
            at += max(round(random.gauss(pace, pace / 5)), QUICKEST)
            place = next(filter(None, (whereabouts(spiders, each, at) for each in left)), None)
            if place is None:
                break
            aim = on_field(random.gauss(place[0], error), random.gauss(place[1], error))
            flicks.append(Spot(*aim, at))
            if (spider := _hit(spiders, left, flicks[-1])) is not None:
                left.remove(spider)
                off += 1
        return Spots(tuple(flicks))

    def lasts(self, trial: Trial[Spiders]) -> int:
        made: Trace | Spots = trial.inputs[-1]
        return made.lasts + (1900 if len(trial.inputs) > 1 else 700)


CARD = SpiderBrush()
