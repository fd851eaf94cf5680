from random import Random

import pytest

from narrow_escape import IllegalMove, SetupError, new_game
from narrow_escape.lab import make_bot, play_out
from narrow_escape.testing import Conformance, Subject

ROLL, KEEP = {"do": "roll"}, {"do": "keep"}


class TestPig(Conformance):
    subject = Subject(
        game="pig",
        setups=[{"players": 2}, {"players": 6, "options": {"goal": 25}}],
        scramble=lambda state, seats, random: None,  # Pig has no secrets.
    )


def turns(move, goal=100):
    """The views before and after each such move of a random game."""
    game, random = new_game("pig", players=3, seed=1, options={"goal": goal}), Random(1)
    while game.winners is None:
        before = game.view(None)
        chosen = random.choice(game.legal_moves(before["turn"]))
        game.play(before["turn"], chosen)
        if chosen == move:
            yield before, game.view(None)


def test_the_mud_takes_the_basket_and_the_turn_but_no_kept_apple():
    splashes = [pair for pair in turns(ROLL) if pair[1]["face"] == 1]
    assert any(before["basket"] for before, _ in splashes)
    for before, after in splashes:
        assert (after["basket"], after["turn"]) == (0, (before["turn"] + 1) % 3)
        assert after["scores"] == before["scores"]


def test_keeping_scores_the_basket_and_ends_the_turn():
    before, after = next(turns(KEEP))
    seat = before["turn"]
    assert after["scores"][seat] == before["scores"][seat] + before["basket"]
    assert (after["basket"], after["turn"]) == (0, (seat + 1) % 3)


def test_the_roll_that_reaches_the_goal_wins():
    *_, (before, after) = turns(ROLL, goal=25)
    seat = before["turn"]
    assert after["winners"] == [seat]
    assert after["scores"][seat] == before["scores"][seat] + before["basket"] + after["face"] >= 25


def test_an_empty_basket_cannot_be_kept():
    with pytest.raises(IllegalMove, match="roll first"):
        new_game("pig", players=2).play(0, KEEP)


@pytest.mark.parametrize("die", ["[]", "[1, 1]", "[2, 3]", "[1, 7]"])
def test_a_die_needs_the_mud_and_apples_that_it_can_show(die, tmp_path):
    (tmp_path / "box.toml").write_text(f"die = {die}")
    with pytest.raises(SetupError, match="line 1: die"):
        new_game("pig", players=2, components=tmp_path / "box.toml")


@pytest.mark.parametrize(
    ("weaker", "stronger", "games"),
    [("random", "easy", 200), ("easy", "normal", 200), ("normal", "expert", 1000)],
)
def test_each_level_beats_the_one_below(weaker, stronger, games):
    wins = 0
    for seed in range(games):
        game, seat = new_game("pig", players=2, seed=seed // 2), seed % 2
        levels = [weaker, stronger] if seat else [stronger, weaker]
        play_out(game, [make_bot("pig", level, seed=seed) for level in levels])
        wins += game.winners == [seat]
    assert wins > games / 2
