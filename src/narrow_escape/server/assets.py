"""The pages' files. Their URLs hold a hash of them all, so browsers may keep them for good."""

import gzip
from hashlib import blake2b
from pathlib import Path

from narrow_escape.core.kit import Kit
from narrow_escape.games import KITS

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
    ".woff2": "font/woff2",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}


class Assets:
    """Only files that were listed at the start are served, so no URL can lead anywhere else."""

    def __init__(self) -> None:
        folders = [_PACKAGE / "web", *(kit.web.resolve() for kit in KITS.values())]
        files = sorted(file for top in folders for file in top.rglob("*") if file.suffix in _TYPES)
        self._files = {file.relative_to(_PACKAGE).as_posix(): file for file in files}
        self._zipped: dict[str, bytes] = {}
        digest = blake2b(digest_size=5)
        for name, file in self._files.items():
            digest.update(b"%s\0%s\0" % (name.encode(), file.read_bytes()))
        self.build = digest.hexdigest()
        self.root = f"static/{self.build}/"

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def folder(self, kit: Kit) -> str:
        return f"{self.root}{kit.web.resolve().relative_to(_PACKAGE).as_posix()}/"

    def media_type(self, name: str) -> str:
        return _TYPES[self._files[name].suffix]

    def read(self, name: str, zipped: bool) -> bytes:
        if not zipped:
            return self._files[name].read_bytes()
        if name not in self._zipped:
            self._zipped[name] = gzip.compress(self._files[name].read_bytes(), mtime=0)
        return self._zipped[name]
