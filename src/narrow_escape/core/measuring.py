"""How long, how hard and how fair a set of components is, when bots play it."""

from bisect import bisect_right
from collections.abc import Generator, Sequence
from math import ceil, sqrt
from random import Random
from statistics import NormalDist, fmean, median
from typing import Annotated

from msgspec import Meta, Struct

from narrow_escape.core.bots import Level
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.playout import play_in_steps
from narrow_escape.core.record import Instant
from narrow_escape.core.rules import AnySetup
from narrow_escape.core.setup import make_setup

SEED = 1
MAX_ACTIONS = 4000
MAX_MINUTES = 90
"""A game that is not over by either of these is given up."""
_MINUTE = 60_000
_ENDLESS_SHARE = 0.1
_FAIR_MARGIN = 0.05
_GAMES_TO_JUDGE_SEATS = 30
_FALSE_ALARMS = 0.05
_MOST_LUCK = 0.1
"""While luck could hide a larger edge than this, a set is not called fair."""


class Sample(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """What one game showed."""

    winners: list[int] | None
    """`None` if it was given up."""
    milliseconds: Instant
    strain: Annotated[float, Meta(ge=0, le=1e9)]


GIVEN_UP = Sample(None, 0, 0)


class Verdict(Struct, frozen=True):
    """All but `games` and `endless` are of the games that ended."""

    games: int
    endless: bool
    minutes: int | None = None
    """The median at people's pace, rounded up."""
    longest: int | None = None
    difficulty: int | None = None
    wins: list[float] = []
    """Each seat's share of the games; where all win or lose together, their one share."""
    fair: bool | None = None
    """`None` where all win or lose together, or the games are too few to tell."""


def measured_setup(kit: Kit, components: Plain) -> AnySetup:
    """The game's default options and usual players, or `SetupError` if they cannot play."""
    allowed = kit.rules.players
    players = kit.yardstick.players if kit.yardstick else min(max(2, allowed[0]), allowed[-1])
    setup = make_setup(kit.rules, players, None, components)
    Match(kit.rules, setup, SEED)
    return setup


def play_sample(
    kit: Kit, setup: AnySetup, number: int, levels: Sequence[Level] = ()
) -> Generator[None, None, Sample]:
    """The game that a simulation would play with `SEED`, by default among `easy` bots.

    It yields after each action.
    """
    seeds = Random(f"{SEED}/{number}")
    match = Match(kit.rules, setup, seeds.getrandbits(53))
    seated: Sequence[Level] = levels or ["easy"] * setup.players
    bots = [kit.make_bot(level, Random(seeds.random())) for level in seated]
    for actions, _ in enumerate(play_in_steps(match, bots)):
        if actions >= MAX_ACTIONS or match.now > MAX_MINUTES * _MINUTE:
            break
        yield
    if match.winners is None:
        return GIVEN_UP
    strain = kit.yardstick.strain(match.events, match.winners) if kit.yardstick else 0
    return Sample(match.winners, match.now, round(strain, 4))


def judge(kit: Kit, players: int, samples: Sequence[Sample]) -> Verdict:
    ended = [sample for sample in samples if sample.winners is not None]
    given_up = len(samples) - len(ended)
    # One very long game may be bad luck.
    endless = given_up > max(1, _ENDLESS_SHARE * len(samples))
    if not ended:
        return Verdict(len(samples), endless)
    stretch = kit.yardstick.stretch if kit.yardstick else 1
    lengths = [stretch * sample.milliseconds / _MINUTE for sample in ended]
    strain = fmean(sample.strain for sample in ended)
    results = [sample.winners or [] for sample in ended]
    wins = [fmean(seat in winners for winners in results) for seat in range(players)]
    together = all(len(winners) in (0, players) for winners in results)
    return Verdict(
        games=len(samples),
        endless=endless,
        minutes=max(1, ceil(median(lengths))),
        longest=max(1, ceil(max(lengths))),
        difficulty=1 + bisect_right(kit.yardstick.bounds, strain) if kit.yardstick else None,
        wins=[round(share, 3) for share in (wins[:1] if together else wins)],
        fair=None if together else _is_fair(wins, len(ended)),
    )


def _is_fair(wins: list[float], games: int) -> bool | None:
    """A seat may be off an even share by the margin, or by as much as luck explains."""
    if games < _GAMES_TO_JUDGE_SEATS:
        return None
    even = fmean(wins)
    deviations = NormalDist().inv_cdf(1 - _FALSE_ALARMS / (2 * len(wins)))
    luck = deviations * sqrt(even * (1 - even) / games)
    if any(abs(share - even) > max(_FAIR_MARGIN, luck) for share in wins):
        return False
    return True if luck <= _MOST_LUCK else None
