"""The edge between typed values and plain, JSON-ready data."""

import re
from typing import Any, TypeVar

import msgspec

from narrow_escape.core.errors import shown, suggest
from narrow_escape.core.integers import with_ints
from narrow_escape.core.words import encode_phrase, shell_words

Plain = dict[str, Any]
T = TypeVar("T")

to_json = msgspec.json.Encoder(enc_hook=encode_phrase).encode
_decode = msgspec.json.Decoder().decode
_FOREIGN_TYPE = re.compile(r"got `(?!(?:int|float|str|bool|array|object|null)`)")
_BOUNDS = {">=": "least", "<=": "most", ">": "above", "<": "below", "": "exactly"}


class Misfit(ValueError):
    """Plain data does not fit its type. `path` reads like `timer.easy` or `die[2]`."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(shell_words("files.at", path=path, problem=problem) if path else problem)
        self.path = path
        self.problem = problem


def plain(value: object) -> Any:
    """A deep copy made of dicts, lists, text and numbers, equal to its own trip through JSON."""
    return _decode(to_json(value))


def typed(data: object, kind: type[T]) -> T:
    """Check plain data against a type, or raise a `Misfit` that a person can act on."""
    try:
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            if not _FOREIGN_TYPE.search(str(error)):
                raise
        # Data is copied only if it holds a type that JSON lacks, which may be a kind of integer.
        return msgspec.convert(with_ints(data), kind)
    except msgspec.ValidationError as error:
        raise _explain(str(error), kind) from None
    except (RecursionError, UnicodeError, OverflowError):
        raise Misfit("", shell_words("values.unreadable")) from None


def _explain(message: str, kind: type[Any]) -> Misfit:
    problem, found, place = message.rpartition(" - at `")
    if not found:
        problem, place = message, ""
    path = place.rpartition("$")[2].rstrip("`").lstrip(".")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        fields = () if path else getattr(kind, "__struct_encode_fields__", ())
        key = "values.unknown_key_advised" if fields else "values.unknown_key"
        advice = suggest(unknown[1], fields)
        return Misfit(path, shell_words(key, key=shown(unknown[1]), advice=advice))
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return Misfit(path, shell_words("values.missing", key=repr(missing[1])))
    if value := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem, re.DOTALL):
        choices = _choices(kind, path)
        key = "values.not_allowed_advised" if choices else "values.not_allowed"
        advice = suggest(value[1].strip("'"), choices)
        return Misfit(path, shell_words(key, value=value[1][:60], advice=advice))
    return Misfit(path, _expectation(problem))


def _expectation(problem: str) -> str:
    if found := re.fullmatch(r"Expected `([a-z |]+)`, got `([\w.]+)`", problem):
        wanted, given = map(_in_words, found.groups())
        return shell_words("values.wrong_type", wanted=wanted, given=given)
    if found := re.fullmatch(r"Expected `(?:int|float)` ([<>]=?) (\S+)", problem):
        return shell_words(f"values.size.{_BOUNDS[found[1]]}", bound=found[2].removesuffix(".0"))
    if found := re.match(r"Expected `(\w+)` of length ([<>]=|) ?(\d+)", problem):
        unit = "letters" if found[1] == "str" else "items"
        amount = shell_words(f"values.units.{unit}", count=int(found[3]))
        return shell_words(f"values.length.{_BOUNDS[found[2]]}", amount=amount)
    if problem.startswith("Expected `str` matching"):
        return shell_words("values.wrong_form")
    if problem.endswith("out of range"):
        return shell_words("files.huge_number")
    problem = re.sub(r"`([a-z |]+)`", lambda types: _in_words(types[1]), problem[:200])
    return problem[:1].lower() + problem[1:]


def _in_words(types: str) -> str:
    name, _, others = types.partition(" | ")
    key = f"values.types.{name}"
    one = shell_words(key) if key in shell_words else name
    return shell_words("values.either", one=one, other=_in_words(others)) if others else one


def _choices(kind: type[Any], path: str) -> list[str]:
    """The values that the type allows at `path`."""
    nodes: list[Any] = [msgspec.inspect.type_info(kind)]
    for name in re.findall(r"[A-Za-z_]\w*", path):
        nodes = [
            field.type
            for node in _leaves(nodes)
            for field in getattr(node, "fields", ())
            if field.encode_name == name
        ]
    values = [str(value) for node in _leaves(nodes) for value in getattr(node, "values", ())]
    return list(dict.fromkeys(values))


def _leaves(nodes: list[Any]) -> list[Any]:
    """Look through unions and lists to the types inside them."""
    leaves = []
    for node in nodes:
        inner = [*getattr(node, "types", ()), *getattr(node, "item_types", ())]
        inner += [node.item_type] if hasattr(node, "item_type") else []
        leaves += _leaves(inner) if inner else [node]
    return leaves
