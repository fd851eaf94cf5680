"""The user's modules in the working folder, packed so that any worker can import them."""

import ast
import importlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from msgspec import Struct


class OwnCode(Struct, frozen=True):
    folder: str
    files: dict[str, bytes]
    """By their paths within the folder."""


def pack(modules: list[str]) -> OwnCode:
    """Those of these modules that lie in the working folder, and all that they import from it."""
    folder, files = Path.cwd(), {}
    waiting, seen = list(modules), {"narrow_escape"}
    while waiting:
        name = waiting.pop().partition(".")[0]
        if name not in seen:
            seen.add(name)
            for file in _files_of(name, folder):
                source = files[file.relative_to(folder).as_posix()] = file.read_bytes()
                waiting += _imports(source)
    return OwnCode(str(folder), files)


def _files_of(name: str, folder: Path) -> list[Path]:
    importlib.invalidate_caches()
    spec = PathFinder.find_spec(name, [str(folder), *sys.path])
    if spec is None:
        return []
    if spec.submodule_search_locations is None:
        return [file for file in [folder / f"{name}.py"] if str(file) == spec.origin]
    # A folder with no `__init__.py` has no origin, and gives way to any installed package.
    is_here = spec.origin is None or Path(spec.origin).parent == folder / name
    return sorted(filter(Path.is_file, (folder / name).rglob("*.py"))) if is_here else []


def _imports(source: bytes) -> Iterator[str]:
    with suppress(SyntaxError, ValueError):  # Importing the module will say what is wrong with it.
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module


class _Installed:
    """The code that this process can import. A cluster's worker outlives many versions of it."""

    def __init__(self) -> None:
        self._code = OwnCode("", {})
        self._path: str | None = None
        self._copy: TemporaryDirectory[str] | None = None

    def install(self, code: OwnCode) -> None:
        if code == self._code or not code.files:
            return
        self._forget()
        self._code, self._path = code, code.folder
        if not _is_on_this_machine(code):
            self._copy = TemporaryDirectory(prefix="narrow-escape-")
            self._path = self._copy.name
            for name, source in code.files.items():
                file = Path(self._path, name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(source)
        sys.path.insert(0, self._path)
        importlib.invalidate_caches()

    def _forget(self) -> None:
        names = {PurePosixPath(file).parts[0].removesuffix(".py") for file in self._code.files}
        for module in [one for one in sys.modules if one.partition(".")[0] in names]:
            del sys.modules[module]
        if self._path in sys.path:
            sys.path.remove(self._path)
        if self._copy is not None:
            self._copy.cleanup()


def _is_on_this_machine(code: OwnCode) -> bool:
    """Code that runs where it lies can also find the data beside it."""
    try:
        return all(
            Path(code.folder, name).read_bytes() == text for name, text in code.files.items()
        )
    except OSError:
        return False


install = _Installed().install
