"""Many games on all cores. Each depends only on the run's seed and its own number."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import msgspec

from narrow_escape.core.bots import Level
from narrow_escape.core.components import load_components
from narrow_escape.core.errors import SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.record import write_record
from narrow_escape.core.rules import AnySetup
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.games import KITS, find_kit
from narrow_escape.lab.playout import check_level, play_match

_MAX_WORKERS = 61  # The most that Windows can wait on.


class Trial(msgspec.Struct, frozen=True):
    game: str
    setup: AnySetup
    seed: int
    levels: list[Level]
    records: Path | None


class Outcome(msgspec.Struct, frozen=True):
    winners: list[int]
    moves: int
    milliseconds: int
    ending: str


def plan_trial(
    game: str,
    *,
    players: int | None,
    seed: int | None,
    levels: list[str],
    options: Plain,
    components: Path | None = None,
    records: Path | None = None,
) -> Trial:
    """Check everything before the first game, or raise `SetupError`."""
    rules = find_kit(game).rules
    box = None if components is None else load_components(rules, components)
    setup = make_setup(rules, max(2, len(levels)) if players is None else players, options, box)
    Match(rules, setup, 0)  # Only the rules know whether the options suit this many players.
    checked = [check_level(level) for level in levels]
    if len(checked) not in (1, setup.players):
        raise SetupError(f"give one bot level, or one for each of the {setup.players} seats")
    return Trial(game, setup, check_seed(seed), checked * (setup.players // len(checked)), records)


def run_trial(trial: Trial, games: int, jobs: int | None = None) -> Iterator[Outcome]:
    """The games' outcomes, in order."""
    if trial.records is not None:
        trial.records.mkdir(parents=True, exist_ok=True)
    play = partial(_play_game, trial)
    workers = min(jobs or os.cpu_count() or 1, games, _MAX_WORKERS)
    if workers == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, range(games), chunksize=min(50, 1 + games // (workers * 16)))
    finally:
        pool.shutdown(cancel_futures=True)


def _play_game(trial: Trial, number: int) -> Outcome:
    kit, seeds = KITS[trial.game], Random(f"{trial.seed}/{number}")
    match = Match(kit.rules, trial.setup, seeds.getrandbits(53))
    play_match(match, [kit.make_bot(level, Random(seeds.random())) for level in trial.levels])
    if trial.records is not None:
        path = trial.records / f"{trial.game}-{trial.seed}-{number + 1:05}.json"
        path.write_bytes(msgspec.json.encode(write_record(match.record())))
    return Outcome(
        winners=match.winners or [],
        moves=sum(step.move is not None for step in match.steps),
        milliseconds=match.now,
        ending="unfinished" if match.winners is None else kit.rules.ending(match.state),
    )
