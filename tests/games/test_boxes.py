"""The built-in boxes, and the look that a set of components may name."""

import pytest

from narrow_escape import SetupError, new_game, replay
from narrow_escape.core.boxes import box_names, box_text
from narrow_escape.core.components import read_components
from narrow_escape.games import BUILT_IN

BOXES = [(kit.name, box) for kit in BUILT_IN.values() for box in box_names(kit)]
each_box = pytest.mark.parametrize(("game", "box"), BOXES)
each_game = pytest.mark.parametrize("game", BUILT_IN)


def components_of(game, **choice):
    return new_game(game, players=2, seed=1, **choice).record()["components"]


@each_game
def test_the_default_is_the_classic_box_and_its_record_names_no_look(game):
    assert components_of(game) == components_of(game, box="classic")
    assert "look" not in components_of(game)


@each_box
def test_a_box_means_the_same_as_its_file_and_its_record_keeps_its_look(game, box):
    kit, record = BUILT_IN[game], new_game(game, players=2, box=box).record()
    assert read_components(kit.rules, box_text(kit, box).encode()) == record["components"]
    assert replay(record).record()["components"].get("look", "classic") == box


@each_game
def test_a_look_changes_no_play(game, tmp_path):
    look = next(name for name in box_names(BUILT_IN[game]) if name != "classic")
    (tmp_path / "box.toml").write_text(f'look = "{look.title()}"')
    plain, dressed = (
        new_game(game, players=2, seed=1, components=file) for file in (None, tmp_path / "box.toml")
    )
    assert dressed.record()["components"] == plain.record()["components"] | {"look": look}
    assert dressed.view(0) == plain.view(0)


def test_a_wrong_look_is_refused_with_its_line_and_the_likely_one():
    with pytest.raises(SetupError, match=r"line 2.*look.*did you mean 'glacier'"):
        read_components(BUILT_IN["temple-run"].rules, b'dice = 4\nlook = "glaceir"')


@pytest.mark.parametrize("box", ["", "beach", "../components", 3, ["quick"]])
def test_an_unknown_box_is_refused_with_the_names_of_the_others(box):
    with pytest.raises(SetupError, match=r"temple-run has no box .*quick, classic"):
        new_game("temple-run", players=2, box=box)


def test_a_box_and_a_file_together_are_refused():
    with pytest.raises(SetupError, match="not both"):
        new_game("temple-run", players=2, box="quick", components="mine.toml")
