"""Pressure Plate: slide the sandbag over stone, ice and moss, to stop on the plate."""

from math import atan2, degrees, dist, sqrt
from random import Random
from typing import Literal

from msgspec import Struct

from narrow_escape.core.floats import total
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Input,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.flick import (
    FRAME,
    Fan,
    Flick,
    Frames,
    Wobble,
    duration,
    rebound,
)
from narrow_escape.games.throw_me_the_idol.words import words

START = (500, 730)
LEFT, RIGHT, BACK = 110, 890, 60
SLIDE = 0.85
"""How many units of stone the bag crosses for each unit of power."""
BRAKING = 0.0006
"""On stone, in units per square millisecond."""

Surface = Literal["ice", "moss"]
GRIP: dict[Surface, float] = {"ice": 0.25, "moss": 2.0}
"""Compared with stone."""
WOBBLES: dict[Skill, Wobble] = {
    "easy": Wobble(82, 0.28),
    "normal": Wobble(53, 0.17),
    "expert": Wobble(35, 0.105),
}


class Strip(Struct, frozen=True):
    """A band of another surface, from wall to wall."""

    surface: Surface
    top: int
    bottom: int


class Floor(Struct, frozen=True, kw_only=True):
    plate: tuple[int, int]
    radius: int
    strips: tuple[Strip, ...]
    fan: Fan = Fan(300, 1500)

    def grip(self, y: float) -> float:
        return next((GRIP[s.surface] for s in self.strips if s.top <= y < s.bottom), 1)


def slide(floor: Floor, flick: Flick) -> Frames:
    """The bag bounces off the side walls, and drops into a gutter at the back."""
    across, down = flick.heading
    speed = sqrt(2 * BRAKING * SLIDE * flick.power)
    gone = 0.0
    frames: Frames = [START]
    while speed > 0 and frames[-1][1] > BACK:
        # A millisecond at a time, so that no strip's edge is overshot.
        for _ in range(FRAME):
            speed = max(0, speed - BRAKING * floor.grip(START[1] + down * gone))
            gone += speed
        x = rebound(START[0] + across * gone, LEFT, RIGHT)
        frames.append((round(x), max(BACK, round(START[1] + down * gone))))
    return frames


def best_slide(floor: Floor) -> Flick:
    x, y = floor.plate
    rows = range(y, START[1])
    grip = total(floor.grip(row) for row in rows) / len(rows)
    angle = degrees(atan2(START[1] - y, x - START[0]))
    return floor.fan.flick(angle * 10, dist(START, floor.plate) * grip / SLIDE, 1600)


class PressurePlate(Card[Floor]):
    params = Floor
    steps = (
        Step(role="player", input=Flick, task=words("cards.pressure-plate.spoken.tasks.player")),
    )

    def deal(self, terms: Terms, random: Random) -> Floor:
        top = random.randint(380, 420)
        near, far = random.sample(sorted(GRIP), 2)
        strips = (
            (),
            (Strip(near, top + 30, top + 190),),
            (Strip(far, top, top + 110), Strip(near, top + 130, top + 230)),
        )[terms.number]
        return Floor(
            plate=(random.randint(270, 730), random.randint(215, 280)),
            radius=(78, 74, 70)[terms.number] + 12 * terms.edge + 60 * terms.gentle,
            strips=strips,
        )

    def judge(self, trial: Trial[Floor]) -> Verdict:
        floor, flick = trial.params, trial.inputs[0]
        floor.fan.check(flick)
        frames = slide(floor, flick)
        show = {"frames": frames, "fell": frames[-1][1] <= BACK}
        if dist(frames[-1], floor.plate) <= floor.radius:
            return Verdict(True, words("cards.pressure-plate.spoken.verdicts.on_plate"), show)
        beyond = dist(START, frames[-1]) - dist(START, floor.plate)
        if abs(beyond) < floor.radius * 0.7:
            return Verdict(False, words("cards.pressure-plate.spoken.verdicts.wide"), show)
        return Verdict(
            False,
            words("cards.pressure-plate.spoken.verdicts.hard")
            if beyond > 0
            else words("cards.pressure-plate.spoken.verdicts.soft"),
            show,
        )

    def example(self, trial: Trial[Floor]) -> Input:
        return Flick(900, 550, 0)

    def bot(self, trial: Trial[Floor], skill: Skill, random: Random) -> Input:
        return WOBBLES[skill].spoil(best_slide(trial.params), trial.params.fan, random)

    def lasts(self, trial: Trial[Floor]) -> int:
        flick: Flick = trial.inputs[0]
        return flick.at + duration(slide(trial.params, flick)) + 900


CARD = PressurePlate()
