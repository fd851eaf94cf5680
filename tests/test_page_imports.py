"""The pages' modules keep to their layers."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "narrow_escape"
SHELL = PACKAGE / "web"
GAMES = sorted(PACKAGE.glob("games/*/web"))
_LOADED = r'^(?:import|export)\b[^;]*?"(\.[^"]+)";'
_NAMED = r'(?:\bfrom |\bimport\(|^import )["`]([^"`]+\.js)["`]'


def imports_of(script, pattern):
    found = re.findall(pattern, script.read_text("utf-8"), re.MULTILINE)
    return {(script.parent / path).resolve() for path in found}


def scripts_with(pattern, folder):
    return {file for file in folder.rglob("*.js") if re.search(pattern, file.read_text("utf-8"))}


@pytest.mark.parametrize("web", GAMES, ids=lambda web: web.parent.name)
def test_a_game_imports_only_its_own_files_and_the_toolkit(web):
    imported = {module for script in web.rglob("*.js") for module in imports_of(script, _NAMED)}
    outside = {module.parent for module in imported if web not in module.parents}
    assert outside == {SHELL / "toolkit"}


def test_no_script_imports_itself_through_others():
    graph = {script: imports_of(script, _LOADED) for script in PACKAGE.rglob("*.js")}
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


@pytest.mark.parametrize(
    ("pattern", "users"),
    [
        (r"""["'`/]api/""", {"http-transport.js"}),
        (r"\bnew (WebSocket|XMLHttpRequest|EventSource)\b", {"http-transport.js"}),
        (r'http-transport\.js"', {"transport.js"}),
    ],
    ids=["routes", "sockets", "its one importer"],
)
def test_pages_reach_their_host_only_through_the_transport(pattern, users):
    assert scripts_with(pattern, PACKAGE) == {SHELL / "net" / name for name in users}


def test_the_shell_fetches_in_one_place():
    assert scripts_with(r"\bfetch\(", SHELL) == {SHELL / "net" / "files.js"}
