"""The scripts mend their own environment."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pip
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs bash")

# Installing pip takes seconds each time, so new environments borrow this one's.
PYTHON = f"""#!/bin/sh
if [ "$2" != venv ]; then exec "{sys.executable}" "$@"; fi
"{sys.executable}" "$@" --without-pip
ln -s "{Path(pip.__file__).parent}" .venv/lib/python3*/site-packages/
"""
WHEEL = "tiny-1-py3-none-any.whl"
WHEEL_FILES = {
    "tiny.py": "def main(): print('ready')",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
    "tiny-1.dist-info/entry_points.txt": "[console_scripts]\ntiny = tiny:main",
    "tiny-1.dist-info/RECORD": "",
}


def test_a_script_starts_after_its_folder_is_moved_or_python_is_upgraded(tmp_path, pytestconfig):
    (tmp_path / "python3").write_text(PYTHON)
    (tmp_path / "python3").chmod(0o755)
    folder = tmp_path / "here"
    folder.mkdir()
    for name in ("scripts/environment.sh", "pyproject.toml", "requirements-dev.txt"):
        shutil.copy(pytestconfig.rootpath / name, folder)
    with ZipFile(folder / WHEEL, "w") as wheel:
        for name, text in WHEEL_FILES.items():
            wheel.writestr(name, text)

    def installs():
        script = f"source environment.sh; use_environment play --no-index {WHEEL}; tiny"
        path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        said = subprocess.check_output(["bash", "-euc", script], cwd=folder, env=os.environ | path)
        assert said.endswith(b"ready\n")
        return b"Installing" in said

    assert (installs(), installs()) == (True, False)
    folder = folder.rename(tmp_path / "over there")
    assert installs()
    # A newer Python looks for its packages in a folder of another name.
    next(folder.glob(".venv/lib/python3*")).rename(folder / ".venv/lib/python3.0")
    assert installs()
