"""`narrow-escape tournament`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from narrow_escape.cli import runs
from narrow_escape.cli.components import GameName
from narrow_escape.cli.mistakes import attempt_to
from narrow_escape.core.bots import LEVELS
from narrow_escape.core.plain import plain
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
    seed: runs.Seed = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default two. Rivals take alternate seats.")
    ] = None,
    option: runs.Options = None,
    components: runs.Components = None,
    box: runs.Box = None,
    records: runs.Records = None,
    plot: runs.Plot = None,
    jobs: runs.Jobs = None,
    cluster: runs.Cluster = None,
    as_json: runs.AsJson = False,
) -> None:
    """Rate bots, by letting each play every other on the same seeds."""
    options = runs.read_options(option)
    conditions = Conditions(players, seed, options, components, box, records is not None)
    with runs.output_set_aside():
        trial = plan_tournament(game, bots, conditions)
    runs.check_plot(plot)
    # SciPy is slow to load: not for the other commands, and not after Ctrl+C.
    from narrow_escape.lab.standings import rank

    run = runs.play(trial, games * len(trial.lineups), jobs, cluster, records)
    standings = rank(trial, run.outcomes)
    if as_json:
        print(json.dumps(plain(standings)))
    else:
        _print_standings(run.heading, standings)
    if run.stop is not None:
        raise run.stop
    if plot is not None:
        from narrow_escape.lab.plot import draw_standings

        with attempt_to(f"write {plot}"):
            draw_standings(standings, plot)


def _print_standings(heading: str, standings: "Standings") -> None:
    from rich.table import Column, Table

    console = runs.report_console()
    console.print(f"{heading}\n", style="bold")
    if not standings.games:
        return
    is_elo = standings.scale == "elo"
    title, form = ("Elo", ".0f") if is_elo else ("Share", ".1%")
    ratings = Table(
        Column("Bot", overflow="fold"), title, "95% interval", "Wins", "Games", box=None
    )
    for bot, rating in standings.ratings.items():
        low, high = standings.intervals[bot]
        counts = map(str, (standings.wins[bot], standings.played[bot]))
        ratings.add_row(bot, f"{rating:{form}}", f"{low:{form}} to {high:{form}}", *counts)
    console.print(ratings)
    results = ("Won", "Lost", "Drawn") if is_elo else ("Only it won", "Only the other", "Alike")
    sides = (Column(side, overflow="fold") for side in ("Bot", "Against"))
    pairings = Table(*sides, *results, "Score", box=None)
    for pairing in standings.pairings:
        score = "" if pairing.score is None else f"{pairing.score:.1%}"
        pairings.add_row(*pairing.bots, *map(str, (*pairing.wins, pairing.draws)), score)
    if standings.pairings:
        console.print("", pairings)
    runs.print_forfeits(console, standings.forfeits)
