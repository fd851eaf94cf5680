"""Putting the site's files together."""

import asyncio
import gzip
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from jinja2 import Template
from msgspec import json

from narrow_escape.core.languages import VOICES
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import shell_words
from narrow_escape.games import BUILT_IN
from narrow_escape.pocket.site.lobbies import sample_lobbies
from narrow_escape.pocket.site.runtime import PYODIDE, runtime_files
from narrow_escape.pocket.site.tools import BuildError, digest
from narrow_escape.service.assets import Assets
from narrow_escape.service.catalogue import describe_games

_HERE = Path(__file__).parent
_MARK = ".narrow-escape-site"
"""Says that a folder may be built over."""
COLOUR = "#1d1438"


def build_site(folder: Path, cache: Path) -> None:
    if folder.exists() and not (folder / _MARK).exists() and any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} holds other files. Name a new or an empty folder.")
    cache.mkdir(parents=True, exist_ok=True)
    # Builds that share the cache take turns.
    with FileLock(cache / "lock"):
        runtime = runtime_files(cache)
    files = _site_files(runtime)
    for earlier in ("packs", "static"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    for name, content in {_MARK: b"", ".nojekyll": b"", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _site_files(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Those in folders have a hash in their address, so a browser may keep them for good."""
    assets = Assets(BUILT_IN.values(), {"pocket/web/": _HERE.parent / "web"})
    packs = {_pack_path(name, content): content for name, content in runtime.items()}
    pages = {assets.root + name: (assets.read(name), assets.media_type(name)) for name in assets}
    pages["manifest.webmanifest"] = _manifest(assets), "application/manifest+json"
    template, worker = (_HERE / "index.html").read_bytes(), (_HERE / "sw.js").read_bytes()
    site = _describe(assets, runtime)
    version = digest([template, worker, json.encode(site), pages["manifest.webmanifest"][0]])
    html = Template(template.decode(), autoescape=True).render(
        name=shell_words("app.name"), colour=COLOUR, assets=assets, site=site | {"version": version}
    )
    pages["index.html"] = html.encode(), "text/html; charset=utf-8"
    bundle, places = _bundle(pages)
    packs[_pack_path("pages", bundle)] = bundle
    stock = {
        "version": version,
        "packs": {path: _integrity(content) for path, content in packs.items()},
        "bundle": _pack_path("pages", bundle),
        "files": places,
    }
    notices = (_HERE / "licences.txt").read_text("utf-8").format(pyodide=PYODIDE)
    notices += "\n" + (VOICES / "CREDITS.txt").read_text("utf-8")
    # In this order, a folder that is being served names no file before it is there.
    return (
        packs
        | {assets.root + name: assets.read(name) for name in assets.clips}
        | {path: content for path, (content, _) in pages.items()}
        | {"sw.js": b"self.site = %s;\n%s" % (json.encode(stock), worker)}
        | {"licences.txt": notices.encode()}
    )


def _describe(assets: Assets, runtime: dict[str, bytes]) -> Plain:
    """What `web/site.js` reads."""
    catalogue = describe_games(assets)
    catalogue["games"] = [game for game in catalogue["games"] if game["name"] in BUILT_IN]
    site = {
        "catalogue": catalogue,
        "lobbies": asyncio.run(sample_lobbies(BUILT_IN.values(), assets.build)),
        "runtime": {
            name: {"path": _pack_path(name, content), "size": len(content)}
            for name, content in runtime.items()
        },
    }
    return json.decode(json.encode(site), type=Plain)


def _bundle(pages: dict[str, tuple[bytes, str]]) -> tuple[bytes, dict[str, tuple[int, int, str]]]:
    """One download for the service worker in place of hundreds, and where each file is in it."""
    whole, places = bytearray(), {}
    for path, (content, media_type) in pages.items():
        places[path] = len(whole), len(whole) + len(content), media_type
        whole += content
    return gzip.compress(whole, mtime=0), places


def _pack_path(name: str, content: bytes) -> str:
    # Not ".gz", which some hosts would unzip on the way.
    return f"packs/{name}-{digest([content])}.bin"


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _manifest(assets: Assets) -> bytes:
    icons = [
        {
            "src": f"{assets.root}pocket/web/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": str(shell_words("app.name")),
        "description": str(shell_words("pocket.description")),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons,
    }
    return json.format(json.encode(manifest))
