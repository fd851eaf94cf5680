"""What the steps of a build share: other programs, and a cache between builds."""

import shutil
import subprocess
from collections.abc import Callable, Iterable
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory


class BuildError(Exception):
    """Its message names the cause."""


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"it needs {program}, which is not on the PATH")
    done = subprocess.run([found, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stderr[-4000:]}")


def digest(parts: Iterable[bytes]) -> str:
    whole = blake2b(digest_size=5)
    for part in parts:
        whole.update(b"%d\0%s" % (len(part), part))
    return whole.hexdigest()


def cached(shelf: Path, key: str, make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled, wholly or not at all. A shelf keeps only its latest."""
    folder = shelf / key
    if not folder.exists():
        shutil.rmtree(shelf, ignore_errors=True)
        shelf.mkdir(parents=True)
        with TemporaryDirectory(dir=shelf) as scratch:
            made = Path(scratch, "made")
            made.mkdir()
            make(made)
            made.rename(folder)
    return folder
