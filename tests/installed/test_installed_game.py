"""An installed game works wherever a built-in one does."""

import json

import pytest

from narrow_escape.rooms.protocol.close_codes import DAMAGED
from tests.support.packages import PIG, python_path, run_python
from tests.support.server import Client, Server, close_code

ROLL = {"do": "roll"}


def output_of(pig, *arguments):
    done = run_python([pig], *arguments)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_example_passes_its_own_tests_and_the_conformance_suite(pig):
    report = output_of(pig, "-m", "pytest", "-v", "-p", "no:cacheprovider", PIG / "tests")
    assert "TestPig::test_every_listed_move_is_accepted[pig-setup1-seed2] PASSED" in report


@pytest.mark.parametrize("first", ["narrow_escape", "narrow_escape_pig.rules", "narrow_escape.cli"])
def test_the_library_plays_it_whichever_package_is_imported_first(pig, first):
    program = f"""import {first}, narrow_escape
game = narrow_escape.new_game("pig", players=2, seed=1)
game.play(0, {ROLL})
print(narrow_escape.replay(game.record()))"""
    assert output_of(pig, "-c", program) == "<Game pig, 2 players, step 1>\n"


def test_a_game_needs_no_pytest_and_a_built_in_one_loads_no_package(pig):
    program = """import sys, narrow_escape.authoring
narrow_escape.new_game("temple-run", players=2)
print({"pytest", "narrow_escape_pig"} & set(sys.modules))"""
    assert output_of(pig, "-c", program) == "set()\n"


def test_the_commands_take_it(pig, tmp_path):
    def command(*arguments):
        return output_of(pig, "-m", "narrow_escape", *arguments)

    report = command("simulate", "pig", "--games=60", "--jobs=2", "--json", "--records", tmp_path)
    assert sum(json.loads(report)["wins"]) == 60
    assert " apples, and has " in command("replay", next(tmp_path.glob("*.json")))
    assert "die = [1, 2, 3, 4, 5, 6]" in command("components", "pig")


def play_to_the_end(client):
    while client.view["winners"] is None:
        client.move(client.view["turn"], {"do": "keep"} if client.view["basket"] else ROLL)


def test_a_room_waits_unharmed_while_its_game_is_uninstalled(pig, tmp_path, monkeypatch):
    def listed():
        asked = [{"code": one.code, "keys": [one.host_key]} for one in (room, other)]
        return [one["game"] for one in server.request("/api/mine", {"rooms": asked}).json["rooms"]]

    without, with_pig = python_path(), python_path(pig)
    monkeypatch.setenv("PYTHONPATH", with_pig)
    with Server(tmp_path) as server:
        room = server.create_room("pig", players=2, options={"goal": 10})
        other = server.create_room("dinosaur-escape", players=2)
        with server.connect(room.code, room.host_key) as client:
            client.move(0, ROLL)
            left_at = client.state["version"], client.view

        monkeypatch.setenv("PYTHONPATH", without)
        server.restart()
        assert listed() == ["dinosaur-escape"]
        with Client(server.open_socket(room.code), [room.host_key]) as client:
            assert close_code(client) == DAMAGED
        with server.connect(other.code, other.host_key) as client:
            client.move(0, ROLL)

        monkeypatch.setenv("PYTHONPATH", with_pig)
        server.restart()
        assert listed() == ["pig", "dinosaur-escape"]
        with server.connect(room.code, room.host_key) as client:
            assert (client.state["version"], client.view) == left_at
            play_to_the_end(client)
            awards = client.do("ceremony")["answer"]["awards"]
            assert [award["game"] for award in awards] == ["pig", "pig"]
        assert "Traceback" not in server.log


def test_a_room_that_has_moved_on_from_an_uninstalled_game_plays_on(pig, tmp_path, monkeypatch):
    server = Server(tmp_path)
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", python_path(pig))
        with server:
            room = server.create_room("pig", players=2, options={"goal": 10})
            with server.connect(room.code, room.host_key) as client:
                play_to_the_end(client)
                client.do("next", game="dinosaur-escape")
    with server, server.connect(room.code, room.host_key) as client:
        client.move(0, ROLL)
        assert "Traceback" not in server.log
