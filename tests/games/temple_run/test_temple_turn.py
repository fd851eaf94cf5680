"""The rulebook's examples, and the rulings on a turn and what follows it."""

import pytest

from narrow_escape import IllegalMove
from tests.games.temple_run.table import BOOST, ROLL, START, STOP, M, Table

NOTHING = {"resurrect": 0, "boost": 0}


def reroll(*dice):
    return {"do": "reroll", "dice": list(dice)}


def test_rulebook_example_one_two_one_one_and_a_blank_move_five():
    table = Table()
    table.run(1, 2, 1, 1, 0)
    assert (table["runners"], table["monkey"], table["turn"]) == ([13, 9], 0, 1)


def test_rulebook_example_three_monkeys_move_the_monkey_three_and_the_runner_one():
    table = Table([8, 12])
    table.run(M, M, M, 1, 0)
    assert (table["runners"], table["monkey"]) == ([9, 12], 3)


def test_any_set_of_dice_without_a_monkey_may_be_rerolled():
    table = Table()
    table.start(M, 1, M, 0, M)
    assert table.legal_moves(0) == [STOP, reroll(1), reroll(3), reroll(1, 3)]


def test_a_reroll_leaves_the_other_dice_alone():
    table = Table()
    table.start(1, 1, 1, 1, 1)
    table.throw(reroll(0, 3), 2, M)
    assert table["dice"] == [2, 1, 1, M, 1]


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ([0], "locked"),
        ([], "at least one"),
        ([2, 1], "ascending"),
        ([1, 1], "once"),
        ([5], "no die 5"),
        ([-1], "no die -1"),
        ([True], "malformed"),
    ],
)
def test_a_bad_reroll_is_refused_with_its_reason(dice, reason):
    table = Table()
    table.start(M)
    with pytest.raises(IllegalMove, match=reason):
        table.do(reroll(*dice))


def test_five_monkeys_leave_only_the_stop():
    table = Table()
    table.start(M, M, M, M, M)
    assert table.legal_moves(0) == [STOP]


def test_the_dice_are_empty_at_first_and_kept_until_the_next_throw():
    table = Table()
    assert table["dice"] == []
    table.run(2, 1)
    assert (table["phase"], table["dice"]) == ("ready", [2, 1, 0, 0, 0])


def test_a_runner_goes_on_past_occupied_spaces():
    table = Table([8, 10, 11, 13])
    table.run(2)
    assert table["runners"] == [12, 10, 11, 13]


def test_a_total_of_nothing_stays_put():
    table = Table()
    table.run()
    assert table["runners"] == [8, 9]


def test_a_boost_doubles_the_runner_for_one_turn_and_goes_to_the_bank():
    table = Table()
    table.do(BOOST)
    assert (table["boosted"], table["tokens"][0]["boost"], table["bank"]["boost"]) == (True, 0, 9)
    table.run(2, 1)
    assert (table["runners"][0], table["boosted"]) == (14, False)


def test_a_boost_does_not_double_the_monkey():
    table = Table()
    table.do(BOOST)
    table.run(M, M, 1)
    assert table["monkey"] == 2


def test_a_boost_does_not_double_the_spaces_skipped():
    table = Table([8, 10])
    table.do(BOOST)
    table.run(1)
    assert table["runners"] == [11, 10]


def test_one_boost_a_turn():
    table = Table()
    table.race.tokens[0]["boost"] = 2
    table.do(BOOST)
    assert table.legal_moves(0) == [START]
    with pytest.raises(IllegalMove, match="only one"):
        table.do(BOOST)


def test_a_boost_needs_a_token():
    table = Table()
    table.race.tokens[0]["boost"] = 0
    with pytest.raises(IllegalMove, match="no Boost"):
        table.do(BOOST)


def test_a_boost_comes_before_the_roll():
    table = Table()
    table.start()
    with pytest.raises(IllegalMove, match="reroll or stop"):
        table.do(BOOST)


def test_a_boost_is_spent_even_if_time_runs_out():
    table = Table()
    table.do(BOOST)
    table.dawdle(2)
    assert (table["tokens"][0]["boost"], table["runners"]) == (0, [7, 9])


