"""The double-click program, built as `scripts/app` builds it."""

import subprocess
import sys

import pytest
from PyInstaller.archive.readers import pkg_archive_contents

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the release workflow checks it")


def run(pytestconfig, tool, folder):
    script = pytestconfig.rootpath / "deploy" / "app" / f"{tool}.py"
    return subprocess.run([sys.executable, script, folder], capture_output=True, text=True)


def test_the_program_plays_without_python_and_holds_what_it_needs(pytestconfig, tmp_path):
    folder = tmp_path / "Zoë's games"
    for tool in ("build", "check"):
        result = run(pytestconfig, tool, folder)
        assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.count("Played a move") == 3

    inside = set(pkg_archive_contents(str(folder / "narrow-escape" / "narrow-escape")))
    # Nothing imports these by a statement.
    cards = pytestconfig.rootpath.glob("src/**/challenges/cards/[!_]*.py")
    names = {f"narrow_escape.games.throw_me_the_idol.challenges.cards.{c.stem}" for c in cards}
    assert names
    assert names <= inside
    assert inside.isdisjoint(
        {"numpy", "scipy", "choix", "distributed", "matplotlib", "pytest", "PIL"}
    )


def test_a_build_replaces_nothing_but_an_earlier_build(pytestconfig, tmp_path):
    (tmp_path / "narrow-escape").mkdir()
    result = run(pytestconfig, "build", tmp_path)
    assert result.returncode == 1
    assert "is not an earlier build" in result.stderr
