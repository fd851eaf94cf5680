"""The rules that the page repeats, held to Python's on positions from seeded games."""

from copy import deepcopy
from random import Random

import pytest

from narrow_escape import new_game
from narrow_escape.games.dinosaur_escape.box import SPECIES
from tests.support.node import call_js

WEB = "games/dinosaur_escape/web"
BOXES = {
    "ours": "",
    "a die that laps the loop": """
        path = ["desert", "forest", "mountains", "canyon", "desert", "forest"]
        starts = [0, 1, 3, 4]
        die = [1, 3, 6, 7, 12, "volcano"]
    """,
}
EVERY_LANDING = """({ Choices }, [view, legal, loop]) => {
  const choices = new Choices(view, legal, loop);
  return Object.fromEntries(choices.movers.map((species) => {
    choices.pick(species);
    return [species, [...choices.landings.keys()].map((space) => [space, choices.land(space)])];
  }));
}"""
EVERY_REGROUPING = """({ Choices }, [view, legal, loop]) => {
  const after = (taps) => {
    const choices = new Choices(view, legal, loop);
    const move = taps.map((space) => choices.land(space)).pop();
    if (move) return [[taps, move]];
    return [...choices.landings.keys()].flatMap((space) => after([...taps, space]));
  };
  return after([]);
}"""


@pytest.fixture(params=BOXES)
def box(request, tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(BOXES[request.param], encoding="utf-8")
    return file


def positions(box, phase):
    """Games in this phase, among which some have lost a mover to the island."""
    games = []
    for seed in range(12):
        game, random = new_game("dinosaur-escape", players=1, seed=seed, components=box), Random(0)
        while game.winners is None:
            if game.view(0)["phase"] == phase:
                games.append(deepcopy(game))
            game.play(0, random.choice(game.legal_moves(0)))
    assert {None in game.view(0)["movers"].values() for game in games} == {True, False}
    return games


def on_the_page(function, games):
    loop = len(games[0].record()["components"]["path"])
    cases = [(game.view(0), game.legal_moves(0), loop) for game in games]
    return zip(games, call_js(f"{WEB}/choices.js", function, cases), strict=True)


def movers_after(game, move):
    game = deepcopy(game)
    game.play(0, move)
    return game.view(0)["movers"]


def test_the_rings_are_where_the_legal_walks_end_and_a_tap_walks_there(box):
    for game, rings in on_the_page(EVERY_LANDING, positions(box, "move")):
        ends = {
            (move["dinosaur"], movers_after(game, move)[move["dinosaur"]])
            for move in game.legal_moves(0)
        }
        assert {(species, space) for species in rings for space, _ in rings[species]} == ends
        for species, landings in rings.items():
            for space, move in landings:
                assert movers_after(game, move)[species] == space


def test_taps_on_footprints_make_each_legal_regrouping_and_no_other(box):
    for game, ways in on_the_page(EVERY_REGROUPING, positions(box, "regroup")):
        assert [move for _, move in ways] == game.legal_moves(0)
        for taps, move in ways:
            spaces = movers_after(game, move).values()
            assert [space for space in spaces if space is not None] == taps


def test_the_page_draws_the_species_of_the_rules():
    assert call_js(f"{WEB}/art/dinosaurs.js", "({ SPECIES }) => SPECIES", [0]) == [list(SPECIES)]
