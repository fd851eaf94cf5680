"""Component files: the tiles, dice and cards of a box, typed in as TOML."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.core.plain import Misfit, Plain, plain, typed
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.typed_text import decode_text, straighten

MAX_BYTES = 64 * 1024


def default_text(rules: AnyRules) -> str:
    """The `components.toml` that lies beside the game's rules."""
    package = type(rules).__module__.rpartition(".")[0]
    return files(package).joinpath("components.toml").read_text(encoding="utf-8")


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


def read_components(rules: AnyRules, content: bytes) -> Plain:
    """A whole, playable set from a file's content; keys that it leaves out take the defaults."""
    if len(content) > MAX_BYTES:
        raise SetupError(f"a components file may be {MAX_BYTES // 1024} KB at most")
    text = straighten(decode_text(content))
    try:
        merged = _merge(rules, plain(default_components(rules)), _parse(text), "")
        whole: Plain = plain(check_components(rules, merged))
    except Misfit as misfit:
        raise SetupError(_locate(misfit, text)) from None
    except RecursionError:
        raise SetupError("its lists are nested too deeply") from None
    return whole


def _parse(text: str) -> Plain:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
        if found is None:
            last = text.rstrip().count("\n") + 1
            raise SetupError(f"line {last}: not valid TOML: {error}") from None
        line = text.split("\n")[int(found[2]) - 1].strip()
        hint = "; words need quotes, and lists commas" if "value" in found[1] else ""
        raise SetupError(
            f"line {found[2]}: not valid TOML: {found[1].lower()} in {shown(line)}{hint}"
        ) from None


def _merge(rules: AnyRules, defaults: Plain, given: Plain, parent: str) -> Plain:
    merged = dict(defaults)
    seen = set()
    for written, value in given.items():
        key = written.strip().lower().replace("-", "_")
        path = parent + key
        if key not in defaults:
            name = parent + (written if written.isprintable() else shown(written))[:60]
            raise Misfit(name, f"unknown key; {suggest(key, defaults)}")
        if key in seen:
            raise Misfit(path, "it is given twice")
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
    start, place = 0, ""
    for key in re.sub(r"\[[^]]*\]", "", misfit.path).split("."):
        name = re.escape(key).replace("_", "[_-]")
        pattern = re.compile(rf"""(^|[\s{{,.[])["']?{name}["']?\s*[=.\]]""", re.IGNORECASE)
        found = next((n for n in range(start, len(lines)) if pattern.search(lines[n])), None)
        if found is None:
            break
        start, place = found, f"line {found + 1}: "
    path = re.sub(r"\[(\d+)\]", lambda index: f", item {int(index[1]) + 1}", misfit.path)
    return f"{place}{path}: {misfit.problem}"
