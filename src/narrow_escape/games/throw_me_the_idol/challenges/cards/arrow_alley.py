"""Arrow Alley: shoot past an opponent's swinging shield, straight or off a wall.

A short swing guards the straight shot and leaves the walls open; a long one sweeps them all, but
only now and then.
"""

from math import atan2, copysign, cos, degrees, dist, tau
from random import Random
from typing import Literal

from msgspec import Struct

from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Handover,
    Input,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.flick import (
    FRAME,
    FULL_POWER,
    Fan,
    Flick,
    Frames,
    Spot,
    Wobble,
    Zone,
    rebound,
)
from narrow_escape.games.throw_me_the_idol.words import words

BOW = (500, 850)
LEFT, RIGHT, BACK = 110, 890, 50
SHORTEST_SWING = 110
SLOWEST, FASTEST = 0.8, 1.4
"""In units per millisecond."""

Outcome = Literal["hit", "blocked", "wide"]
WOBBLES: dict[Skill, Wobble] = {
    "easy": Wobble(100, 0.2, 400),
    "normal": Wobble(58, 0.12, 240),
    "expert": Wobble(32, 0.06, 130),
}


class Alley(Struct, frozen=True, kw_only=True):
    idol: tuple[int, int]
    radius: int
    shield: int
    """Half of its width."""
    period: int
    zone: Zone = Zone(200, 340, 800, 600)
    fan: Fan = Fan(250, 1550)


class Swing(Struct, frozen=True):
    """The shield swings along the row `y`, across the straight line from the bow to the idol."""

    middle: int
    y: int
    reach: int
    """Where it starts, from its middle."""

    def x(self, time: float, period: int) -> float:
        return self.middle + self.reach * cos(tau * time / period)


def swing_from(alley: Alley, spot: Spot) -> Swing:
    along = (BOW[1] - spot.y) / (BOW[1] - alley.idol[1])
    middle = round(BOW[0] + (alley.idol[0] - BOW[0]) * along)
    room = min(middle - LEFT, RIGHT - middle) - alley.shield
    reach = min(room, max(SHORTEST_SWING, abs(spot.x - middle)))
    return Swing(middle, spot.y, round(copysign(reach, spot.x - middle)))


def speed_of(flick: Flick) -> float:
    return SLOWEST + (FASTEST - SLOWEST) * flick.power / FULL_POWER


def point_on(flick: Flick, gone: float) -> tuple[float, float]:
    across, down = flick.heading
    return rebound(BOW[0] + across * gone, LEFT, RIGHT), BOW[1] + down * gone


def gone_at(flick: Flick, y: int) -> float:
    """How far the arrow has flown when it crosses a row."""
    return (y - BOW[1]) / flick.heading[1]


def clearance(alley: Alley, swing: Swing, flick: Flick) -> float:
    """By how much the arrow passes the shield; less than nothing if it is blocked."""
    gone = gone_at(flick, swing.y)
    shield = swing.x(flick.at + gone / speed_of(flick), alley.period)
    return abs(point_on(flick, gone)[0] - shield) - alley.shield


def shoot(alley: Alley, swing: Swing, flick: Flick) -> tuple[Outcome, Frames]:
    blocked = clearance(alley, swing, flick) < 0
    end = gone_at(flick, swing.y if blocked else BACK)
    frames: Frames = [BOW]
    gone = 0.0
    while gone < end:
        # Five looks to a frame, or a fast arrow could graze the idol between two.
        for _ in range(5):
            gone = min(end, gone + speed_of(flick) * FRAME / 5)
            x, y = point_on(flick, gone)
            if dist((x, y), alley.idol) <= alley.radius:
                return "hit", [*frames, (round(x), round(y))]
        frames.append((round(x), round(y)))
    return "blocked" if blocked else "wide", frames


def best_shot(alley: Alley, swing: Swing) -> Flick:
    """Straight if there is a fair gap, and otherwise at the idol's reflection in a wall."""
    x, y = alley.idol
    shots = [
        alley.fan.flick(degrees(atan2(BOW[1] - y, target - BOW[0])) * 10, 800, at)
        for target in (x, 2 * LEFT - x, 2 * RIGHT - x)
        for at in range(1500, 1500 + alley.period, 100)
    ]
    straight = max(shots[: len(shots) // 3], key=lambda shot: clearance(alley, swing, shot))
    if clearance(alley, swing, straight) > alley.shield:
        return straight
    return max(shots, key=lambda shot: clearance(alley, swing, shot))


class ArrowAlley(Card[Alley]):
    params = Alley
    steps = (
        Step(role="rival", input=Spot, task=words("cards.arrow-alley.spoken.tasks.rival")),
        Step(role="player", input=Flick, task=words("cards.arrow-alley.spoken.tasks.player")),
    )

    def deal(self, terms: Terms, random: Random) -> Alley:
        return Alley(
            idol=(random.randint(380, 620), 150),
            radius=105 if terms.gentle else 58,
            shield=55 if terms.gentle else (80, 88, 96)[terms.number],
            period=3600 if terms.gentle else (2600, 2300, 2000)[terms.number],
        )

    def judge(self, trial: Trial[Alley]) -> Verdict | Handover:
        alley, spot = trial.params, trial.inputs[0]
        alley.zone.check(spot)
        swing = swing_from(alley, spot)
        if len(trial.inputs) == 1:
            return Handover({"middle": swing.middle, "y": swing.y, "reach": swing.reach})
        alley.fan.check(trial.inputs[1])
        outcome, frames = shoot(alley, swing, trial.inputs[1])
        remark = words(f"cards.arrow-alley.spoken.verdicts.{outcome}")
        return Verdict(outcome == "hit", remark, {"outcome": outcome, "frames": frames})

    def example(self, trial: Trial[Alley]) -> Input:
        return Flick(900, 800, 0) if trial.inputs else Spot(700, 450)

    def bot(self, trial: Trial[Alley], skill: Skill, random: Random) -> Input:
        alley = trial.params
        if trial.inputs:
            meant = best_shot(alley, swing_from(alley, trial.inputs[0]))
            return WOBBLES[skill].spoil(meant, alley.fan, random)
        # A practised guard keeps the shield near the idol, where all the ways to it meet.
        rows = {"easy": 260, "normal": 160, "expert": 40}[skill]
        x = alley.idol[0] + random.choice((-1, 1)) * random.randint(120, 120 + rows)
        return alley.zone.spot(x, alley.zone.top + random.randint(0, rows))

    def lasts(self, trial: Trial[Alley]) -> int:
        return 2200 if len(trial.inputs) == 1 else int(trial.inputs[1].at) + 1800


CARD = ArrowAlley()
