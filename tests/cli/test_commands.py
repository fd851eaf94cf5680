import json

import pytest

from narrow_escape import new_game, replay
from narrow_escape.cli import run
from narrow_escape.cli.mistakes import printable
from narrow_escape.games import KITS

DINO = "dinosaur-escape"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(line):
        status = run(line.split())
        return status, *capsys.readouterr()

    return call


@pytest.mark.parametrize("name", KITS)
def test_printed_components_and_their_check_can_be_read_back(command, tmp_path, name):
    (tmp_path / "box.toml").write_text(command(f"components {name}")[1])
    status, understood, _ = command(f"components {name} --check box.toml")
    (tmp_path / "again.toml").write_text(understood)
    assert status == 0
    assert command(f"components {name} --check again.toml")[1] == understood


@pytest.mark.parametrize("name", KITS)
def test_simulated_records_replay_to_the_reported_wins(command, tmp_path, name):
    report = json.loads(
        command(f"simulate {name} --games 3 --jobs 1 --seed 4 --records r --json")[1]
    )
    files = sorted((tmp_path / "r").iterdir())
    winners = [replay(json.loads(file.read_text())).winners for file in files]
    assert (report["games"], len(files)) == (3, 3)
    assert report["wins"] == [sum(seat in won for won in winners) for seat in (0, 1)]
    status, story, _ = command(f"replay r/{files[0].name}")
    assert (status, story.startswith(KITS[name].title), "Winners: " in story) == (0, True, True)


def test_a_seed_gives_the_same_report_on_any_number_of_cores(command):
    line = f"simulate {DINO} --games 30 --seed 1 --bots easy,random,normal --option level=hard"
    assert command(f"{line} --json --jobs 1") == command(f"{line} --json --jobs 2")


def test_a_report_is_printed_and_drawn(command, tmp_path):
    _, report, _ = command(f"simulate {DINO} --games 9 --jobs 1 --seed 1 --plot wins.png")
    assert all(word in report for word in ("95% interval", "moves", "Ending"))
    assert (tmp_path / "wins.png").read_bytes().startswith(b"\x89PNG")


def test_an_unfinished_record_says_so(command, tmp_path):
    (tmp_path / "new.json").write_text(json.dumps(new_game(DINO, players=1).record()), "utf-16")
    assert "not finished" in command("replay new.json")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "No such command"),
        ("components chess", "no game 'chess'"),
        (f"components {DINO} --check gone.toml", "cannot read gone.toml"),
        (f"components {DINO} --check file", "line 1"),
        ("replay gone.json", "cannot read gone.json"),
        ("replay file", "not a record"),
        (f"simulate {DINO} --players 9", "1 to 8 players"),
        (f"simulate {DINO} --games 0", "--games"),
        (f"simulate {DINO} --bots expret", "did you mean 'expert'"),
        (f"simulate {DINO} --players 3 --bots easy,easy", "each of the 3 seats"),
        (f"simulate {DINO} --option level", "KEY=VALUE"),
        (f"simulate {DINO} --option levle=hard", "did you mean 'level'"),
        (f"simulate {DINO} --records file", "cannot write records"),
        (f"simulate {DINO} --plot out.doc", ".png"),
        ("--public-url games.example.org", "--public-url must look like"),
        ("serve --port 70000", "--port"),
        ("serve --host 127.0.0.1 --data file", "cannot keep games in file"),
    ],
)
def test_a_mistake_is_one_clear_line(command, tmp_path, line, cause):
    (tmp_path / "file").write_text("not what it should be")
    status, output, error = command(line)
    assert (bool(status), output, error.count("\n")) == (True, "", 1)
    assert cause in error


def test_the_terminal_shows_names_as_typed_but_obeys_none():
    assert printable("[bold]Zoë 小明\x1b[2J\n") == "[bold]Zoë 小明\\x1b[2J\\n"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--box beech", "did you mean 'beach'"), ("--boxes --box snow", "only one")],
)
def test_a_wrong_choice_of_box_is_explained_and_prints_no_file(command, flags, cause):
    status, printed, error = command(f"components {DINO} {flags}")
    assert (bool(status), printed) == (True, "")
    assert cause in error


def test_each_listed_box_prints_as_a_file_of_that_box(command, tmp_path):
    names = command(f"components {DINO} --boxes")[1].splitlines()
    assert names == ["classic", "beach", "swamp", "snow"]
    for name in names:
        (tmp_path / "box.toml").write_text(command(f"components {DINO} --box {name}")[1])
        printed = new_game(DINO, players=1, seed=1, components="box.toml")
        assert printed.record() == new_game(DINO, players=1, seed=1, box=name).record()
