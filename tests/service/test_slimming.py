import posixpath
import re
import subprocess
from pathlib import Path

import pytest

from narrow_escape.games import BUILT_IN
from narrow_escape.service.assets import Assets
from narrow_escape.service.slimming import slimmed
from tests.support.node import PACKAGE

TSC = Path(__file__).parents[2] / "node_modules" / "typescript" / "bin" / "tsc"
OURS = Assets(BUILT_IN.values())


def compiled(folder, scripts):
    """As TypeScript's parser understands each script, without its comments."""
    folder.mkdir()
    for number, script in enumerate(scripts):
        (folder / f"{number}.js").write_bytes(script)
    options = "--allowJs --noCheck --noResolve --removeComments --target esnext --outDir out"
    names = [f"{number}.js" for number in range(len(scripts))]
    subprocess.run(["node", TSC, *options.split(), *names], cwd=folder, check=True)
    return [(folder / "out" / name).read_bytes() for name in names]


def test_each_of_our_scripts_loses_comments_and_nothing_else(tmp_path):
    files = sorted(PACKAGE.rglob("*.js"))
    sources, sent = [file.read_bytes() for file in files], [slimmed(file) for file in files]
    assert sum(map(len, sent)) < 0.9 * sum(map(len, sources))
    assert [each.count(b"\n") for each in sent] == [each.count(b"\n") for each in sources]
    assert compiled(tmp_path / "sent", sent) == compiled(tmp_path / "sources", sources)


def test_each_of_our_sheets_is_one_request_and_finds_its_pictures():
    found = set()
    for name in (name for name in OURS if name.endswith(".css")):
        sheet = OURS.read(name).decode()
        assert "@import" not in sheet
        for url in re.findall(r"""url\(["']?(?!["']|#|%23|data:)([^"')]+)""", sheet):
            found.add(posixpath.normpath(posixpath.join(posixpath.dirname(name), url)))
    assert "web/styles/scenery.svg" in found
    assert found <= set(OURS)


@pytest.mark.parametrize("name", ["page.js", "page.css"])
def test_another_packages_files_are_sent_as_they_are(tmp_path, name):
    source = b'  /** Kept. */\n@import "missing.css";\n'
    (tmp_path / name).write_bytes(source)
    assert Assets([], {"other/": tmp_path}).read(f"other/{name}") == source
