"""`narrow-escape components`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from narrow_escape.core.boxes import CLASSIC, box_names, box_text
from narrow_escape.core.components import load_components
from narrow_escape.core.errors import SetupError
from narrow_escape.core.plain import Plain
from narrow_escape.games import BUILT_IN, find_kit

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{', '.join(BUILT_IN)}, or an installed game.")
]


def components(
    game: GameName,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check a file and print what it means.")
    ] = None,
    box: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print this built-in box, not the default.")
    ] = None,
    boxes: Annotated[bool, typer.Option("--boxes", help="List the built-in boxes.")] = False,
) -> None:
    """Print a game's components, to edit into those of your own box."""
    kit = find_kit(game)
    if (check is not None) + (box is not None) + boxes > 1:
        raise SetupError("give only one of --check, --box and --boxes")
    if boxes:
        print(*box_names(kit), sep="\n")
    elif check is None:
        print(box_text(kit, CLASSIC if box is None else box), end="")
    else:
        _explain(load_components(kit.rules, check))


def _explain(understood: Plain) -> None:
    print("# The file is playable. With the defaults for any keys that it leaves out, it means:")
    for key, value in understood.items():
        print(f"{key} = {_toml(value)}")


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
