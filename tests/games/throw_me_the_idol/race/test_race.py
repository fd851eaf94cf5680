"""The rules of the Temple Race."""

import pytest

from narrow_escape import Game, IllegalMove
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement
from narrow_escape.games.throw_me_the_idol.race.layout import Layout
from tests.support.idol import (
    NAME,
    best_move,
    explore,
    idol,
    is_winning,
    race_until,
    start_race,
    team,
    win_race,
)

START = (0, 0, 0, 0)
"""Card 0 shows snake and spiral on top, a bat on the right and a sun on the left."""


def place(card, x, y, turn):
    return {"do": "place", "card": card, "x": x, "y": y, "turn": turn}


SNAKE_ON_SNAKE = place(1, 0, 1, 2)
NO_MATCH = place(1, 0, 1, 0)


def arranged(path=(START,), row=(1, 2, 3), deck=(4, 5), players=2, **options):
    """A race in which team 0's side is as given."""
    match = new_match(NAME, players=players, seed=1, options=options)
    game = start_race(Game(match))
    track = match.state.teams[0].track
    grid = track.layout.grid
    track.layout = Layout.of(grid.cards, grid.table, [Placement(*laid) for laid in path])
    track.row, track.deck = list(row), list(deck)
    return game


def kinds(game, seat=0):
    return {move["do"] for move in game.legal_moves(seat)}


def test_each_team_starts_with_one_card_on_the_table_and_three_face_down():
    for side in idol().view(0)["teams"]:
        assert [(laid["x"], laid["y"], laid["turn"]) for laid in side["path"]] == [(0, 0, 0)]
        assert (side["row"], side["deck"]) == ([], 7)


def test_the_race_starts_three_seconds_after_both_are_ready_and_nobody_sees_a_row_before():
    game = idol()
    game.play(0, {"do": "ready"}, 100)
    assert (game.deadline, game.to_act) == (None, [1])
    game.play(1, {"do": "ready"}, 500)
    game.advance(3499)
    assert (game.view(0)["phase"], game.to_act) == ("countdown", [])
    assert game.view(0)["teams"][0]["row"] == []
    game.advance(3500)
    assert (game.view(0)["phase"], game.to_act, game.deadline) == ("race", [0, 1], None)
    assert [len(side["row"]) for side in game.view(None)["teams"]] == [3, 3]


@pytest.mark.parametrize(
    "move",
    [SNAKE_ON_SNAKE, place(2, 0, 2, 3), place(3, -1, 0, 1)],
    ids=["lying and offset", "standing", "at the side"],
)
def test_a_card_may_lie_stand_or_be_offset_as_long_as_a_symbol_matches(move):
    game = arranged()
    game.play(0, move)
    assert {"do": "place"} | team(game)["path"][-1] == move


def test_one_match_is_enough_even_if_other_doorways_disagree():
    game = arranged(row=[10])
    game.play(0, place(10, 0, 1, 0))  # Spiral on spiral, but key on snake.
    assert len(team(game)["path"]) == 2


def test_the_path_may_fork_from_any_of_its_cards():
    game = arranged()
    game.play(0, SNAKE_ON_SNAKE)
    game.play(0, place(3, 0, -1, 0))
    assert [laid["y"] for laid in team(game)["path"]] == [0, 1, -1]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (NO_MATCH, "same symbol"),
        (place(1, 1, 0, 0), "cover part of the path"),
        (place(1, 2, 1, 0), "not touch"),
        (place(1, 5, 0, 0), "edge of the table"),
        (place(1, 10**30, 0, 0), "edge of the table"),
        (place(4, 0, 1, 0), "not in the row"),
        (place(-1, 0, 1, 0), "not in the row"),
        (place(1, 0, 1, 4), "malformed"),
    ],
)
def test_an_incorrect_placement_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        arranged().play(0, move)


def test_only_the_explorer_plays_cards():
    game = arranged(players=4)
    assert game.to_act == [0, 1]
    for move in (SNAKE_ON_SNAKE, {"do": "take_back"}, {"do": "recycle"}, {"do": "restart"}):
        with pytest.raises(IllegalMove, match="Explorer"):
            game.play(2, move)


def test_the_row_refills_itself_up_to_three():
    game = arranged()
    game.play(0, SNAKE_ON_SNAKE)
    assert (team(game)["row"], team(game)["deck"]) == ([2, 3, 5], 1)
    with pytest.raises(IllegalMove, match="refills itself"):
        game.play(0, {"do": "draw"})


def test_by_hand_anyone_in_the_team_refills_the_row_but_never_past_three():
    game = arranged(players=4, refill="by-hand")
    game.play(0, SNAKE_ON_SNAKE)
    assert (team(game)["row"], game.to_act) == ([2, 3], [0, 1, 2])
    game.play(2, {"do": "draw"})
    assert team(game)["row"] == [2, 3, 5]
    with pytest.raises(IllegalMove, match="full"):
        game.play(0, {"do": "draw"})


def test_take_back_returns_the_newest_card_and_the_row_may_then_hold_four():
    game = arranged()
    game.play(0, SNAKE_ON_SNAKE)
    game.play(0, {"do": "take_back"})
    assert team(game)["row"] == [2, 3, 5, 1]
    with pytest.raises(IllegalMove, match="only card"):
        game.play(0, {"do": "take_back"})
    game.play(0, SNAKE_ON_SNAKE)
    assert (team(game)["row"], team(game)["deck"]) == ([2, 3, 5], 1)


