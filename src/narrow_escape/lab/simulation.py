"""Many games on all cores. Each depends only on the run's seed and its own number."""

import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import wait
from pathlib import Path
from random import Random
from typing import Any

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
_BATCHES_AHEAD = 8
_writing = threading.Lock()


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


def run_trial(trial: Trial, games: int, jobs: int | None = None) -> Generator[Outcome, None, None]:
    """The games' outcomes, in order. Closing it ends the workers, even in mid-game."""
    if trial.records is not None:
        trial.records.mkdir(parents=True, exist_ok=True)
    workers = min(jobs or os.cpu_count() or 1, games, _MAX_WORKERS)
    if workers == 1:
        yield from (_play_game(trial, number) for number in range(games))
        return
    spawn = get_context("spawn")
    lifeline, our_end = spawn.Pipe(duplex=False)
    size = min(50, 1 + games // (workers * 16))
    with lifeline, ProcessPoolExecutor(workers, spawn, _start_worker, (lifeline,)) as pool, our_end:
        # Not `pool.map`, which queues every game at once and takes long to give them up.
        batches: deque[Future[list[Outcome]]] = deque()
        for first in range(0, games, size):
            batches.append(pool.submit(_play_games, trial, range(games)[first : first + size]))
            if len(batches) > workers * _BATCHES_AHEAD:
                yield from batches.popleft().result()
        for batch in batches:
            yield from batch.result()
        pool.shutdown()


def _start_worker(lifeline: Any) -> None:
    """A worker ends when the far end of its lifeline closes, as it does if its parent is killed."""

    def end_with_parent() -> None:
        wait([lifeline])
        with _writing:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _play_games(trial: Trial, numbers: range) -> list[Outcome]:
    return [_play_game(trial, number) for number in numbers]


def _play_game(trial: Trial, number: int) -> Outcome:
    kit, seeds = KITS[trial.game], Random(f"{trial.seed}/{number}")
    match = Match(kit.rules, trial.setup, seeds.getrandbits(53))
    play_match(match, [kit.make_bot(level, Random(seeds.random())) for level in trial.levels])
    if trial.records is not None:
        path = trial.records / f"{trial.game}-{trial.seed}-{number + 1:05}.json"
        with _writing:
            path.write_bytes(msgspec.json.encode(write_record(match.record())))
    return Outcome(
        winners=match.winners or [],
        moves=sum(step.move is not None for step in match.steps),
        milliseconds=match.now,
        ending="unfinished" if match.winners is None else kit.rules.ending(match.state),
    )
