"""A report as a picture. Needs the extra `plot`."""

from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from narrow_escape.lab.report import Report

if TYPE_CHECKING:
    from narrow_escape.lab.standings import Standings

_GREEN, _AMBER, _BLUE = "#3f9b5b", "#e39b2d", "#4382b8"


def draw(summary: "Report | Standings", path: Path) -> None:
    figure = Figure(layout="constrained")
    figure.suptitle(summary.heading)
    if isinstance(summary, Report):
        _draw_report(summary, figure)
    else:
        _draw_standings(summary, figure)
    figure.savefig(path, dpi=110)


def _draw_report(report: Report, figure: Figure) -> None:
    figure.set_size_inches(13, 4)
    wins, lengths, endings = figure.subplots(1, 3)

    seats = [f"{seat}: {level}" for seat, level in enumerate(report.bots)]
    wins.barh(seats, [count / report.games for count in report.wins], color=_GREEN)
    wins.hlines(seats, *zip(*report.intervals, strict=True), color="black", linewidth=2)
    wins.set(title="Wins by seat, with 95% intervals", xlim=(0, 1))
    wins.xaxis.set_major_formatter(PercentFormatter(1))
    wins.invert_yaxis()

    bins = min(25, len(report.lengths))
    lengths.hist(list(report.lengths), bins, weights=list(report.lengths.values()), color=_AMBER)
    lengths.set(title="Game length", xlabel="moves", ylabel="games")

    endings.barh(list(report.endings), list(report.endings.values()), color=_BLUE)
    endings.set(title="How games ended", xlabel="games")
    endings.invert_yaxis()

    for axes in (wins, lengths, endings):
        axes.spines[["top", "right"]].set_visible(False)


def _draw_standings(standings: "Standings", figure: Figure) -> None:
    names = list(standings.ratings)
    rows = range(len(names))
    figure.set_size_inches(8 + 0.7 * len(names), 2.2 + 0.5 * len(names))
    ratings, grid = figure.subplots(1, 2)

    ratings.hlines(rows, *zip(*standings.intervals.values(), strict=True), color=_BLUE, linewidth=3)
    ratings.plot(list(standings.ratings.values()), rows, "o", color="black")
    ratings.set_yticks(rows, names)
    ratings.set(title="Ratings, with 95% intervals", ylim=(len(names) - 0.5, -0.5))
    ratings.spines[["top", "right"]].set_visible(False)
    ratings.grid(axis="x", alpha=0.3)
    if standings.scale == "elo":
        ratings.set(xlabel="Elo points")
    else:
        ratings.set(xlabel="games won", xlim=(-0.02, 1.02))
        ratings.xaxis.set_major_formatter(PercentFormatter(1))

    scores = [[float("nan")] * len(names) for _ in rows]
    for pairing in standings.pairings:
        if pairing.score is not None:
            first, second = map(names.index, pairing.bots)
            scores[first][second], scores[second][first] = pairing.score, 1 - pairing.score
            for row, column in ((first, second), (second, first)):
                grid.text(column, row, f"{scores[row][column]:.0%}", ha="center", va="center")
    # Beyond 0 and 1, so that the colours stay pale enough for black figures.
    grid.imshow(scores, cmap="RdBu", vmin=-0.4, vmax=1.4, aspect="auto")
    grid.set_xticks(rows, names, rotation=30, ha="right")
    grid.set_yticks(rows, names)
    grid.set(title="Each row's score against each column", frame_on=False)
