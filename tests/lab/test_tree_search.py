"""The example search plays both turn-based games, and plays them with sense."""

import ast
from pathlib import Path

import pytest

from examples import tree_search
from examples.tree_search import TreeSearch
from narrow_escape import new_game
from narrow_escape.lab import make_bot, play_out


@pytest.mark.parametrize("name", ["dinosaur-escape", "temple-run"])
def test_it_plays_a_whole_game_and_the_same_one_again(name):
    def played():
        game = new_game(name, players=2, seed=1)
        play_out(game, [TreeSearch(simulations=8), make_bot(name, "random", seed=1)])
        return game.record()

    record = played()
    assert record["winners"] is not None
    assert played() == record


@pytest.mark.parametrize("seed", [5, 7, 11])
def test_it_finds_the_flip_that_wins_when_it_has_seen_the_token(seed):
    game = new_game("dinosaur-escape", players=1, seed=seed)
    expert = make_bot("dinosaur-escape", "expert", seed=seed)
    while game.winners is None:
        sight = game.sight(0)
        move = expert.decide(sight).move
        game.play(0, move)
    seen = {event["fern"] for event in sight.events if event["kind"] == "flipped"}
    assert (game.winners, move["fern"] in seen) == ([0], True)
    assert TreeSearch(simulations=200).decide(sight).move == move


def test_it_uses_only_public_names():
    nodes = list(ast.walk(ast.parse(Path(tree_search.__file__).read_text("utf-8"))))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert modules == {"math", "random", "narrow_escape", "narrow_escape.lab"}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert not [name for name in attributes if name.startswith("_") and not name.endswith("__")]
