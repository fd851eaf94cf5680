"""What a run of games adds up to."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from operator import attrgetter
from statistics import NormalDist, fmean, median

from msgspec import Struct

from narrow_escape.lab.trial import Forfeit, Outcome, Trial

Z_95 = NormalDist().inv_cdf(0.975)


class Spread(Struct, frozen=True):
    mean: float
    least: float
    median: float
    most: float


class Summary(Struct, frozen=True):
    """What every kind of run reports."""

    game: str
    games: int
    seed: int
    forfeits: list[Forfeit]

    @property
    def heading(self) -> str:
        return f"{counted(self.games)} of {self.game}, seed {self.seed}"


class Report(Summary, frozen=True):
    bots: list[str]
    wins: list[int]
    intervals: list[tuple[float, float]]
    """For each seat's share of the wins, at 95%."""
    moves: Spread
    seconds: Spread
    lengths: dict[int, int]
    """How many games took each number of moves."""
    endings: dict[str, int]


def summarise(trial: Trial, outcomes: Iterable[Outcome]) -> Report:
    outcomes = in_order(outcomes)
    won = Counter(seat for outcome in outcomes for seat in outcome.winners)
    wins = [won[seat] for seat in range(trial.setup.players)]
    return Report(
        game=trial.game,
        games=len(outcomes),
        seed=trial.seed,
        bots=[entrant.name for entrant in trial.entrants],
        wins=wins,
        intervals=[wilson_interval(count, len(outcomes)) for count in wins],
        moves=_spread([outcome.moves for outcome in outcomes]),
        seconds=_spread([outcome.milliseconds / 1000 for outcome in outcomes]),
        lengths=dict(sorted(Counter(outcome.moves for outcome in outcomes).items())),
        endings=dict(Counter(outcome.ending for outcome in outcomes).most_common()),
        forfeits=[outcome.forfeit for outcome in outcomes if outcome.forfeit],
    )


def counted(games: int) -> str:
    return "1 game" if games == 1 else f"{games} games"


def in_order(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Workers finish in any order, and no report may show it."""
    return sorted(outcomes, key=attrgetter("number"))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the normal approximation, it stays honest near no wins and near all of them."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(0.0, round(centre - margin, 6)), min(1.0, round(centre + margin, 6))


def _spread(values: list[float]) -> Spread:
    values = values or [0]
    return Spread(round(fmean(values), 2), min(values), median(values), max(values))
