"""What a tournament adds up to: its pairings, and a rating for each bot."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from math import log
from typing import Literal

import choix
import numpy as np
from msgspec import Struct

from narrow_escape.games import find_kit
from narrow_escape.lab.report import Z_95, Summary, in_order, wilson_interval
from narrow_escape.lab.trial import Outcome, Trial

_MEAN_ELO = 1000
_ELO_POINTS = 400 / log(10)
_IMAGINED_WINS = 0.5
"""Each side of each pairing gets these, so that a bot that wins every game has a finite rating."""

Interval = tuple[float, float]
_Tally = Counter[tuple[int, int]]
"""By winner and loser; a draw is counted under its two bots, the lower first."""


class Pairing(Struct, frozen=True):
    bots: tuple[str, str]
    wins: tuple[int, int]
    draws: int

    @property
    def score(self) -> float | None:
        """The first bot's, with a draw as half a win."""
        games = sum(self.wins) + self.draws
        return (self.wins[0] + self.draws / 2) / games if games else None


class Standings(Summary, frozen=True):
    players: int
    scale: Literal["elo", "share"]
    ratings: dict[str, float]
    """The best first."""
    intervals: dict[str, Interval]
    played: dict[str, int]
    wins: dict[str, int]
    pairings: list[Pairing]


def rank(trial: Trial, outcomes: Iterable[Outcome]) -> Standings:
    outcomes, names = in_order(outcomes), [entrant.name for entrant in trial.entrants]
    bots = range(len(names))
    played = Counter(bot for one in outcomes for bot in set(trial.lineup(one.number)))
    won = Counter(bot for one in outcomes for bot in _winners(trial, one))
    cooperative = find_kit(trial.game).cooperative
    wins, draws = _tally(trial, outcomes, cooperative)
    if cooperative:
        rated = [_share(won[bot], played[bot]) for bot in bots]
    else:
        rated = _bradley_terry(len(names), wins, draws)
    order = sorted(bots, key=lambda bot: -rated[bot][0])
    return Standings(
        game=trial.game,
        games=len(outcomes),
        seed=trial.seed,
        players=trial.setup.players,
        scale="share" if cooperative else "elo",
        ratings={names[bot]: rated[bot][0] for bot in order},
        intervals={names[bot]: rated[bot][1] for bot in order},
        played={names[bot]: played[bot] for bot in order},
        wins={names[bot]: won[bot] for bot in order},
        pairings=[
            Pairing((names[a], names[b]), (wins[a, b], wins[b, a]), draws[min(a, b), max(a, b)])
            for a, b in combinations(order, 2)
        ],
        forfeits=[outcome.forfeit for outcome in outcomes if outcome.forfeit],
    )


def _winners(trial: Trial, outcome: Outcome) -> set[int]:
    return {trial.lineup(outcome.number)[seat] for seat in outcome.winners}


def _tally(trial: Trial, outcomes: list[Outcome], cooperative: bool) -> tuple[_Tally, _Tally]:
    """Bots meet in a game; or if it is cooperative, by playing the same seed."""
    meetings: defaultdict[int, dict[int, bool]] = defaultdict(dict)
    for outcome in outcomes:
        meeting = outcome.number // len(trial.lineups) if cooperative else outcome.number
        winners = _winners(trial, outcome)
        meetings[meeting] |= {bot: bot in winners for bot in trial.lineup(outcome.number)}
    wins: _Tally = Counter()
    draws: _Tally = Counter()
    for won in meetings.values():
        for a, b in combinations(sorted(won), 2):
            if won[a] == won[b]:
                draws[a, b] += 1
            else:
                wins[(a, b) if won[a] else (b, a)] += 1
    return wins, draws


def _share(wins: int, games: int) -> tuple[float, Interval]:
    return round(wins / (games or 1), 6), wilson_interval(wins, games)


def _bradley_terry(count: int, wins: _Tally, draws: _Tally) -> list[tuple[float, Interval]]:
    """The most likely ratings, each with its interval about their mean."""
    scores = _IMAGINED_WINS * (1 - np.eye(count))
    for pair, games in wins.items():
        scores[pair] += games
    for (a, b), games in draws.items():
        scores[[a, b], [b, a]] += games / 2
    strengths = choix.ilsr_pairwise_dense(scores, max_iter=10_000)
    # The covariance is the inverse of the Fisher information, but for the shift of all ratings
    # together, which no game can tell.
    chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
    weights = (scores + scores.T) * chances * (1 - chances)
    information = np.diag(weights.sum(axis=1)) - weights
    variances = np.diag(np.linalg.inv(information + 1 / count)) - 1 / count
    return [
        (_elo(strength), (_elo(strength - margin), _elo(strength + margin)))
        for strength, margin in zip(strengths, Z_95 * np.sqrt(variances), strict=True)
    ]


def _elo(strength: float) -> float:
    return round(_MEAN_ELO + _ELO_POINTS * float(strength), 1)
