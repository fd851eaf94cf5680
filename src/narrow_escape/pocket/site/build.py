"""Putting the site's files together."""

import asyncio
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Template
from msgspec import json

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
_COLOUR = "#1d1438"


def build_site(folder: Path, cache: Path) -> None:
    if folder.exists() and not (folder / _MARK).exists() and any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} holds other files. Name a new or an empty folder.")
    files = _site_files(runtime_files(cache))
    for earlier in ("python", "static"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    for name, content in {_MARK: b"", ".nojekyll": b"", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _site_files(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Those in folders have a hash in their address, so a browser may keep them for good."""
    assets = Assets(BUILT_IN.values(), {"pocket/web/": _HERE.parent / "web"})
    files = {assets.root + name: assets.read(name) for name in assets}
    # Not ".gz", which some hosts would unzip on the way.
    paths = {name: f"python/{name}-{digest([content])}.bin" for name, content in runtime.items()}
    files |= {paths[name]: content for name, content in runtime.items()}
    files["manifest.webmanifest"] = _manifest(assets)
    catalogue = json.decode(json.encode(describe_games(assets)))
    catalogue["games"] = [game for game in catalogue["games"] if game["name"] in BUILT_IN]
    site = {
        "catalogue": catalogue,
        "lobbies": asyncio.run(sample_lobbies(BUILT_IN.values(), assets.build)),
        "runtime": {name: {"path": paths[name], "size": len(runtime[name])} for name in runtime},
    }
    page, worker = (_HERE / "index.html").read_bytes(), (_HERE / "sw.js").read_bytes()
    version = digest([page, worker, json.encode(site), *files.values()])
    checked = {paths[name]: _integrity(content) for name, content in runtime.items()}
    stock = {"version": version, "files": {name: checked.get(name, "") for name in files}}
    fields = {"name": shell_words("app.name"), "colour": _COLOUR, "assets": assets}
    html = Template(page.decode(), autoescape=True).render(fields, site=site | {"version": version})
    notices = (_HERE / "licences.txt").read_text("utf-8").format(pyodide=PYODIDE)
    return files | {
        "index.html": html.encode(),
        "sw.js": b"self.site = %s;\n%s" % (json.encode(stock), worker),
        "licences.txt": notices.encode(),
    }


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
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "icons": icons,
    }
    return json.format(json.encode(manifest))
