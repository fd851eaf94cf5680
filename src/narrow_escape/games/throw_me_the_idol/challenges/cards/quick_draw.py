"""Quick Draw: things flash up, and the first to tap on the idol, and nothing else, wins."""

from random import Random
from typing import Literal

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
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import (
    Tap,
    check_between,
    in_seconds,
)
from narrow_escape.games.throw_me_the_idol.words import words

Thing = Literal["idol", "snake", "skull", "tarantula", "bat", "goblet", "crown"]
DULL: tuple[Thing, ...] = ("snake", "skull", "tarantula", "bat")
GOLDEN: tuple[Thing, ...] = ("goblet", "crown")

QUICKEST = 100
"""Nobody reacts faster, so an earlier tap was meant for the thing before."""
WINDOW = 2000
"""How long the idol waits."""
EDGE = 17
GENTLE = 250
"""Milliseconds taken off a reaction."""
FALSE_START = -100_000

REACTIONS: dict[Skill, tuple[int, int]] = {
    "easy": (620, 75),
    "normal": (470, 55),
    "expert": (360, 45),
}
"""The mean and the standard deviation."""
FOOLED: dict[Skill, float] = {"easy": 0.12, "normal": 0.06, "expert": 0.02}
"""The chance of going for something golden; a quarter of that for anything else."""


class Flash(Struct, frozen=True):
    at: int
    thing: Thing


class Shrine(Struct, frozen=True):
    flashes: tuple[Flash, ...]
    """Each stays until the next. The last is the idol."""
    closes: int


class QuickDraw(Card[Shrine]):
    params = Shrine
    steps = (
        Step(
            role="player", input=Tap, task=words("cards.quick-draw.spoken.tasks.player"), seconds=15
        ),
    )

    def deal(self, terms: Terms, random: Random) -> Shrine:
        decoys = DULL + GOLDEN * (terms.number + 1)
        flashes: list[Flash] = []
        at = 1000
        for _ in range(random.randint(1, 6)):
            fresh = [thing for thing in decoys if not flashes or thing != flashes[-1].thing]
            flashes.append(Flash(at, random.choice(fresh)))
            at += random.randint(750, 1300)
        return Shrine((*flashes, Flash(at, "idol")), at + WINDOW)

    def judge(self, trial: Trial[Shrine]) -> Verdict:
        shrine, terms = trial.params, trial.terms
        tap: Tap = trial.inputs[0]
        check_between("the tap", tap.at, 0, shrine.closes)
        if tap.at == shrine.closes:
            return Verdict(False, words("cards.quick-draw.spoken.verdicts.slow"), {"thing": None})
        seen = [flash for flash in shrine.flashes if flash.at + QUICKEST <= tap.at]
        thing = seen[-1].thing if seen else None
        if thing != "idol":
            # Of two false starts, the first loses.
            remark = (
                words(f"cards.quick-draw.spoken.verdicts.was_{thing}")
                if thing
                else words("cards.quick-draw.spoken.verdicts.soon")
            )
            return Verdict(False, remark, {"thing": thing}, FALSE_START + tap.at)
        reaction = tap.at - seen[-1].at
        mark = WINDOW - reaction + EDGE * terms.edge + GENTLE * terms.gentle
        remark = words("cards.quick-draw.spoken.verdicts.reaction", seconds=in_seconds(reaction))
        return Verdict(True, remark, {"thing": thing}, mark)

    def example(self, trial: Trial[Shrine]) -> Input:
        return Tap(trial.params.closes - WINDOW // 2)

    def bot(self, trial: Trial[Shrine], skill: Skill, random: Random) -> Input:
        *decoys, idol = trial.params.flashes
        reaction = max(2 * QUICKEST, round(random.gauss(*REACTIONS[skill])))
        for decoy in decoys:
            if random.random() < FOOLED[skill] / (1 if decoy.thing in GOLDEN else 4):
                return Tap(decoy.at + reaction)
        return Tap(idol.at + reaction)

    def lasts(self, trial: Trial[Shrine]) -> int:
        return int(trial.inputs[0].at) + 1200


CARD = QuickDraw()