def test_recycling_takes_the_two_furthest_cards_and_the_older_on_a_tie():
    path = [START, (1, 2, 0, 0), (2, 0, 1, 0), (3, 0, -1, 0)]
    game = arranged(path, row=[], deck=[])
    game.play(0, {"do": "recycle"})
    assert sorted(team(game)["row"]) == [0, 3]


@pytest.mark.parametrize(("row", "deck"), [([1], []), ([], [1])])
def test_recycling_waits_until_the_deck_and_the_row_are_both_empty(row, deck):
    with pytest.raises(IllegalMove, match="empty"):
        arranged(row=row, deck=deck, refill="by-hand").play(0, {"do": "recycle"})


def test_a_gap_left_by_recycling_spoils_nothing():
    game = arranged([START, (2, 0, 2, 0), (3, 0, 11, 0)], row=[], deck=[], judge="at-the-end")
    game.play(0, {"do": "recycle"})
    game.play(0, place(0, 0, 12, 0))
    assert game.view(None)["race_winners"] == 0


def test_a_card_that_covers_any_cell_of_the_chamber_ends_the_race():
    game = arranged([(0, 2, 11, 0)], row=[10])
    game.play(0, place(10, 2, 12, 0))
    assert (game.view(None)["phase"], game.view(None)["race_winners"]) == ("challenge", 0)


def test_the_first_move_to_reach_the_chamber_wins_even_at_the_same_instant():
    game = start_race(idol())
    for number in (0, 1):
        assert race_until(game, lambda view, number=number: is_winning(view, number), number)
    last_cards = [best_move(game.view(None), number) for number in (0, 1)]
    game.play(1, last_cards[1], game.now)
    with pytest.raises(IllegalMove, match="race is over"):
        game.play(0, last_cards[0], game.now)
    assert game.view(None)["race_winners"] == 1


def test_judged_at_the_end_a_wrong_card_is_laid_and_hands_the_race_to_the_other_team():
    game = arranged(deck=range(4, 11), judge="at-the-end")
    assert NO_MATCH in game.legal_moves(0)
    game.play(0, NO_MATCH)
    assert game.view(0)["wrong_cards"] == []
    view = win_race(game).view(None)
    assert (view["race_winners"], view["wrong_cards"]) == (1, [1])
    assert [len(side["tokens"]) for side in view["teams"]] == [0, 1]


def test_judged_at_the_end_a_wrong_card_that_was_taken_back_costs_nothing():
    game = arranged(deck=range(4, 11), judge="at-the-end")
    game.play(0, NO_MATCH)
    game.play(0, {"do": "take_back"})
    assert win_race(game).view(None)["race_winners"] == 0


def test_judged_at_the_end_a_card_must_still_touch_the_path():
    with pytest.raises(IllegalMove, match="not touch"):
        arranged(judge="at-the-end").play(0, place(1, 2, 1, 0))


@pytest.mark.parametrize("judge", ["as-you-go", "at-the-end"])
def test_only_a_stuck_team_may_restart_and_all_eleven_are_dealt_afresh(judge):
    cornered = [(0, -4, -2, 0)]  # Only its snake, spiral and bat face the table.
    assert "restart" not in kinds(arranged(cornered, row=[1], deck=[], judge=judge))
    cornered = [(8, -4, -2, 0)]  # Torch, gem and bat, of which card 1 has none.
    assert "restart" not in kinds(arranged(cornered, row=[1], refill="by-hand", judge=judge))
    game = arranged(cornered, row=[1], deck=[], judge=judge)
    game.play(0, {"do": "restart"})
    assert (len(team(game)["path"]), len(team(game)["row"]), team(game)["deck"]) == (1, 3, 7)


def test_pages_are_not_offered_the_placements():
    match = new_match(NAME, players=2, seed=1)
    explore(start_race(Game(match)))
    assert "place" in kinds(Game(match))
    assert plain(match.rules.offered_moves(match.state, 0)) == [{"do": "take_back"}]


def test_a_prompt_changes_with_the_own_teams_moves_and_not_with_the_others():
    match = new_match(NAME, players=4, seed=1)
    game = start_race(Game(match))
    before = [match.prompt(seat) for seat in range(4)]
    explore(game, 1)
    assert [match.prompt(seat) == before[seat] for seat in range(4)] == [True, False, True, False]


def test_a_shorter_way_brings_the_chamber_nearer_while_that_seat_explores():
    game = idol(players=4, way=["shortest", "shorter", "full", "full"])
    assert [team(game, number)["chamber"]["y"][0] for number in (0, 1)] == [8, 10]
    game.play(0, {"do": "pick", "seat": 2})
    assert team(game)["chamber"]["y"][0] == 12
    win_race(game, 1)
    assert max(laid["y"] for laid in team(game, 1)["path"]) <= 11


def test_a_way_that_the_host_changes_in_a_race_counts_from_the_next_one():
    match = new_match(NAME, players=2, seed=1)
    game = Game(match)
    adjust = {"do": "adjust", "seat": 0, "key": "way"}
    match.obey(match.read_order(adjust | {"value": "shorter"}))
    start_race(game)
    match.obey(match.read_order(adjust | {"value": "shortest"}))
    assert (team(game)["chamber"]["y"][0], match.state.ways[0]) == (10, "shortest")
    with pytest.raises(IllegalMove, match="no way"):
        match.obey(match.read_order(adjust | {"value": "none"}))
