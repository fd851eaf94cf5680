"""`narrow-escape simulate`."""

import json
from typing import Annotated

import typer

from narrow_escape.cli import runs
from narrow_escape.cli.components import GameName
from narrow_escape.cli.mistakes import attempt_to
from narrow_escape.core.bots import LEVELS
from narrow_escape.core.plain import plain
from narrow_escape.lab.report import Report, summarise
from narrow_escape.lab.simulation import MOST_GAMES, Conditions, plan_simulation


def simulate(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default, one for each bot listed, or two.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES)] = 1000,
    seed: runs.Seed = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,...",
            help=f"{', '.join(LEVELS)} or module:Class; one, or one for each seat.",
        ),
    ] = "normal",
    option: runs.Options = None,
    components: runs.Components = None,
    box: runs.Box = None,
    records: runs.Records = None,
    plot: runs.Plot = None,
    jobs: runs.Jobs = None,
    cluster: runs.Cluster = None,
    as_json: runs.AsJson = False,
) -> None:
    """Let bots play each other, and report how the games went."""
    options = runs.read_options(option)
    conditions = Conditions(players, seed, options, components, box, records is not None)
    with runs.output_set_aside():
        trial = plan_simulation(game, bots, conditions)
    runs.check_plot(plot)
    run = runs.play(trial, games, jobs, cluster, records)
    report = summarise(trial, run.outcomes)
    if as_json:
        print(json.dumps(plain(report)))
    else:
        _print_report(run.heading, report)
    if run.stop is not None:
        raise run.stop
    if plot is not None:
        from narrow_escape.lab.plot import draw_report

        with attempt_to(f"write {plot}"):
            draw_report(report, plot)


def _print_report(heading: str, report: Report) -> None:
    from rich.table import Table

    console = runs.report_console()
    console.print(f"{heading}\n", style="bold")
    if not report.games:
        return
    seats = Table("Seat", "Bot", "Wins", "Share", "95% interval", box=None)
    seats.columns[1].overflow = "fold"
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
    runs.print_forfeits(console, report.forfeits)
