"""Python for the browser: Pyodide from npm, wheels from pip, and this package compiled for them."""

import gzip
import re
import shutil
import sys
from functools import partial
from importlib.metadata import requires
from pathlib import Path

from narrow_escape.pocket.site.tools import cached, digest, run

PYODIDE = "314.0.8"
_WHEELS_FOR = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
_LIBRARIES = ("beautifulsoup4", "msgspec")
"""Those of the package's dependencies that the service imports."""
_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_BROWSERS = ("cli", "lab", "languages", "server", "testing", "voices", "pocket/site")
_PAGE_FILES = (".js", ".css", ".html", ".svg", ".png", ".woff2", ".mp3", ".mp4", ".webm")


def fetch_pyodide(cache: Path) -> Path:
    def install(folder: Path) -> None:
        options = ("--no-save", "--no-audit", "--no-fund", "--ignore-scripts")
        run("npm", "install", *options, "--prefix", folder, f"pyodide@{PYODIDE}")

    return cached(cache.absolute() / "pyodide", PYODIDE, install) / "node_modules" / "pyodide"


def runtime_files(cache: Path) -> dict[str, bytes]:
    """Gzipped, since a plain file host may not do that. `web/runtime.js` knows their names."""
    pyodide, libraries = fetch_pyodide(cache), _fetch_libraries(cache)
    files = _package_files()
    recipe = [Path(__file__).with_name(name) for name in ("runtime.py", "pack.mjs", "pack.py")]
    names = " ".join([libraries.name, *map(str, files)]).encode()
    key = digest([names, *((_PACKAGE / file).read_bytes() for file in (*files, *recipe))])
    packed = cached(cache.absolute() / "packed", key, partial(_pack, pyodide, libraries, files))
    return {file.stem: file.read_bytes() for file in sorted(packed.glob("*.gz"))}


def _fetch_libraries(cache: Path) -> Path:
    declared = requires("narrow-escape") or []
    wanted = [one for one in declared if re.split(r"[^\w-]", one)[0] in _LIBRARIES]

    def install(folder: Path) -> None:
        options = ("--only-binary=:all:", "--no-compile", "--target", folder)
        run(sys.executable, "-m", "pip", "install", *_WHEELS_FOR, *options, *wanted)

    return cached(cache.absolute() / "wheels", digest(map(str.encode, [PYODIDE, *wanted])), install)


def _package_files() -> list[Path]:
    found = (file.relative_to(_PACKAGE) for file in _PACKAGE.rglob("*") if file.is_file())
    return sorted(
        file
        for file in found
        if file.suffix not in _PAGE_FILES
        and "__pycache__" not in file.parts
        and not any(map(file.is_relative_to, _NOT_FOR_BROWSERS))
    )


def _pack(pyodide: Path, libraries: Path, files: list[Path], folder: Path) -> None:
    work = folder / "work"
    shutil.copytree(libraries, work / "packages")
    for file in files:
        copy = work / "packages" / _PACKAGE.name / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_PACKAGE / file, copy)
    run("node", Path(__file__).with_name("pack.mjs"), pyodide, work)
    parts = {
        "loader": pyodide / "pyodide.mjs",
        "glue": pyodide / "pyodide.asm.mjs",
        "wasm": pyodide / "pyodide.asm.wasm",
        "lock": pyodide / "pyodide-lock.json",
        "stdlib": work / "stdlib.zip",
        "packages": work / "packages.zip",
    }
    for name, source in parts.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(source.read_bytes(), 7, mtime=0))
    shutil.rmtree(work)
