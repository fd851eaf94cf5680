"""A report as a picture. Needs the extra `plot`."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from narrow_escape.lab.report import Report

_GREEN, _AMBER, _BLUE = "#3f9b5b", "#e39b2d", "#4382b8"


def draw_report(report: Report, path: Path) -> None:
    figure = Figure(figsize=(13, 4), layout="constrained")
    figure.suptitle(f"{report.games} games of {report.game}, seed {report.seed}")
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
    figure.savefig(path, dpi=110)
