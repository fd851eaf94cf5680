"""Setting up, the endless path, and components files."""

import pytest

from narrow_escape import SetupError, new_game
from tests.games.temple_run.table import START, STOP, M, Table

PATH_TILES = {".X..B.X.": "..XX.R..", ".X.R..X.": ".XM.X..B", "M..X.BX.": ".B.X..X."}


def opening(players=2, **arguments):
    return new_game("temple-run", players=players, **arguments).view(None)


def tiles(temple="@...", start="1234", other="...."):
    return f"tiles = {[[temple, other], [start, other]] + [[other, other]] * 3}"


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / "box.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_seat_0_goes_first_from_mark_1_and_the_monkey_starts_on_its_mark():
    view = opening(4)
    assert (view["turn"], view["runners"], view["monkey"]) == (0, [8, 9, 10, 11], 0)


def test_a_fifth_and_a_sixth_runner_start_after_mark_4():
    assert opening(6)["runners"] == [8, 9, 10, 11, 12, 13]


def test_extra_runners_start_neither_on_another_nor_on_an_obstacle(file):
    view = opening(6, components=file(tiles(start="4321X.")))
    assert view["runners"] == [7, 6, 5, 4, 9, 10]


def test_each_player_takes_one_token_of_each_colour_from_the_bank():
    view = opening(3)
    assert view["tokens"] == [{"resurrect": 1, "boost": 1}] * 3
    assert view["bank"] == {"resurrect": 7, "boost": 7}


def test_extra_resurrects_are_added_to_the_game_and_not_taken_from_the_bank():
    view = opening(3, options={"resurrects": [4, 1, 0]})
    assert [purse["resurrect"] for purse in view["tokens"]] == [4, 1, 0]
    assert view["bank"]["resurrect"] == 8


def test_start_marks_are_plain_spaces():
    assert opening()["path"]["spaces"][:16] == "..............B."


def test_the_three_path_tiles_are_shuffled_fronts_up():
    orders = {tuple(opening(seed=seed)["sides"][2:5]) for seed in range(60)}
    assert len(orders) == 6
    assert all(set(order) == PATH_TILES.keys() for order in orders)


def test_tiles_come_back_in_order_with_their_other_side_up():
    view = opening(seed=1)
    backs = [PATH_TILES[front] for front in view["sides"][2:5]]
    assert view["sides"][5:] == [".X.B..X.", "R..X.M.X", *backs]
    assert view["path"]["ahead"] == ".X.B..X.R..X.M.X" + backs[0]


def test_a_tile_flips_as_soon_as_the_monkey_leaves_it():
    table = Table([20, 21], monkey=6, marks={40: "R"})
    table.run(M)
    assert table["path"]["first"] == 0
    table.run(M)
    assert table["path"] == {"first": 8, "spaces": "." * 32 + "R.......", "ahead": "." * 24}
    assert table.kinds().count("tile_flipped") == 1


def test_the_path_has_no_end():
    table = Table([798, 797], monkey=790, marks={0: "B"})
    table.run(2)
    assert (table["runners"][0], table["tokens"][0]["boost"]) == (800, 2)


def test_tiles_may_differ_in_length(file):
    game = new_game("temple-run", players=2, components=file("die = [9]\n" + tiles("@.", "1234.")))
    game.play(0, START)
    game.play(0, STOP)
    view = game.view(None)
    assert (view["runners"], view["monkey"], view["path"]["first"]) == ([47, None], 7, 7)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"players": 1}, "2 to 6"),
        ({"players": 7}, "2 to 6"),
        ({"options": {"level": "eesy"}}, "did you mean 'easy'"),
        ({"options": {"level": ["easy"]}}, "level: 1 are listed for 2 players"),
        ({"options": {"resurrects": [1, 1, 1]}}, "resurrects: 3 are listed for 2 players"),
        ({"options": {"resurrects": -1}}, "resurrects"),
    ],
)
def test_a_bad_setup_is_refused_with_its_reason(arguments, reason):
    with pytest.raises(SetupError, match=reason):
        opening(**arguments)


def test_a_typed_file_may_use_any_letter_case_spaces_and_an_editors_ellipsis(file):
    typed = "die = ['Monkey', 'blank', '2']\n" + tiles("@\N{HORIZONTAL ELLIPSIS}", other="x r b m")
    game = new_game("temple-run", players=2, components=file(typed))
    assert game.view(None)["path"]["spaces"] == "........" + "XRBM" * 3
    assert game.record()["components"]["die"] == ["monkey", 0, 2]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("die = [0, 0]", "die: every face is blank"),
        ("die = [1, 'monky']", "did you mean 'monkey'"),
        ("dice = 9", "dice: .*8 at most"),
        ("bank = 1", "line 1: bank: .*at least 2"),
        ("throw_seconds = nan", "throw_seconds"),
        ("tiles = [['@.', '..']]", "tiles: .*at least 5 items"),
        (tiles(other="..?."), "tiles, item 1: '\\?' is not one of the marks"),
        (tiles(temple="...."), "first tile needs the start mark '@'"),
        (tiles(start="123."), "second tile needs the start mark '4'"),
        (tiles(start="12344"), "'4' must be there once"),
        ("[timer]\nhard = { floor = 7 }", "timer.hard: its floor of 7 is above"),
    ],
)
def test_a_bad_file_is_refused_with_its_key(file, text, reason):
    with pytest.raises(SetupError, match=reason):
        opening(components=file(text))


def test_the_bank_must_hold_a_token_for_each_player(file):
    assert opening(2, components=file("bank = 2"))["bank"] == {"resurrect": 0, "boost": 0}
    with pytest.raises(SetupError, match="a bank of 2 cannot give 3 players"):
        opening(3, components=file("bank = 2"))
