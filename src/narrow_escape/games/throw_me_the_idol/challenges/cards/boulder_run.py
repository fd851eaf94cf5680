"""Boulder Run: trace a winding tunnel ahead of the boulder; each bump on a wall costs time."""

from itertools import pairwise
from math import cos, dist, pi, sin
from random import Random

from msgspec import Struct

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import in_seconds
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import (
    TICK,
    Place,
    Point,
    Trace,
    between,
    nearest_on,
    on_field,
    toward,
)
from narrow_escape.games.throw_me_the_idol.words import words

SPEED = 42
DAZE = 10
"""The ticks after a bump in which the wall costs nothing more."""
GIVE = 6
"""How far a runner may sink into the wall before a trace is impossible."""
LOOK = 3
"""The stretches of tunnel, each way, among which a runner is sought from tick to tick."""
BEHIND = 28
HEAD_START = 1000

RUNNERS: dict[Skill, tuple[float, float]] = {
    "easy": (18, 22),
    "normal": (23, 20),
    "expert": (29, 19),
}
"""A bot's usual speed, and how far it strays from the middle."""


class Tunnel(Struct, frozen=True):
    line: tuple[Point, ...]
    """The middle, from the start to the way out."""
    room: int
    """How far from the middle a runner may stray without a bump."""
    penalty: int
    limit: int
    """When the boulder, at a steady pace, seals the way out."""
    start: int
    """The head start, which comes off the runner's time."""


def _dig(random: Random) -> tuple[Point, ...]:
    """Three wavy galleries, one above another, joined by hairpin bends."""
    line: list[Place] = []
    for gallery, (left, right) in enumerate(((90, 750), (750, 250), (250, 930))):
        level = 170 + 330 * gallery
        waves, height = random.choice((2, 3, 3, 4)), random.choice((-1, 1)) * random.randint(45, 62)
        for step in range(24):
            part = step / 24
            wave = height * sin(waves * pi * part) * sin(pi * part) ** 0.5
            line.append((left + (right - left) * part, level + wave))
        if gallery < 2:
            out = 150 if right > left else -150
            turn = (pi * step / 16 for step in range(16))
            line += [(right + out * sin(angle), level + 165 - 165 * cos(angle)) for angle in turn]
    mirrored = random.random() < 0.5
    return tuple(on_field(1000 - x if mirrored else x, y) for x, y in line)


def locate(line: tuple[Point, ...], place: Place, near: int) -> tuple[float, int]:
    """How far `place` is from the tunnel's middle, and beside which stretch."""
    stretches = range(max(near - LOOK, 0), min(near + LOOK + 1, len(line) - 1))
    return min((dist(place, nearest_on(place, line[at], line[at + 1])), at) for at in stretches)


def boulder_stretch(tunnel: Tunnel, time: int) -> float:
    """The boulder comes in from `BEHIND` stretches before the start."""
    return -BEHIND + (len(tunnel.line) + BEHIND - 2) * time / tunnel.limit


class BoulderRun(Card[Tunnel]):
    params = Tunnel
    steps = (Step(role="player", input=Trace, task=words("cards.boulder-run.spoken.tasks.player")),)

    def deal(self, terms: Terms, random: Random) -> Tunnel:
        # A second in every bout would settle three duels in four, so it is given in the first.
        start = HEAD_START * (terms.edge and terms.number == 0)
        if terms.gentle:
            return Tunnel(_dig(random), room=58, penalty=200, limit=20_000, start=start + 1000)
        return Tunnel(_dig(random), room=40, penalty=700, limit=15_000, start=start)

    def judge(self, trial: Trial[Tunnel]) -> Verdict:
        tunnel = trial.params
        trace: Trace = trial.inputs[-1]
        trace.check(start=tunnel.line[0], speed=SPEED, limit=tunnel.limit)
        stretch, bumps, dazed = 0, 0, 0
        for tick, (before, here) in enumerate(pairwise(trace.points), 1):
            astray, stretch = locate(tunnel.line, here, stretch)
            if astray > tunnel.room + GIVE:
                raise IllegalMove(f"the trace goes through solid rock at point {tick}")
            if astray > tunnel.room and here != before and tick >= dazed:
                bumps, dazed = bumps + 1, tick + DAZE
            if stretch == len(tunnel.line) - 2:
                return self._escaped(tunnel, tick * TICK, bumps)
            if boulder_stretch(tunnel, tick * TICK) >= stretch:
                break
        # Any escape beats any capture, and of two captures the later one wins.
        return Verdict(
            False, words("cards.boulder-run.spoken.verdicts.caught"), {"bumps": bumps}, mark=stretch
        )

    @staticmethod
    def _escaped(tunnel: Tunnel, elapsed: int, bumps: int) -> Verdict:
        time = elapsed + bumps * tunnel.penalty - tunnel.start
        remark = words("cards.boulder-run.spoken.verdicts.out", seconds=in_seconds(time))
        return Verdict(True, remark, {"bumps": bumps, "time": time}, mark=100_000 - time)

    def example(self, trial: Trial[Tunnel]) -> Trace:
        return Trace(trial.params.line[:1])

    def bot(self, trial: Trial[Tunnel], skill: Skill, random: Random) -> Trace:
        tunnel = trial.params
        line, last = tunnel.line, len(tunnel.line) - 2
        usual, sloppiness = RUNNERS[skill]
        speed = min(max(random.gauss(usual, usual * usual / 170), 11), SPEED)
        points = [line[0]] * random.randint(5, 12)
        stretch, aside = 0, (0.0, 0.0)
        while stretch < last and len(points) * TICK <= tunnel.limit:
            slip = random.gauss(0, sloppiness * 0.6), random.gauss(0, sloppiness * 0.6)
            aside = 0.9 * aside[0] + slip[0], 0.9 * aside[1] + slip[1]
            ahead = line[min(stretch + 3, last + 1)]
            here = toward(points[-1], (ahead[0] + aside[0], ahead[1] + aside[1]), speed)
            astray, stretch = locate(line, here, stretch)
            if astray > tunnel.room:
                middle = nearest_on(here, line[stretch], line[stretch + 1])
                wall = between(middle, here, min((tunnel.room + 2) / astray, 1))
                here = toward(points[-1], wall, SPEED)
                stretch = locate(line, here, stretch)[1]
            points.append(here)
        return Trace(tuple(points))

    def lasts(self, trial: Trial[Tunnel]) -> int:
        made: Trace = trial.inputs[-1]
        return made.lasts + 1100


CARD = BoulderRun()
