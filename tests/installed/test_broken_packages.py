"""A broken game package gets one clear line, and the other games still serve."""

import shutil

import pytest

from narrow_escape.games import BUILT_IN
from tests.support.packages import python_path, run_python
from tests.support.server import Server


def appending(code):
    def damage(package):
        with (package / "__init__.py").open("a") as file:
            file.write(f"from dataclasses import replace\n{code}\n")

    return damage


def named(name):
    return appending(f"Pig.name = {name!r}")


def without(path):
    return lambda package: (package / path).unlink()


def writing(path, text):
    return lambda package: (package / path).write_text(text)


FAULTS = {
    "import": (appending("import no_such_module"), "No module named 'no_such_module'"),
    "syntax": (appending("def"), "SyntaxError"),
    "exit": (appending("raise SystemExit(3)"), "SystemExit: 3"),
    "lines": (appending(r"raise OSError('one\ntwo')"), "OSError: one two"),
    "kit": (appending("KIT = 7"), "must name a Kit, not 7"),
    "rules": (appending("KIT = replace(KIT, rules=Pig)"), "an instance of Rules"),
    "ages": (appending("KIT = replace(KIT, ages='5+')"), "$.ages"),
    "players": (appending("Pig.players = range(0)"), "its players must be a range"),
    "options": (appending("Pig.options = None"), "its default options do not load"),
    "builtin": (named("temple-run"), "'temple-run' is taken"),
    "folder": (named("temple_run"), "'temple_run' is taken"),
    "shell": (named("shell"), "'shell' is taken"),
    "twin": (named("pig"), "'pig' is taken"),
    "url": (named("../Pig?"), "small letters, digits and hyphens: '../Pig?'"),
    "page": (without("web/page.js"), "lacks page.js"),
    "music": (appending("KIT = replace(KIT, music='tune.js')"), "lacks tune.js"),
    "nowords": (without("locales/en.json"), "en.json"),
    "badwords": (
        appending("(KIT.web.parent / 'locales/en.json').write_text('[')"),
        "locales/en.json does not load",
    ),
    "nobox": (without("components.toml"), "components.toml beside its rules does not load"),
    "badbox": (writing("components.toml", "die = [2]"), "it needs a 1"),
}


@pytest.fixture(scope="module")
def broken(pig, tmp_path_factory):
    """A folder with a copy of the example for each fault, as the package `spoilt-<fault>`."""
    site = tmp_path_factory.mktemp("broken")
    for fault, (damage, _) in FAULTS.items():
        package = shutil.copytree(pig / "narrow_escape_pig", site / f"spoilt_{fault}")
        for module in package.glob("*.py"):
            source = module.read_text().replace("narrow_escape_pig", package.name)
            module.write_text(source.replace('name = "pig"', f'name = "{fault}"'))
        damage(package)
        info = site / f"{package.name}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: spoilt-{fault}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(
            f"[narrow_escape.games]\n{fault} = {package.name}:KIT\n"
        )
    return site


@pytest.fixture(scope="module")
def simulation(pig, broken):
    """With workers, which must not repeat the lines."""
    command = ["-m", "narrow_escape", "simulate", "pig", "--games=60", "--jobs=2"]
    return run_python([pig, broken], *command)


@pytest.mark.parametrize("fault", FAULTS)
def test_one_line_names_the_package_and_the_cause(simulation, fault):
    (line,) = (line for line in simulation.stderr.splitlines() if f" spoilt-{fault} " in line)
    assert FAULTS[fault][1] in line


def test_nothing_else_is_said_and_the_command_goes_on(simulation):
    assert (simulation.returncode, len(simulation.stderr.splitlines())) == (0, len(FAULTS))


def test_the_library_says_why_a_game_is_missing(pig, broken):
    program = "import narrow_escape; narrow_escape.new_game('page', players=2)"
    errors = run_python([pig, broken], "-c", program).stderr
    assert "lacks page.js" in errors
    assert "SetupError: there is no game 'page'" in errors


def test_the_other_games_still_serve(pig, broken, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", python_path(pig, broken))
    with Server(tmp_path) as server:
        games = server.request("/api/games").json["games"]
        assert {game["name"] for game in games} == {*BUILT_IN, "pig"}
        for game in games:
            assert server.request(f"/{game['web']}page.js").status == 200
            server.create_room(game["name"], players=2)
        assert server.log.count(" is left out: ") == len(FAULTS)
