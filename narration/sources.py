"""What a script is made from: a language's lines, its narrator, and how arguments are recorded."""

import json
from pathlib import Path

from msgspec import Struct, toml

from narrow_escape.core.languages import translation_file
from narrow_escape.core.words import flatten, shell_words
from narrow_escape.games import BUILT_IN

_HERE = Path(__file__).parent


class Arguments(Struct, forbid_unknown_fields=True):
    """`lines.toml`, which explains each field."""

    inner: list[str]
    apart: list[str]
    whole: dict[str, dict[str, tuple[int, int] | str]]


class Narrator(Struct, forbid_unknown_fields=True):
    """A file in `voices/`. The English one explains each field."""

    voice: str
    accent: str
    respell: dict[str, str] = {}
    also: dict[str, list[str]] = {}
    instead: dict[str, list[str]] = {}


def narrated_languages() -> list[str]:
    return sorted(file.stem for file in (_HERE / "voices").glob("*.toml"))


def read_arguments() -> Arguments:
    return toml.decode((_HERE / "lines.toml").read_bytes(), type=Arguments)


def read_narrator(language: str) -> Narrator:
    return toml.decode((_HERE / "voices" / f"{language}.toml").read_bytes(), type=Narrator)


def read_lines(language: str) -> dict[str, str]:
    """Those of the shell and the built-in games, each key with its catalogue's name."""
    folders = {shell_words.name: shell_words.folder}
    folders |= {name: kit.web.parent / "locales" for name, kit in sorted(BUILT_IN.items())}
    lines: dict[str, str] = {}
    for name, folder in folders.items():
        file = translation_file(name, folder, Path(), language)
        if file.is_file():
            lines.update(flatten(json.loads(file.read_bytes()), f"{name}:"))
    return lines
