"""The Swap: glimpse the idol's weight on a dial, then pour the same weight of sand."""

from math import ceil
from random import Random

from msgspec import Struct

from narrow_escape.core.errors import IllegalMove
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
    Hold,
    check_between,
    mistimed,
)
from narrow_escape.games.throw_me_the_idol.words import words

FULL_BAG = 1000
"""The weight at the end of the dial."""
MEMORY_ERRORS: dict[Skill, int] = {"easy": 72, "normal": 36, "expert": 19}
"""In weight."""
TIMING_ERRORS: dict[Skill, int] = {"easy": 120, "normal": 65, "expert": 35}


class Scale(Struct, frozen=True, kw_only=True):
    weight: int
    margin: int
    flow: int
    """The weight of sand that falls in a second."""
    opens: int
    """When the idol has left the scale, and the bag is on it."""

    @property
    def longest_pour(self) -> int:
        return ceil(FULL_BAG * 1000 / self.flow)


class TheSwap(Card[Scale]):
    params = Scale
    steps = (
        Step(
            role="player",
            input=Hold,
            task=words("cards.the-swap.spoken.tasks.player"),
        ),
    )

    def deal(self, terms: Terms, random: Random) -> Scale:
        flow = (230, 320, 410)[terms.number]
        return Scale(
            weight=random.randint(330, 880),
            margin=(26, 24, 22)[terms.number] + 7 * terms.edge + 40 * terms.gentle,
            flow=flow * 2 // 3 if terms.gentle else flow,
            opens=4400 if terms.gentle else 3200,
        )

    def judge(self, trial: Trial[Scale]) -> Verdict:
        scale = trial.params
        hold: Hold = trial.inputs[0]
        if hold.at < scale.opens:
            raise IllegalMove(f"the bag is not on the scale until {scale.opens} ms")
        check_between("the pour", hold.held, 0, scale.longest_pour)
        poured = hold.held * scale.flow // 1000
        over = poured - scale.weight
        if abs(over) <= scale.margin:
            return Verdict(
                True, words("cards.the-swap.spoken.verdicts.perfect"), {"poured": poured}
            )
        return Verdict(
            False,
            words("cards.the-swap.spoken.verdicts.heavy")
            if over > 0
            else words("cards.the-swap.spoken.verdicts.light"),
            {"poured": poured},
        )

    def example(self, trial: Trial[Scale]) -> Input:
        return Hold(trial.params.opens, trial.params.longest_pour // 2)

    def bot(self, trial: Trial[Scale], skill: Skill, random: Random) -> Input:
        scale = trial.params
        meant = random.gauss(scale.weight, MEMORY_ERRORS[skill]) * 1000 / scale.flow
        held = mistimed(meant, TIMING_ERRORS[skill], 0, scale.longest_pour, random)
        return Hold(scale.opens + random.randint(300, 700), held)

    def lasts(self, trial: Trial[Scale]) -> int:
        hold: Hold = trial.inputs[0]
        return hold.at + hold.held + 2000


CARD = TheSwap()
