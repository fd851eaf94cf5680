"""A run's games, shared out through any executor."""

from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from pathlib import Path
from time import perf_counter
from typing import Any

from narrow_escape.lab.trial import Outcome, Trial, play_games

_BATCH_SECONDS = 0.2
"""Long enough to be worth sending, and short enough that Ctrl+C loses little."""
_AHEAD = 128
_WAKE_SECONDS = 0.5
"""On Windows, Ctrl+C does not interrupt a wait."""


def run_trial(
    trial: Trial, executor: Executor | None = None, *, ahead: int = _AHEAD, cancels: bool = True
) -> Generator[Outcome, None, None]:
    """The outcomes, as they come. At most `ahead` batches are out.

    Closing it `cancels` those, unless the caller is about to end the workers.
    """
    records = None if trial.records is None else Path(trial.records)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
    if executor is None:
        batches = (play_games(trial, range(number, number + 1)) for number in range(trial.games))
    else:
        batches = _share_out(trial, executor, ahead, cancels)
    try:
        for batch in batches:
            for outcome in batch:
                if records is not None and outcome.record is not None:
                    name = f"{trial.game}-{trial.seed}-{outcome.number + 1:05}.json"
                    _write_whole(records / name, outcome.record)
                    outcome.record = None
                yield outcome
    finally:
        batches.close()


def _share_out(
    trial: Trial, executor: Executor, ahead: int, cancels: bool
) -> Generator[list[Outcome], None, None]:
    # Not `executor.map`, which queues every game at once and takes long to give them up.
    out: set[Future[tuple[list[Outcome], float]]] = set()
    left, played, seconds = range(trial.games), 0, 0.0
    try:
        while left or out:
            while left and len(out) < ahead:
                fitting = int(_BATCH_SECONDS * played / (seconds or 1))
                size = 1 + min(fitting, trial.games // ahead)
                out.add(executor.submit(_play_timed, trial, left[:size]))
                left = left[size:]
            done, out = wait(out, _WAKE_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=_has_failed):
                outcomes, took = future.result()
                played, seconds = played + len(outcomes), seconds + took
                yield outcomes
    finally:
        for future in out if cancels else ():
            future.cancel()


def _has_failed(future: Future[Any]) -> bool:
    """Failures are met last, so that the games which came in with them still count."""
    return future.cancelled() or future.exception() is not None


def _play_timed(trial: Trial, numbers: range) -> tuple[list[Outcome], float]:
    start = perf_counter()
    return play_games(trial, numbers), perf_counter() - start


def _write_whole(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
