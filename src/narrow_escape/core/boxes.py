"""A game's built-in component sets, and their measured figures."""

import tomllib
from functools import cache
from typing import Any

from msgspec import Struct, json

from narrow_escape.core.components import check_components, default_text, folder_of
from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.kit import Kit
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.words import shell_words

CLASSIC = "classic"
"""Every game has this box: its `components.toml`."""
FIGURES = "boxes/figures.json"


class Figures(Struct, frozen=True):
    """What the lobby says of a box. `benchmarks/boxes.py` measures them."""

    minutes: int
    difficulty: int


def box_names(kit: Kit) -> list[str]:
    return list(dict.fromkeys([*(box.name for box in kit.boxes), CLASSIC]))


def box_text(kit: Kit, name: object) -> str:
    """The box's TOML file, or `SetupError` if the game has no such box."""
    if not isinstance(name, str) or name not in box_names(kit):
        advice = suggest(name, box_names(kit))
        raise SetupError(
            shell_words("match.no_box", game=kit.name, name=shown(name), advice=advice)
        )
    return _text(kit.rules, name)


def box_components(kit: Kit, name: object) -> Plain:
    """A whole set, as `make_setup` takes it."""
    components: Plain = plain(_checked(kit.rules, box_text(kit, name)))
    return components


@cache
def stored_figures(rules: AnyRules) -> dict[str, Figures]:
    """By the box's name. A game need not have measured its boxes."""
    file = folder_of(rules).joinpath(FIGURES)
    return json.decode(file.read_bytes(), type=dict[str, Figures]) if file.is_file() else {}


@cache
def _text(rules: AnyRules, name: str) -> str:
    if name == CLASSIC:
        return default_text(rules)
    return folder_of(rules).joinpath(f"boxes/{name}.toml").read_text(encoding="utf-8")


@cache
def _checked(rules: AnyRules, text: str) -> Any:
    return check_components(rules, tomllib.loads(text))