def test_too_slow_goes_behind_the_last_runner_and_the_monkey_still_moves():
    table = Table([20, 15, 10])
    table.dawdle(2, 2, M)
    assert (table["runners"], table["monkey"]) == ([9, 15, 10], 1)


def test_too_slow_is_one_back_for_the_last_runner():
    table = Table([10, 15])
    table.dawdle(2)
    assert table["runners"] == [9, 15]


def test_backing_onto_the_monkey_is_being_eaten_and_no_resurrect_helps():
    table = Table([20, 5, 9], monkey=4, marks={4: "X"})
    table.dawdle()
    assert table["outs"] == [{"seat": 0, "fate": "backed"}]
    assert "resurrected" not in table.kinds()


def test_an_obstacle_spends_a_resurrect_and_the_runner_stays_on_it():
    table = Table(marks={10: "X"})
    table.run(2)
    assert (table["runners"][0], table["tokens"][0]["resurrect"]) == (10, 0)
    assert table["bank"]["resurrect"] == 9


def test_an_obstacle_with_no_resurrect_is_the_end():
    table = Table([8, 9, 20], marks={10: "X"}, resurrects=0)
    table.run(2)
    assert (table["runners"], table.winners) == ([None, 9, 20], None)


def test_running_over_an_obstacle_is_safe():
    table = Table(marks={10: "X"})
    table.run(2, 1)
    assert table["tokens"][0]["resurrect"] == 1


@pytest.mark.parametrize(
    ("obstacle", "turn"),
    [(10, lambda table: table.run(1)), (7, Table.dawdle), (8, Table.run)],
    ids=["after a skip", "after a retreat", "without moving"],
)
def test_an_obstacle_counts_however_the_runner_came_to_stand_on_it(obstacle, turn):
    table = Table(marks={obstacle: "X"})
    turn(table)
    assert (table["runners"][0], table["tokens"][0]["resurrect"]) == (obstacle, 0)


def test_the_last_runner_left_wins_before_the_monkey_moves():
    table = Table([8, 7], monkey=6, marks={10: "X"}, resurrects=0)
    table.run(2, M, M)
    assert (table.winners, table["runners"], table["monkey"]) == ([1], [None, 7], 6)


def test_the_runner_moves_before_the_monkey():
    table = Table([8, 20], monkey=7)
    table.run(M, M, 2)
    assert (table["runners"], table["monkey"]) == ([10, 20], 9)


def test_the_monkey_eats_all_whom_it_reaches_or_passes():
    table = Table([20, 6, 8, 9], monkey=5)
    table.run(M, M, M)
    assert table["runners"] == [20, None, None, 9]


def test_the_monkey_still_moves_after_its_roller_hits_an_obstacle():
    table = Table([8, 2, 20], marks={10: "X"}, resurrects=0)
    table.run(2, M, M)
    assert table.winners == [2]


def test_the_monkey_ignores_obstacles():
    table = Table(marks={1: "X", 2: "X"})
    table.run(M, M)
    assert table["monkey"] == 2


def test_if_the_monkey_eats_everyone_the_leader_wins():
    table = Table([7, 9, 8], monkey=6)
    table.run(M, M, M, M)
    assert (table.winners, table["runners"], table["phase"]) == ([1], [None] * 3, "over")


def test_reaching_the_end_of_the_fifth_tile_makes_the_monkey_jump():
    table = Table([37, 20], monkey=3)
    table.run(2)
    assert (table["monkey"], table["path"]["first"]) == (8, 8)


def test_one_space_short_of_the_end_makes_no_jump():
    table = Table([37, 20], monkey=3)
    table.run(1)
    assert table["monkey"] == 3


def test_the_jump_eats_whom_it_reaches_or_passes_and_the_dice_count_after_it():
    table = Table([37, 5, 8, 9, 20], monkey=3)
    table.run(2, M)
    assert (table["runners"], table["monkey"]) == ([39, None, None, None, 20], 9)
    assert [out["fate"] for out in table["outs"]] == ["left behind", "left behind", "eaten"]


