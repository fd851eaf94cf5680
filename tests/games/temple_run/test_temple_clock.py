"""The idol's timer, and what the host may change in mid-game."""

import pytest

from narrow_escape import IllegalMove, new_game, replay
from narrow_escape.core.rules import Adjust
from narrow_escape.games import new_match
from tests.games.temple_run.table import BOOST, START, STOP, Table

REROLL = {"do": "reroll", "dice": [0]}


@pytest.mark.parametrize(
    ("level", "round_number", "limit"),
    [
        ("easy", 1, 12_000),
        ("easy", 2, 11_500),
        ("easy", 40, 3000),
        ("medium", 1, 9000),
        ("medium", 4, 7800),
        ("medium", 40, 2500),
        ("hard", 1, 6000),
        ("hard", 40, 2000),
    ],
)
def test_turns_shorten_each_round_down_to_a_floor(level, round_number, limit):
    table = Table(level=level)
    table.race.round = round_number
    assert table.deadline is None
    table.do(START, at=5000)
    assert (table.deadline, table["time_limit"]) == (5000 + limit, limit)


def test_a_round_is_one_turn_for_each_seat_even_one_that_is_out():
    table = Table([8, 9, None])
    table.run()
    table.run()
    assert table["round"] == 1
    table.roll()
    assert table["round"] == 2


def test_the_level_can_differ_by_seat_and_off_has_no_deadline():
    table = Table(level=["off", "hard"])
    table.start()
    assert table.deadline is None
    table.do(STOP, at=10**9)
    table.start()
    assert table.deadline == 10**9 + 6000


def test_the_last_instant_is_in_time_and_the_deadline_is_too_slow():
    quick, slow = Table(), Table()
    quick.start(2)
    quick.do(STOP, at=11_999)
    slow.start(2)
    with pytest.raises(IllegalMove, match="too late"):
        slow.do(STOP, at=12_000)
    slow.advance(12_000)
    assert (quick["runners"][0], slow["runners"][0]) == (10, 7)


def test_a_throw_waits_for_the_last_one():
    table = Table()
    table.start()
    assert table["next_throw"] == 900
    with pytest.raises(IllegalMove, match="too early"):
        table.do(REROLL, at=899)
    table.do(REROLL)
    assert (table.now, table["next_throw"]) == (900, 1800)


def test_neither_a_stop_nor_the_next_start_waits_for_a_throw():
    table = Table()
    table.run()
    table.start()
    assert table.now == 0


def test_the_clock_limits_the_number_of_throws():
    table = Table(level="hard")
    table.start()
    rerolls = 0
    while REROLL in table.legal_moves(0):
        table.throw(REROLL, 0)
        rerolls += 1
    assert (rerolls, table.legal_moves(0)) == (6, [STOP])


def test_only_a_boost_or_a_steal_can_be_taken_back():
    match = new_match("temple-run", players=2, options={"level": "off"})
    for move, undoable in [(BOOST, True), (START, False), (STOP, False)]:
        match.play(0, match.read_move(move))
        assert bool(match.undoable) == undoable


def test_a_new_level_counts_from_the_next_press():
    table = Table()
    table.start()
    table.match.obey(Adjust(0, "level", "off"))
    assert (table.deadline, table["time_limit"]) == (12_000, 12_000)
    table.do(STOP)
    table.run()
    table.start()
    assert table.deadline is None


def test_more_resurrects_in_mid_game_add_only_the_difference():
    table = Table(marks={10: "X"})
    table.run(2)
    table.match.obey(Adjust(0, "resurrects", 3))
    assert (table["tokens"][0]["resurrect"], table["bank"]["resurrect"]) == (2, 9)
    for number, held in [(0, 0), (3, 2)]:
        table.match.obey(Adjust(0, "resurrects", number))
        assert table["tokens"][0]["resurrect"] == held


def test_a_magnet_is_never_left_with_nothing_to_pull():
    table = Table(marks={10: "M"})
    table.run(2)
    with pytest.raises(IllegalMove, match="magnet"):
        table.match.obey(Adjust(1, "resurrects", 0))


@pytest.mark.parametrize(
    "order",
    [(2, "level", "off"), (0, "level", "slow"), (0, "resurrects", True), (0, "speed", 1)],
)
def test_a_bad_adjustment_changes_nothing(order):
    table = Table()
    before = table.view(None)
    with pytest.raises(IllegalMove):
        table.match.obey(Adjust(*order))
    assert table.view(None) == before


def test_an_adjustment_is_in_the_record():
    game = new_game("temple-run", players=2)
    game._match.obey(Adjust(1, "level", "hard"))
    assert replay(game.record()).view(None)["levels"] == ["easy", "hard"]
