"""What `simulate` and `tournament` share: their flags, playing the games, and naming forfeits."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import (
    AbstractContextManager,
    contextmanager,
    nullcontext,
    redirect_stdout,
    suppress,
)
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from rich.console import Console

from narrow_escape.cli.mistakes import Mistake, attempt_to, printable
from narrow_escape.cli.workers import (
    MOST_JOBS,
    Workers,
    WorkersLost,
    cluster_workers,
    local_workers,
)
from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Plain
from narrow_escape.lab.batches import run_trial
from narrow_escape.lab.trial import Forfeit, Outcome, Trial

Seed = Annotated[int | None, typer.Option(metavar="N", help="Makes a run repeatable.")]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="A game option; commas give one value a seat."),
]
Components = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own box.")]
Box = Annotated[str | None, typer.Option(metavar="NAME", help="One of the game's built-in boxes.")]
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw the report as PNG, SVG or PDF.")
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=MOST_JOBS, help="By default, one for each core."),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]

_CAUSES_SHOWN = 5


class Run(NamedTuple):
    trial: Trial
    planned: int
    outcomes: list[Outcome]
    stop: Exception | None
    """What cut it short. It is raised once the games that were played have been reported."""

    @property
    def heading(self) -> str:
        heading = f"{len(self.outcomes)} games of {self.trial.game}, seed {self.trial.seed}"
        return heading if self.stop is None else f"{heading} (stopped; {self.planned} were planned)"


def play(
    trial: Trial, games: int, jobs: int | None, cluster: str | None, records: Path | None
) -> Run:
    outcomes: list[Outcome] = []
    stop: Exception | None = None
    try:
        with (
            attempt_to(f"write records to {records}" if records else "start the workers"),
            output_set_aside(),
            _workers(trial, games, jobs, cluster) as (executor, ahead),
        ):
            # In Python 3.11, a pool whose workers are ended trips over any cancelled work.
            coming = run_trial(trial, games, executor, records=records, ahead=ahead, cancels=False)
            with _progress(coming, games) as tracked:
                for outcome in tracked:
                    outcomes.append(outcome)
    except KeyboardInterrupt:
        stop = typer.Abort()
    except WorkersLost as lost:
        stop = lost
    return Run(trial, games, outcomes, stop)


def _workers(
    trial: Trial, games: int, jobs: int | None, cluster: str | None
) -> AbstractContextManager[Workers]:
    if cluster is not None:
        if jobs is not None:
            raise Mistake("give --jobs or --cluster, not both")
        return cluster_workers(cluster)
    count = min(jobs or os.cpu_count() or 1, games, MOST_JOBS)
    # A user's bot may hang, or swallow Ctrl+C, so it plays in a process that can be ended.
    alone = count == 1 and not trial.has_own_bots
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


def read_options(pairs: list[str] | None) -> Plain:
    options: Plain = {}
    for pair in pairs or []:
        key, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise Mistake(f"--option takes KEY=VALUE, not {shown(pair)}")
        if key in options:
            raise Mistake(f"--option {key} is given twice")
        options[key] = _read_value(text)
    return options


def _read_value(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return [_read_value(part.strip()) for part in text.split(",")] if "," in text else text


def check_plot(path: Path | None) -> None:
    if path is None:
        return
    if find_spec("matplotlib") is None:
        raise Mistake("--plot needs matplotlib: install this project with its extra [plot]")
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise Mistake(f"--plot needs a file ending in .png, .svg or .pdf, not {path}")
    if not path.parent.is_dir():
        raise Mistake(f"cannot write {path}: there is no folder {path.parent}")


def report_console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def print_forfeits(console: Console, forfeits: list[Forfeit]) -> None:
    """Each bot's commonest causes, with the first game of each."""
    by_bot: defaultdict[str, defaultdict[str, list[Forfeit]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for forfeit in forfeits:
        by_bot[forfeit.bot][forfeit.cause].append(forfeit)
    for bot, by_cause in by_bot.items():
        alike = sorted(by_cause.values(), key=len, reverse=True)
        console.print(f"\n{bot} forfeited {_games(sum(map(len, alike)))}:", style="bold")
        for first, *others in alike[:_CAUSES_SHOWN]:
            more = f", and {_games(len(others))} more" if others else ""
            where = f"Game {first.game} (seed {first.seed}, seat {first.seat}){more}"
            console.print(f"  {where}: {printable(first.cause)}", soft_wrap=True)
        if len(alike) > _CAUSES_SHOWN:
            console.print("  The other causes are listed by --json.")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
