"""What goes into the program, worked out from `pyproject.toml` and the files of each package.

PyInstaller follows only `import` statements: it misses data files and modules that are loaded by
name, and takes in whatever an optional import happens to find installed.
"""

import sys
import tomllib
from collections.abc import Iterable
from importlib.machinery import all_suffixes
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src"
PACKAGE = SOURCE / "narrow_escape"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# The program only serves the games, and these only rate a tournament's bots.
_LEFT_OUT = ("choix", "numpy")
_DEPENDENCIES = [one for one in PROJECT["dependencies"] if Requirement(one).name not in _LEFT_OUT]


def modules() -> list[str]:
    """All of ours, and of what we depend on directly. Theirs are found from there."""
    files = [*_own_files()]
    for requirement in _wanted(_DEPENDENCIES):
        files += _files_of(distribution(requirement.name))
    return [
        ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        for file in files
        if file.suffix == ".py" and file.stem != "__main__"
    ]


def data_files() -> list[tuple[str, str]]:
    """Each file that is not code, with its folder in the program. Licences are among them."""
    found = [(ROOT / "LICENSE", PurePath("LICENSE"))]
    found += [(SOURCE / file, file) for file in _own_files()]
    for package in _needed().values():
        found += [(package.locate_file(file), file) for file in _files_of(package)]
    code = (*all_suffixes(), ".pyi", ".pyx", ".pxd", ".pxi", ".c", ".h")
    return [(str(path), str(file.parent)) for path, file in found if not file.name.endswith(code)]


def strangers() -> list[str]:
    """Installed modules that the project does not need, such as the tests' tools."""
    needed = {*_needed(), PROJECT["name"]}
    return [
        module
        for module, owners in packages_distributions().items()
        if needed.isdisjoint(owners) and module not in sys.stdlib_module_names
    ]


def _needed() -> dict[str, Distribution]:
    found = {}
    waiting = _wanted(_DEPENDENCIES)
    while waiting:
        requirement = waiting.pop()
        package = distribution(requirement.name)
        if package.name not in found or requirement.extras:
            found[package.name] = package
            waiting += _wanted(package.requires or [], requirement.extras)
    return found


def _wanted(lines: Iterable[str], extras: Iterable[str] = ()) -> list[Requirement]:
    """Those that apply on this system."""
    return [
        requirement
        for requirement in map(Requirement, lines)
        if not requirement.marker
        or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))
    ]


def _own_files() -> list[PurePath]:
    return _shipped(file.relative_to(SOURCE) for file in PACKAGE.rglob("*") if file.is_file())


def _files_of(package: Distribution) -> list[PurePath]:
    return _shipped(package.files or [])


def _shipped(files: Iterable[PurePath]) -> list[PurePath]:
    """Without caches, hidden files, and the commands that lie outside a package, under `..`."""
    return [f for f in files if not any(p.startswith((".", "__pycache__")) for p in f.parts)]
