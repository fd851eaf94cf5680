"""Tarantula Bluff: a rival hides the idol among urns and plans a shuffle; follow it at speed."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.plain import Plain
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    Card,
    Handover,
    Skill,
    Step,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import Picks
from narrow_escape.games.throw_me_the_idol.words import words

Swap = tuple[int, int]

LOSES_TRACK: dict[Skill, float] = {"easy": 0.31, "normal": 0.145, "expert": 0.045}
"""A bot's chance of losing the idol each time that it moves, at a pace of 300 milliseconds."""
CUNNING: dict[Skill, float] = {"easy": 0.2, "normal": 0.5, "expert": 0.8}
"""How often a bot that shuffles makes sure to move the idol."""


class Urns(Struct, frozen=True):
    count: int
    pace: int
    """How long one swap takes when the shuffle is performed."""
    spare: tuple[Swap, ...]
    """A whole shuffle, which makes up for any swaps that the rival leaves out."""


ROUNDS = ((4, 5, 380), (5, 7, 290), (6, 8, 230))
GENTLE_ROUNDS = ((3, 4, 800), (3, 5, 700), (4, 5, 650))
"""Urns, swaps and pace, for each try."""


def follow(place: int, swaps: Iterable[Swap]) -> int:
    """Where the urn that started at `place` ends up."""
    for one, other in swaps:
        place = other if place == one else one if place == other else place
    return place


def _another(place: int, count: int, random: Random) -> int:
    return (place + random.randrange(1, count)) % count


class TarantulaBluff(Card[Urns]):
    """The rival's picks are the hiding place, and then two urns for each swap."""

    params = Urns
    steps = (
        Step(
            role="rival",
            input=Picks,
            task=words("cards.tarantula-bluff.spoken.tasks.rival"),
            seconds=40,
        ),
        Step(role="player", input=Picks, task=words("cards.tarantula-bluff.spoken.tasks.player")),
    )
    keeper = "rival"

    def deal(self, terms: Terms, random: Random) -> Urns:
        count, swaps, pace = (GENTLE_ROUNDS if terms.gentle else ROUNDS)[terms.number]
        firsts = [random.randrange(count) for _ in range(swaps)]
        return Urns(count, pace, tuple((one, _another(one, count, random)) for one in firsts))

    def hide(self, terms: Terms, params: Urns, random: Random) -> Plain:
        # A shuffle watched at planning speed would be no puzzle, so other screens draw a curtain.
        return {"backstage": True}

    def judge(self, trial: Trial[Urns]) -> Verdict | Handover:
        picks: Picks = trial.inputs[-1]
        if len(trial.inputs) == 1:
            return Handover(self._shuffle(trial.params, picks))
        picks.check(among=trial.params.count, most=1)
        if not picks.picks:
            raise IllegalMove("pick one urn")
        idol = follow(trial.handed["start"], trial.handed["swaps"])
        found = picks.picks[0] == idol
        return Verdict(
            found,
            words("cards.tarantula-bluff.spoken.verdicts.idol")
            if found
            else words("cards.tarantula-bluff.spoken.verdicts.tarantula"),
            {"idol": idol},
        )

    @staticmethod
    def _shuffle(urns: Urns, plan: Picks) -> Plain:
        plan.check(among=urns.count, most=1 + 2 * len(urns.spare))
        if len(plan.picks) % 2 == 0:
            raise IllegalMove("pick a hiding place, and then two urns for each swap")
        swaps = list(zip(plan.picks[1::2], plan.picks[2::2], strict=True))
        if any(one == other for one, other in swaps):
            raise IllegalMove("an urn cannot be swapped with itself")
        swaps += urns.spare[len(swaps) :]
        return {"start": plan.picks[0], "swaps": [list(swap) for swap in swaps]}

    def example(self, trial: Trial[Urns]) -> Picks:
        return Picks((0 if trial.inputs else trial.params.spare[0][0],))

    def bot(self, trial: Trial[Urns], skill: Skill, random: Random) -> Picks:
        return (self._seek if trial.inputs else self._plan)(trial, skill, random)

    @staticmethod
    def _plan(trial: Trial[Urns], skill: Skill, random: Random) -> Picks:
        count = trial.params.count
        idol = random.randrange(count)
        picks = [idol]
        for _ in trial.params.spare:
            one = idol if random.random() < CUNNING[skill] else random.randrange(count)
            swap = one, _another(one, count, random)
            idol = follow(idol, [swap])
            picks += swap
        return Picks(tuple(picks))

    @staticmethod
    def _seek(trial: Trial[Urns], skill: Skill, random: Random) -> Picks:
        urns = trial.params
        watched = trial.handed["start"]
        for swap in trial.handed["swaps"]:
            moved = watched in swap
            watched = follow(watched, [swap])
            if moved and random.random() < LOSES_TRACK[skill] * 300 / urns.pace:
                watched = _another(watched, urns.count, random)
        return Picks((watched,))

    def lasts(self, trial: Trial[Urns]) -> int:
        if len(trial.inputs) == 1:
            return 170 * len(trial.inputs[0].picks)
        return 5000 + trial.params.pace * len(trial.params.spare)


CARD = TarantulaBluff()
