"""`narrow-escape tournament`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType

from narrow_escape.cli import run_flags as flags
from narrow_escape.cli.components import GameName
from narrow_escape.cli.runs import conduct, output_set_aside
from narrow_escape.core.bots import LEVELS
from narrow_escape.lab.simulation import MOST_GAMES, Conditions, plan_tournament

if TYPE_CHECKING:
    from narrow_escape.lab.standings import Standings


def tournament(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="BOT,...", help=f"Each is {', '.join(LEVELS)} or module:Class.")
    ],
    games: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=MOST_GAMES, help="For each pairing, in each order of seats."
        ),
    ] = 100,
    seed: flags.Seed = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default two. Rivals take alternate seats.")
    ] = None,
    option: flags.Options = None,
    components: flags.Components = None,
    box: flags.Box = None,
    records: flags.Records = None,
    plot: flags.Plot = None,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    as_json: flags.AsJson = False,
) -> None:
    """Rate bots, by letting each play every other on the same seeds."""
    options = flags.read_options(option)
    conditions = Conditions(games, players, seed, options, components, box, records)
    with output_set_aside():
        trial = plan_tournament(game, bots, conditions)
    # SciPy is slow to load: not for the other commands, and not after Ctrl+C.
    from narrow_escape.lab.standings import rank

    conduct(trial, rank, _tables, jobs=jobs, cluster=cluster, plot=plot, as_json=as_json)


def _tables(standings: "Standings") -> Iterator[RenderableType]:
    from rich.table import Column, Table

    is_elo = standings.scale == "elo"
    title, form = ("Elo", ".0f") if is_elo else ("Share", ".1%")
    ratings = Table(
        Column("Bot", overflow="fold"), title, "95% interval", "Wins", "Games", box=None
    )
    for bot, rating in standings.ratings.items():
        low, high = standings.intervals[bot]
        counts = map(str, (standings.wins[bot], standings.played[bot]))
        ratings.add_row(bot, f"{rating:{form}}", f"{low:{form}} to {high:{form}}", *counts)
    yield ratings
    results = ("Won", "Lost", "Drawn") if is_elo else ("Only it won", "Only the other", "Alike")
    sides = (Column(side, overflow="fold") for side in ("Bot", "Against"))
    pairings = Table(*sides, *results, "Score", box=None)
    for pairing in standings.pairings:
        score = "" if pairing.score is None else f"{pairing.score:.1%}"
        pairings.add_row(*pairing.bots, *map(str, (*pairing.wins, pairing.draws)), score)
    if standings.pairings:
        yield pairings
