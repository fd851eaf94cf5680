import subprocess
import sys
from zipfile import ZipFile


def test_the_wheel_holds_every_file_of_the_package_and_the_command(pytestconfig, tmp_path):
    root = pytestconfig.rootpath
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    sources = {
        path.relative_to(root / "src").as_posix()
        for path in (root / "src" / "narrow_escape").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        entry_points = wheel.read(next(name for name in names if name.endswith("entry_points.txt")))
    assert sources <= set(names)
    assert b"narrow-escape = narrow_escape.cli:main" in entry_points
