"""`narrow-escape simulate`."""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from narrow_escape.cli.components import GameName
from narrow_escape.cli.mistakes import Mistake, attempt_to
from narrow_escape.core.bots import LEVELS
from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Plain, plain
from narrow_escape.lab.report import Report, summarise
from narrow_escape.lab.simulation import Outcome, plan_trial, run_trial


def simulate(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default, one for each bot listed, or two.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=10_000_000)] = 1000,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes a run repeatable.")] = None,
    bots: Annotated[
        str,
        typer.Option(metavar="LEVEL,...", help=f"{', '.join(LEVELS)}; one, or one for each seat."),
    ] = "normal",
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A game option; commas give one value a seat."),
    ] = None,
    components: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own box.")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the report as PNG, SVG or PDF.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=61, help="By default, one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play each other, and report how the games went."""
    trial = plan_trial(
        game,
        players=players,
        seed=seed,
        levels=[level.strip().lower() for level in bots.split(",")],
        options=_read_options(option or []),
        components=components,
        records=records,
    )
    if plot is not None:
        _check_plot(plot)
    with (
        attempt_to(f"write records to {records}" if records else "start the workers"),
        closing(run_trial(trial, games, jobs)) as outcomes,
    ):
        report = summarise(trial, list(_with_progress(outcomes, games)))
    if as_json:
        print(json.dumps(plain(report)))
    else:
        _print_report(report)
    if plot is not None:
        from narrow_escape.lab.plot import draw_report

        with attempt_to(f"write {plot}"):
            draw_report(report, plot)


def _with_progress(outcomes: Iterable[Outcome], games: int) -> Iterable[Outcome]:
    from rich.progress import track  # Imported late, like the table: a server need not carry it.

    errors = Console(stderr=True)
    # Some releases of rich print a blank line even for a bar that is disabled.
    if not errors.is_terminal:
        return outcomes
    return track(outcomes, description="Playing", total=games, console=errors, transient=True)


def _read_options(pairs: list[str]) -> Plain:
    options: Plain = {}
    for pair in pairs:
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


def _check_plot(path: Path) -> None:
    if find_spec("matplotlib") is None:
        raise Mistake("--plot needs matplotlib: install this project with its extra [plot]")
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise Mistake(f"--plot needs a file ending in .png, .svg or .pdf, not {path}")
    if not path.parent.is_dir():
        raise Mistake(f"cannot write {path}: there is no folder {path.parent}")


def _print_report(report: Report) -> None:
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{report.games} games of {report.game}, seed {report.seed}\n", style="bold")
    seats = Table("Seat", "Bot", "Wins", "Share", "95% interval", box=None)
    for seat, (wins, (low, high)) in enumerate(zip(report.wins, report.intervals, strict=True)):
        share = f"{wins / report.games:.1%}"
        seats.add_row(str(seat), report.bots[seat], str(wins), share, f"{low:.1%} to {high:.1%}")
    lengths = Table("Length", "Mean", "Shortest", "Median", "Longest", box=None)
    for name, spread in (("moves", report.moves), ("seconds", report.seconds)):
        figures = (spread.mean, spread.least, spread.median, spread.most)
        lengths.add_row(name, *(f"{figure:.0f}" for figure in figures))
    endings = Table("Ending", "Games", "Share", box=None)
    for ending, count in report.endings.items():
        endings.add_row(ending, str(count), f"{count / report.games:.1%}")
    console.print(seats, "", lengths, "", endings)
