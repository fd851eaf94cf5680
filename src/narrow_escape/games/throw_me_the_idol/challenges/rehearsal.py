"""Tries that bots play outside any game: the demonstration, and the measure of a card."""

from functools import cache
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    TRIES,
    AnyCard,
    AnyTrial,
    Handover,
    Skill,
    Terms,
    Verdict,
    find_card,
)
from narrow_escape.games.throw_me_the_idol.challenges.tries import deal, known_to, read_input


class Rehearsal(Struct, frozen=True):
    trial: AnyTrial
    verdict: Verdict


def rehearse(card: AnyCard, trial: AnyTrial, skill: Skill, random: Random) -> Rehearsal:
    """Play a dealt try to its verdict. A rival plays at the normal level."""
    for number, step in enumerate(card.steps):
        seen = known_to(card, trial, step.role)
        made = card.bot(seen, "normal" if step.role == "rival" else skill, random)
        trial = replace(trial, inputs=(*trial.inputs, read_input(card, number, plain(made))))
        ruling = card.judge(trial)
        if not isinstance(ruling, Handover):
            return Rehearsal(trial, ruling)
        trial = replace(trial, handed=plain(ruling.data))
    raise AssertionError("a card's last step must get a verdict")


@cache
def demonstration(card_id: str) -> Rehearsal:
    """An expert's try that goes well. It has nothing to do with any game's luck."""
    card = find_card(card_id)
    tries = (
        rehearse(card, deal(card, Terms(edge=True), seed), "expert", Random(-seed))
        for seed in count(1)
    )
    first_few = [next(tries) for _ in range(8)]
    return max(first_few, key=lambda rehearsal: rehearsal.verdict.success)


def mean_score(
    card: AnyCard, skill: Skill, games: int, *, edge: bool, gentle: bool = False
) -> float:
    """What bots average on a ladder or block card."""
    random = Random(0)
    terms = [Terms(number=number, edge=edge, gentle=gentle) for number in range(TRIES)]
    trials = (deal(card, each, random.getrandbits(64)) for each in terms * games)
    return sum(rehearse(card, trial, skill, random).verdict.success for trial in trials) / games


def duels_won(
    card: AnyCard, skills: tuple[Skill, Skill], games: int, *, gentle: bool = False
) -> float:
    """The share of duels that the Race Winners take; `gentle` is for their opponent."""
    random = Random(0)

    def bout(number: int) -> bool:
        seed = random.getrandbits(64)
        sides = Terms(number=number, edge=True), Terms(number=number, gentle=gentle)
        ours, theirs = (
            rehearse(card, deal(card, terms, seed), skill, random).verdict.mark
            for terms, skill in zip(sides, skills, strict=True)
        )
        return ours >= theirs

    return sum(2 * sum(map(bout, range(TRIES))) > TRIES for _ in range(games)) / games
