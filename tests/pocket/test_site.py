"""The built site, as files."""

import json
import re

import pytest

from narrow_escape.games import BUILT_IN
from narrow_escape.pocket.site.build import build_site
from narrow_escape.pocket.site.tools import BuildError, cached
from narrow_escape.service.assets import Assets
from tests.support.pocket import CACHE, build_into, built_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_it_has_every_file_that_a_server_has_and_keeps_them_all_for_offline_play(site):
    stock = json.loads(re.match(r"self.site = (.*);", (site / "sw.js").read_text("utf-8"))[1])
    kept = {*stock["files"], *stock["packs"]}
    unneeded = {"sw.js", "licences.txt", ".nojekyll", ".narrow-escape-site"}
    # A device keeps only the clips of its own language, and apart from the rest.
    assets = Assets(BUILT_IN.values())
    rest = set(contents(site)) - unneeded - kept
    assert kept <= set(contents(site))
    assert {path.split("/", 2)[-1] for path in rest} == set(assets.clips)
    assert {path.split("/", 2)[-1] for path in kept} >= set(assets)


def test_its_manifest_names_icons_that_exist_and_no_fixed_path(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    for icon in manifest["icons"]:
        header = (site / icon["src"]).read_bytes()[16:24]
        assert f"{int.from_bytes(header[:4])}x{int.from_bytes(header[4:])}" == icon["sizes"]


def test_the_same_source_builds_the_same_site_so_that_devices_see_no_update(site, tmp_path):
    assert contents(build_into(tmp_path / "again")) == contents(site)


def test_a_folder_of_other_files_is_not_built_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        build_site(tmp_path, CACHE)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_step_that_fails_leaves_nothing_in_the_cache(tmp_path):
    def fail(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cached(tmp_path, "key", fail)
    assert list(cached(tmp_path, "key", lambda _: None).iterdir()) == []
