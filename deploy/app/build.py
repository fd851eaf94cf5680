"""Builds the double-click program for this system. `scripts/app DIR` runs this."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from layout import EXECUTABLE, PROGRAM


def build(folder: Path) -> None:
    target = folder / PROGRAM
    # On Linux, a clone and the data folder have the program's name too.
    if target.exists() and not (folder / EXECUTABLE).is_file():
        sys.exit(f"{target} is in the way, and is not an earlier build. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        made = Path(work, "made")
        recipe = Path(__file__).with_name("program.spec")
        PyInstaller.__main__.run(
            [str(recipe), "--log-level=WARN", f"--workpath={work}", f"--distpath={made}"]
        )
        if target.is_dir():
            shutil.rmtree(target)
        shutil.move(made / PROGRAM, target)
    print(f"Built {target}")


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]))
    except OSError as error:
        sys.exit(f"Cannot build in {sys.argv[1]}: {error}")
