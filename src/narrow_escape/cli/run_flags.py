"""The flags that `simulate` and `tournament` share."""

import json
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from narrow_escape.cli.mistakes import Mistake
from narrow_escape.cli.workers import MOST_JOBS
from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Plain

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
