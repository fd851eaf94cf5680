"""Teams, rounds and scoring."""

from random import Random

import pytest

from narrow_escape import IllegalMove, SetupError
from narrow_escape.games.throw_me_the_idol.roster import Roster
from tests.support.idol import idol, play_round, report, swap_to, team, win_race


@pytest.fixture
def box(tmp_path):
    def write(text):
        path = tmp_path / "box.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def tokens(game, number, reader=None, field="kind"):
    return [token[field] for token in game.view(reader)["teams"][number]["tokens"]]


def picks(game, seat):
    return [move["seat"] for move in game.legal_moves(seat) if move["do"] == "pick"]


def test_even_seats_are_one_team_and_odd_seats_the_other():
    assert [side["seats"] for side in idol(5).view(None)["teams"]] == [[0, 2, 4], [1, 3]]


@pytest.mark.parametrize(("players", "explorers"), [(2, [0, 0, 0]), (4, [0, 2, 0]), (6, [0, 4, 2])])
def test_the_explorer_changes_each_round_as_far_as_the_team_allows(players, explorers):
    game, seen = idol(players), []
    for _ in range(3):
        seen.append(team(game)["explorer"])
        play_round(game)
    assert seen == explorers


def test_a_team_may_pick_another_explorer_until_it_is_ready():
    game = idol(6)
    game.play(4, {"do": "pick", "seat": 2})
    with pytest.raises(IllegalMove, match="Explorer"):
        game.play(0, {"do": "ready"})
    with pytest.raises(IllegalMove, match="not in this team"):
        game.play(0, {"do": "pick", "seat": 3})
    game.play(2, {"do": "ready"})
    assert (team(game)["explorer"], picks(game, 0), picks(game, 1)) == (2, [], [3, 5])


def test_a_former_explorer_is_not_picked_while_someone_has_not_explored():
    game = idol(6)
    play_round(game)
    assert 0 not in [team(game)["explorer"], *picks(game, 0)]


def test_a_team_may_pick_another_challenger_unless_someone_would_be_left_out():
    game = win_race(idol(12))
    while len(game.view(None)["challenge"]["players"]) > 2:
        game.play(0, {"do": "swap"})
    game.play(0, {"do": "pick", "seat": 10})
    assert 10 in game.view(None)["challenge"]["players"]
    with pytest.raises(IllegalMove, match="never take part"):
        game.play(0, {"do": "pick", "seat": 0})


@pytest.mark.parametrize("size", range(1, 7))
def test_everyone_takes_part_whatever_the_team_picks(size):
    random = Random(size)
    for _ in range(100):
        roster = Roster(tuple(range(size)))
        for number in (1, 2, 3):
            allowed = [seat for seat in roster.seats if roster.may_explore(seat, number)]
            assert roster.propose_explorer(number) in allowed
            assert size == 1 or not set(allowed).intersection(roster.explorers[-1:])
            roster.explorers.append(random.choice(allowed))
            chosen = roster.propose_challengers(random.choice([1, 2]))
            for seat in random.choices(roster.seats, k=3):
                chosen = roster.with_challenger(chosen, seat, number) or chosen
            roster.challengers += chosen
        assert {*roster.explorers, *roster.challengers} == set(roster.seats)


def test_all_twelve_players_take_part_in_a_game():
    game, seen = idol(12), set()
    for _ in range(3):
        view = swap_to(win_race(game), "ladder").view(None)
        seen.update(view["challenge"]["players"], (side["explorer"] for side in view["teams"]))
        report(game, [0, 0])
    assert seen == set(range(12))


def test_the_race_winners_draw_one_gold_token_and_a_challenge():
    game = win_race(idol(), 1)
    assert (tokens(game, 0), tokens(game, 1)) == ([], ["gold"])
    assert game.view(None)["challenge"]["players"] == [0, 1]


def test_the_third_challenge_pays_double_to_both_teams_but_the_third_race_does_not():
    game = idol()
    for _ in range(3):
        play_round(game, 0, (1, 2))
    assert tokens(game, 0) == ["gold", "wood", "gold", "wood", "gold", "wood", "wood"]
    assert tokens(game, 1) == ["stone"] * 4


def test_a_tokens_number_is_its_teams_secret_until_the_third_challenge_has_ended():
    game = idol(4)
    play_round(game)
    play_round(game)
    win_race(game)
    assert None not in tokens(game, 0, 0, "value") + tokens(game, 0, 2, "value")
    assert tokens(game, 0, 1, "value") == tokens(game, 0, None, "value") == [None] * 3
    report(game, [0, 0])
    assert tokens(game, 0, None, "value") == tokens(game, 0, 0, "value")


def test_the_most_points_win_and_not_the_most_races(box):
    game = idol(5, components=box("[tokens]\ngold = [1]\nstone = [9]"))
    for _ in range(3):
        play_round(game, 0, (0, 2))
    assert (game.winners, game.view(None)["round"]) == ([1, 3], 3)


def test_a_tie_brings_undoubled_challenges_with_the_same_race_winners_until_it_is_broken(box):
    game = idol(components=box("[tokens]\ngold = [4]"))
    play_round(game, 0, (3, 0))
    play_round(game, 1)
    play_round(game, 1)
    for number, scores in ((4, [3, 3]), (5, [1, 0])):
        view = game.view(None)
        assert (view["phase"], view["round"], view["race_winners"]) == ("challenge", number, 1)
        assert None not in tokens(game, 0, None, "value")
        report(game, scores)
    assert (game.winners, tokens(game, 0)) == ([0], ["gold", "gold", "gold", "wood"])


def test_tokens_are_drawn_from_a_pile_that_is_replaced_only_when_it_is_empty(box):
    game = idol(components=box("[tokens]\ngold = [1, 2, 3]"))
    for _ in range(3):
        play_round(game, 0, (3, 0))
    values = tokens(game, 0, None, "value")
    assert sorted(values[:3]) == sorted(values[3:6]) == [1, 2, 3]


def test_a_way_is_needed_for_each_seat():
    with pytest.raises(SetupError, match="3 values for 2 seats"):
        idol(way=["full"] * 3)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("table = { x = [2, 5] }", "must hold the start card"),
        ("table = { y = [15, -2] }", "lower end first"),
        ("table = { y = [-2, 500] }", "within 40"),
        ("chamber = { y = [0, 3] }", "ahead of the start card"),
        ("chamber = { y = [14, 17] }", "wholly on the table"),
        (f"cards = {[[name] * 6 for name in 'abcde']}", "too few of them share a symbol"),
        (f"cards = {[[f'{card}{door}' for door in range(6)] for card in range(7)]}", "42 symbols"),
        (f"cards = {[['a', *[name] * 5] for name in 'bcdefg']}", "too few of them share a symbol"),
        ("[tokens]\ngold = []", "tokens.gold"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused(box, text, problem):
    with pytest.raises(SetupError, match=problem):
        idol(components=box(text))
