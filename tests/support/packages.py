"""Installing games' packages into a folder of their own, which only some processes see."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

PIG = Path(__file__).parents[2] / "examples" / "pig"


def install_pig(folder):
    """Builds the example's wheel, and unpacks it as an installer would."""
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", folder]
    subprocess.run(build, cwd=PIG, check=True, capture_output=True)
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def python_path(*sites):
    return os.pathsep.join(filter(None, [*map(str, sites), os.environ.get("PYTHONPATH")]))


def run_python(sites, *arguments):
    environment = os.environ | {"PYTHONPATH": python_path(*sites)}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
