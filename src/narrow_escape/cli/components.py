"""`narrow-escape components`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from narrow_escape.core.components import default_text, load_components
from narrow_escape.games import BUILT_IN, find_kit

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{', '.join(BUILT_IN)}, or an installed game.")
]


def components(
    game: GameName,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check a file and print what it means.")
    ] = None,
) -> None:
    """Print a game's components, to edit into those of your own box."""
    rules = find_kit(game).rules
    if check is None:
        print(default_text(rules), end="")
        return
    understood = load_components(rules, check)
    print("# The file is playable. With the defaults for any keys that it leaves out, it means:")
    for key, value in understood.items():
        print(f"{key} = {_toml(value)}")


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
