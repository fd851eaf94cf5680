"""Idol Balance: keep a finger under the idol as it sways ever harder.

The idol's weight runs away from the finger at a rate that grows, so every hold ends, and quicker
hands end it later. The page repeats `sway` in the same whole numbers.
"""

from random import Random

from msgspec import Struct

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
    MOST_TICKS,
    TICK,
    Trace,
    toward,
)
from narrow_escape.games.throw_me_the_idol.words import words

START = (500, 700)
SPEED = 70
FINE = 100
"""The idol's place is kept in hundredths of a unit."""
GUST_TICKS = 14

HANDS: dict[Skill, tuple[int, float]] = {"easy": (7, 20), "normal": (5, 16), "expert": (4, 12)}
"""A bot's usual delay in ticks, and the shake of its hand."""


class Sway(Struct, frozen=True):
    base: int
    """How far the idol's weight may be from the finger."""
    growth: int
    """What each hundred ticks add to the rate of toppling, in thousandths."""
    gusts: tuple[int, ...]
    """The draught, every `GUST_TICKS`."""


def sway(params: Sway, weight: int, finger: int, tick: int) -> int:
    """Where the idol's weight is one tick later."""
    gust, into = divmod(tick, GUST_TICKS)
    draught = params.gusts[gust] * (GUST_TICKS - into) + params.gusts[gust + 1] * into
    rate = 30 + params.growth * tick // 100
    return weight + (weight - finger * FINE) * rate // 1000 + draught // GUST_TICKS


def has_fallen(params: Sway, weight: int, finger: int) -> bool:
    return abs(weight - finger * FINE) > params.base * FINE


class IdolBalance(Card[Sway]):
    params = Sway
    steps = (
        Step(role="player", input=Trace, task=words("cards.idol-balance.spoken.tasks.player")),
    )

    def deal(self, terms: Terms, random: Random) -> Sway:
        side = random.choice((-1, 1))
        gusts = [0]
        for index in range(1, MOST_TICKS // GUST_TICKS + 2):
            side *= -1 if random.random() < 0.75 else 1
            strength = random.uniform(0.4, 1) * (260 + 55 * index)
            gusts.append(round(side * strength * (0.6 if terms.gentle else 1)))
        base = (170 if terms.gentle else 120) + 13 * terms.edge
        return Sway(base, 75 if terms.gentle else 125, tuple(gusts))

    def judge(self, trial: Trial[Sway]) -> Verdict:
        trace: Trace = trial.inputs[-1]
        trace.check(start=START, speed=SPEED, limit=MOST_TICKS * TICK)
        weight, ticks = START[0] * FINE, 0
        for ticks, (finger, _) in enumerate(trace.points[1:], 1):
            weight = sway(trial.params, weight, finger, ticks)
            if has_fallen(trial.params, weight, finger):
                break
        held = ticks * TICK
        show = {"held": held, "side": 1 if weight > trace.points[ticks][0] * FINE else -1}
        remark = words("cards.idol-balance.spoken.verdicts.held", seconds=in_seconds(held))
        return Verdict(held >= 5000, remark, show, mark=held)

    def example(self, trial: Trial[Sway]) -> Trace:
        return Trace((START,))

    def bot(self, trial: Trial[Sway], skill: Skill, random: Random) -> Trace:
        usual, shake = HANDS[skill]
        delay = usual + random.choice((-1, 0, 0, 1))
        points, weights = [START], [START[0] * FINE]
        tremor = 0.0
        for tick in range(1, MOST_TICKS + 1):
            seen = weights[max(tick - delay, 0)] / FINE
            drift = seen - weights[max(tick - delay - 2, 0)] / FINE
            tremor = 0.8 * tremor + random.gauss(0, shake * 0.6)
            # Passing the idol on its outer side is what herds it back to the middle.
            aim = seen + 0.8 * drift + 0.25 * (seen - START[0]) + tremor
            points.append(toward(points[-1], (aim, START[1]), SPEED))
            weights.append(sway(trial.params, weights[-1], points[-1][0], tick))
            if has_fallen(trial.params, weights[-1], points[-1][0]):
                break
        return Trace(tuple(points))

    def lasts(self, trial: Trial[Sway]) -> int:
        made: Trace = trial.inputs[-1]
        return made.lasts + 1200


CARD = IdolBalance()
