"""From keys to English. `docs/words.md` has the format, and `toolkit/words.js` is the twin."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict

_PLACEHOLDER = re.compile(r"\{\{(\w+)(?:, *(\w+)(?:\((.*?)\))?)?\}\}")
_LAST_JOINT = {"conjunction": " and ", "disjunction": " or ", "unit": ", "}


class Reference(Struct, frozen=True, omit_defaults=True):
    """A phrase as it is sent or stored. The key begins with its catalogue's name."""

    key: str
    args: dict[str, Any] = {}


class Phrase(str):
    """English that remembers its key and arguments, so that a page can say it in other words.

    It serves wherever text does, an error's message too. What is cut from it or joined to it is
    plain text again. An error given as an argument stands for its message.
    """

    catalogue: "Catalogue"
    key: str
    args: Mapping[str, Any]

    def __new__(cls, catalogue: "Catalogue", key: str, args: Mapping[str, Any]) -> Self:
        args = {
            name: message_of(value) if isinstance(value, Exception) else value
            for name, value in args.items()
        }
        phrase = super().__new__(cls, catalogue.render(key, args))
        phrase.catalogue, phrase.key, phrase.args = catalogue, key, args
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.catalogue, self.key, self.args)

    def given(self, **args: Any) -> "Phrase":
        """The same sentence with other arguments."""
        return Phrase(self.catalogue, self.key, {**self.args, **args})

    @property
    def reference(self) -> Reference:
        args = {name: _sent(value) for name, value in self.args.items()}
        return Reference(f"{self.catalogue.name}:{self.key}", args)


class Catalogue:
    """The sentences of the shell or of one game. Call it with a key for a `Phrase`."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.folder = folder

    def __reduce__(self) -> tuple[Any, ...]:
        return Catalogue, (self.name, self.folder)

    def __call__(self, key: str, /, **args: Any) -> Phrase:
        return Phrase(self, key, args)

    def __contains__(self, key: str) -> bool:
        return key in self.templates or f"{key}_other" in self.templates

    @cached_property
    def templates(self) -> dict[str, str]:
        """With those in folders of their own, which only some pages load."""
        files = [self.folder / "en.json", *sorted(self.folder.glob("*/**/en.json"))]
        parts = (json.loads(file.read_bytes()) for file in files)
        return {key: text for entries in parts for key, text in flatten(entries)}

    def render(self, key: str, args: Mapping[str, Any]) -> str:
        """Raises `KeyError` for an unknown key or a missing argument."""
        count, context = args.get("count"), args.get("context")
        forms = [""] if count is None else ["_one" if count == 1 else "_other", ""]
        forms = ["_zero", *forms] if count == 0 else forms
        stems = [f"{key}_{context}", key] if context else [key]
        for name in (stem + form for stem in stems for form in forms):
            if name in self.templates:
                return _PLACEHOLDER.sub(
                    lambda found: _format(args[found[1]], found[2], found[3] or ""),
                    self.templates[name],
                )
        raise KeyError(f"{self.name}:{key}")


shell_words = Catalogue("shell", Path(__file__).parent.parent / "web" / "locales")


def flatten(entries: object, prefix: str = "") -> Iterator[tuple[str, str]]:
    """A catalogue's lines, each with its whole key."""
    if not isinstance(entries, dict):
        raise ValueError(f"{prefix[:-1] or 'the file'} is neither a line nor a section")
    for name, entry in entries.items():
        if isinstance(entry, str):
            yield prefix + name, entry
        else:
            yield from flatten(entry, f"{prefix}{name}.")


def message_of(error: BaseException) -> str:
    """An error's message, which is still a `Phrase` if it was raised with one."""
    match error.args:
        case [Phrase() as phrase]:
            return phrase
    return str(error)


def encode_phrase(value: object) -> str:
    """An `enc_hook` for msgspec, which takes no subclass of `str`. It leaves only the English."""
    if isinstance(value, Phrase):
        return str(value)
    raise TypeError(f"{type(value).__name__} is not plain data")


def reference_to(text: str | None) -> Reference | None:
    return text.reference if isinstance(text, Phrase) else None


def with_phrases(value: Any) -> Any:
    """Data to send: each field `x` that holds a phrase keeps the English, and gains `x_phrase`.

    Beside a list, that is a list of the same shape, with `None` for what is no phrase.
    """
    if isinstance(value, Struct):
        value = asdict(value)
    if isinstance(value, Mapping):
        beside = {f"{key}_phrase": _references(item) for key, item in value.items()}
        fields = {key: with_phrases(item) for key, item in value.items()}
        return fields | {key: item for key, item in beside.items() if item}
    if isinstance(value, list | tuple):
        return [with_phrases(item) for item in value]
    return str(value) if isinstance(value, Phrase) else value


def _references(value: Any) -> Any:
    if isinstance(value, list | tuple):
        references = [_references(item) for item in value]
        return references if any(references) else None
    return reference_to(value)


def _sent(argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [_sent(item) for item in argument]
    return reference_to(argument) or argument


def _format(value: Any, kind: str | None, options: str) -> str:
    how = dict(re.findall(r"(\w+): *(\w+)", options))
    if isinstance(value, list | tuple):
        items = [_format(item, None, "") for item in value]
        return _listed(items, how.get("type", "conjunction")) if kind == "list" else " ".join(items)
    if kind == "number":
        least = int(how.get("minimumFractionDigits", 0))
        most = int(how.get("maximumFractionDigits", max(least, 3)))
        whole, _, fraction = f"{value:,.{most}f}".partition(".")
        return f"{whole}.{fraction.rstrip('0').ljust(least, '0')}".rstrip(".")
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _listed(items: Sequence[str], kind: str) -> str:
    return _LAST_JOINT[kind].join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
