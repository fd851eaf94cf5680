"""Which clips a language needs, and the index from which a page puts each line together."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import Any

from babel import Locale

from narration.sources import read_arguments, read_lines, read_narrator
from narrow_escape.core.languages import VOICES

Piece = str | int | dict[str, Any]
"""A clip's id, a pause in milliseconds, or what to do for an argument. `parts.js` reads them."""

_ARGUMENT = re.compile(r"\{\{(\w+).*?\}\}")
_SENTENCE_END = re.compile(r"(?<=[.!?…]) +(?![»!?])")
_PLURAL = re.compile(r"_(zero|one|two|few|many|other)$")
_SPOKEN = re.compile(r"[:.]spoken\.")
_FULL_STOP_MS = 280
_COMMA_MS = 130


class ScriptError(Exception):
    """A line cannot be recorded, or the narrator's file names one that is not spoken."""


class Script:
    """`clips` has each clip's words by its id, and `index` each line's takes by its key."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.folder = VOICES / language
        self.narrator = read_narrator(language)
        self.clips: dict[str, str] = {}
        self._arguments = read_arguments()
        self._lines = read_lines(language)
        self._form_of = Locale.parse(language, sep="-").plural_form
        keys = [key for key in self._lines if self._is_said(key)]
        self.index = {key: [self._take(key, text) for text in self._wordings(key)] for key in keys}
        known = {*keys, *(_stem(key) for key in keys)}
        if strays := {*self.narrator.also, *self.narrator.instead} - known:
            raise ScriptError(f"voices/{language}.toml names no spoken line in {sorted(strays)}")

    def file(self, clip: str) -> Path:
        return self.folder / f"{clip}.mp3"

    def index_text(self) -> str:
        """With one line to a row, for a readable diff."""
        rows = (f"{json.dumps(key)}: {json.dumps(takes)}" for key, takes in self.index.items())
        return "{\n" + ",\n".join(rows) + "\n}\n"

    def respelt(self, text: str) -> str:
        for written, said in self.narrator.respell.items():
            text = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", said, text)
        return text

    def _is_said(self, key: str) -> bool:
        inner = any(fnmatchcase(key, pattern) for pattern in self._arguments.inner)
        return inner or bool(_SPOKEN.search(key))

    def _wordings(self, key: str) -> list[str]:
        also, instead = (
            table.get(key, table.get(_stem(key), []))
            for table in (self.narrator.also, self.narrator.instead)
        )
        return [*(instead or [self._lines[key]]), *also]

    def _take(self, key: str, text: str) -> list[Piece]:
        """Sentences with no argument stay together, so that they are read in one breath."""
        sentences = _SENTENCE_END.split(" ".join(text.split()))
        pieces: list[Piece] = []
        for varies, run in groupby(filter(None, sentences), lambda one: "{{" in one):
            for sentence in run if varies else [" ".join(run)]:
                pieces += [_FULL_STOP_MS, *self._pieces(key, sentence)]
        return pieces[1:]

    def _pieces(self, key: str, sentence: str) -> list[Piece]:
        match _ARGUMENT.findall(sentence):
            case []:
                return [self._clip(sentence + "!" * sentence[-1].isalnum())]
            case [name] if values := self._values(key, name):
                filled = {value: _ARGUMENT.sub(text, sentence) for value, text in values.items()}
                return [{"by": name, "clips": {v: self._clip(text) for v, text in filled.items()}}]
        return list(self._cut_at_arguments(key, sentence))

    def _cut_at_arguments(self, key: str, sentence: str) -> Iterator[Piece]:
        parts = _ARGUMENT.split(sentence)
        for place, part in enumerate(parts):
            if place % 2:
                if part not in self._arguments.apart:
                    raise ScriptError(
                        f"{key} in {self.language} has {{{{{part}}}}}: list its values in "
                        f"lines.toml, or reword it in voices/{self.language}.toml"
                    )
                yield {"say": part}
                continue
            if re.match(r" ?[,:]", part):
                yield _COMMA_MS
            if re.search(r"\w", part):
                yield self._clip(part.strip().lstrip(",: "))
                if re.search(r"[,:] $", part):
                    yield _COMMA_MS

    def _values(self, key: str, name: str) -> dict[str, str]:
        """The words for each value for which a sentence is recorded whole, if any."""
        for pattern, arguments in self._arguments.whole.items():
            match fnmatchcase(_stem(key), pattern) and arguments.get(name):
                case str(wanted):
                    return {k: text for k, text in self._lines.items() if fnmatchcase(k, wanted)}
                case (first, last):
                    numbers = range(first, last + 1)
                    return {str(n): str(n) for n in numbers if self._takes_number(key, n)}
        return {}

    def _takes_number(self, key: str, number: int) -> bool:
        return key in (_stem(key), f"{_stem(key)}_{self._form_of(number)}")

    def _clip(self, text: str) -> str:
        """A clip is named after all that goes into it, so that no stale one can be found."""
        recipe = f"{self.narrator.voice} {self.narrator.accent} {self.respelt(text)}"
        # Capitals and Spanish's opening marks make no difference to the sound.
        clip = blake2b(re.sub("[¡¿]", "", recipe).lower().encode(), digest_size=4).hexdigest()
        self.clips.setdefault(clip, text)
        return clip


def _stem(key: str) -> str:
    return _PLURAL.sub("", key)
