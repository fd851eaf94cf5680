"""Throw Me the Idol: lob it over a pit in a draught, for a teammate to run under."""

from math import cos, radians, sin, sqrt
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
    duration,
)
from narrow_escape.games.throw_me_the_idol.words import words

HAND_X, HAND_Y = 230, 560
CATCH_Y = 590
WALL = 955
ROOF = 70
FANG_HALF_WIDTH = 45
GRAVITY = 0.0008
"""In units per square millisecond."""
LONGEST_THROW = 1000
WIND_UP = 1200
"""How long the catcher has to get ready before the idol flies."""

Outcome = Literal["across", "short", "long", "high"]
WOBBLES: dict[Skill, Wobble] = {
    "easy": Wobble(80, 0.36),
    "normal": Wobble(46, 0.19),
    "expert": Wobble(25, 0.1),
}
CATCH_ERRORS: dict[Skill, int] = {"easy": 120, "normal": 63, "expert": 34}
"""For a flight of one and a half seconds; a flatter throw is harder to read."""


class Pit(Struct, frozen=True, kw_only=True):
    ledge: Zone
    """Where the catcher can stand."""
    draught: int
    """Sideways, in hundredths of gravity."""
    fang: tuple[int, int]
    """The tip of a hanging rock."""
    hands: int
    """How far from the catcher's middle the idol can be caught."""
    fan: Fan = Fan(150, 800)
    wind_up: int = WIND_UP


def fly(pit: Pit, flick: Flick) -> tuple[Outcome, Frames]:
    """The idol's flight, up to the catcher's hands or the first thing that it hits."""
    speed = sqrt(GRAVITY * LONGEST_THROW * flick.power / FULL_POWER)
    across, down = flick.heading
    frames: Frames = [(HAND_X, HAND_Y)]
    while True:
        time = len(frames) * FRAME
        drop = GRAVITY * time * time / 2
        x = round(HAND_X + speed * across * time + drop * pit.draught / 100)
        y = round(HAND_Y + speed * down * time + drop)
        frames.append((min(x, WALL), y))
        if y < ROOF or (abs(x - pit.fang[0]) < FANG_HALF_WIDTH and y < pit.fang[1]):
            return "high", frames
        if x > WALL:
            return "long", frames
        if y >= CATCH_Y:
            return "across" if x >= pit.ledge.left - pit.hands else "short", frames


def best_throw(pit: Pit) -> Flick:
    """A lob to the middle of the ledge, allowing for the draught."""
    angle = radians(48)
    reach = (pit.ledge.left - pit.hands + WALL) / 2 - HAND_X - (CATCH_Y - HAND_Y)
    carry = sin(2 * angle) + pit.draught / 100 * (1 - cos(2 * angle))
    return pit.fan.flick(480, FULL_POWER * reach / carry / LONGEST_THROW, 1600)


class ThrowMeTheIdol(Card[Pit]):
    params = Pit
    steps = (
        Step(role="player", input=Flick, task=words("cards.throw-me-the-idol.spoken.tasks.player")),
        Step(
            role="mate",
            input=Spot,
            task=words("cards.throw-me-the-idol.spoken.tasks.mate"),
            seconds=8,
        ),
    )

    def deal(self, terms: Terms, random: Random) -> Pit:
        brink = (620, 680, 740)[terms.number] - 50 * terms.gentle
        draught = random.choice((-1, 1)) * random.randint(3, 8 + 5 * terms.number)
        return Pit(
            ledge=Zone(brink, CATCH_Y, WALL - 25, CATCH_Y),
            draught=0 if terms.gentle else draught,
            fang=(random.randint(480, 600), random.randint(190, 250)),
            hands=(46, 42, 38)[terms.number] + 12 * terms.edge + 45 * terms.gentle,
        )

    def judge(self, trial: Trial[Pit]) -> Verdict | Handover:
        pit, flick = trial.params, trial.inputs[0]
        pit.fan.check(flick)
        outcome, frames = fly(pit, flick)
        if outcome != "across":
            remark = words(f"cards.throw-me-the-idol.spoken.verdicts.{outcome}")
            return Verdict(False, remark, {"outcome": outcome, "frames": frames})
        if len(trial.inputs) == 1:
            return Handover({"frames": frames})
        spot: Spot = trial.inputs[1]
        pit.ledge.check(spot)
        caught = abs(spot.x - frames[-1][0]) <= pit.hands
        return Verdict(
            caught,
            words("cards.throw-me-the-idol.spoken.verdicts.caught")
            if caught
            else words("cards.throw-me-the-idol.spoken.verdicts.slipped"),
            {"frames": frames},
        )

    def example(self, trial: Trial[Pit]) -> Input:
        ledge = trial.params.ledge
        return ledge.spot(ledge.right, CATCH_Y) if trial.inputs else Flick(480, 600, 0)

    def bot(self, trial: Trial[Pit], skill: Skill, random: Random) -> Input:
        pit = trial.params
        if not trial.inputs:
            return WOBBLES[skill].spoil(best_throw(pit), pit.fan, random)
        frames = trial.handed["frames"]
        error = CATCH_ERRORS[skill] * 1500 / duration(frames)
        return pit.ledge.spot(random.gauss(frames[-1][0], error), CATCH_Y)

    def lasts(self, trial: Trial[Pit]) -> int:
        flick: Flick = trial.inputs[0]
        before = flick.at if len(trial.inputs) == 1 else WIND_UP
        return before + duration(fly(trial.params, flick)[1])


CARD = ThrowMeTheIdol()
