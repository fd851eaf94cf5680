"""Pairings and ratings."""

import json
from collections import Counter
from math import log10
from random import Random

import pytest

from narrow_escape import SetupError, lab, new_game
from narrow_escape.cli import run
from narrow_escape.lab.simulation import Conditions, plan_tournament
from narrow_escape.lab.standings import rank
from narrow_escape.lab.trial import Outcome
from tests.support.rooms import DINOSAURS, IDOL, TEMPLE


def rated(bots, seeds, winners):
    """The standings of games that were not played, but given to the seats that `winners` names."""
    trial = plan_tournament(TEMPLE, bots, Conditions(1, None, 1, None, None, None, None))
    numbers = range(seeds * len(trial.lineups))
    return rank(
        trial, [Outcome(n, winners(*trial.lineup(n)), 0, 0, "", None, None) for n in numbers]
    )


def test_every_pairing_plays_in_both_orders_on_the_same_seeds(folder):
    bots = ["mybot:Mine", "random", "Random"]
    result = lab.tournament(TEMPLE, bots, games=4, seed=1, records="kept")
    seeds = Counter(json.loads(file.read_text())["seed"] for file in (folder / "kept").iterdir())
    assert (result["games"], list(seeds.values())) == (24, [6] * 4)
    assert result["played"] == dict.fromkeys(bots, 16)
    assert [sum(pairing["wins"]) for pairing in result["pairings"]] == [8] * 3


def test_a_bot_that_is_named_twice_is_its_own_equal():
    result = lab.tournament(TEMPLE, "random,random", games=5, seed=1)
    assert result["ratings"] == {"random": 1000, "random (2)": 1000}


def test_two_ratings_differ_by_the_odds_with_half_a_win_added_to_each():
    standings = rated("easy,expert", 10, lambda first, second: [0 if first else 1])
    gap = standings.ratings["expert"] - standings.ratings["easy"]
    assert gap == pytest.approx(400 * log10(20.5 / 0.5), abs=0.1)
    low, high = standings.intervals["expert"]
    # Half of the worked interval for the log odds: 1.96 * sqrt(1 / 20.5 + 1 / 0.5) in Elo points.
    assert (high - low) / 2 == pytest.approx(243.7, abs=0.2)
    assert low > standings.intervals["easy"][1]


def test_a_long_ladder_of_clean_sweeps_is_rated_in_order():
    standings = rated(["easy"] * 8, 200, lambda first, second: [int(second > first)])
    assert list(standings.ratings) == [*(f"easy ({n})" for n in range(8, 1, -1)), "easy"]


def test_the_intervals_hold_the_true_ratings_95_times_in_100():
    truth, random, hits = {"easy": 850, "normal": 1000, "expert": 1150}, Random(1), 0
    elos = list(truth.values())

    def winners(first, second):
        return [int(random.random() > 1 / (1 + 10 ** ((elos[second] - elos[first]) / 400)))]

    for _ in range(150):
        intervals = rated(list(truth), 20, winners).intervals
        hits += sum(low <= truth[bot] <= high for bot, (low, high) in intervals.items())
    assert hits / 450 == pytest.approx(0.95, abs=0.03)


def test_a_game_that_neither_or_both_win_is_a_draw():
    standings = rated("easy,expert", 3, lambda first, second: [0, 1] if first else [])
    assert (standings.pairings[0].draws, set(standings.ratings.values())) == (6, {1000})


def test_a_bot_plays_a_whole_team():
    result = lab.tournament(IDOL, "easy,expert", players=4, games=1, seed=1)
    assert result["wins"] == {"expert": 2, "easy": 0}


def test_in_the_cooperative_game_a_rating_is_the_share_won_on_the_same_seeds():
    result = lab.tournament(DINOSAURS, "random,normal", games=12, seed=2)
    for level in ("random", "normal"):
        alone = lab.simulate(DINOSAURS, level, games=12, seed=2)
        assert result["ratings"][level] == pytest.approx(alone["wins"][0] / 12, abs=1e-6)
        assert result["intervals"][level] == alone["intervals"][0]
    [pairing] = result["pairings"]
    gap = result["wins"]["normal"] - result["wins"]["random"]
    assert pairing["wins"][0] - pairing["wins"][1] == gap > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"bots": "easy"}, "2 to 64 bots"), ({"bots": []}, "a list"), ({"games": True}, "whole")],
)
def test_a_tournament_that_cannot_be_held_is_refused(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        lab.tournament(TEMPLE, **{"bots": "easy,normal"} | arguments)


@pytest.mark.parametrize(("game", "word"), [(TEMPLE, "Elo"), (DINOSAURS, "Share")])
def test_the_command_prints_and_draws_the_standings(folder, capsys, game, word):
    assert (
        run(f"tournament {game} --bots random,random --games 2 --jobs 1 --plot t.svg".split()) == 0
    )
    printed = capsys.readouterr().out
    assert all(one in printed for one in (word, "95% interval", "Against", "random (2)"))
    assert "Ratings, with 95% intervals" in (folder / "t.svg").read_text()


@pytest.mark.parametrize("command", ["simulate", "tournament"])
def test_both_commands_play_with_a_built_in_box(folder, command):
    line = f"{command} {DINOSAURS} --bots random --box swamp --games 1 --jobs 1 --records kept"
    assert run(line.split()) == 0
    [file] = (folder / "kept").iterdir()
    dealt = new_game(DINOSAURS, players=2, box="swamp").record()
    assert json.loads(file.read_text())["components"] == dealt["components"]


@pytest.mark.parametrize("command", ["simulate", "tournament"])
def test_one_game_is_reported_in_the_singular(capsys, command):
    assert run(f"{command} {DINOSAURS} --bots random --games 1 --seed 1".split()) == 0
    assert capsys.readouterr().out.startswith("1 game of dinosaur-escape, seed 1\n\n")
