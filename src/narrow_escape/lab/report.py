"""What a run of games adds up to."""

from collections import Counter
from math import sqrt
from statistics import NormalDist, fmean, median

from msgspec import Struct

from narrow_escape.core.bots import Level
from narrow_escape.lab.simulation import Outcome, Trial

_Z = NormalDist().inv_cdf(0.975)


class Spread(Struct, frozen=True):
    mean: float
    least: float
    median: float
    most: float


class Report(Struct, frozen=True):
    game: str
    games: int
    seed: int
    bots: list[Level]
    wins: list[int]
    intervals: list[tuple[float, float]]
    """For each seat's share of the wins, at 95%."""
    moves: Spread
    seconds: Spread
    lengths: dict[int, int]
    """How many games took each number of moves."""
    endings: dict[str, int]


def summarise(trial: Trial, outcomes: list[Outcome]) -> Report:
    won = Counter(seat for outcome in outcomes for seat in outcome.winners)
    wins = [won[seat] for seat in range(trial.setup.players)]
    return Report(
        game=trial.game,
        games=len(outcomes),
        seed=trial.seed,
        bots=trial.levels,
        wins=wins,
        intervals=[wilson_interval(count, len(outcomes)) for count in wins],
        moves=_spread([outcome.moves for outcome in outcomes]),
        seconds=_spread([outcome.milliseconds / 1000 for outcome in outcomes]),
        lengths=dict(sorted(Counter(outcome.moves for outcome in outcomes).items())),
        endings=dict(Counter(outcome.ending for outcome in outcomes).most_common()),
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the normal approximation, it stays honest near no wins and near all of them."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, round(centre - margin, 6)), min(1.0, round(centre + margin, 6))


def _spread(values: list[float]) -> Spread:
    return Spread(round(fmean(values), 2), min(values), median(values), max(values))
