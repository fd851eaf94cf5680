"""The pages' files. Their URLs hold a hash of them all, so browsers may keep them for good."""

from collections.abc import Iterable
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path

from narrow_escape.core.kit import Kit

_SHELL = Path(__file__).resolve().parent.parent / "web"
_TYPEFACE = Path(str(files("font_fredoka_one"))) / "files"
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
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}


class Assets:
    """Only files that were listed at the start are served, so no URL can lead anywhere else."""

    def __init__(self, kits: Iterable[Kit]) -> None:
        folders = {"web/": _SHELL, "web/fonts/": _TYPEFACE}
        for kit in kits:
            folders[f"{_game_folder(kit)}web/"] = kit.web
            folders[f"{_game_folder(kit)}locales/"] = kit.web.parent / "locales"
        self._files = {
            prefix + file.relative_to(folder).as_posix(): file
            for prefix, folder in folders.items()
            for file in sorted(folder.rglob("*"))
            if file.suffix in _TYPES and file.is_file()
        }
        digest = blake2b(digest_size=5)
        for name, file in self._files.items():
            digest.update(b"%s\0%s\0" % (name.encode(), file.read_bytes()))
        self.build = digest.hexdigest()
        self.root = f"static/{self.build}/"

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def folder(self, kit: Kit) -> str:
        return f"{self.root}{_game_folder(kit)}web/"

    def media_type(self, name: str) -> str:
        return _TYPES[self._files[name].suffix]

    def read(self, name: str) -> bytes:
        return self._files[name].read_bytes()


def _game_folder(kit: Kit) -> str:
    """The same wherever the game's package lies on the disk."""
    return f"games/{kit.name.replace('-', '_')}/"
