"""Playing the games of `simulate` or `tournament`, and reporting them."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer
from rich.console import Console, RenderableType

from narrow_escape.cli.mistakes import Mistake, attempt_to, printable
from narrow_escape.cli.run_flags import check_plot
from narrow_escape.cli.workers import (
    MOST_JOBS,
    WorkerDied,
    Workers,
    WorkersLost,
    cluster_workers,
    local_workers,
)
from narrow_escape.core.plain import plain
from narrow_escape.lab.batches import run_trial
from narrow_escape.lab.report import Report, counted
from narrow_escape.lab.trial import Forfeit, Outcome, Trial

if TYPE_CHECKING:
    from narrow_escape.lab.standings import Standings

_CAUSES_SHOWN = 5

S = TypeVar("S", bound="Report | Standings")


def conduct(
    trial: Trial,
    add_up: Callable[[Trial, list[Outcome]], S],
    tabulate: Callable[[S], Iterable[RenderableType]],
    *,
    jobs: int | None,
    cluster: str | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Whatever cuts the run short is raised once the games that were played have been reported."""
    check_plot(plot)
    outcomes, stop = _play(trial, _workers(trial, jobs, cluster))
    summary = add_up(trial, outcomes)
    if as_json:
        print(json.dumps(plain(summary)))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        cut_short = (
            ""
            if stop is None
            else f" (stopped; {trial.games} {'was' if trial.games == 1 else 'were'} planned)"
        )
        console.print(summary.heading + cut_short, style="bold")
        for table in tabulate(summary) if outcomes else ():
            console.print("", table)
        _print_forfeits(console, summary.forfeits)
    if stop is not None:
        raise stop
    if plot is not None:
        from narrow_escape.lab.plot import draw

        with attempt_to(f"write {plot}"):
            draw(summary, plot)


def _play(
    trial: Trial, workers: AbstractContextManager[Workers]
) -> tuple[list[Outcome], Exception | None]:
    outcomes: list[Outcome] = []
    risk = f"write records to {trial.records}" if trial.records else "start the workers"
    try:
        with attempt_to(risk), output_set_aside(), workers as (executor, ahead):
            # In Python 3.11, a pool whose workers are ended trips over any cancelled work.
            coming = run_trial(trial, executor, ahead=ahead, cancels=False)
            with _progress(coming, trial.games) as tracked:
                for outcome in tracked:
                    outcomes.append(outcome)
    except KeyboardInterrupt:
        return outcomes, typer.Abort()
    except WorkerDied as death:
        suspects = f", or crashed by {' or '.join(trial.own_bots)}" if trial.own_bots else ""
        return outcomes, Mistake(f"{death}{suspects}")
    except WorkersLost as lost:
        return outcomes, lost
    return outcomes, None


def _workers(
    trial: Trial, jobs: int | None, cluster: str | None
) -> AbstractContextManager[Workers]:
    if cluster is not None:
        if jobs is not None:
            raise Mistake("give --jobs or --cluster, not both")
        return cluster_workers(cluster)
    count = min(jobs or os.cpu_count() or 1, trial.games, MOST_JOBS)
    # A user's bot may hang, or swallow Ctrl+C, so it plays in a process that can be ended.
    alone = count == 1 and not trial.own_bots
    return nullcontext(Workers(None, 1)) if alone else local_workers(count)


@contextmanager
def output_set_aside() -> Iterator[None]:
    """What a bot prints goes to standard error, even from a worker or from compiled code."""
    sys.stdout.flush()
    kept = os.dup(1)
    try:
        os.dup2(2, 1)
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)


@contextmanager
def _progress(outcomes: Iterable[Outcome], games: int) -> Iterator[Iterable[Outcome]]:
    from rich.progress import Progress  # Imported late, like tables: a server need not carry it.

    errors = Console(stderr=True)
    # Some releases of rich print a blank line even for a bar that is disabled.
    if not errors.is_terminal:
        yield outcomes
        return
    with Progress(console=errors, transient=True) as bar:
        yield bar.track(outcomes, total=games, description="Playing")


def _print_forfeits(console: Console, forfeits: list[Forfeit]) -> None:
    """Each bot's commonest causes, with the first game of each."""
    by_bot: defaultdict[str, defaultdict[str, list[Forfeit]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for forfeit in forfeits:
        by_bot[forfeit.bot][forfeit.cause].append(forfeit)
    for bot, by_cause in by_bot.items():
        alike = sorted(by_cause.values(), key=len, reverse=True)
        console.print(f"\n{bot} forfeited {counted(sum(map(len, alike)))}:", style="bold")
        for first, *others in alike[:_CAUSES_SHOWN]:
            more = f", and {counted(len(others))} more" if others else ""
            where = f"Game {first.game} (seed {first.seed}, seat {first.seat}){more}"
            console.print(f"  {where}: {printable(first.cause)}", soft_wrap=True)
        if len(alike) > _CAUSES_SHOWN:
            console.print("  The other causes are listed by --json.")
