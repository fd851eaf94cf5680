"""The pages' files. Their URLs hold a hash of them all, so browsers may keep them for good."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path

from msgspec import json

from narrow_escape.core.kit import Kit
from narrow_escape.core.languages import ENGLISH, VOICES, completed, languages, translation_file
from narrow_escape.core.words import shell_words
from narrow_escape.service.slimming import slimmed

_PACKAGE = Path(__file__).resolve().parent.parent
# Not `mimetypes`: on Windows it reads the registry, which often calls a script plain text.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}


class Assets:
    """Only files that were listed at first use are served, so no URL can lead anywhere else."""

    def __init__(self, kits: Iterable[Kit], more: Mapping[str, Path] = {}) -> None:
        """`more` holds a host's own folders, by the beginning of their addresses."""
        self._kits = list(kits)
        self._more = more

    @cached_property
    def languages(self) -> list[str]:
        return languages()

    @cached_property
    def voices(self) -> list[str]:
        """The languages that have a narrator."""
        return sorted(index.parent.name for index in VOICES.glob("*/index.json"))

    @cached_property
    def clips(self) -> dict[str, Path]:
        """The narrator's. The indexes name them, so they need not be read for the hash."""
        return {f"voices/{file.parent.name}/{file.name}": file for file in VOICES.glob("*/*.mp3")}

    @cached_property
    def _translations(self) -> dict[str, tuple[Path, Path]]:
        """Each catalogue has an address in each language: its translation and its English."""
        catalogues = {"web/locales/": (shell_words.name, shell_words.folder)}
        for kit in self._kits:
            catalogues[f"{_game_folder(kit)}locales/"] = kit.name, kit.web.parent / "locales"
        found = {}
        for prefix, (name, folder) in catalogues.items():
            for english in sorted(folder.rglob(f"{ENGLISH}.json")):
                part = english.parent.relative_to(folder)
                for code in self.languages[1:]:
                    address = prefix + (part / f"{code}.json").as_posix()
                    found[address] = translation_file(name, folder, part, code), english
        return found

    @cached_property
    def _files(self) -> dict[str, Path]:
        typeface = Path(str(files("font_fredoka_one"))) / "files"
        folders = {"web/": _PACKAGE / "web", "web/fonts/": typeface, **self._more}
        for kit in self._kits:
            folders[f"{_game_folder(kit)}web/"] = kit.web
            folders[f"{_game_folder(kit)}locales/"] = kit.web.parent / "locales"
        listed = {
            prefix + file.relative_to(folder).as_posix(): file
            for prefix, folder in folders.items()
            for file in sorted(folder.rglob("*"))
            if file.suffix in _TYPES and file.is_file()
        }
        for code in self.voices:
            listed[f"voices/{code}/index.json"] = VOICES / code / "index.json"
        # With no translation, the English stands in.
        return listed | {
            name: translation if translation.is_file() else english
            for name, (translation, english) in self._translations.items()
        }

    @cached_property
    def build(self) -> str:
        digest = blake2b(digest_size=5)
        for name, file in self._files.items():
            digest.update(b"%s\0%s\0" % (name.encode(), file.read_bytes()))
        return digest.hexdigest()

    @property
    def root(self) -> str:
        return f"static/{self.build}/"

    def __iter__(self) -> Iterator[str]:
        """All but the clips."""
        return iter(self._files)

    def __contains__(self, name: str) -> bool:
        return name in self._files or name in self.clips

    def folder(self, kit: Kit) -> str:
        return f"{self.root}{_game_folder(kit)}web/"

    def media_type(self, name: str) -> str:
        return _TYPES[self._file(name).suffix]

    def read(self, name: str) -> bytes:
        """As it is sent. Another package's file goes byte for byte, unless it is a translation."""
        if name in self._translations:
            return json.encode(completed(*self._translations[name]))
        file = self._file(name)
        return slimmed(file) if file.resolve().is_relative_to(_PACKAGE) else file.read_bytes()

    def _file(self, name: str) -> Path:
        return self._files.get(name) or self.clips[name]


def _game_folder(kit: Kit) -> str:
    """The same wherever the game's package lies on the disk."""
    return f"games/{kit.name.replace('-', '_')}/"
