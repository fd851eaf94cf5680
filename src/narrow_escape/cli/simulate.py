"""`narrow-escape simulate`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import RenderableType

from narrow_escape.cli import run_flags as flags
from narrow_escape.cli.components import GameName
from narrow_escape.cli.runs import conduct, output_set_aside
from narrow_escape.core.bots import LEVELS
from narrow_escape.lab.report import Report, summarise
from narrow_escape.lab.simulation import MOST_GAMES, Conditions, plan_simulation


def simulate(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default, one for each bot listed, or two.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES)] = 1000,
    seed: flags.Seed = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,...",
            help=f"{', '.join(LEVELS)} or module:Class; one, or one for each seat.",
        ),
    ] = "normal",
    option: flags.Options = None,
    components: flags.Components = None,
    box: flags.Box = None,
    records: flags.Records = None,
    plot: flags.Plot = None,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    as_json: flags.AsJson = False,
) -> None:
    """Let bots play each other, and report how the games went."""
    options = flags.read_options(option)
    conditions = Conditions(games, players, seed, options, components, box, records)
    with output_set_aside():
        trial = plan_simulation(game, bots, conditions)
    conduct(trial, summarise, _tables, jobs=jobs, cluster=cluster, plot=plot, as_json=as_json)


def _tables(report: Report) -> Iterator[RenderableType]:
    from rich.table import Table

    seats = Table("Seat", "Bot", "Wins", "Share", "95% interval", box=None)
    seats.columns[1].overflow = "fold"
    for seat, (wins, (low, high)) in enumerate(zip(report.wins, report.intervals, strict=True)):
        share = f"{wins / report.games:.1%}"
        seats.add_row(str(seat), report.bots[seat], str(wins), share, f"{low:.1%} to {high:.1%}")
    yield seats
    lengths = Table("Length", "Mean", "Shortest", "Median", "Longest", box=None)
    for name, spread in (("moves", report.moves), ("seconds", report.seconds)):
        figures = (spread.mean, spread.least, spread.median, spread.most)
        lengths.add_row(name, *(f"{figure:.0f}" for figure in figures))
    yield lengths
    endings = Table("Ending", "Games", "Share", box=None)
    for ending, count in report.endings.items():
        endings.add_row(ending, str(count), f"{count / report.games:.1%}")
    yield endings
