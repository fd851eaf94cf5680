"""Runs under Pyodide as the site is built, and packs Python's files as bytecode.

Pyodide's standard library comes as source, and compiling it is most of a start. So the modules
that the host imports are compiled here. The others stay as source, which is smaller.
"""

import marshal
import re
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_WORK = Path("/work")
_PACKAGES = _WORK / "packages"
_UNUSED = re.compile(
    r"""
    (_pyrepl | ctypes | http | multiprocessing | unittest | wsgiref | xml | xmlrpc) /
    | (doctest | ftplib | imaplib | mailbox | optparse | pdb | pickletools | pydoc | smtplib)
    | encodings/ (?! utf | ascii | latin_1 | cp1252 | \w*unicode_escape)
    """,
    re.VERBOSE,
)
"""Large parts of the standard library that are left out, unless the host imports them."""


def _add_compiled(archive: ZipFile, name: str, source: bytes) -> None:
    # Docstrings are a quarter of the size, but Pyodide reads its own, and ours keeps its asserts.
    whole = name.startswith(("narrow_escape/", "pyodide/", "_pyodide/"))
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
    archive.writestr(ZipInfo(f"{name}c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def _pack_standard_library() -> None:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    imported = set(map(_file_of, sys.modules.values()))
    with ZipFile(path) as original, ZipFile(_WORK / "stdlib.zip", "w") as archive:
        for name in original.namelist():
            if f"{path}/{name}" in imported:
                _add_compiled(archive, name, original.read(name))
            elif not _UNUSED.match(name):
                archive.writestr(ZipInfo(name), original.read(name), ZIP_DEFLATED)


def _note_standard_imports() -> None:
    """As a module that imports them, and so all that a memory snapshot can hold."""
    names = [name for name, module in sys.modules.items() if ".zip/" in str(_file_of(module))]
    lines = "".join(f"import {name}\n" for name in names)
    (_PACKAGES / "standard_imports.py").write_text(lines, "utf-8")


def _file_of(module: object) -> str | None:
    return getattr(module, "__file__", None)


def _pack_packages() -> None:
    with ZipFile(_WORK / "packages.zip", "w") as archive:
        for file in sorted(_PACKAGES.rglob("*")):
            name = file.relative_to(_PACKAGES).as_posix()
            if file.suffix == ".py":
                _add_compiled(archive, name, file.read_bytes())
            elif file.is_file() and file.suffix != ".pyi":
                archive.writestr(ZipInfo(name), file.read_bytes())


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.append(str(_PACKAGES))
    import_module("narrow_escape.pocket.host")
    _note_standard_imports()
    # These are imported only once they are needed.
    for module in ("bs4", "importlib.resources.readers", "encodings.cp437"):
        import_module(module)
    _pack_packages()
    _pack_standard_library()
