"""Whip Swing: let go at the right instant, to land on a ledge that crumbles with every swing."""

from math import cos, radians, sin, sqrt, tau
from random import Random

from msgspec import Struct

from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Input,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.flick import FRAME, Frames, duration
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import (
    Tap,
    check_between,
    mistimed,
)
from narrow_escape.games.throw_me_the_idol.words import words

LANDING_Y = 620
"""The height of the hands of someone who stands on the ledge."""
SWINGS = 3
TIMING_ERRORS: dict[Skill, int] = {"easy": 270, "normal": 93, "expert": 47}


class Chasm(Struct, frozen=True, kw_only=True):
    period: int
    middle: int
    """Of the ledge."""
    halves: tuple[int, ...]
    """Half of the ledge's width, during each swing."""
    anchor: tuple[int, int] = (370, 110)
    length: int = 350
    amplitude: int = 48
    """In degrees."""
    leap: int = 900
    """When the first swing starts."""

    @property
    def slips(self) -> int:
        """When the whip comes loose."""
        return self.leap + SWINGS * self.period


def launch(chasm: Chasm, at: int) -> tuple[float, float, float, float, float]:
    """The hands' place and velocity on letting go, and the gravity that makes such a swing."""
    pace, amplitude, length = tau / chasm.period, radians(chasm.amplitude), chasm.length
    angle = -amplitude * cos(pace * (at - chasm.leap))
    speed = length * amplitude * pace * sin(pace * (at - chasm.leap))
    x, y = chasm.anchor[0] + length * sin(angle), chasm.anchor[1] + length * cos(angle)
    return x, y, speed * cos(angle), -speed * sin(angle), length * pace * pace


def fall(chasm: Chasm, at: int) -> Frames:
    """From letting go, down to the height of the ledge."""
    x, y, across, down, gravity = launch(chasm, at)
    lands = (sqrt(down * down + 2 * gravity * (LANDING_Y - y)) - down) / gravity
    times = [*range(0, round(lands), FRAME), lands]
    return [(round(x + across * t), round(y + down * t + gravity * t * t / 2)) for t in times]


def best_release(chasm: Chasm) -> int:
    """On the way down of the first swing, when the ledge is at its widest."""
    instants = range(chasm.leap + chasm.period // 8, chasm.leap + chasm.period // 3, 10)
    return min(instants, key=lambda at: abs(fall(chasm, at)[-1][0] - chasm.middle))


class WhipSwing(Card[Chasm]):
    params = Chasm
    steps = (
        Step(
            role="player", input=Tap, task=words("cards.whip-swing.spoken.tasks.player"), seconds=15
        ),
    )

    def deal(self, terms: Terms, random: Random) -> Chasm:
        half = (62, 50, 40)[terms.number] + 12 * terms.edge + 50 * terms.gentle
        return Chasm(
            period=random.randint(2600, 3000) + 800 * terms.gentle,
            middle=random.randint(700, 770),
            halves=tuple(half * (8 - swing) // 8 for swing in range(SWINGS)),
        )

    def judge(self, trial: Trial[Chasm]) -> Verdict:
        chasm = trial.params
        tap: Tap = trial.inputs[0]
        check_between("letting go", tap.at, chasm.leap, chasm.slips)
        frames = fall(chasm, tap.at)
        if tap.at == chasm.slips:
            return Verdict(
                False, words("cards.whip-swing.spoken.verdicts.loose"), {"frames": frames}
            )
        beyond = frames[-1][0] - chasm.middle
        if abs(beyond) <= chasm.halves[(tap.at - chasm.leap) // chasm.period]:
            return Verdict(
                True, words("cards.whip-swing.spoken.verdicts.landed"), {"frames": frames}
            )
        return Verdict(
            False,
            words("cards.whip-swing.spoken.verdicts.far")
            if beyond > 0
            else words("cards.whip-swing.spoken.verdicts.short"),
            {"frames": frames},
        )

    def example(self, trial: Trial[Chasm]) -> Input:
        return Tap(trial.params.leap + trial.params.period // 4)

    def bot(self, trial: Trial[Chasm], skill: Skill, random: Random) -> Input:
        chasm = trial.params
        meant = best_release(chasm)
        return Tap(mistimed(meant, TIMING_ERRORS[skill], chasm.leap, chasm.slips, random))

    def lasts(self, trial: Trial[Chasm]) -> int:
        tap: Tap = trial.inputs[0]
        return tap.at + duration(fall(trial.params, tap.at)) + 1200


CARD = WhipSwing()
