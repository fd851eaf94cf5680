"""Dark Steps: the safe stone of each row lights up once; cross from memory."""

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
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import Picks
from narrow_escape.games.throw_me_the_idol.words import words

ROWS = (4, 5, 6)
FORGETS: dict[Skill, float] = {"easy": 0.078, "normal": 0.04, "expert": 0.013}
"""A bot's chance of losing one stone, for each stone that it has to hold in mind."""


class Crossing(Struct, frozen=True):
    columns: int
    safe: tuple[int, ...]
    """The safe column of each row, from the near bank."""
    order: tuple[int, ...]
    """The rows, in the order in which they light up."""
    glow: int
    """How long each stays lit."""


class DarkSteps(Card[Crossing]):
    params = Crossing
    steps = (Step(role="player", input=Picks, task=words("cards.dark-steps.spoken.tasks.player")),)

    def deal(self, terms: Terms, random: Random) -> Crossing:
        rows = ROWS[terms.number] - terms.edge
        columns = 3 if terms.gentle else 5
        safe = [random.randrange(columns)]
        while len(safe) < rows:
            safe.append(random.choice([each for each in range(columns) if each != safe[-1]]))
        order = range(rows) if terms.gentle else random.sample(range(rows), rows)
        return Crossing(columns, tuple(safe), tuple(order), 900 if terms.gentle else 450)

    def judge(self, trial: Trial[Crossing]) -> Verdict:
        safe = trial.params.safe
        walk: Picks = trial.inputs[-1]
        walk.check(among=trial.params.columns, most=len(safe))
        for row, column in enumerate(walk.picks):
            if column != safe[row]:
                return Verdict(
                    False, words("cards.dark-steps.spoken.verdicts.crumbled"), {"crossed": row}
                )
        crossed = {"crossed": len(walk.picks)}
        if len(walk.picks) < len(safe):
            return Verdict(False, words("cards.dark-steps.spoken.verdicts.lost"), crossed)
        return Verdict(True, words("cards.dark-steps.spoken.verdicts.across"), crossed)

    def example(self, trial: Trial[Crossing]) -> Picks:
        return Picks((0,))

    def bot(self, trial: Trial[Crossing], skill: Skill, random: Random) -> Picks:
        crossing = trial.params
        slip = FORGETS[skill] * len(crossing.safe) * (0.4 if trial.terms.gentle else 1)
        picks = []
        for safe in crossing.safe:
            picks.append(random.randrange(crossing.columns) if random.random() < slip else safe)
            if picks[-1] != safe:
                break
        return Picks(tuple(picks))

    def lasts(self, trial: Trial[Crossing]) -> int:
        crossing = trial.params
        return 2400 + crossing.glow * len(crossing.safe) + 620 * len(trial.inputs[-1].picks)


CARD = DarkSteps()
