"""The edge between typed values and plain, JSON-ready data."""

import re
from typing import Any, TypeVar

import msgspec

from narrow_escape.core.errors import shown, suggest
from narrow_escape.core.words import encode_phrase, shell_words

Plain = dict[str, Any]
T = TypeVar("T")

_encode = msgspec.json.Encoder(enc_hook=encode_phrase).encode
_decode = msgspec.json.Decoder().decode

_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


class Misfit(ValueError):
    """Plain data does not fit its type. `path` reads like `timer.easy` or `die[2]`."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(shell_words("files.at", path=path, problem=problem) if path else problem)
        self.path = path
        self.problem = problem


def plain(value: object) -> Any:
    """A deep copy made of dicts, lists, text and numbers, equal to its own trip through JSON."""
    return _decode(_encode(value))


def typed(data: object, kind: type[T]) -> T:
    """Check plain data against a type, or raise a `Misfit` that a person can act on."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise _explain(str(error), kind) from None
    except (RecursionError, UnicodeError, OverflowError):
        raise Misfit("", "it is nested too deeply, or holds broken text or a huge number") from None


def _explain(message: str, kind: type[Any]) -> Misfit:
    problem, found, place = message.rpartition(" - at `")
    if not found:
        problem, place = message, ""
    path = place.rpartition("$")[2].rstrip("`").lstrip(".")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        fields = () if path else getattr(kind, "__struct_encode_fields__", ())
        hint = f"; {suggest(unknown[1], fields)}" if fields else ""
        return Misfit(path, f"unknown key {shown(unknown[1])}{hint}")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return Misfit(path, f"{missing[1]!r} is missing")
    if value := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem, re.DOTALL):
        return Misfit(path, f"{value[1][:60]} is not allowed{_choices(kind, path, value[1])}")
    problem = re.sub(r"`([a-z |]+)`", _in_words, problem[:200])
    return Misfit(path, problem[:1].lower() + problem[1:])


def _in_words(match: re.Match[str]) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in match[1].split(" | "))


def _choices(kind: type[Any], path: str, wrong: str) -> str:
    """The values that the type allows at `path`, as the end of a sentence."""
    nodes: list[Any] = [msgspec.inspect.type_info(kind)]
    for name in re.findall(r"[A-Za-z_]\w*", path):
        nodes = [
            field.type
            for node in _leaves(nodes)
            for field in getattr(node, "fields", ())
            if field.encode_name == name
        ]
    values = [str(value) for node in _leaves(nodes) for value in getattr(node, "values", ())]
    return f"; {suggest(wrong.strip(chr(39)), dict.fromkeys(values))}" if values else ""


def _leaves(nodes: list[Any]) -> list[Any]:
    """Look through unions and lists to the types inside them."""
    leaves = []
    for node in nodes:
        inner = [*getattr(node, "types", ()), *getattr(node, "item_types", ())]
        inner += [node.item_type] if hasattr(node, "item_type") else []
        leaves += _leaves(inner) if inner else [node]
    return leaves
