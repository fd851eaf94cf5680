"""Component files: the tiles, dice and cards of a box, typed in as TOML."""

import re
import tomllib
from contextlib import nullcontext, suppress
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import astuple

from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.plain import Misfit, Plain, plain, typed
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.toml_limits import find_excess
from narrow_escape.core.typed_text import decode_text, straighten
from narrow_escape.core.unplayable import Unplayable
from narrow_escape.core.words import shell_words

MAX_BYTES = 64 * 1024
_FAULTS = {
    "Invalid (value|date)": "files.toml.value",
    "Unclosed array|Expected ']": "files.toml.list",
    "Unclosed inline": "files.toml.table",
    r"""Unterminated|Expected "'|(Illegal|Found invalid) character '\\n'""": "files.toml.quotes",
    "Illegal character|Found invalid|Unescaped|Escaped|Invalid hex": "files.toml.character",
    "Cannot|Duplicate": "files.toml.repeated",
    "Expected '='": "files.toml.equals",
    "Expected newline": "files.toml.extra",
    "": "files.toml.unreadable",
}
"""By how `tomllib` begins to say them, which it does only in English."""


def folder_of(rules: AnyRules) -> Traversable:
    """Where the game's rules lie."""
    return files(import_module(type(rules).__module__).__package__ or "")


def default_text(rules: AnyRules) -> str:
    return folder_of(rules).joinpath("components.toml").read_text(encoding="utf-8")


@cache
def default_components(rules: AnyRules) -> Any:
    return check_components(rules, tomllib.loads(default_text(rules)))


def check_components(rules: AnyRules, data: Plain) -> Any:
    """A whole set in its typed form, or a `Misfit` if it cannot be played."""
    components = typed(data, rules.components)
    rules.check_components(components)
    return components


def load_components(rules: AnyRules, path: str | PathLike[str]) -> Plain:
    """Read a file as `read_components` does, naming it in any error."""
    if not isinstance(path, str | PathLike):
        raise SetupError(f"components is the path of a TOML file, not {shown(path)}")
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    try:
        return read_components(rules, content)
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def read_components(rules: AnyRules, content: bytes, *, draft: bool = False) -> Plain:
    """A whole, playable set from a file's content; keys that it leaves out take the defaults.

    A `draft` may also be `Unplayable`, which the workshop can point at and mend.
    """
    if len(content) > MAX_BYTES:
        raise SetupError(shell_words("files.too_large", kilobytes=MAX_BYTES // 1024))
    text = straighten(decode_text(content))
    try:
        merged = _merge(rules, _every_default(rules), _parse(text), "")
        components = typed(merged, rules.components)
        with suppress(Unplayable) if draft else nullcontext():
            rules.check_components(components)
        whole: Plain = plain(components)
    except Misfit as misfit:
        raise SetupError(_locate(misfit, text)) from None
    return whole


def _every_default(rules: AnyRules) -> Plain:
    """With the optional keys too, which the plain form of a set may leave out."""
    components = default_components(rules)
    names = components.__struct_encode_fields__
    return dict(zip(names, plain(astuple(components)), strict=True))


def _parse(text: str) -> Plain:
    if excess := find_excess(text):
        raise SetupError(_on_line(*excess))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        fault = next(key for words, key in _FAULTS.items() if re.match(words, str(error)))
        detail = shell_words(fault)
        found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        if found is None:
            last = text.rstrip().count("\n") + 1
            raise SetupError(_on_line(last, shell_words("files.not_toml", detail=detail))) from None
        line = text.split("\n")[int(found[1]) - 1].strip()
        key = "files.not_toml_value" if fault == "files.toml.value" else "files.not_toml_in"
        problem = shell_words(key, detail=detail, text=shown(line))
        raise SetupError(_on_line(int(found[1]), problem)) from None


def _merge(rules: AnyRules, defaults: Plain, given: Plain, parent: str) -> Plain:
    merged = dict(defaults)
    seen = set()
    for written, value in given.items():
        key = written.strip().lower().replace("-", "_")
        path = parent + key
        if key not in defaults:
            name = parent + (written if written.isprintable() else shown(written))[:60]
            raise Misfit(name, shell_words("files.unknown_key", advice=suggest(key, defaults)))
        if key in seen:
            raise Misfit(path, shell_words("files.twice"))
        seen.add(key)
        if isinstance(defaults[key], dict) and isinstance(value, dict):
            merged[key] = _merge(rules, defaults[key], value, f"{path}.")
        else:
            merged[key] = _tidy(rules, path, value)
    return merged


def _tidy(rules: AnyRules, key: str, value: object) -> object:
    if isinstance(value, list):
        return [_tidy(rules, key, item) for item in value]
    return rules.tidy(key, value) if isinstance(value, str) else value


def _locate(misfit: Misfit, text: str) -> str:
    """Name the line of the key at fault, where the file has it, and count items from 1."""
    lines = [line.partition("#")[0] for line in text.split("\n")]
    start: int | None = None
    for key in re.sub(r"\[[^]]*\]", "", misfit.path).split("."):
        name = re.escape(key).replace("_", "[_-]")
        pattern = re.compile(rf"""(^|[\s{{,.[])["']?{name}["']?\s*[=.\]]""", re.IGNORECASE)
        found = next((n for n in range(start or 0, len(lines)) if pattern.search(lines[n])), None)
        if found is None:
            break
        start = found
    problem = shell_words("files.at", path=_counted(misfit.path), problem=misfit.problem)
    return problem if start is None else _on_line(start + 1, problem)


def _counted(path: str) -> str:
    item = re.fullmatch(r"(.*)\[(\d+)\](.*)", path, re.DOTALL)
    if item is None:
        return path
    return shell_words("files.item", path=_counted(item[1]), number=int(item[2]) + 1, rest=item[3])


def _on_line(line: int, problem: str) -> str:
    return shell_words("files.on_line", line=line, problem=problem)