def test_the_jump_repeats_while_it_applies():
    table = Table([37, 30])
    table.run(2, 2, 2, 2, 2)
    assert table["monkey"] == 16


def test_the_jump_stops_when_one_runner_is_left():
    table = Table([37, 5])
    table.do(BOOST)
    table.run(2, 2, 2, 2, M)
    assert (table.winners, table["monkey"]) == ([0], 8)


def test_a_runner_lost_beyond_the_fifth_tile_makes_no_jump():
    table = Table([38, 5, 6], marks={40: "X"}, resurrects=0)
    table.run(2)
    assert (table["runners"], table["monkey"]) == ([None, 5, 6], 0)


@pytest.mark.parametrize(("mark", "token"), [("R", "resurrect"), ("B", "boost")])
def test_a_powerup_comes_from_the_bank_after_the_monkey_has_moved(mark, token):
    table = Table(marks={10: mark})
    table.run(2, M)
    assert (table["tokens"][0][token], table["bank"][token]) == (2, 7)
    assert table.kinds()[-2:] == ["monkey_moved", "collected"]


def test_a_powerup_is_taken_after_a_retreat_too():
    table = Table(marks={7: "B"})
    table.dawdle()
    assert table["tokens"][0]["boost"] == 2


def test_standing_still_takes_no_powerup():
    table = Table(marks={8: "B"})
    table.run()
    assert table["tokens"][0]["boost"] == 1


def test_an_eaten_runner_takes_no_powerup():
    table = Table([8, 20, 21], monkey=7, marks={9: "M"})
    table.run(1, M, M)
    assert (table["phase"], table["tokens"][0]) == ("ready", NOTHING)


def test_no_powerup_is_taken_once_the_game_is_won():
    table = Table([8, 1], marks={10: "B"})
    table.run(2, M)
    assert (table.winners, table["tokens"][0]["boost"]) == ([0], 1)


def test_an_empty_bank_gives_nothing():
    table = Table(marks={10: "B"})
    table.race.bank["boost"] = 0
    table.run(2)
    assert (table["tokens"][0]["boost"], table["bank"]["boost"]) == (1, 0)


def test_a_magnet_must_steal_and_is_untimed():
    table = Table(marks={10: "M"})
    table.race.tokens[1]["resurrect"] = 0
    table.run(2)
    steal = {"do": "steal", "seat": 1, "token": "boost"}
    assert (table["phase"], table.deadline, table.legal_moves(0)) == ("steal", None, [steal])
    table.do(steal)
    assert (table["tokens"], table["turn"]) == ([{"resurrect": 1, "boost": 2}, NOTHING], 1)


@pytest.mark.parametrize("seat", [0, 2, 3, -2])
def test_a_magnet_pulls_only_from_a_rival_with_that_token(seat):
    table = Table([8, 9, None], marks={10: "M"})
    table.run(2)
    with pytest.raises(IllegalMove, match="not a rival with a boost"):
        table.do({"do": "steal", "seat": seat, "token": "boost"})


def test_a_magnet_does_nothing_when_no_rival_has_a_token():
    table = Table(marks={10: "M"})
    table.race.tokens[1] = dict(NOTHING)
    table.run(2)
    assert (table["phase"], table["turn"]) == ("ready", 1)


def test_whoever_is_out_returns_every_token():
    table = Table([8, 1, 9])
    table.run(M)
    assert (table["tokens"][1], table["bank"]) == (NOTHING, {"resurrect": 8, "boost": 8})


def test_whoever_is_out_rolls_five_dice_once_untimed_for_the_monkey():
    table = Table([8, None, 9])
    table.run()
    assert (table["phase"], table.deadline, table.legal_moves(1)) == ("monkey", None, [ROLL])
    table.roll(M, 2, M, 1)
    assert (table["monkey"], table["runners"], table["turn"]) == (2, [8, None, 9], 2)


def test_a_roll_for_the_monkey_can_end_the_game():
    table = Table([8, None, 2])
    table.run()
    table.roll(M, M)
    assert table.winners == [0]
